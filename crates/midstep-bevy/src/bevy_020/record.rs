//! The end of a tick: every true pose is kept.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;

use super::link::{Link, Truth};
use super::pose::to_pose;
use super::store::Store;
use super::velocity::Velocities;

pub(super) fn end_tick(
    mut store: ResMut<Store>,
    mut velocities: ResMut<Velocities>,
    time: Res<Time<Fixed>>,
    mut entities: Query<(Entity, &Transform, &Link, &mut Truth), Allow<Disabled>>,
    mut warned: Local<bool>,
) {
    let store = &mut *store;
    store.in_tick = false;
    for (_, transform, link, mut truth) in &mut entities {
        truth.bypass_change_detection().transform = *transform;
        let pose = to_pose(transform);
        link.slots.for_each(|index| store.staged[index] = pose);
    }

    // Recording all at once is much the fastest. Those with a velocity are then recorded again,
    // which overwrites it.
    let tick = store.tick(&time);
    let moving = velocities.complete(store, tick);
    let skipped = store.bodies.record_all(tick, &store.staged, None);
    let skipped = skipped.ok().and_then(|ids| ids.first().copied());
    for &(id, velocity) in moving {
        let pose = store.staged[id.index()];
        // The ids are live, so neither call can fail.
        let _ = if store.born[id.index()] == tick.number() {
            store.bodies.teleport_moving(tick, id, pose, velocity)
        } else {
            store.bodies.record_moving(tick, id, pose, velocity)
        };
    }

    if let Some(id) = skipped.filter(|_| !*warned)
        && let Some((entity, ..)) =
            entities.iter().find(|(_, _, link, _)| link.slots.0.contains(&(id.index() as u32)))
    {
        *warned = true;
        log::warn!(
            "The Transform of entity {entity} holds a NaN, an infinity or a zero quaternion, so it \
             is drawn at its last good pose. This is logged only once."
        );
    }
}
