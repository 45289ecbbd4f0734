//! A critically damped spring as games write it: the closed form, with one call to `exp`.

use std::ops::{Add, Mul, Sub};

use glam::{Quat, Vec3};

use super::pose::GlamPose;

/// A critical spring's angular frequency times its half-life.
pub const HALVING: f64 = 1.678_346_990_016_660_6;

#[inline(always)]
pub fn omega(half_life: f32) -> f32 {
    HALVING as f32 / half_life
}

#[derive(Clone, Copy)]
pub struct Step {
    omega: f32,
    dt: f32,
    fade: f32,
}

impl Step {
    #[inline(always)]
    pub fn new(half_life: f32, dt: f32) -> Self {
        Self::from_omega(omega(half_life), dt)
    }

    #[inline(always)]
    pub fn from_omega(omega: f32, dt: f32) -> Self {
        Self { omega, dt, fade: (-omega * dt).exp() }
    }

    #[inline(always)]
    pub fn follow<V>(self, value: &mut V, velocity: &mut V, target: V)
    where
        V: Copy + Add<Output = V> + Sub<Output = V> + Mul<f32, Output = V>,
    {
        let gap = *value - target;
        let drift = (*velocity + gap * self.omega) * self.dt;
        *value = target + (gap + drift) * self.fade;
        *velocity = (*velocity - drift * self.omega) * self.fade;
    }

    #[inline(always)]
    pub fn follow_pose(self, pose: &mut GlamPose, velocity: &mut [Vec3; 3], target: &GlamPose) {
        let lag = pose.rotation * target.rotation.inverse();
        let mut lag = if lag.w < 0.0 { -lag } else { lag }.to_scaled_axis();
        self.follow(&mut pose.position, &mut velocity[0], target.position);
        self.follow(&mut lag, &mut velocity[1], Vec3::ZERO);
        self.follow(&mut pose.scale, &mut velocity[2], target.scale);
        pose.rotation = Quat::from_scaled_axis(lag) * target.rotation;
    }
}
