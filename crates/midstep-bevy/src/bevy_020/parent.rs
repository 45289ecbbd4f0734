//! Changes of parent, after which an entity's history is in the wrong coordinates.

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_transform::components::{GlobalTransform, Transform};

use super::global::world_pose;
use super::lifecycle::restart;
use super::link::{Link, Truth};
use super::pose::same_bits;
use super::store::Store;
use super::truth::{
    adopt_writes, parent_of, recorded_transform, set_true_transform, slots_of, true_transform,
};

/// What keeps an entity where it is in the world under another parent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rebase {
    /// Its true pose under that parent.
    pub(super) local: Transform,
    /// What takes its history there. That is as old as the last record, and so are the parents'
    /// poses that this comes from.
    pub(super) carry: Transform,
}

impl Rebase {
    /// There is none for an entity with no pose, or under a parent at scale 0.
    pub(super) fn new(world: &World, entity: Entity, to: Option<Entity>) -> Option<Self> {
        let from = match world.get::<Truth>(entity) {
            Some(truth) if !slots_of(world, entity).is_empty() => truth.parent,
            _ => parent_of(world, entity),
        };
        let now = |entity| world_pose(world, entity, true_transform);
        let before = |entity| world_pose(world, entity, recorded_transform);
        let local = relative(now(from) * true_transform(world, entity)?, now(to))?;
        Some(Self { local, carry: relative(before(from), before(to))? })
    }
}

/// `reparented_to`, without the inputs on which glam's optional assertions panic.
fn relative(pose: GlobalTransform, parent: GlobalTransform) -> Option<Transform> {
    let invertible = |pose: GlobalTransform| pose.affine().matrix3.determinant().is_normal();
    let local = (invertible(pose) && invertible(parent)).then(|| pose.reparented_to(&parent));
    local.filter(Transform::is_finite)
}

/// Sets an entity's true pose, and moves its history into the same coordinates.
pub(super) fn carry(world: &mut DeferredWorld, entity: Entity, Rebase { local, carry }: Rebase) {
    set_true_transform(world, entity, local);
    let slots = slots_of(world, entity);
    if let Some(mut store) = world.get_resource_mut::<Store>() {
        store.carry(slots, &carry);
    }
}

/// Entities whose parent has changed. With each is the `Transform` that Bevy's
/// `set_parent_in_place` or `remove_parent_in_place` is about to write, if one of them is the cause.
///
/// They work it out from `GlobalTransform`s, which are drawn poses between ticks. So it is never
/// kept there: it only shows that the entity was meant to stay in place.
#[derive(Resource, Debug, Default)]
pub(super) struct Reparented(EntityHashMap<Option<(Transform, Rebase)>>);

impl Reparented {
    pub(super) fn stays_in_place(&self, entity: Entity, transform: &Transform) -> bool {
        matches!(self.0.get(&entity), Some(Some((written, _))) if same_bits(written, transform))
    }
}

pub(super) fn on_insert(event: On<Insert<ChildOf>>, mut world: DeferredWorld) {
    let parent = parent_of(&world, event.entity);
    note(&mut world, event.entity, parent);
}

pub(super) fn on_remove(event: On<Remove<ChildOf>>, mut world: DeferredWorld) {
    note(&mut world, event.entity, None);
}

fn note(world: &mut DeferredWorld, entity: Entity, parent: Option<Entity>) {
    if slots_of(world, entity).is_empty() {
        return;
    }
    adopt_writes(world, entity);
    let global = |entity| world.get::<GlobalTransform>(entity).copied();
    let in_place = global(entity).and_then(|own| match parent {
        Some(parent) => relative(own, global(parent)?),
        None => relative(own, GlobalTransform::IDENTITY).map(|_| own.compute_transform()),
    });
    let in_place = in_place.zip(Rebase::new(world, entity, parent));
    world.resource_mut::<Reparented>().0.insert(entity, in_place);
}

/// Carries the history of entities that stayed in place, and restarts that of the others.
pub(super) fn settle(world: &mut World) {
    settle_some(world, |_, _| true);
}

pub(super) fn any_changed(reparented: Res<Reparented>) -> bool {
    !reparented.0.is_empty()
}

/// [`settle`], for the entities that are about to be shown. The others have been drawn already.
pub(super) fn settle_shown_late(world: &mut World) {
    settle_some(world, |world, entity| world.get::<Link>(entity).is_some_and(|it| it.shown_late));
}

fn settle_some(world: &mut World, is_due: fn(&World, Entity) -> bool) {
    let changes = std::mem::take(&mut world.resource_mut::<Reparented>().0);
    let (changes, later): (EntityHashMap<_>, _) =
        changes.into_iter().partition(|(entity, _)| is_due(world, *entity));
    world.resource_mut::<Reparented>().0 = later;
    let in_tick = world.resource::<Store>().in_tick;
    let world = &mut DeferredWorld::from(world);
    for (entity, in_place) in changes {
        let (Some(&transform), Some(truth)) =
            (world.get::<Transform>(entity), world.get::<Truth>(entity))
        else {
            continue;
        };
        if truth.parent == parent_of(world, entity) {
            continue;
        }
        match in_place.filter(|(written, _)| same_bits(written, &transform)) {
            Some((_, rebase)) if in_tick => {
                carry(world, entity, Rebase { local: transform, ..rebase });
            }
            Some((_, rebase)) => carry(world, entity, rebase),
            None => restart(world, entity),
        }
    }
}
