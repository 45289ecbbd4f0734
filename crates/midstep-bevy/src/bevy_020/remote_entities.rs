//! Spawning and despawning an entity for each of a sender's ids.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use midstep::Remotes;

use super::RemoteClock;
use super::pose::same_bits;

/// The [`Remotes`] that holds the pose of each of a sender's ids, for packets that carry no
/// entities. [`MidstepPlugin::with_remote_ids`](super::MidstepPlugin::with_remote_ids) adds it.
///
/// When the [`RemoteClock`] reaches an id's first record, the plugin spawns an entity with a
/// `Transform` and a [`RemoteId`]. It despawns that when the clock reaches the id's despawn, or
/// when this resource or the clock is replaced or removed.
///
/// ```
/// use bevy_app::prelude::*;
/// use bevy_time::TimePlugin;
/// use bevy_transform::prelude::*;
/// use midstep::Rate;
/// use midstep_bevy::bevy_020::{MidstepPlugin, RemoteClock, RemoteEntities};
///
/// let mut app = App::new();
/// app.add_plugins((TimePlugin, MidstepPlugin::default().with_remote_ids::<u32>()));
/// let mut clock = RemoteClock::new(Rate::hz(20)?);
/// let mut ships = app.world_mut().resource_mut::<RemoteEntities<u32>>();
/// ships.record(clock.receive(1), 7, Transform::from_xyz(3.0, 0.0, 0.0));
/// app.insert_resource(clock).update();
///
/// let ship = app.world().resource::<RemoteEntities<u32>>().entity(&7).unwrap();
/// assert_eq!(app.world().get::<Transform>(ship).unwrap().translation.x, 3.0);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Resource, Debug)]
pub struct RemoteEntities<K: Ord + Clone + Send + Sync + 'static> {
    poses: Remotes<K, Transform>,
    entities: BTreeMap<K, Entity>,
}

/// The sender's id for an entity that [`RemoteEntities`] spawned. Observe its addition to give the
/// entity a mesh or a sprite.
#[derive(Component, Debug)]
#[component(immutable)]
pub struct RemoteId<K: Send + Sync + 'static>(K);

impl<K: Send + Sync + 'static> RemoteId<K> {
    /// The id.
    pub fn get(&self) -> &K {
        &self.0
    }
}

impl<K: Ord + Clone + Send + Sync + 'static> RemoteEntities<K> {
    /// The entity that was spawned for an id that is being drawn. If you despawn it, no other takes
    /// its place until the id has been despawned and has come back.
    pub fn entity(&self, id: &K) -> Option<Entity> {
        self.entities.get(id).copied()
    }
}

impl<K: Ord + Clone + Send + Sync + 'static> Default for RemoteEntities<K> {
    fn default() -> Self {
        Self { poses: Remotes::new(), entities: BTreeMap::new() }
    }
}

impl<K: Ord + Clone + Send + Sync + 'static> Deref for RemoteEntities<K> {
    type Target = Remotes<K, Transform>;

    fn deref(&self) -> &Self::Target {
        &self.poses
    }
}

impl<K: Ord + Clone + Send + Sync + 'static> DerefMut for RemoteEntities<K> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.poses
    }
}

pub(super) fn draw<K: Ord + Clone + Send + Sync + 'static>(
    mut commands: Commands,
    clock: Option<Res<RemoteClock>>,
    remote: Option<ResMut<RemoteEntities<K>>>,
    mut spawned: Query<(Entity, &RemoteId<K>, &mut Transform), Allow<Disabled>>,
) {
    let mut remote = remote.map(ResMut::into_inner);
    let (mut drawn, mut placed) = (0, 0);
    if let Some(RemoteEntities { poses, entities }) = remote.as_deref_mut() {
        for (id, pose) in clock.iter().flat_map(|clock| poses.iter(clock)) {
            drawn += 1;
            let Some(&entity) = entities.get(id) else {
                entities.insert(id.clone(), commands.spawn((RemoteId(id.clone()), pose)).id());
                continue;
            };
            if let Ok((.., mut transform)) = spawned.get_mut(entity) {
                placed += 1;
                if !same_bits(&pose, &transform) {
                    *transform = pose;
                }
            }
        }
        if drawn < entities.len() {
            let is_drawn = |id: &K| clock.as_ref().and_then(|it| poses.sample(it, id)).is_some();
            entities.retain(|id, _| is_drawn(id));
        }
    }
    if placed < spawned.count() {
        for (entity, id, _) in &spawned {
            if remote.as_ref().and_then(|remote| remote.entity(&id.0)) != Some(entity) {
                commands.entity(entity).try_despawn();
            }
        }
    }
}
