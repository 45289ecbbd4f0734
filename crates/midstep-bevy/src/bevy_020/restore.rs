//! The start of a tick: every drawn pose gives way to the true one.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_transform::components::{GlobalTransform, Transform};

use super::link::{Link, Truth};
use super::pose::same_bits;
use super::store::Store;

/// A `GlobalTransform`, and whether it is tied to others.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Global {
    entity: Entity,
    global: Option<&'static mut GlobalTransform>,
    is_child: Has<ChildOf>,
    is_parent: Has<Children>,
}

impl GlobalItem<'_, '_> {
    /// Makes it follow from the true pose: at once if it stands alone, and otherwise before the tick.
    #[inline(always)]
    pub(super) fn refresh(self, local: &Transform, store: &mut Store) {
        if self.is_child || self.is_parent {
            store.stale.push(self.entity);
        } else if let Some(mut global) = self.global {
            *global = (*local).into();
        }
    }
}

pub(super) fn begin_tick(
    mut store: ResMut<Store>,
    mut entities: Query<(&mut Transform, &mut Link, &Truth, Global), Allow<Disabled>>,
) {
    let store = &mut *store;
    store.ticks += 1;
    store.in_tick = true;
    store.needs_restore = false;
    if !std::mem::take(&mut store.drew_early) {
        return;
    }
    for (mut transform, mut link, truth, global) in &mut entities {
        let link = link.bypass_change_detection();
        if link.shown_late {
            continue;
        }
        link.marks.hide(&mut transform);
        let restored = link.slots.overlay(&transform, &truth.transform);
        if same_bits(&restored, &transform) {
            continue;
        }
        *transform.bypass_change_detection() = restored;
        link.restored = true;
        global.refresh(&restored, store);
    }
}
