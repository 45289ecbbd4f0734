//! Bevy's transforms as the library's poses.

use bevy_math::{Quat, Vec3};
use bevy_transform::components::Transform;
use midstep::{Interpolate, Pose3};

/// How far a quaternion's squared length may be from 1 through rounding alone.
const ROUNDING: f32 = 3.0 * f32::EPSILON;

#[inline]
pub(super) fn to_pose(transform: &Transform) -> Pose3 {
    // Repeated `rotate` calls let a quaternion drift. The library would normalise it too, but by a
    // slower route that is meant for any length. Inlined, this would be computed for every entity.
    #[inline(never)]
    fn normalized(rotation: Quat) -> Quat {
        rotation.normalize()
    }
    let drifted = (ROUNDING..0.5).contains(&(transform.rotation.length_squared() - 1.0).abs());
    let rotation = if drifted { normalized(transform.rotation) } else { transform.rotation };
    Transform { rotation, ..*transform }.into()
}

/// The pose of a point that is `by` from the origin, along the pose's own axes and unscaled.
#[inline]
pub(super) fn shifted(pose: Pose3, by: Vec3) -> Pose3 {
    if by == Vec3::ZERO {
        return pose;
    }
    let position = Vec3::from(pose.position) + Quat::from(pose.rotation) * by;
    Pose3 { position: position.into(), ..pose }
}

/// Unlike `==`, this tells 0 from -0 and finds a NaN equal to itself.
#[inline]
pub(super) fn same_bits(a: &Transform, b: &Transform) -> bool {
    #[inline]
    fn same<const N: usize>(a: [f32; N], b: [f32; N]) -> bool {
        a.iter().zip(b).all(|(a, b)| a.to_bits() == b.to_bits())
    }
    same(a.translation.to_array(), b.translation.to_array())
        && same(a.rotation.to_array(), b.rotation.to_array())
        && same(a.scale.to_array(), b.scale.to_array())
}

/// Some of a `Transform`'s fields, a bit each: three of translation, three of scale, and the rotation.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fields(u8);

impl Fields {
    pub(super) const ALL: Self = Self(0x7f);
    const ROTATION: u8 = 1 << 6;

    pub(super) fn differing(a: &Transform, b: &Transform) -> Self {
        let axes = |a: Vec3, b: Vec3| -> u8 {
            (0..3).map(|axis| u8::from(a[axis].to_bits() != b[axis].to_bits()) << axis).sum()
        };
        let bits = |of: &Transform| of.rotation.to_array().map(f32::to_bits);
        let rotation = if bits(a) == bits(b) { 0 } else { Self::ROTATION };
        Self(axes(a.translation, b.translation) | axes(a.scale, b.scale) << 3 | rotation)
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// These fields of `source`, and the others of `base`. It is all of `base` if the result would
    /// not be finite.
    pub(super) fn overlay(self, base: Transform, source: &Transform) -> Transform {
        let mut result = base;
        for axis in 0..3 {
            if self.0 & 1 << axis != 0 {
                result.translation[axis] = source.translation[axis];
            }
            if self.0 & 8 << axis != 0 {
                result.scale[axis] = source.scale[axis];
            }
        }
        if self.0 & Self::ROTATION != 0 {
            result.rotation = source.rotation;
        }
        if result.all_finite() { result } else { base }
    }
}
