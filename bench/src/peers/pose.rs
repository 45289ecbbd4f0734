//! Poses blended with glam and with ultraviolet.

use std::array::from_fn;

use glam::{Affine3A, Quat, Vec3};
use midstep::Pose3;
use ultraviolet::{Rotor3x8, Slerp, Vec4x8, f32x8};

#[derive(Clone, Copy, Default)]
pub struct GlamPose {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl GlamPose {
    #[inline]
    pub fn blend(&self, to: &Self, t: f32) -> Self {
        self.blend_with(to, t, self.rotation.slerp(to.rotation, t))
    }

    #[inline]
    pub fn blend_with(&self, to: &Self, t: f32, rotation: Quat) -> Self {
        let (position, scale) = (self.position.lerp(to.position, t), self.scale.lerp(to.scale, t));
        Self { position, rotation, scale }
    }

    #[inline]
    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }

    pub fn all(poses: &[Pose3]) -> Vec<Self> {
        poses.iter().map(|pose| Self::from(*pose)).collect()
    }
}

impl From<Pose3> for GlamPose {
    fn from(Pose3 { position, rotation, scale }: Pose3) -> Self {
        Self { position: position.into(), rotation: rotation.into(), scale: scale.into() }
    }
}

impl From<GlamPose> for Pose3 {
    fn from(GlamPose { position, rotation, scale }: GlamPose) -> Self {
        Self { position: position.into(), rotation: rotation.into(), scale: scale.into() }
    }
}

/// Blends whole groups of eight poses.
#[inline]
pub fn wide_blend(from: &[GlamPose], to: &[GlamPose], t: f32, out: &mut [GlamPose]) {
    let groups = from.as_chunks::<8>().0.iter().zip(to.as_chunks::<8>().0);
    for ((from, to), out) in groups.zip(out.as_chunks_mut::<8>().0) {
        let rotations = wide_slerp(from_fn(|i| from[i].rotation), from_fn(|i| to[i].rotation), t);
        for lane in 0..8 {
            out[lane] = from[lane].blend_with(&to[lane], t, rotations[lane]);
        }
    }
}

/// ultraviolet's eight-wide slerp, with the choice of the short way round that it leaves out.
#[inline(always)]
pub fn wide_slerp(from: [Quat; 8], to: [Quat; 8], t: f32) -> [Quat; 8] {
    #[inline(always)]
    fn rotor(quats: [Quat; 8]) -> Rotor3x8 {
        let lanes = Vec4x8::from(from_fn(|lane| ultraviolet::Vec4::from(quats[lane].to_array())));
        Rotor3x8::from_quaternion_array(lanes.into())
    }
    let (from, to) = (rotor(from), rotor(to));
    let to = to * f32x8::ONE.copysign(from.dot(to));
    let blended = Vec4x8::from(from.slerp(to, f32x8::splat(t)).into_quaternion_array());
    let quats: [ultraviolet::Vec4; 8] = blended.into();
    from_fn(|lane| Quat::from_array(quats[lane].into()))
}
