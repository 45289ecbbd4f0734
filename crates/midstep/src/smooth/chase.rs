//! What a smoother and a spring share: a value, its target, and the gap between them.
//!
//! Both solve a linear equation for the gap. Turning its answer into a value takes care:
//!
//! - A position far from the origin cannot show a small step, and would stall. What rounding drops
//!   is kept in `remainder` and added to the next step.
//! - Turns do not add as vectors do, so they are laid off from the target and never accumulated.
//!   Their gap is remembered, since two values cannot tell a lag of more than half a turn.

use core::time::Duration;

use super::flushed;
use super::unroll::{build, by_index, each_index};
use crate::value::turning::{can_turn, is_turn};
use crate::value::vector;
use crate::{Displace, Vector};

/// A target that turns by less than this many radians from where it was expected has not jumped.
/// It covers the rounding of an `f32` angle of up to 100 radians.
const UNBROKEN_TURN: f64 = 1e-5;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Chase<T, D> {
    pub(super) value: T,
    pub(super) target: T,
    /// From the target to the value.
    pub(super) gap: D,
    remainder: D,
    pub(super) skipped: bool,
}

/// How the target got to where it is.
pub(super) enum Motion<D> {
    Still,
    FromPrevious,
    Velocity(D),
}

/// A step of more than no time.
#[derive(Clone, Copy)]
pub(super) struct Step<D> {
    pub(super) seconds: f64,
    /// From the target to the value, when the step starts.
    pub(super) gap: D,
    /// How far the target moves.
    pub(super) travel: D,
}

impl<D: Vector, T: Displace<Delta = D>> Chase<T, D> {
    pub(super) fn new(value: T) -> Self {
        let zero = vector::zero();
        Self { target: value.clone(), value, gap: zero, remainder: zero, skipped: false }
    }

    /// Takes the target for the end of a step. There is no step if no time has elapsed.
    #[inline]
    pub(super) fn aim(&mut self, target: T, motion: Motion<D>, time: Duration) -> Option<Step<D>> {
        let seconds = time.as_secs_f64();
        self.skipped = !target.all_finite();
        let (start, travel) = match motion {
            _ if self.skipped => (self.target.clone(), vector::zero()),
            Motion::FromPrevious if seconds > 0.0 => {
                (self.target.clone(), self.target.delta_to(&target))
            }
            Motion::Velocity(velocity) if velocity.all_finite() => {
                let travel = vector::scaled(velocity, seconds);
                (target.displaced(&vector::scaled(travel, -1.0)), travel)
            }
            motion => {
                self.skipped = matches!(motion, Motion::Velocity(_));
                (target.clone(), vector::zero())
            }
        };

        let seen = start.delta_to(&self.value);
        let jump = if can_turn::<T>() { start.delta_to(&self.target) } else { vector::zero() };
        let unbroken = T::turn_angle(&jump) < UNBROKEN_TURN;
        self.gap = build(by_index!(|i| {
            if is_turn::<T>(i) && unbroken {
                self.gap.component(i) + jump.component(i)
            } else {
                seen.component(i) + self.remainder.component(i)
            }
        }));
        if target.all_finite() {
            self.target = target;
        }
        (seconds > 0.0).then_some(Step { seconds, gap: self.gap, travel })
    }

    /// Ends a step in which each component of the gap grew by `change`. If that overflows, it puts
    /// the value on the target and returns false.
    #[inline]
    pub(super) fn advance(&mut self, step: Step<D>, change: impl Fn(usize) -> f64) -> bool {
        let gap: D = build(by_index!(|i| flushed(step.gap.component(i) + change(i))));
        let stride = Self::straight(by_index!(|i| {
            let change = if gap.component(i) == 0.0 { -step.gap.component(i) } else { change(i) };
            change + step.travel.component(i) + self.remainder.component(i)
        }));

        // Measure from whichever is nearer to where the value ends: its old place, or the target.
        let mut near = true;
        each_index::<D>(by_index!(|i| {
            near &= is_turn::<T>(i) || gap.component(i).abs() <= stride.component(i).abs();
        }));
        let (value, from, wanted) = if near {
            (displaced(&self.target, gap), &self.target, gap)
        } else if can_turn::<T>() {
            let turned = self.target.displaced(&gap);
            let rest = turned.delta_to(&self.value.displaced(&stride));
            (
                turned.displaced(&Self::straight(by_index!(|i| rest.component(i)))),
                &self.value,
                stride,
            )
        } else {
            (self.value.displaced(&stride), &self.value, stride)
        };
        let made = from.delta_to(&value);
        self.remainder =
            Self::straight(by_index!(|i| flushed(wanted.component(i) - made.component(i))));
        (self.value, self.gap) = (value, gap);

        let finite = self.value.all_finite() & gap.all_finite() & self.remainder.all_finite();
        if !finite {
            *self = Self { skipped: self.skipped, ..Self::new(self.target.clone()) };
        }
        finite
    }

    /// Returns false, and changes nothing else, if `value` is not finite.
    pub(super) fn snap(&mut self, value: T) -> bool {
        self.skipped = !value.all_finite();
        if !self.skipped {
            *self = Self::new(value);
        }
        !self.skipped
    }

    /// Takes the state into new coordinates, and returns `velocity` as it is there. If anything
    /// would stop being finite, it all stays where it was.
    pub(super) fn carry(&mut self, velocity: D, transform: impl Fn(T) -> T) -> D {
        let (value, target) = (transform(self.value.clone()), transform(self.target.clone()));
        let gap = carried(&self.target, self.gap, &transform);
        let turned = carried(&self.value, velocity, &transform);
        self.skipped =
            !(value.all_finite() && target.all_finite() && gap.all_finite() && turned.all_finite());
        if self.skipped {
            return velocity;
        }
        *self = Self { target, gap, ..Self::new(value) };
        turned
    }

    /// A delta with no turn in it.
    #[inline(always)]
    fn straight(component: impl Fn(usize) -> f64) -> D {
        build(by_index!(|i| if is_turn::<T>(i) { 0.0 } else { component(i) }))
    }
}

/// `value` after a change, and bit for bit the same after none.
#[inline]
pub(super) fn displaced<T: Displace>(value: &T, by: T::Delta) -> T {
    let is_zero = (0..T::Delta::LEN).all(|i| by.component(i) == 0.0);
    if is_zero { value.clone() } else { value.displaced(&by) }
}

/// A change made at `origin`, as it appears through `transform`.
pub(super) fn carried<T: Displace>(
    origin: &T,
    change: T::Delta,
    transform: impl Fn(T) -> T,
) -> T::Delta {
    // Two values cannot show more than half a turn, so a large change is measured in part.
    let parts = T::turn_angle(&change).max(1.0);
    let end = displaced(origin, vector::scaled(change, 1.0 / parts));
    vector::scaled(transform(origin.clone()).delta_to(&transform(end)), parts)
}
