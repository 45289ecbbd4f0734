//! An engine's 2D or 3D quantities, in three dimensions.

use bevy::math::{Vec2, Vec3};
use midstep::Velocity3;

pub(crate) trait InSpace {
    fn in_space(self) -> Vec3;
}

impl InSpace for Vec3 {
    fn in_space(self) -> Vec3 {
        self
    }
}

impl InSpace for Vec2 {
    fn in_space(self) -> Vec3 {
        self.extend(0.0)
    }
}

/// A turn in the plane.
impl InSpace for f32 {
    fn in_space(self) -> Vec3 {
        Vec3::Z * self
    }
}

/// A velocity by Bevy's fixed clock, from an engine whose time runs `speed` times as fast.
pub(crate) fn velocity(linear: impl InSpace, angular: impl InSpace, speed: f32) -> Velocity3 {
    Velocity3::new((linear.in_space() * speed).into(), (angular.in_space() * speed).into())
}
