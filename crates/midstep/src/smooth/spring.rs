//! Damped springs.

use core::time::Duration;

use super::chase::{Chase, Motion, Step};
use super::limits::Limits;
use super::speed::magnitude;
use super::unroll::{build, by_index};
use super::{SpringTuning, flushed};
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
    #[inline]
    pub fn follow(&mut self, target: T, elapsed: Duration) -> T {
        self.step(target, Motion::Still, elapsed)
    }

    /// Lets `elapsed` pass while the target moves evenly to `target`, and returns the new value. It
    /// is for a target that travels, and a jump must be announced: see [`Smoother::follow_moving`].
    #[inline]
    pub fn follow_moving(&mut self, target: T, elapsed: Duration) -> T {
        self.step(target, Motion::FromPrevious, elapsed)
    }

    /// Lets `elapsed` pass while the target moves at a known `velocity` to end at `target`, and
    /// returns the new value, as [`Smoother::follow_with_velocity`] does.
    #[inline]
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
    pub fn is_settled(&self, tolerance: impl Float) -> bool {
        let speed = magnitude(self.velocity);
        let swing = if speed == 0.0 { 0.0 } else { speed / self.tuning.omega() };
        magnitude([magnitude(self.chase.gap), swing]) <= tolerance.to_f64()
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

    /// Limits the value's speed, in units a second; infinity lifts the limit. Speed is the length
    /// of the whole [`Delta`](Displace::Delta), so give a pose's position and rotation a spring
    /// each if they need their own limits.
    ///
    /// The limit is applied once a step. The motion that it shapes can therefore differ between
    /// frame rates, by about the distance covered in a frame.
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

    #[inline]
    fn step(&mut self, target: T, motion: Motion<T::Delta>, elapsed: Duration) -> T {
        if let Some(step) = self.chase.aim(target, motion, elapsed) {
            let finite = self.swing(step);
            if !(finite && self.velocity.all_finite()) {
                self.velocity = vector::zero();
            }
        }
        self.value()
    }

    #[inline]
    fn swing(&mut self, step: Step<T::Delta>) -> bool {
        let Step { seconds, gap, travel } = step;
        let (response, before) = (self.tuning.response(seconds), self.velocity);
        let carried = by_index!(|i| travel.component(i) / seconds);
        let relative = by_index!(|i| before.component(i) - carried(i));
        let change = by_index!(|i| response.coast * relative(i) - response.pull * gap.component(i));
        self.velocity = build(by_index!(|i| {
            flushed(carried(i) + response.keep * relative(i) - response.push * gap.component(i))
        }));

        if self.limits == Limits::default() {
            // A closure of its own gives the usual case its own copy of `advance`, to be inlined.
            return self.chase.advance(step, by_index!(|i| change(i)));
        }
        let half_swing = self.limits.stops_at_target && self.tuning.swings_through(seconds);
        let stops = |i: usize| {
            // On the target, it may only fall behind one that is moving off.
            let lags = relative(i) * carried(i) < 0.0;
            let side = match gap.component(i) {
                0.0 if lags => relative(i),
                side => side,
            };
            let passed = side == 0.0 || (gap.component(i) + change(i)) * side.signum() <= 0.0;
            self.limits.stops_at_target && (half_swing || passed)
        };
        let free = self.velocity;
        let velocity =
            Vector::from_components(|i| if stops(i) { carried(i) } else { free.component(i) });
        let change = |i: usize| if stops(i) { -gap.component(i) } else { change(i) };
        self.velocity = velocity;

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
