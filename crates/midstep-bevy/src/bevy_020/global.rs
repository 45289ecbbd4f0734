//! World poses: those of ancestors, and the `GlobalTransform`s that a tick sees.

use std::iter::successors;

use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_transform::components::{GlobalTransform, Transform};

use super::store::Store;
use super::truth::parent_of;

/// Ancestors are followed no further than this, since Bevy does not rule out a cycle of parents.
const MAX_DEPTH: usize = 10_000;

/// An entity, if there is one, and then its parent, and so on up.
pub(super) fn ancestors(world: &World, entity: Option<Entity>) -> impl Iterator<Item = Entity> {
    successors(entity, |&entity| parent_of(world, entity)).take(MAX_DEPTH)
}

/// The world pose of an entity, or of the world itself, from the given local poses.
pub(super) fn world_pose(
    world: &World,
    entity: Option<Entity>,
    local: fn(&World, Entity) -> Option<Transform>,
) -> GlobalTransform {
    ancestors(world, entity)
        .map_while(|entity| local(world, entity))
        .fold(GlobalTransform::IDENTITY, |below, above| above * below)
}

/// Recomputes each `GlobalTransform` that came from a drawn pose, with the arithmetic of Bevy's own
/// propagation. Running that instead would also update entities that it has not reached yet, which
/// the simulation could notice.
pub(super) fn refresh_stale(
    mut store: ResMut<Store>,
    parents: Query<&ChildOf, Allow<Disabled>>,
    mut nodes: Query<(&Transform, &mut GlobalTransform, Option<&Children>), Allow<Disabled>>,
    mut stale: Local<EntityHashSet>,
    mut stack: Local<Vec<(Entity, Option<GlobalTransform>)>>,
) {
    stale.clear();
    stale.extend(store.stale.drain(..));
    let parent_of = |entity: &Entity| parents.get(*entity).ok().map(ChildOf::parent);
    for &top in stale.iter() {
        let parent = parent_of(&top);
        // An entity in a cycle is its own ancestor, so no walk starts in one.
        let mut ancestors = successors(parent, parent_of).enumerate();
        if ancestors.any(|(depth, ancestor)| depth == MAX_DEPTH || stale.contains(&ancestor)) {
            continue;
        }
        match parent.map(|parent| nodes.get(parent)) {
            Some(Ok((_, above, _))) => stack.push((top, Some(*above))),
            Some(Err(_)) => continue,
            None => stack.push((top, None)),
        }
        while let Some((entity, above)) = stack.pop() {
            let Ok((&local, mut global, children)) = nodes.get_mut(entity) else { continue };
            *global = above.map_or_else(|| local.into(), |above| above.mul_transform(local));
            stack.extend(children.into_iter().flatten().map(|&child| (child, Some(*global))));
        }
    }
}
