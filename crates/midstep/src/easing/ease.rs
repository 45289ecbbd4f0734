//! Anything that maps progress to progress: an [`Easing`] or a closure.

use super::Easing;
use super::number::Place;
use super::sample::arranged;
use super::shape::Shape;

/// What a tween needs of an easing. [`Easing`] implements it, and so does any `Fn(f64) -> f64`;
/// [`ease_f32`] adapts a function of `f32`.
///
/// ```
/// use midstep::Ease;
///
/// let sixth_power = |t: f64| t.powi(6);
/// assert_eq!(sixth_power.reversed().ease(0.5), 0.984375);
/// ```
pub trait Ease {
    /// The eased value for a progress `t`. Most easings give 0 at 0 and 1 at 1.
    fn ease(&self, t: f64) -> f64;

    /// The value while waiting at the start. It differs from `ease(0.0)` for an easing that jumps
    /// there: `steps(4, jump-start)` waits at 0, not at 0.25. CSS calls this the before flag.
    fn before_start(&self) -> f64 {
        self.ease(0.0)
    }

    /// The easing turned end for end, as [`Easing::reversed`].
    fn reversed(self) -> Reversed<Self>
    where
        Self: Sized,
    {
        Reversed(self)
    }

    /// The easing followed by its reverse, as [`Easing::mirrored`].
    fn mirrored(self) -> Mirrored<Self>
    where
        Self: Sized,
    {
        Mirrored(self)
    }
}

impl<F: Fn(f64) -> f64> Ease for F {
    #[inline]
    fn ease(&self, t: f64) -> f64 {
        self(t)
    }
}

impl Ease for Easing {
    fn ease(&self, t: f64) -> f64 {
        Easing::ease(self, t)
    }

    fn before_start(&self) -> f64 {
        if matches!(self.shape, Shape::Steps(_)) { 0.0 } else { Ease::ease(self, 0.0) }
    }
}

/// Makes an easing of a function that works in `f32`.
///
/// ```
/// use midstep::{Ease, ease_f32};
///
/// let power = 3.0_f32;
/// assert_eq!(ease_f32(|t| t.powf(power)).ease(0.5), 0.125);
/// ```
pub fn ease_f32(function: impl Fn(f32) -> f32 + Clone) -> impl Ease + Clone {
    move |t: f64| f64::from(function(t as f32))
}

/// The result of [`Ease::reversed`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reversed<E>(E);

impl<E: Ease> Ease for Reversed<E> {
    #[inline]
    fn ease(&self, t: f64) -> f64 {
        arranged(t, false, true, &|at: Place<f64>| self.0.ease(at.t))
    }
}

/// The result of [`Ease::mirrored`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mirrored<E>(E);

impl<E: Ease> Ease for Mirrored<E> {
    #[inline]
    fn ease(&self, t: f64) -> f64 {
        arranged(t, true, false, &|at: Place<f64>| self.0.ease(at.t))
    }

    fn before_start(&self) -> f64 {
        0.5 * self.0.before_start()
    }
}
