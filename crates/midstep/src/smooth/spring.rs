//! Damped springs.

use core::time::Duration;

use super::SpringTuning;
use super::chase::{Chase, Motion, Step};
use super::limits::Limits;
use super::rounding::{digits, flushed};
use super::speed::magnitude;
use super::swing::{Swing, passes, swing};
use super::unroll::{build, by_index};
#[cfg(doc)]
use crate::Smoother;
use crate::value::vector;
use crate::{Displace, Error, Float, Interpolate, Vector};

/// A value on a damped spring to its target, solved in closed form: it is stable for any damping
/// and any duration, and moves the same way at any frame rate.
///
/// It keeps its velocity when the target changes. Damping acts on the velocity relative to the
/// target's, so it catches up with a target that moves evenly. A step that would overflow lands on
/// the target, at rest.
///
/// # Example: slide a panel into place
///
/// ```
/// use midstep::{HalfLife, Spring};
/// use std::time::Duration;
///
/// let mut panel = Spring::new([0.0_f32, 0.0], HalfLife::new(0.1)?);
/// assert_eq!(panel.follow([300.0, 0.0], Duration::from_millis(100)), [150.0, 0.0]);
/// assert!(!panel.is_settled(0.5));
/// panel.follow([300.0, 0.0], Duration::from_secs(1));
/// assert!(panel.is_settled(0.5));
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: kick a gun back, and let it return
///
/// ```
/// use midstep::{HalfLife, Spring};
/// use std::time::Duration;
///
/// let mut recoil = Spring::new(0.0_f32, HalfLife::new(0.05)?);
/// recoil.set_velocity(-30.0)?;
/// assert!(recoil.follow(0.0, Duration::from_millis(30)) < -0.3);
/// assert!(recoil.follow(0.0, Duration::from_secs(1)).abs() < 1e-6);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # The equation
///
/// ```text
/// x'' = ω² (target - x) + 2 ζ ω (target velocity - x')
/// ```
///
/// Here ζ is the damping ratio. ω is 2π times the frequency, or 1.67835 divided by the half-life.
/// Unity's `SmoothDamp` has ζ = 1 and ω = 2 / `smoothTime`.
///
/// Angles, rounding and unusual input are handled as they are by a [`Smoother`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "T: serde::Serialize, T::Delta: serde::Serialize",
        deserialize = "T: serde::Deserialize<'de>, T::Delta: serde::Deserialize<'de>"
    ))
)]
pub struct Spring<T: Displace> {
    chase: Chase<T, T::Delta>,
    velocity: T::Delta,
    tuning: SpringTuning,
    #[cfg_attr(feature = "serde", serde(default, rename = "speed_limit"))]
    limits: Limits,
}

impl<T: Displace> Spring<T> {
    /// A spring at rest with its value and target at `value`. If that is not finite, the first step
    /// lands on its target. `tuning` is a [`SpringTuning`] or a [`HalfLife`](crate::HalfLife).
    pub fn new(value: T, tuning: impl Into<SpringTuning>) -> Self {
        let (chase, tuning) = (Chase::new(value), tuning.into());
        Self { chase, velocity: vector::zero(), tuning, limits: Limits::default() }
    }

    /// Lets `elapsed` pass with the target standing at `target`, and returns the new value. It is
    /// for a target that jumps, as [`Smoother::follow`] is.
    #[inline(always)]
    pub fn follow(&mut self, target: T, elapsed: Duration) -> T {
        self.step(target, Motion::Still, elapsed)
    }

    /// Lets `elapsed` pass while the target moves evenly to `target`, and returns the new value. It
    /// is for a target that travels, and a jump must be announced: see [`Smoother::follow_moving`].
    #[inline(always)]
    pub fn follow_moving(&mut self, target: T, elapsed: Duration) -> T {
        self.step(target, Motion::FromPrevious, elapsed)
    }

    /// Lets `elapsed` pass while the target moves at a known `velocity` to end at `target`, and
    /// returns the new value, as [`Smoother::follow_with_velocity`] does.
    #[inline(always)]
    pub fn follow_with_velocity(&mut self, target: T, velocity: T::Delta, elapsed: Duration) -> T {
        self.step(target, Motion::Velocity(velocity), elapsed)
    }

    /// Where the spring is. An angle is given near its target, not near its starting value.
    #[inline]
    pub fn value(&self) -> T {
        self.chase.value.clone()
    }

    /// What the spring is pulling towards: the last finite target.
    #[inline]
    pub fn target(&self) -> T {
        self.chase.target.clone()
    }

    /// Whether the last call to follow, snap or carry skipped an argument that was not finite.
    #[inline]
    pub fn skipped_input(&self) -> bool {
        self.chase.skipped
    }

    /// Puts the value and the target at `value`, at rest, for a cut or a teleport.
    pub fn snap(&mut self, value: T) {
        if self.chase.snap(value) {
            self.velocity = vector::zero();
        }
    }

    /// Takes the value, its velocity and the target into new coordinates, as
    /// [`Smoother::carry`] does.
    pub fn carry(&mut self, transform: impl Fn(T) -> T) {
        self.velocity = self.chase.carry(self.velocity, transform);
    }

    /// The value's velocity in units a second.
    #[inline]
    pub fn velocity(&self) -> T::Delta {
        self.velocity
    }

    /// Sets the velocity, for a recoil or the release of a drag.
    ///
    /// # Errors
    /// If it is not finite.
    pub fn set_velocity(&mut self, velocity: T::Delta) -> Result<(), Error> {
        if !velocity.all_finite() {
            return Err(Error::invalid("velocity", "it must be finite"));
        }
        self.velocity = velocity;
        Ok(())
    }

    /// Whether the spring has too little energy left ever to be further than `tolerance` from the
    /// target, if that stays where it is. One that is swinging through its target has not settled.
    ///
    /// The distance is the length of the whole [`Delta`](Displace::Delta), as it is for the
    /// [speed limit](Self::set_speed_limit).
    pub fn is_settled(&self, tolerance: impl Float) -> bool {
        let speed = magnitude(self.velocity);
        let swing = if speed == 0.0 { 0.0 } else { speed / self.tuning.omega() };
        magnitude([magnitude(self.chase.gap()), swing]) <= tolerance.to_f64()
    }

    /// The frequency and damping.
    pub fn tuning(&self) -> SpringTuning {
        self.tuning
    }

    /// Changes the frequency and damping from now on. The value and velocity are kept.
    pub fn set_tuning(&mut self, tuning: impl Into<SpringTuning>) {
        self.tuning = tuning.into();
    }

    /// The speed limit, which is infinite unless one was set.
    pub fn speed_limit(&self) -> f64 {
        self.limits.speed.unwrap_or(f64::INFINITY)
    }

    /// Limits the value's speed, in units a second; infinity lifts the limit. It caps both the
    /// velocity and the distance covered in a step.
    ///
    /// Speed is the length of the whole [`Delta`](Displace::Delta). For a pose, that would mix
    /// metres with radians and scale. So if a position and a rotation need limits of their own,
    /// give each its own spring.
    ///
    /// The limit is applied once a step, so a limited spring is not quite the same at every frame
    /// rate. Its value can differ by about the distance that it moves in one frame.
    ///
    /// # Errors
    /// If `limit` is negative or NaN.
    pub fn set_speed_limit(&mut self, limit: impl Float) -> Result<(), Error> {
        self.limits = Limits::new(limit.to_f64(), self.limits.stops_at_target)?;
        Ok(())
    }

    /// Whether the value may pass its target, which it may unless told otherwise.
    pub fn can_overshoot(&self) -> bool {
        !self.limits.stops_at_target
    }

    /// With `false`, each component stops dead when it reaches the target, at the same moment at any
    /// frame rate. Even a critical spring passes its target if it is thrown hard enough.
    ///
    /// A component that is on a still target stays there, whatever velocity it is given.
    ///
    /// ```
    /// use midstep::{HalfLife, Spring};
    /// use std::time::Duration;
    ///
    /// let mut sheet = Spring::new(0.0, HalfLife::new(0.15)?);
    /// sheet.set_velocity(3000.0)?;
    /// sheet.set_overshoot(false);
    /// assert_eq!(sheet.follow(100.0, Duration::from_millis(100)), 100.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn set_overshoot(&mut self, allowed: bool) {
        self.limits.stops_at_target = !allowed;
    }

    #[inline(always)]
    fn step(&mut self, target: T, motion: Motion<T::Delta>, elapsed: Duration) -> T {
        let seconds = elapsed.as_secs_f64();
        let is_free = self.limits == Limits::default();
        if !(is_free && self.try_short_step(&target, motion, seconds, false)) {
            self.any_step(target, motion, seconds);
        }
        self.value()
    }

    /// Takes the step and returns true if it is short, ordinary and not held back.
    #[inline(always)]
    fn try_short_step(
        &mut self,
        target: &T,
        motion: Motion<T::Delta>,
        seconds: f64,
        has_limits: bool,
    ) -> bool {
        if seconds > 0.0
            && let Some(response) = self.tuning.short_response(seconds, digits::<T::Delta>())
        {
            let step = self.chase.step_to(target, motion, seconds);
            let free = by_index!(|i| swing(response, &step, self.velocity, i));
            let change = build(by_index!(|i| free(i).change));
            let velocity = build(by_index!(|i| free(i).velocity));
            if !(has_limits && self.is_held_back(&step, change, velocity))
                && self.chase.try_advance(target, step, Some(self.velocity), change)
            {
                self.velocity = velocity;
                return true;
            }
        }
        false
    }

    /// A step of any length, with any input and any limits.
    #[cold]
    #[inline(never)]
    fn any_step(&mut self, target: T, motion: Motion<T::Delta>, seconds: f64) {
        // A limit that is not reached must leave every bit as it would be without one.
        if self.limits != Limits::default() && self.try_short_step(&target, motion, seconds, true) {
            return;
        }
        if let Some(step) = self.chase.aim(target, motion, seconds) {
            let finite = self.swing_within_limits(step);
            if !(finite && self.velocity.all_finite()) {
                self.velocity = vector::zero();
            }
        }
    }

    /// Whether a limit forbids a step that would make this `change` and end at this `velocity`.
    fn is_held_back(&self, step: &Step<T::Delta>, change: T::Delta, velocity: T::Delta) -> bool {
        let stride = step.travel.map_or(change, |travel| change.displaced(&travel));
        let passes = |i| passes(self.tuning, step, self.velocity, change.component(i), i);
        magnitude(stride) > self.speed_limit() * step.seconds
            || magnitude(velocity) > self.speed_limit()
            || (self.limits.stops_at_target && (0..T::Delta::LEN).any(passes))
    }

    /// Ends any step, and returns false if it overflowed.
    fn swing_within_limits(&mut self, step: Step<T::Delta>) -> bool {
        let Step { seconds, gap, travel } = step;
        let travel = travel.unwrap_or_else(vector::zero);
        let (response, before) = (self.tuning.response(seconds), self.velocity);
        let (limits, tuning) = (self.limits, self.tuning);
        let held = |i: usize| match swing(response, &step, before, i) {
            free if limits.stops_at_target && passes(tuning, &step, before, free.change, i) => {
                Swing { change: -gap.component(i), velocity: step.target_velocity(i) }
            }
            free => free,
        };
        let change = |i: usize| held(i).change;
        self.velocity = Vector::from_components(|i| flushed(held(i).velocity));
        if self.limits.speed.is_none() {
            return self.chase.advance(step, change);
        }

        let limit = self.speed_limit();
        let stride = T::Delta::from_components(|i| change(i) + travel.component(i));
        let distance = magnitude(stride);
        if distance > limit * seconds {
            // The free spring's final velocity belongs to a place that was not reached.
            let velocity = |i| stride.component(i) / distance * limit;
            self.velocity = Vector::from_components(velocity);
            return self.chase.advance(step, |i| velocity(i) * seconds - travel.component(i));
        }
        let speed = magnitude(self.velocity);
        if speed > limit {
            self.velocity = vector::scaled(self.velocity, limit / speed);
        }
        self.chase.advance(step, change)
    }
}
