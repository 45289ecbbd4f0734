//! Reading and setting one entity's true pose, whatever its `Transform` holds at the moment.

use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_transform::components::Transform;

use super::link::{Link, Slots, Truth};
use super::pose::same_bits;
use super::store::Store;

pub(super) fn parent_of(world: &World, entity: Entity) -> Option<Entity> {
    world.get::<ChildOf>(entity).map(ChildOf::parent)
}

/// The bodies of any entity: none, unless the plugin draws it.
pub(super) fn slots_of(world: &World, entity: Entity) -> Slots {
    world.get::<Link>(entity).map_or_else(Slots::default, |link| link.slots)
}

/// The pose of any entity as the last tick left it, as far as the plugin knows.
pub(super) fn recorded_transform(world: &World, entity: Entity) -> Option<Transform> {
    let transform = world.get::<Transform>(entity)?;
    let recorded = world.get::<Truth>(entity).map_or(transform, |truth| &truth.transform);
    Some(slots_of(world, entity).overlay(transform, recorded))
}

/// The true pose of any entity, in a tick or between two.
pub(super) fn true_transform(world: &World, entity: Entity) -> Option<Transform> {
    match world.get_resource::<Store>() {
        Some(store) if !store.in_tick => recorded_transform(world, entity),
        _ => world.get::<Transform>(entity).copied(),
    }
}

/// Sets the true pose of any entity, under the parent that it has now. Its bodies are left alone.
pub(super) fn set_true_transform(world: &mut DeferredWorld, entity: Entity, pose: Transform) {
    if let Some(mut transform) = world.get_mut::<Transform>(entity)
        && !same_bits(&transform, &pose)
    {
        *transform = pose;
    }
    if slots_of(world, entity).is_empty() {
        return;
    }
    let parent = parent_of(world, entity);
    if let Some(mut truth) = world.get_mut::<Truth>(entity) {
        *truth = Truth { transform: pose, parent };
    }
    world.resource_mut::<Store>().mark_stale(entity);
}
