//! Bevy's transforms as the library's poses.

use bevy_math::Quat;
use bevy_transform::components::Transform;
use midstep::{Pose3, Rotation};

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
    Pose3 {
        position: transform.translation.into(),
        rotation: Rotation::from_xyzw(rotation.into()),
        scale: transform.scale.into(),
    }
}

#[inline]
pub(super) fn to_transform(pose: &Pose3) -> Transform {
    Transform {
        translation: pose.position.into(),
        rotation: Quat::from_array(pose.rotation.to_xyzw()),
        scale: pose.scale.into(),
    }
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
