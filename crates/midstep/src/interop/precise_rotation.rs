//! What other crates' `f64` quaternions are blended as.

use crate::value::quaternion::{self, Quaternion, Slack};
use crate::value::vector;
use crate::{Displace, Interpolate, Rotation};

/// [`Rotation`] in double precision.
#[derive(Clone, Copy)]
pub(super) struct PreciseRotation(Quaternion);

impl From<Quaternion> for PreciseRotation {
    /// Keeps a quaternion that is of unit length to rounding, and normalises any other.
    #[inline]
    fn from(xyzw: Quaternion) -> Self {
        Self(quaternion::validated(xyzw, Slack::Given))
    }
}

impl From<Rotation> for PreciseRotation {
    #[inline]
    fn from(rotation: Rotation) -> Self {
        rotation.widened().into()
    }
}

impl From<PreciseRotation> for Quaternion {
    #[inline]
    fn from(rotation: PreciseRotation) -> Self {
        rotation.0
    }
}

impl Interpolate for PreciseRotation {
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        Self(quaternion::slerp(self.0, to.0, t))
    }

    #[inline]
    fn all_finite(&self) -> bool {
        self.0.all_finite()
    }
}

impl Displace for PreciseRotation {
    type Delta = [f64; 3];

    fn delta_to(&self, to: &Self) -> [f64; 3] {
        quaternion::turn_between(self.0, to.0)
    }

    fn displaced(&self, by: &[f64; 3]) -> Self {
        Self(quaternion::turned(self.0, *by))
    }

    #[inline]
    fn turn_angle(delta: &[f64; 3]) -> f64 {
        vector::length(*delta)
    }
}
