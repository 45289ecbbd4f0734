//! What the plugin keeps on each entity.
//!
//! Neither component is `Clone`, so a cloned entity gets fresh ones and never shares a body.

use bevy_ecs::change_detection::Tick as ChangeTick;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use midstep::Pose3;

use super::pose::to_transform;

/// The little that every frame reads.
#[derive(Component, Debug, Default)]
pub(super) struct Link {
    pub(super) slots: Slots,
    /// The `Transform`'s change tick as the plugin last left it.
    pub(super) left_at: ChangeTick,
    /// The change tick that it would have without the plugin.
    pub(super) true_change: ChangeTick,
    /// Whether the true pose has replaced the drawn one since the last blend.
    pub(super) restored: bool,
}

impl Link {
    /// Takes note of a write by anything but the plugin, and says whether there was one.
    #[inline]
    pub(super) fn notice(&mut self, last_changed: ChangeTick) -> bool {
        let written = last_changed != self.left_at;
        if written {
            (self.true_change, self.left_at) = (last_changed, last_changed);
        }
        written
    }
}

/// The entity as the last tick left it.
#[derive(Component, Debug, Default)]
pub(super) struct Truth {
    /// Bit for bit. A body's pose will not do: it is normalised, and skips what is not finite.
    pub(super) transform: Transform,
    /// The parent that this and the bodies are relative to.
    pub(super) parent: Option<Entity>,
}

/// The index of the body that draws the translation, the rotation and the scale. Parts in the same
/// mode share a body, and all are [`FREE`] until the entity has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slots(pub(super) [u32; 3]);

/// No body has this index.
pub(super) const FREE: u32 = u32::MAX;

impl Default for Slots {
    fn default() -> Self {
        Self([FREE; 3])
    }
}

impl Slots {
    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The body that draws all three parts, or [`FREE`] if all are free.
    #[inline]
    pub(super) fn single(self) -> Option<u32> {
        let [translation, rotation, scale] = self.0;
        (translation == rotation && rotation == scale).then_some(translation)
    }

    /// Calls `visit` once with each body's index.
    #[inline]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        let [translation, rotation, scale] = self.0;
        if translation != FREE {
            visit(translation as usize);
        }
        if rotation != translation && rotation != FREE {
            visit(rotation as usize);
        }
        if scale != translation && scale != rotation && scale != FREE {
            visit(scale as usize);
        }
    }

    /// The free parts of `base`, and the others of `source`.
    #[inline]
    pub(super) fn overlay(self, base: &Transform, source: &Transform) -> Transform {
        if !self.0.contains(&FREE) {
            return *source;
        }
        let from = |part: usize| if self.0[part] == FREE { base } else { source };
        Transform {
            translation: from(0).translation,
            rotation: from(1).rotation,
            scale: from(2).scale,
        }
    }

    /// The free parts of `base`, and the others each from its own body's pose.
    #[inline]
    pub(super) fn overlay_drawn(self, base: &Transform, drawn: &[Pose3]) -> Transform {
        let from = |part: usize| drawn.get(self.0[part] as usize).map(to_transform);
        Transform {
            translation: from(0).map_or(base.translation, |drawn| drawn.translation),
            rotation: from(1).map_or(base.rotation, |drawn| drawn.rotation),
            scale: from(2).map_or(base.scale, |drawn| drawn.scale),
        }
    }
}
