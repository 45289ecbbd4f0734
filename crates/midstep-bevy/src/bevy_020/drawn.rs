//! What each body is drawn at in this frame.

use bevy_math::Vec3;
use bevy_transform::components::Transform;
use midstep::{Interpolate, Pose3};

use super::link::Slots;
use super::pose::{shifted, to_pose};

/// Each list is by the body's index.
#[derive(Debug, Default)]
pub(super) struct Drawn {
    /// As the bodies hold them, with the position of the centre.
    pub(super) poses: Vec<Pose3>,
    /// Whether the pose is part of a motion, or has just ended one.
    pub(super) moving: Vec<bool>,
    /// The point that each turns about, along its own axes. It is empty while all are at the origin.
    pub(super) centers: Vec<Vec3>,
}

impl Drawn {
    #[inline]
    pub(super) fn center(&self, index: usize) -> Vec3 {
        self.centers.get(index).copied().unwrap_or_default()
    }

    /// The pose of the entity's origin.
    #[inline]
    pub(super) fn get(&self, slot: u32) -> Option<Transform> {
        let pose = *self.poses.get(slot as usize)?;
        Some(self.centers.get(slot as usize).map_or(pose, |&center| shifted(pose, -center)).into())
    }

    #[inline]
    pub(super) fn is_moving(&self, slot: u32) -> bool {
        self.moving.get(slot as usize) == Some(&true)
    }

    /// Looks up the usual case, in which one body draws the whole entity and is moving. It holds the
    /// lists themselves, so that a loop need not fetch them again for each entity.
    #[inline(always)]
    pub(super) fn whole_and_moving(&self) -> impl Fn(Slots) -> Option<Transform> {
        let (poses, moving) = (self.poses.as_slice(), self.moving.as_slice());
        let has_centers = !self.centers.is_empty();
        move |slots| {
            let slot = slots.single().filter(|&slot| moving.get(slot as usize) == Some(&true))?;
            if has_centers { self.get(slot) } else { Some((*poses.get(slot as usize)?).into()) }
        }
    }

    /// What any entity is drawn at, with the free parts of `now`. At rest that is the true pose
    /// itself, not the body's normalised copy of it, so that there is nothing to put back.
    #[inline(never)]
    pub(super) fn choose(&self, slots: Slots, now: &Transform, truth: &Transform) -> Transform {
        let (blended, rest) = (slots.overlay_drawn(now, self), to_pose(truth));
        let at_rest = !slots.any_moving(self) || blended == slots.overlay(now, &rest.into());
        if at_rest && rest.all_finite() { slots.overlay(now, truth) } else { blended }
    }
}
