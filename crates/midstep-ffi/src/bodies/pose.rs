//! Poses and velocities as plain C data.

use std::mem::offset_of;

use midstep::{Displace, Pose, Pose2, Pose3, Rotation, Velocity2, Velocity3};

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

pub(super) type Delta<C> = <<C as PlainPose>::Pose as Displace>::Delta;

/// A C pose, its velocity, and the library's types for them.
pub(super) trait PlainPose: Copy {
    type Pose: Pose;
    type Velocity: Copy;

    fn read(self) -> Self::Pose;
    fn written(pose: Self::Pose) -> Self;
    fn read_velocity(velocity: Self::Velocity) -> Delta<Self>;
    fn written_velocity(velocity: Delta<Self>) -> Self::Velocity;
}

macro_rules! plain_pose {
    ($plain:ident = $pose:ident, $plain_velocity:ident = $velocity:ident, $turn:ident, $read:path, $write:path) => {
        // Arrays of the library's poses are written straight into arrays of C's.
        const _: () = assert!(
            size_of::<$plain>() == size_of::<$pose>()
                && offset_of!($plain, $turn) == offset_of!($pose, $turn)
                && offset_of!($plain, scale) == offset_of!($pose, scale)
        );

        impl PlainPose for $plain {
            type Pose = $pose;
            type Velocity = $plain_velocity;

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

plain_pose!(midstep_pose2 = Pose2, midstep_velocity2 = Velocity2, angle, f32::from, f32::from);
plain_pose!(
    midstep_pose3 = Pose3,
    midstep_velocity3 = Velocity3,
    rotation,
    Rotation::from_xyzw,
    Rotation::to_xyzw
);
