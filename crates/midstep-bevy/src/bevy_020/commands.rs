//! Breaks in motion: teleports and changes of coordinates.

use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use bevy_transform::components::Transform;

use super::parent::{self, Rebase};
use super::pose::to_pose;
use super::store::Store;
use super::truth::{adopt_writes, set_true_transform, slots_of, true_transform};

mod sealed {
    use bevy_ecs::prelude::*;

    pub trait Sealed {
        fn with_world(&mut self, edit: impl FnOnce(&mut World, Entity) + Send + 'static);
    }

    impl Sealed for EntityWorldMut<'_> {
        fn with_world(&mut self, edit: impl FnOnce(&mut World, Entity) + Send + 'static) {
            let entity = self.id();
            self.world_scope(|world| edit(world, entity));
        }
    }

    impl Sealed for EntityCommands<'_> {
        fn with_world(&mut self, edit: impl FnOnce(&mut World, Entity) + Send + 'static) {
            let entity = self.id();
            self.commands().queue(move |world: &mut World| edit(world, entity));
        }
    }
}

/// Moves an entity's true pose from any schedule, with no streak across the screen.
///
/// `EntityCommands` and `EntityWorldMut` have these methods. They change the pose in the same way
/// without [`Smooth`](super::Smooth) or the plugin, so a server can share the client's systems. They
/// do nothing to an entity that has been despawned or has no `Transform`.
///
/// ```
/// use bevy_ecs::prelude::*;
/// use bevy_transform::prelude::*;
/// use midstep_bevy::bevy_020::MidstepCommands;
///
/// fn wrap(mut commands: Commands, ships: Query<(Entity, &Transform)>) {
///     for (ship, transform) in &ships {
///         if transform.translation.x >= 100.0 {
///             commands.entity(ship).carry(Transform::from_xyz(-100.0, 0.0, 0.0));
///         }
///     }
/// }
///
/// let mut world = World::new();
/// let ship = world.spawn(Transform::from_xyz(102.0, 0.0, 0.0)).id();
/// world.run_system_cached(wrap).unwrap();
/// assert_eq!(world.get::<Transform>(ship).unwrap().translation.x, 2.0);
/// ```
pub trait MidstepCommands: sealed::Sealed {
    /// Jumps to a pose, and is drawn there from this frame on. Any motion later in the same tick is
    /// blended from there.
    fn teleport(&mut self, to: Transform) -> &mut Self {
        self.with_world(move |world, entity| {
            set_true_transform(&mut world.into(), entity, to);
            let slots = slots_of(world, entity);
            if let Some(mut store) = world.get_resource_mut::<Store>() {
                store.teleport(slots, &to);
            }
        });
        self
    }

    /// Replaces the pose with `by * pose` and takes the history along, so that motion continues
    /// through a screen wrap, a portal or an origin shift. `by` is in the parent's coordinates.
    /// Velocity components are yours to turn.
    fn carry(&mut self, by: Transform) -> &mut Self {
        self.with_world(move |world, entity| {
            adopt_writes(&mut world.into(), entity);
            let Some(pose) = true_transform(world, entity) else { return };
            // Bevy's product does not mirror the rotation. The library's does, but it normalises
            // it, which would change a simulation that only meant to shift.
            let local = if by.scale.min_element() < 0.0 {
                to_pose(&by).compose(to_pose(&pose)).into()
            } else {
                by * pose
            };
            parent::carry(&mut world.into(), entity, Rebase { local, carry: by });
        });
        self
    }

    /// Changes the parent, or leaves it with `None`, and keeps the true pose in the world and the
    /// motion. Unlike `set_parent_in_place`, it is right in the middle of a tick, when
    /// `GlobalTransform` is out of date.
    ///
    /// If the entity or either parent is at scale 0 there is no such pose, and the local one is
    /// kept. If the new parent has been despawned or is the entity itself, nothing changes.
    fn carry_to_parent(&mut self, parent: Option<Entity>) -> &mut Self {
        self.with_world(move |world, entity| {
            let usable = |parent| parent != entity && world.get_entity(parent).is_ok();
            if !parent.is_none_or(usable) || world.get::<Transform>(entity).is_none() {
                return;
            }
            let rebase = Rebase::new(world, entity, parent);
            match parent {
                Some(parent) => world.entity_mut(entity).insert(ChildOf(parent)),
                None => world.entity_mut(entity).remove::<ChildOf>(),
            };
            if let Some(rebase) = rebase {
                parent::carry(&mut DeferredWorld::from(world), entity, rebase);
            }
        });
        self
    }
}

impl MidstepCommands for EntityCommands<'_> {}
impl MidstepCommands for EntityWorldMut<'_> {}
