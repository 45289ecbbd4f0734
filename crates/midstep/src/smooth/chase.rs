//! What a smoother and a spring share: a value, its target, and the gap between them.
//!
//! Both solve a linear equation for the gap. Turning its answer into a value takes care:
//!
//! - A position far from the origin cannot show a small step, and would stall. What rounding drops
//!   is kept in `remainder` and added to the next step.
//! - Turns do not add as vectors do, so they are laid off from the target and never accumulated.
//!   Their gap is remembered, since two values cannot tell a lag of more than half a turn.
//!
//! Nearly every step is short and of ordinary size, and [`Chase::try_advance`] takes it with a single
//! check. Any other goes to [`Chase::aim`] and [`Chase::advance`], which are kept out of line.

use super::rounding::{flushed, is_ordinary, is_zero};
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
    /// From the target to the value. A plain vector does not keep it up to date: see `gap()`.
    gap: D,
    remainder: D,
    pub(super) skipped: bool,
}

/// How the target got to where it is.
#[derive(Clone, Copy)]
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
    /// How far the target moves, unless it is still.
    pub(super) travel: Option<D>,
}

impl<D: Vector> Step<D> {
    pub(super) fn target_velocity(&self, index: usize) -> f64 {
        self.plus_travel(0.0, 1.0 / self.seconds, index)
    }

    /// `x`, plus `factor` times one component of the travel. A still target costs nothing.
    #[inline(always)]
    pub(super) fn plus_travel(&self, x: f64, factor: f64, index: usize) -> f64 {
        match self.travel {
            Some(travel) => x + factor * travel.component(index),
            None => x,
        }
    }
}

impl<D: Vector, T: Displace<Delta = D>> Chase<T, D> {
    pub(super) fn new(value: T) -> Self {
        let zero = vector::zero();
        Self { target: value.clone(), value, gap: zero, remainder: zero, skipped: false }
    }

    /// From the target to the value. A plain vector's is worked out only when it is asked for.
    pub(super) fn gap(&self) -> D {
        if T::IS_PLAIN { self.step_to(&self.target, Motion::Still, 0.0).gap } else { self.gap }
    }

    /// The step that ends with the target at `target`.
    #[inline(always)]
    pub(super) fn step_to(&self, target: &T, motion: Motion<D>, seconds: f64) -> Step<D> {
        let (start, travel) = match motion {
            Motion::Still => (target.clone(), None),
            Motion::FromPrevious => (self.target.clone(), Some(self.target.delta_to(target))),
            Motion::Velocity(velocity) => {
                let travel = vector::scaled(velocity, seconds);
                (target.displaced(&vector::scaled(travel, -1.0)), Some(travel))
            }
        };
        let seen = start.delta_to(&self.value).displaced(&self.remainder);
        let mut gap = seen;
        if can_turn::<T>() {
            let jump = start.delta_to(&self.target);
            if T::turn_angle(&jump) < UNBROKEN_TURN {
                let kept = self.gap.displaced(&jump);
                gap = build(by_index!(|i| if is_turn::<T>(i) { kept } else { seen }.component(i)));
            }
        }
        Step { seconds, gap, travel }
    }

    /// Takes a short step in which the gap grows by `change`, as nearly all steps are. It changes
    /// nothing and returns false unless all is of ordinary size, a spring's `velocity` included.
    #[inline(always)]
    pub(super) fn try_advance(
        &mut self,
        target: &T,
        step: Step<D>,
        velocity: Option<D>,
        change: D,
    ) -> bool {
        if !is_ordinary(step.gap, [step.travel, velocity]) {
            return false;
        }
        let mut stride = change.displaced(&self.remainder);
        if let Some(travel) = step.travel {
            stride = stride.displaced(&travel);
        }
        let (gap, stride) = (step.gap.displaced(&change), Self::straight(stride));
        let mut value = self.after(stride, target, gap);
        let mut remainder = Self::straight(self.value.delta_to(&value).delta_to(&stride));

        // Other types may hold more than the gap shows, or overflow in ways of their own.
        if !T::IS_PLAIN {
            if !(target.all_finite() & value.all_finite() & remainder.all_finite()) {
                return false;
            } else if is_zero(gap) {
                (value, remainder) = (target.clone(), vector::zero());
            }
            self.gap = gap;
        }
        (self.value, self.target) = (value, target.clone());
        (self.remainder, self.skipped) = (remainder, false);
        true
    }

    /// Takes any target for the end of a step. There is no step if no time has elapsed.
    #[inline]
    pub(super) fn aim(&mut self, target: T, motion: Motion<D>, seconds: f64) -> Option<Step<D>> {
        let (target, motion, skipped) = match motion {
            _ if !target.all_finite() => (self.target.clone(), Motion::Still, true),
            Motion::Velocity(velocity) if !velocity.all_finite() => (target, Motion::Still, true),
            Motion::FromPrevious if seconds == 0.0 => (target, Motion::Still, false),
            motion => (target, motion, false),
        };
        let step = self.step_to(&target, motion, seconds);
        (self.target, self.gap, self.skipped) = (target, step.gap, skipped);
        (seconds > 0.0).then_some(step)
    }

    /// Ends any step, in which each component of the gap grew by `change`. If that overflows, it
    /// puts the value on the target and returns false.
    #[inline]
    pub(super) fn advance(&mut self, step: Step<D>, change: impl Fn(usize) -> f64) -> bool {
        let gap: D = build(by_index!(|i| flushed(step.gap.component(i) + change(i))));
        let stride = Self::straight(build(by_index!(|i| {
            let change = if gap.component(i) == 0.0 { -step.gap.component(i) } else { change(i) };
            step.plus_travel(change, 1.0, i) + self.remainder.component(i)
        })));

        // Measure from whichever is nearer to where the value ends: its old place, or the target.
        let mut near = true;
        each_index::<D>(by_index!(|i| {
            near &= is_turn::<T>(i) || gap.component(i).abs() <= stride.component(i).abs();
        }));
        let (value, from, wanted) = if near {
            (displaced(&self.target, gap), &self.target, gap)
        } else {
            (self.after(stride, &self.target, gap), &self.value, stride)
        };
        let dropped = from.delta_to(&value).delta_to(&wanted);
        self.remainder = Self::straight(vector::map(dropped, flushed));
        (self.value, self.gap) = (value, gap);

        let finite = self.value.all_finite() & gap.all_finite() & self.remainder.all_finite();
        if !finite {
            *self = Self { skipped: self.skipped, ..Self::new(self.target.clone()) };
        }
        finite
    }

    /// The value after a `stride` with no turn in it, and turned as `gap` says from `target`.
    #[inline(always)]
    fn after(&self, stride: D, target: &T, gap: D) -> T {
        let moved = self.value.displaced(&stride);
        if !can_turn::<T>() {
            return moved;
        }
        let turned = target.displaced(&gap);
        turned.displaced(&Self::straight(turned.delta_to(&moved)))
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
        let gap = carried(&self.target, self.gap(), &transform);
        let turned = carried(&self.value, velocity, &transform);
        self.skipped =
            !(value.all_finite() && target.all_finite() && gap.all_finite() && turned.all_finite());
        if self.skipped {
            return velocity;
        }
        *self = Self { target, gap, ..Self::new(value) };
        turned
    }

    /// `delta` without its turns.
    #[inline(always)]
    fn straight(delta: D) -> D {
        build(by_index!(|i| if is_turn::<T>(i) { 0.0 } else { delta.component(i) }))
    }
}

/// `value` after a change, and bit for bit the same after none.
#[inline]
pub(super) fn displaced<T: Displace>(value: &T, by: T::Delta) -> T {
    if is_zero(by) { value.clone() } else { value.displaced(&by) }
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
