//! Reading either of an entity's two poses, whichever its `Transform` holds.

use std::fmt;

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryFilter;
use bevy_ecs::system::SystemParam;
use bevy_transform::components::Transform;

use super::link::{Link, Truth};
use super::pose::Fields;
use super::show::picture;
use super::store::Store;

/// A system parameter that gives the true and the drawn pose of any entity, in any schedule.
///
/// Both are local, as `Transform` is. Without [`Smooth`](super::Smooth) or the plugin, both are the
/// `Transform`. It reads the `Transform` of the entities that pass the filter `F`, so a system that
/// writes others must keep them apart, as with two queries.
///
/// ```
/// use bevy_app::prelude::*;
/// use bevy_ecs::prelude::*;
/// use bevy_transform::prelude::*;
/// use midstep_bevy::bevy_020::Poses;
///
/// #[derive(Component)]
/// struct Follows(Entity);
///
/// fn follow(mut cameras: Query<(&mut Transform, &Follows)>, poses: Poses<Without<Follows>>) {
///     for (mut camera, follows) in &mut cameras {
///         if let Some(target) = poses.drawn_pose(follows.0) {
///             camera.translation = target.translation;
///         }
///     }
/// }
///
/// let mut app = App::new();
/// let player = app.world_mut().spawn(Transform::from_xyz(3.0, 0.0, 0.0)).id();
/// let camera = app.world_mut().spawn((Transform::IDENTITY, Follows(player))).id();
/// app.add_systems(Update, follow).update();
/// assert_eq!(app.world().get::<Transform>(camera).unwrap().translation.x, 3.0);
/// ```
#[derive(SystemParam)]
pub struct Poses<'w, 's, F: QueryFilter + 'static = ()> {
    store: Option<Res<'w, Store>>,
    entities: Query<'w, 's, (&'static Transform, Option<(&'static Link, &'static Truth)>), F>,
}

impl<F: QueryFilter> Poses<'_, '_, F> {
    /// The simulation's pose, bit for bit: the one to save or to send. It is `None` if the entity
    /// has no `Transform` or does not pass the filter.
    pub fn true_pose(&self, entity: Entity) -> Option<Transform> {
        let (transform, smoothed) = self.entities.get(entity).ok()?;
        Some(match smoothed.zip(self.store.as_ref()) {
            Some(((link, truth), store)) if !link.holds_truth(store.in_tick) => {
                link.slots.overlay(transform, &truth.transform)
            }
            _ => *transform,
        })
    }

    /// The pose that this frame draws, once [`MidstepSystems::Draw`](super::MidstepSystems::Draw)
    /// has run: the one for a camera or a label to follow. In a tick it is the true pose.
    pub fn drawn_pose(&self, entity: Entity) -> Option<Transform> {
        let (transform, smoothed) = self.entities.get(entity).ok()?;
        Some(match smoothed.zip(self.store.as_ref()) {
            Some(((link, truth), store)) if !store.in_tick && link.holds_truth(false) => {
                let blend = picture(&store.drawn, link, transform, &truth.transform);
                Fields::differing(transform, &truth.transform).overlay(blend, transform)
            }
            _ => *transform,
        })
    }
}

impl<F: QueryFilter> fmt::Debug for Poses<'_, '_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Poses").finish_non_exhaustive()
    }
}
