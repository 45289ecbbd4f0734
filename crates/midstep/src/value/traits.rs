//! What a type must offer to be blended, to have a velocity, and to be a velocity.

use super::Float;

/// A value that can be blended with another of its type.
///
/// Floats, arrays, tuples, [`Angle`](crate::Angle), [`Rotation`](crate::Rotation) and the poses
/// implement it, and so do other crates' types under their features. The `derive` feature
/// implements it for a struct. Call it through [`lerp`](crate::lerp), which takes either float.
///
/// ```
/// use midstep::{Interpolate, lerp};
///
/// #[derive(Clone)]
/// struct Zoom(f32);
///
/// impl Interpolate for Zoom {
///     fn interpolate(&self, to: &Self, t: f64) -> Self {
///         Zoom(lerp(self.0.ln(), to.0.ln(), t).exp())
///     }
/// }
///
/// assert!((lerp(Zoom(1.0), Zoom(4.0), 0.5).0 - 2.0).abs() < 1e-6);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be blended: it does not implement `midstep::Interpolate`",
    note = "for a struct of your own, add `#[derive(Clone, Interpolate)]`, with midstep's `derive` feature",
    note = "for a field that should jump, such as an integer, an enum or a handle, mark it `#[interpolate(hold)]`",
    note = "for another crate's type, turn on midstep's feature for that crate's version, such as `glam-033`, `nalgebra-035`, `mint-05`, `color-03` or `bevy-020`"
)]
pub trait Interpolate: Clone {
    /// The value a fraction `t` of the way to `to`: `self` at 0 and `to` at 1. Outside 0..1 it
    /// continues in the same direction, which extrapolation and overshooting easings rely on.
    fn interpolate(&self, to: &Self, t: f64) -> Self;

    /// The blend used to draw between two ticks. It differs only for values that should not be
    /// seen half-way: a pose whose scale changes sign flips at once.
    #[inline]
    fn interpolate_drawn(&self, to: &Self, t: f64) -> Self {
        self.interpolate(to, t)
    }

    /// How an array of this type is blended, so that floats can check all their results at once.
    #[doc(hidden)]
    #[inline]
    fn interpolate_array<const N: usize>(from: &[Self; N], to: &[Self; N], t: f64) -> [Self; N] {
        core::array::from_fn(|i| from[i].interpolate(&to[i], t))
    }

    /// The value with more added to its angle in the plane, if it has one: for a tween's turns.
    #[doc(hidden)]
    #[inline]
    fn spun_in_plane(self, _radians: f64) -> Self {
        self
    }

    /// Whether the value holds no NaN and no infinity. One that does is never recorded.
    #[inline]
    fn all_finite(&self) -> bool {
        true
    }
}

/// A blendable value whose changes can be measured, scaled and added: one that has a velocity.
///
/// Springs, cubic keys and extrapolation from a velocity need it.
///
/// ```
/// use midstep::{Angle, Displace};
///
/// let turn = Angle(3.0_f32).delta_to(&Angle(-3.0));
/// assert!((turn - 0.2831853).abs() < 1e-6);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no velocity: it does not implement `midstep::Displace`",
    note = "for a struct of your own, add `#[derive(Clone, Interpolate, Displace)]`, with midstep's `derive` feature",
    note = "for a field that should jump, such as an integer, an enum or a handle, mark it `#[interpolate(hold)]`",
    note = "for another crate's type, turn on midstep's feature for that crate's version, such as `glam-033`, `nalgebra-035`, `mint-05`, `color-03` or `bevy-020`"
)]
pub trait Displace: Interpolate {
    /// A change in the value, or a change a second. For a vector it is the vector itself; for a
    /// rotation it is the axis times the angle in radians, in the world's frame.
    type Delta: Vector;

    /// Whether the value is just the components of its change, which add one by one. A follower can
    /// then tell from its gap alone that a step will be finite.
    #[doc(hidden)]
    const IS_PLAIN: bool = false;

    /// The change that takes `self` to `to`, the short way round.
    fn delta_to(&self, to: &Self) -> Self::Delta;

    /// `self` after a change.
    fn displaced(&self, by: &Self::Delta) -> Self;

    /// The largest angle, in radians, through which a change turns any part of the value. Two
    /// samples cannot describe more than half a turn, so past that more are kept.
    #[inline]
    fn turn_angle(_delta: &Self::Delta) -> f64 {
        0.0
    }
}

/// A fixed number of floats that add and scale one by one: a float, an array or tuple of vectors,
/// or another crate's vector under its feature.
///
/// Components pass through `f64`, which holds either precision exactly.
///
/// ```
/// use midstep::Vector;
///
/// let doubled = <[f32; 2]>::from_components(|index| 2.0 * [3.0_f32, 4.0].component(index));
/// assert_eq!(doubled, [6.0, 8.0]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a fixed number of floats: it does not implement `midstep::Vector`",
    note = "use `f32`, `f64`, or an array or a tuple of them",
    note = "for another crate's type, turn on midstep's feature for that crate's version, such as `glam-033`, `nalgebra-035`, `mint-05`, `color-03` or `bevy-020`"
)]
pub trait Vector: Copy + Displace<Delta = Self> {
    /// The float in which lengths are given. For a tuple it is that of the first field.
    type Scalar: Float;

    /// The number of components.
    const LEN: usize;

    /// One component, or 0 if `index` is [`LEN`](Self::LEN) or more.
    fn component(&self, index: usize) -> f64;

    /// Builds a vector by calling `component` once for each index, in order.
    fn from_components(component: impl FnMut(usize) -> f64) -> Self;
}
