//! Entities that gain, change or lose `Smooth`.

use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_transform::components::Transform;

use super::Smooth;
use super::link::{Link, Slots, Truth};
use super::marks::any_newer;
use super::pose::{Fields, same_bits};
use super::store::Store;
use super::truth::{parent_of, slots_of, true_transform};
use super::writes::{AppWrites, Writes};

/// Entities with no bodies yet. They wait, so that the rest of the code that spawns them can still
/// place them, and for as long as their pose is not finite.
#[derive(Resource, Debug, Default)]
pub(super) struct Waiting(Vec<Entity>);

impl Waiting {
    /// The entities that were given `Smooth` before the plugin was added.
    pub(super) fn already_in(world: &mut World) -> Self {
        let mut query = world.query_filtered::<Entity, (With<Smooth>, Allow<Disabled>)>();
        Self(query.iter(world).collect())
    }
}

/// Gives `Smooth` to each entity that has `C`, now or later, unless it has its own.
pub(super) fn smooth_all<C: Component>(world: &mut World, smooth: Smooth) {
    let mut query = world.query_filtered::<Entity, (With<C>, Without<Smooth>, Allow<Disabled>)>();
    let unmarked: Vec<_> = query.iter(world).map(|entity| (entity, smooth)).collect();
    world.insert_batch(unmarked);
    world.add_observer(move |event: On<Add<C>>, mut commands: Commands| {
        commands.entity(event.entity).try_insert_if_new(smooth);
    });
}

pub(super) fn on_insert(event: On<Insert<(Smooth, Writes)>>, mut world: DeferredWorld) {
    apply_settings(&mut world, event.entity);
}

/// Finds the components that were edited in place, as an inspector does it.
pub(super) fn notice_edits(
    world: &mut World,
    smooth: &mut QueryState<(Entity, Ref<Smooth>)>,
    writes: &mut QueryState<(Entity, Ref<Writes>)>,
) {
    for entity in [edited(world, smooth), edited(world, writes)].into_iter().flatten() {
        apply_settings(&mut world.into(), entity);
    }
}

fn edited<C: Component>(world: &World, each: &mut QueryState<(Entity, Ref<C>)>) -> Vec<Entity> {
    // In nearly every frame there are none, which the change ticks alone show.
    let is_untouched = each.contiguous_iter(world).is_ok_and(|mut tables| {
        !tables
            .any(|(_, c)| any_newer(c.changed_ticks_slice(), c.last_run_tick(), c.this_run_tick()))
    });
    if is_untouched {
        return Vec::new();
    }
    each.iter(world).filter(|(_, c)| c.is_changed()).map(|(entity, _)| entity).collect()
}

fn apply_settings(world: &mut DeferredWorld, entity: Entity) {
    let Some(&smooth) = world.get::<Smooth>(entity) else { return };
    let slots = slots_of(world, entity);
    let same_writes =
        world.get::<Link>(entity).is_some_and(|link| link.shown_late == is_late(world, entity));
    if !(same_writes && world.resource_mut::<Store>().set_modes(slots, smooth)) {
        restart(world, entity);
    }
}

fn is_late(world: &World, entity: Entity) -> bool {
    world.resource::<AppWrites>().shows_late(world.get(entity))
}

pub(super) fn on_remove_writes(event: On<Remove<Writes>>, mut world: DeferredWorld) {
    let late = world.resource::<AppWrites>().shows_late(None);
    if late != is_late(&world, event.entity) {
        restart(&mut world, event.entity);
    }
}

pub(super) fn on_remove(event: On<Remove<Smooth>>, mut world: DeferredWorld) {
    stop(&mut world, event.entity);
}

pub(super) fn on_remove_transform(event: On<Remove<Transform>>, mut world: DeferredWorld) {
    if !slots_of(&world, event.entity).is_empty() {
        restart(&mut world, event.entity);
    }
}

/// Forgets how an entity was moving, as if it had just been spawned at its true pose.
pub(super) fn restart(world: &mut DeferredWorld, entity: Entity) {
    stop(world, entity);
    world.resource_mut::<Waiting>().0.push(entity);
}

/// Removes an entity's bodies and leaves its true pose in its `Transform`.
fn stop(world: &mut DeferredWorld, entity: Entity) {
    let slots = slots_of(world, entity);
    if slots.is_empty() {
        return;
    }
    if let Some(pose) = true_transform(world, entity) {
        put_back(world, entity, pose);
    }
    let mut store = world.resource_mut::<Store>();
    store.remove(slots);
    store.any_stopped = true;
    if let Some(mut link) = world.get_mut::<Link>(entity) {
        link.slots = Slots::default();
        (link.shown_late, link.covered, link.jumped) = (false, false, Fields::default());
    }
}

/// As at the start of a tick, this is no change to the simulation, and the next frame marks it.
fn put_back(world: &mut DeferredWorld, entity: Entity, pose: Transform) {
    let mut entity = world.entity_mut(entity);
    let Some(mut transform) = entity.get_mut::<Transform>() else { return };
    let drawn = std::mem::replace(transform.bypass_change_detection(), pose);
    if let Some(mut link) = entity.get_mut::<Link>() {
        link.restored |= !same_bits(&drawn, &pose);
    }
    let entity = entity.id();
    world.resource_mut::<Store>().mark_stale(entity);
}

pub(super) fn start_waiting(world: &mut World) {
    let mut waiting = std::mem::take(&mut world.resource_mut::<Waiting>().0);
    let mut kept = EntityHashSet::new();
    waiting.retain(|&entity| !start(world, entity) && kept.insert(entity));
    world.resource_mut::<Waiting>().0 = waiting;
}

/// Returns `false` if the entity has to wait longer.
fn start(world: &mut World, entity: Entity) -> bool {
    let Some(&smooth) = world.get::<Smooth>(entity) else { return true };
    let Some(&transform) = world.get::<Transform>(entity) else { return false };
    if !slots_of(world, entity).is_empty() {
        return true;
    }
    let Some(slots) = world.resource_mut::<Store>().insert(smooth, &transform) else {
        return false;
    };
    let parent = parent_of(world, entity);
    if let Some(mut truth) = world.get_mut::<Truth>(entity) {
        *truth = Truth { transform, parent };
    }
    let late = !slots.is_empty() && is_late(world, entity);
    let mut store = world.resource_mut::<Store>();
    store.any_shown_late |= late;
    store.any_shown_early |= !late;
    if let Some(mut link) = world.get_mut::<Link>(entity) {
        (link.slots, link.shown_late) = (slots, late);
    }
    true
}
