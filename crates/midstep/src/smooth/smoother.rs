//! Exponential smoothing.

use core::time::Duration;

use super::HalfLife;
use super::chase::{Chase, Motion, Step};
use super::rounding::digits;
use super::speed::magnitude;
use super::unroll::{build, by_index};
use crate::math::Decay;
use crate::value::vector;
use crate::{Displace, Float, Vector};

/// A value that closes half of the gap to its target in each half-life, at any frame rate.
///
/// It never overshoots, and in the end is exactly on a still target. It trails one that moves by
/// the distance which that covers in 1.44 half-lives. Its speed jumps when the target does; a
/// [`Spring`](crate::Spring)'s does not. A step that would overflow lands on the target.
///
/// # Example: a camera that follows the same way at 25 and 1000 fps
///
/// ```
/// use midstep::{HalfLife, Smoother};
/// use std::time::Duration;
///
/// for fps in [25, 1000] {
///     let mut camera = Smoother::new(0.0_f64, HalfLife::new(0.1)?);
///     for frame in 1..=fps {
///         let player = 10.0 * f64::from(frame) / f64::from(fps);
///         camera.follow_moving(player, Duration::from_secs(1) / fps);
///     }
///     assert!((camera.value() - 8.558713841).abs() < 1e-9);
/// }
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: drain a health bar
///
/// ```
/// use midstep::{HalfLife, Smoother};
/// use std::time::Duration;
///
/// let mut shown = Smoother::new(100.0_f32, HalfLife::new(0.25)?);
/// let health = 20.0;
/// assert_eq!(shown.follow(health, Duration::from_millis(250)), 60.0);
/// assert_eq!(shown.follow(health, Duration::from_millis(250)), 40.0);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Angles and spinning targets
///
/// Angles and rotations go the short way round to a new target. A spinning target is the exception.
/// The value keeps chasing it in the direction of the spin, even from more than half a turn behind.
///
/// # Rounding
///
/// A plain `f32` stops moving once a step is too small to change it. On its way from 10000 to
/// 10001, with a half-life of 0.5 s at 1000 fps, it would stall 0.35 short. A smoother keeps what
/// is lost to rounding and adds it to the next step, so it stays on the curve and arrives exactly.
///
/// # Unusual input
///
/// A [`Spring`](crate::Spring) handles these cases, and the two above, in the same way.
///
/// | Input | Result |
/// |---|---|
/// | A half-life of zero | The value snaps to the target. |
/// | No elapsed time | The value does not change, even with a half-life of zero. |
/// | A target that is not finite | The value goes on towards the last good target, and [`skipped_input`](Self::skipped_input) is true. |
/// | A target's velocity that is not finite | The target is treated as still. |
/// | A starting value that is not finite, or a step that overflows | The value lands on the target, at rest. |
/// | A gap or a velocity under 1e-30 | It becomes zero, because processors are slow with still smaller numbers. |
/// | Saved state with a setting that is out of range | Loading fails, with the error that setting it would give. |
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "T: serde::Serialize, T::Delta: serde::Serialize",
        deserialize = "T: serde::Deserialize<'de>, T::Delta: serde::Deserialize<'de>"
    ))
)]
pub struct Smoother<T: Displace> {
    chase: Chase<T, T::Delta>,
    half_life: HalfLife,
}

impl<T: Displace> Smoother<T> {
    /// A smoother with its value and target at `value`. If that is not finite, the first step lands
    /// on its target.
    pub fn new(value: T, half_life: HalfLife) -> Self {
        Self { chase: Chase::new(value), half_life }
    }

    /// Lets `elapsed` pass with the target standing at `target` throughout, and returns the new
    /// value. Use it for a target that jumps from place to place, such as a menu's cursor.
    ///
    /// With no time elapsed it only sets the target.
    #[inline(always)]
    pub fn follow(&mut self, target: T, elapsed: Duration) -> T {
        self.step(target, Motion::Still, elapsed)
    }

    /// Lets `elapsed` pass while the target moves evenly from where it last was to `target`,
    /// and returns the new value. Use it for a target that travels, such as a player.
    ///
    /// The first target moves from the starting value. A jump would be taken for speed, so
    /// announce one with [`snap`](Self::snap), [`carry`](Self::carry), or a
    /// [`follow`](Self::follow) of no time. Turns are taken the short way round.
    #[inline(always)]
    pub fn follow_moving(&mut self, target: T, elapsed: Duration) -> T {
        self.step(target, Motion::FromPrevious, elapsed)
    }

    /// Lets `elapsed` pass while the target moves at `velocity`, in units a second, to end at
    /// `target`, and returns the new value.
    ///
    /// Use it for a moving target that sometimes jumps, because a jump is not mistaken for speed.
    /// Use it also for a target that turns more than 180 degrees in a frame. For a target that is
    /// drawn between ticks, [`Tracked::velocity`](crate::Tracked::velocity) gives the velocity.
    #[inline(always)]
    pub fn follow_with_velocity(&mut self, target: T, velocity: T::Delta, elapsed: Duration) -> T {
        self.step(target, Motion::Velocity(velocity), elapsed)
    }

    /// The smoothed value. An angle is given near its target, not near its starting value.
    #[inline]
    pub fn value(&self) -> T {
        self.chase.value.clone()
    }

    /// The last finite target.
    #[inline]
    pub fn target(&self) -> T {
        self.chase.target.clone()
    }

    /// Whether the last call to follow, snap or carry was given a NaN or an infinity. That
    /// argument was skipped, and the value goes on towards the last finite target.
    #[inline]
    pub fn skipped_input(&self) -> bool {
        self.chase.skipped
    }

    /// Puts the value and the target at `value`, for a cut or a teleport.
    pub fn snap(&mut self, value: T) {
        self.chase.snap(value);
    }

    /// Takes the value and the target into new coordinates, so that the motion goes on unbroken
    /// through a screen wrap, a portal or an origin shift. Call it before following a target there.
    ///
    /// `transform` is called several times, and must do the same to every value: subtract the
    /// world's width, and do not take a remainder.
    pub fn carry(&mut self, transform: impl Fn(T) -> T) {
        self.chase.carry(vector::zero(), transform);
    }

    /// Whether the value is within `tolerance` of the target, by the length of the
    /// [`Delta`](Displace::Delta) between them.
    pub fn is_settled(&self, tolerance: impl Float) -> bool {
        magnitude(self.chase.gap()) <= tolerance.to_f64()
    }

    /// The half-life.
    pub fn half_life(&self) -> HalfLife {
        self.half_life
    }

    /// Changes the half-life from now on.
    pub fn set_half_life(&mut self, half_life: HalfLife) {
        self.half_life = half_life;
    }

    #[inline(always)]
    fn step(&mut self, target: T, motion: Motion<T::Delta>, elapsed: Duration) -> T {
        let seconds = elapsed.as_secs_f64();
        if !elapsed.is_zero()
            && let Some(decay) = self.half_life.short_decay(seconds, digits::<T::Delta>())
        {
            let step = self.chase.step_to(&target, motion, seconds);
            let change = build(by_index!(|i| change(decay, &step, i)));
            if self.chase.try_advance(&target, step, None, change) {
                return self.value();
            }
        }
        self.any_step(target, motion, seconds);
        self.value()
    }

    /// A step of any length, with any input.
    #[cold]
    #[inline(never)]
    fn any_step(&mut self, target: T, motion: Motion<T::Delta>, seconds: f64) {
        if let Some(step) = self.chase.aim(target, motion, seconds) {
            let decay = self.half_life.decay(seconds);
            self.chase.advance(step, by_index!(|i| change(decay, &step, i)));
        }
    }
}

/// How much one component of the gap grows in a step.
#[inline(always)]
fn change<D: Vector>(decay: Decay, step: &Step<D>, index: usize) -> f64 {
    step.plus_travel(-decay.closed * step.gap.component(index), -decay.lagging, index)
}
