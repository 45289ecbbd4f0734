//! The Hermite curve through two recorded values and their velocities.
//!
//! Everything here is a step: the change that a velocity would make over the whole span.

use core::f64::consts::TAU;

use crate::value::vector;
use crate::{Displace, Vector};

/// A turn is too large for two values to describe from here on: just under half a turn, in radians.
pub(super) const LARGEST_PLAIN_TURN: f64 = 3.0;
/// A spin that ends further than this from the recorded value did not happen. In radians.
const LARGEST_MISS: f64 = 1.0;
/// A smaller turn than this may be a wobble, and says nothing of a spin. In radians.
const WOBBLE: f64 = 0.1;
/// A span may have moved this much faster or slower than both its ends, as a share of its length.
/// A circle of six ticks does.
const LARGEST_SWAY: f64 = 0.1;

/// The change from one value to another: the short way round, unless `step` is a spin of more than
/// half a turn that the values bear out.
pub(super) fn measured<T: Displace>(from: &T, to: &T, step: T::Delta) -> T::Delta {
    // The blend at 0 is `from` after any flip, which is not motion.
    let from = from.interpolate_drawn(to, 0.0);
    let short = from.delta_to(to);
    let (claimed, turned) = (T::turn_angle(&step), T::turn_angle(&short));
    if claimed < LARGEST_PLAIN_TURN || turned == 0.0 {
        return short;
    }
    let ends_within = |step: T::Delta, most: f64| {
        let miss = from.displaced(&step).delta_to(to);
        (T::turn_angle(&miss) <= most).then(|| step.displaced(&miss))
    };
    // A spin that is slowed, or that an integrator falls short of, may still go the long way round.
    let slowed = || {
        let share = (TAU - turned) / claimed;
        (turned > WOBBLE && share < 1.0)
            .then(|| ends_within(vector::scaled(step, share), WOBBLE))?
    };
    ends_within(step, LARGEST_MISS).or_else(slowed).unwrap_or(short)
}

/// A cubic from one value to another, which leaves and arrives as their velocities say so far as
/// the values allow.
pub(crate) struct Arc<'a, T: Displace> {
    from: &'a T,
    to: &'a T,
    chord: T::Delta,
    /// How much the steps at the two ends exceed the chord.
    leaving: T::Delta,
    arriving: T::Delta,
}

impl<'a, T: Displace> Arc<'a, T> {
    /// With no `leaving` step it is a parabola.
    pub(crate) fn new(
        [from, to]: [&'a T; 2],
        leaving: Option<T::Delta>,
        arriving: T::Delta,
    ) -> Self {
        let mean = leaving.map_or(arriving, |leaving| midway(leaving, arriving));
        let chord = measured(from, to, mean);
        let excess = |end: usize| {
            T::Delta::from_components(|index| {
                let chord = chord.component(index);
                let arriving = arriving.component(index) - chord;
                let both = match leaving {
                    Some(leaving) => believed(chord, [leaving.component(index) - chord, arriving]),
                    // One velocity is too little to tell a bend from a contradiction.
                    None if arriving.abs() > chord.abs() => [0.0; 2],
                    None => [-arriving, arriving],
                };
                both[end]
            })
        };
        Self { from, to, chord, leaving: excess(0), arriving: excess(1) }
    }

    /// Whether a plain blend draws the same.
    pub(super) fn is_plain(&self) -> bool {
        vector::dot(self.leaving, self.leaving) + vector::dot(self.arriving, self.arriving) == 0.0
            && T::turn_angle(&self.chord) < LARGEST_PLAIN_TURN
    }

    /// The most that it turns in a span, at any of its speeds.
    pub(super) fn turn(&self) -> f64 {
        [0.0, 0.5, 1.0].map(|t| T::turn_angle(&self.step(t))).into_iter().fold(0.0, f64::max)
    }

    /// The value a fraction `t` of the way along. Past 1 it goes straight on.
    pub(crate) fn at(&self, t: f64) -> T {
        if t >= 1.0 {
            return self.to.displaced(&vector::scaled(self.step(1.0), t - 1.0));
        }
        let [leaving, arriving] = [t * (1.0 - t) * (1.0 - t), t * t * (t - 1.0)];
        // Turns about different axes do not add, so it is followed from both ends to meet them both.
        let forwards = self.from.displaced(&self.sum([t, leaving, arriving]));
        forwards.interpolate_drawn(&self.to.displaced(&self.sum([t - 1.0, leaving, arriving])), t)
    }

    /// Its velocity at `t`.
    pub(super) fn step(&self, t: f64) -> T::Delta {
        self.sum([1.0, (1.0 - t) * (1.0 - 3.0 * t), t * (3.0 * t - 2.0)])
    }

    fn sum(&self, weights: [f64; 3]) -> T::Delta {
        T::Delta::from_components(|index| {
            let parts = [self.chord, self.leaving, self.arriving];
            vector::dot(parts.map(|part| part.component(index)), weights)
        })
    }
}

fn midway<V: Vector>(a: V, b: V) -> V {
    a.interpolate(&b, 0.5)
}

/// As much of the two ends' excess over the chord as the chord bears out, for one component.
fn believed(chord: f64, [leaving, arriving]: [f64; 2]) -> [f64; 2] {
    // Both ends were faster than the span between them, or both slower: the physics is paused or
    // slowed, or something is in the way.
    if leaving * arriving > 0.0 && leaving.abs().min(arriving.abs()) > LARGEST_SWAY * chord.abs() {
        return [0.0; 2];
    }
    // A landing is a corner, round which a cubic would swing through the floor. It stays between
    // its ends while no step is over three chords, and between its tangents while neither excess is
    // over twice the other.
    let limited = |excess: f64, other: f64| {
        let monotonic = if excess * chord > 0.0 { 2.0 } else { 1.0 } * chord.abs();
        let limit = monotonic.max(2.0 * other.abs());
        excess.min(limit).max(-limit)
    };
    [limited(leaving, arriving), limited(arriving, leaving)]
}
