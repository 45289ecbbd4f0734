//! Poses and velocities as plain C data.

use std::mem::offset_of;
use std::slice;

use midstep::{Displace, Pose, Pose2, Pose3, PoseOutput, Rotation, Velocity2, Velocity3};

/// Where a 2D body is: scaled, then turned, then moved.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_pose2 {
    pub position: [f32; 2],
    /// Radians from the x axis towards the y axis.
    pub angle: f32,
    /// {1, 1} is full size: a pose that is left at zero draws nothing. A negative scale mirrors.
    pub scale: [f32; 2],
}

/// The change in a `midstep_pose2` a second.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_velocity2 {
    pub linear: [f32; 2],
    pub angular: f32,
    pub scale: [f32; 2],
}

/// Where a 3D body is: scaled, then rotated, then moved.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_pose3 {
    pub position: [f32; 3],
    /// A quaternion, which is normalised. {0, 0, 0, 1} is no rotation.
    pub rotation: [f32; 4],
    /// {1, 1, 1} is full size: a pose that is left at zero draws nothing. A negative scale mirrors.
    pub scale: [f32; 3],
}

/// The change in a `midstep_pose3` a second.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_velocity3 {
    pub linear: [f32; 3],
    /// The axis, in the world's frame, times the radians a second.
    pub angular: [f32; 3],
    pub scale: [f32; 3],
}

pub(crate) type Delta<C> = <<C as PlainPose>::Pose as Displace>::Delta;

/// A C pose, its velocity, and the library's types for them.
pub(crate) trait PlainPose: Copy {
    const DIMENSIONS: usize;
    type Pose: Pose + PoseOutput<Self::Pose>;
    type Velocity: Copy;
    type Matrix: PoseOutput<Self::Pose> + Copy + Default;

    fn has_no_size(&self) -> bool;
    /// The same memory as the library's poses, if reading would change none of them.
    fn in_place(poses: &[Self]) -> Option<&[Self::Pose]>;
    fn read(self) -> Self::Pose;
    fn written(pose: Self::Pose) -> Self;
    fn read_velocity(velocity: Self::Velocity) -> Delta<Self>;
    fn written_velocity(velocity: Delta<Self>) -> Self::Velocity;
}

/// An angle or a quaternion, as C gives it.
trait Turn {
    /// Whether the library takes it bit for bit.
    fn is_kept(&self) -> bool;
}

impl Turn for f32 {
    #[inline]
    fn is_kept(&self) -> bool {
        true
    }
}

impl Turn for [f32; 4] {
    #[inline]
    fn is_kept(&self) -> bool {
        // The library's own test, with no branch, so that a loop of these is vectorised.
        let [x, y, z, w] = *self;
        (((x * x + y * y) + (z * z + w * w)) - 1.0).abs() <= 3.0 * f32::EPSILON
    }
}

macro_rules! plain_pose {
    ($plain:ident = $pose:ident, $plain_velocity:ident = $velocity:ident, $dimensions:literal, $matrix:ty, $turn:ident, $read:path, $write:path) => {
        // Arrays of C's poses are read and written as arrays of the library's.
        const _: () = assert!(
            size_of::<$plain>() == size_of::<$pose>()
                && offset_of!($plain, $turn) == offset_of!($pose, $turn)
                && offset_of!($plain, scale) == offset_of!($pose, scale)
        );

        impl PlainPose for $plain {
            const DIMENSIONS: usize = $dimensions;
            type Pose = $pose;
            type Velocity = $plain_velocity;
            type Matrix = $matrix;

            fn has_no_size(&self) -> bool {
                self.scale == [0.0; $dimensions]
            }

            #[inline]
            fn in_place(poses: &[Self]) -> Option<&[$pose]> {
                let unchanged = poses.iter().fold(true, |all, pose| all & pose.$turn.is_kept());
                let first = poses.as_ptr().cast();
                // SAFETY: the layouts are the same, and each pose is what `read` would make of it.
                unchanged.then(|| unsafe { slice::from_raw_parts(first, poses.len()) })
            }

            #[inline]
            fn read(self) -> $pose {
                $pose { position: self.position, $turn: $read(self.$turn), scale: self.scale }
            }

            fn written(pose: $pose) -> Self {
                Self { position: pose.position, $turn: $write(pose.$turn), scale: pose.scale }
            }

            #[inline]
            fn read_velocity(velocity: $plain_velocity) -> $velocity {
                let $plain_velocity { linear, angular, scale } = velocity;
                $velocity { linear, angular, scale }
            }

            fn written_velocity(velocity: $velocity) -> $plain_velocity {
                let $velocity { linear, angular, scale } = velocity;
                $plain_velocity { linear, angular, scale }
            }
        }
    };
}

plain_pose!(
    midstep_pose2 = Pose2,
    midstep_velocity2 = Velocity2,
    2,
    [[f32; 2]; 3],
    angle,
    f32::from,
    f32::from
);
plain_pose!(
    midstep_pose3 = Pose3,
    midstep_velocity3 = Velocity3,
    3,
    [[f32; 4]; 4],
    rotation,
    Rotation::from_xyzw,
    Rotation::to_xyzw
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quaternion_is_used_in_place_only_if_the_library_would_keep_it() {
        let mut kept = 0;
        for steps in -40..=40 {
            let length = 1.0 + steps as f32 * f32::EPSILON / 2.0;
            let xyzw = [0.1, -0.7, 0.5, 0.5].map(|part| part * length);
            assert_eq!(xyzw.is_kept(), Rotation::from_xyzw(xyzw).to_xyzw() == xyzw, "{steps}");
            kept += u32::from(xyzw.is_kept());
        }
        assert!(kept > 0 && kept < 81 && ![f32::NAN; 4].is_kept());
    }
}
