//! What the plugin keeps on each entity.
//!
//! Neither component is `Clone`, so a cloned entity gets fresh ones and never shares a body.

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;

use super::drawn::Drawn;
use super::marks::Marks;
use super::pose::{Fields, same_bits};

/// The little that every frame reads.
#[derive(Component, Debug, Default)]
pub(super) struct Link {
    pub(super) slots: Slots,
    pub(super) marks: Marks,
    /// Whether the true pose has replaced the drawn one since the last blend.
    pub(super) restored: bool,
    /// Whether the entity is under `Writes::Teleport`. The fields below are for those alone.
    pub(super) shown_late: bool,
    /// Whether its `Transform` holds a blend at the moment.
    pub(super) covered: bool,
    /// What has been written since the last tick, of which the bodies do not know yet.
    pub(super) jumped: Fields,
}

impl Link {
    /// Whether the `Transform` is the true pose.
    pub(super) fn holds_truth(&self, in_tick: bool) -> bool {
        in_tick || (self.shown_late && !self.covered)
    }

    /// Takes a `Transform` that may have been written between ticks as the true pose.
    #[inline]
    pub(super) fn adopt(&mut self, now: &Transform, truth: &mut Truth) {
        if !same_bits(now, &truth.transform) {
            let smoothed = self.slots.overlay(&truth.transform, now);
            self.jumped = self.jumped.and(Fields::differing(&smoothed, &truth.transform));
            truth.transform = *now;
        }
    }
}

/// The entity as the last tick, or a move since then, left it.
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

    #[inline]
    pub(super) fn any_moving(self, drawn: &Drawn) -> bool {
        self.0.into_iter().any(|slot| drawn.is_moving(slot))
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
    pub(super) fn overlay_drawn(self, base: &Transform, drawn: &Drawn) -> Transform {
        let from = |part: usize| drawn.get(self.0[part]);
        Transform {
            translation: from(0).map_or(base.translation, |drawn| drawn.translation),
            rotation: from(1).map_or(base.rotation, |drawn| drawn.rotation),
            scale: from(2).map_or(base.scale, |drawn| drawn.scale),
        }
    }
}
