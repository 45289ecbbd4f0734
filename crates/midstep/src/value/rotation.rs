//! Rotations in three dimensions.

use super::quaternion::{self, Quaternion, Slack};
use super::{Displace, Interpolate, Vector, slerp, turn, vector};

/// A rotation in 3D: a unit quaternion in xyzw order. Its [`Delta`](Displace::Delta) is the axis
/// times the angle in radians, in the world's frame.
///
/// It blends by slerp, within 1e-6 rad at any angle. To go the short way round, it negates the
/// second quaternion if the dot product of the two is below 0, and not otherwise. glTF has the same
/// rule. The cheaper blend called nlerp is not offered, because it turns at an uneven speed.
///
/// ```
/// use midstep::{Rotation, lerp};
///
/// let quarter = Rotation::from_scaled_axis([0.0, 0.0, std::f32::consts::FRAC_PI_2]);
/// let [x, y, _] = lerp(Rotation::IDENTITY, quarter, 0.5).rotate([1.0_f32, 0.0, 0.0]);
/// assert!((x - 0.70710678).abs() < 1e-6 && (y - 0.70710678).abs() < 1e-6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Saved", into = "[f32; 4]"))]
#[repr(transparent)]
pub struct Rotation(pub(crate) [f32; 4]);

impl Rotation {
    /// No rotation.
    pub const IDENTITY: Self = Self([0.0, 0.0, 0.0, 1.0]);

    /// The rotation of a quaternion. One that is of unit length to rounding is kept bit for bit,
    /// and any other is normalised.
    ///
    /// A zero or non-finite quaternion gives a rotation that is not finite, which is skipped when
    /// recorded and refused elsewhere, like any other NaN.
    #[inline]
    pub fn from_xyzw(xyzw: [f32; 4]) -> Self {
        Self(quaternion::validated(xyzw, Slack::Given))
    }

    /// The rotation about `turn` by its length in radians, by the right-hand rule.
    pub fn from_scaled_axis(turn: [f32; 3]) -> Self {
        Self::rounded(quaternion::from_turn(vector::convert(turn)))
    }

    /// The unit quaternion.
    #[inline]
    pub const fn to_xyzw(self) -> [f32; 4] {
        self.0
    }

    /// A vector after this rotation.
    #[inline]
    pub fn rotate<F: crate::Float>(self, vector: [F; 3]) -> [F; 3] {
        vector::convert(quaternion::rotate(self.widened(), vector::convert(vector)))
    }

    /// The rotation `child` followed by this one.
    #[inline]
    pub fn compose(self, child: Self) -> Self {
        Self::from_xyzw(vector::convert(quaternion::product(self.widened(), child.widened())))
    }

    /// The rotation that undoes this one.
    #[inline]
    pub fn inverse(self) -> Self {
        Self::rounded(quaternion::conjugate(self.widened()))
    }

    #[inline]
    pub(crate) fn widened(self) -> Quaternion {
        vector::convert(self.0)
    }

    #[inline]
    pub(crate) fn rounded(unit: Quaternion) -> Self {
        Self(vector::convert(unit))
    }

    /// A rotation as it was saved, in a track or by itself.
    #[cfg(feature = "serde")]
    pub(crate) fn restored(xyzw: [f32; 4]) -> Self {
        Self(quaternion::validated(xyzw, Slack::Saved))
    }

    /// The blend at a fraction from 0 to below 1.
    #[inline(always)]
    pub(crate) fn between(self, to: Self, t: f64) -> Self {
        Self(slerp::blend(self.0, to.0, t as f32))
    }

    fn beyond(self, to: Self, t: f64) -> Self {
        let (a, b) = (self.widened(), to.widened());
        if t == 2.0 && self != to {
            // One more step, which is what extrapolation asks for, is `a` reflected in `b`.
            let twice = 2.0 * vector::dot(a, b) / vector::dot(b, b);
            return Self::from_xyzw(Vector::from_components(|i| twice * b[i] - a[i]));
        }
        Self::rounded(quaternion::slerp(a, b, t))
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Saved([f32; 4]);

#[cfg(feature = "serde")]
impl From<Saved> for Rotation {
    fn from(Saved(xyzw): Saved) -> Self {
        Self::restored(xyzw)
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl From<[f32; 4]> for Rotation {
    #[inline]
    fn from(xyzw: [f32; 4]) -> Self {
        Self::from_xyzw(xyzw)
    }
}

impl From<Rotation> for [f32; 4] {
    #[inline]
    fn from(rotation: Rotation) -> Self {
        rotation.0
    }
}

impl Interpolate for Rotation {
    #[inline]
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        if (0.0..1.0).contains(&t) { self.between(*to, t) } else { self.beyond(*to, t) }
    }

    #[inline]
    fn all_finite(&self) -> bool {
        self.0.all_finite()
    }
}

impl Displace for Rotation {
    type Delta = [f32; 3];

    #[inline(always)]
    fn delta_to(&self, to: &Self) -> [f32; 3] {
        vector::convert(turn::between(self.widened(), to.widened()))
    }

    #[inline(always)]
    fn displaced(&self, by: &[f32; 3]) -> Self {
        Self::rounded(turn::after(self.widened(), vector::convert(*by)))
    }

    #[inline]
    fn turn_angle(delta: &[f32; 3]) -> f64 {
        vector::length(*delta)
    }
}
