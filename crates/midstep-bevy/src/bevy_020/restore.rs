//! The start of a tick: every drawn pose gives way to the true one.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_transform::components::{GlobalTransform, Transform};

use super::link::{Link, Truth};
use super::pose::same_bits;
use super::store::Store;

pub(super) fn begin_tick(
    mut store: ResMut<Store>,
    mut entities: Query<
        (
            Entity,
            &mut Transform,
            &mut Link,
            &Truth,
            Option<&mut GlobalTransform>,
            Has<ChildOf>,
            Has<Children>,
        ),
        Allow<Disabled>,
    >,
) {
    let store = &mut *store;
    store.ticks += 1;
    store.in_tick = true;
    if !std::mem::take(&mut store.needs_restore) {
        return;
    }
    for (entity, mut transform, mut link, truth, global, is_child, is_parent) in &mut entities {
        let link = link.bypass_change_detection();
        // Physics plugins take a change as the user moving the body, so the blend is hidden
        // from change detection too.
        if !link.notice(transform.last_changed()) && link.left_at != link.true_change {
            transform.set_last_changed(link.true_change);
            link.left_at = link.true_change;
        }
        let restored = link.slots.overlay(&transform, &truth.transform);
        if same_bits(&restored, &transform) {
            continue;
        }
        *transform.bypass_change_detection() = restored;
        link.restored = true;
        if is_child || is_parent {
            store.stale.push(entity);
        } else if let Some(mut global) = global {
            *global = restored.into();
        }
    }
}
