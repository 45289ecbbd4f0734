//! Reading and setting one entity's true pose, whatever its `Transform` holds at the moment.

use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_transform::components::Transform;

use super::link::{Link, Slots, Truth};
use super::parent::Reparented;
use super::pose::{Fields, same_bits};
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
    let transform = world.get::<Transform>(entity)?;
    let (Some(store), Some(link)) = (world.get_resource::<Store>(), world.get::<Link>(entity))
    else {
        return Some(*transform);
    };
    let from_drawn = || world.resource::<Reparented>().stays_in_place(entity, transform);
    if store.in_tick || (link.holds_truth(false) && !from_drawn()) {
        Some(*transform)
    } else {
        recorded_transform(world, entity)
    }
}

/// Takes note of what has been written to an entity that is shown late, before it is moved again.
pub(super) fn adopt_writes(world: &mut DeferredWorld, entity: Entity) {
    let between_ticks = world.get_resource::<Store>().is_some_and(|store| !store.in_tick);
    if let Some(now) = true_transform(world, entity).filter(|_| between_ticks)
        && let Ok((mut link, mut truth)) =
            world.entity_mut(entity).get_components_mut::<(&mut Link, &mut Truth)>()
        && link.shown_late
    {
        link.adopt(&now, &mut truth);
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
    // A jump along one axis may now be one along any.
    if let Some(mut link) = world.get_mut::<Link>(entity).filter(|link| !link.jumped.is_empty()) {
        link.jumped = Fields::ALL;
    }
    world.resource_mut::<Store>().mark_stale(entity);
}
