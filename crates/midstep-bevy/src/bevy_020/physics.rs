//! What a physics engine says of its bodies, turned into each one's parent's coordinates.

use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_math::{Mat3A, Vec3};
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::{Tick, Velocity3};

use super::global::{ancestors, world_pose};
use super::store::Store;
use super::truth::{parent_of, slots_of, true_transform};
use super::velocity::Velocities;

/// Where a physics engine reports its rigid bodies in each tick, once it has stepped.
///
/// `midstep-bevy-physics` does this for avian and bevy_rapier. Unlike the velocities that
/// [`MidstepPlugin`](super::MidstepPlugin) reads from components, these are in the world's
/// coordinates and belong to the centre of mass, about which the body is then drawn turning.
///
/// ```
/// use bevy_app::prelude::*;
/// use bevy_ecs::prelude::*;
/// use bevy_math::Vec3;
/// use midstep::Velocity3;
/// use midstep_bevy::bevy_020::{BodyReports, MidstepPlugin};
///
/// #[derive(Component)]
/// struct Body {
///     center_of_mass: Vec3,
///     velocity: Velocity3,
///     awake: bool,
/// }
///
/// fn report(mut reports: ResMut<BodyReports>, bodies: Query<(Entity, &Body)>) {
///     for (entity, body) in &bodies {
///         reports.add(entity, body.center_of_mass, body.awake.then_some(body.velocity));
///     }
/// }
///
/// App::new().add_plugins(MidstepPlugin::default()).add_systems(FixedLast, report);
/// ```
#[derive(Resource, Debug, Default)]
pub struct BodyReports {
    reports: Vec<(Entity, Vec3, Option<Velocity3>)>,
    /// The parents among them that are moving.
    moving: EntityHashSet,
    /// The centre that each body should have, by index.
    centers: Vec<Vec3>,
}

impl BodyReports {
    /// Reports one body. Those without [`Smooth`](super::Smooth) matter only if they are the parent
    /// of another.
    ///
    /// `center_of_mass` is measured from its origin along its own axes, in the world's units.
    /// `velocity` is a change a second of Bevy's fixed clock, so halve it if the engine runs at half
    /// speed. It is `None` if the engine is not moving the body, and then the last step stands in.
    pub fn add(&mut self, entity: Entity, center_of_mass: Vec3, velocity: Option<Velocity3>) {
        self.reports.push((entity, center_of_mass, velocity));
    }
}

pub(super) fn is_wanted(reports: Res<BodyReports>) -> bool {
    !(reports.reports.is_empty() && reports.centers.is_empty())
}

pub(super) fn take_reports(world: &mut World) {
    let BodyReports { mut reports, mut moving, mut centers } =
        std::mem::take(&mut *world.resource_mut::<BodyReports>());
    moving.clear();
    moving.extend(reports.iter().filter_map(|&(entity, _, velocity)| {
        let moves = velocity.is_some_and(|velocity| velocity != Velocity3::default());
        (moves && world.get::<Children>(entity).is_some()).then_some(entity)
    }));
    centers.clear();
    centers.resize(world.resource::<Store>().bodies.slots(), Vec3::ZERO);

    world.resource_scope(|world, mut velocities: Mut<Velocities>| {
        for (entity, mut center, mut velocity) in reports.drain(..) {
            if let Some(parent) = parent_of(world, entity) {
                // Unlike a length taken from the matrix, this is the same from tick to tick.
                let scale = |above| world.get::<Transform>(above).map(|above| above.scale.abs());
                center /= ancestors(world, Some(parent)).map_while(scale).product::<Vec3>();
                // Engines disagree on whether a moving body takes its children along.
                let carried = ancestors(world, Some(parent)).any(|above| moving.contains(&above));
                let axes = world_pose(world, Some(parent), true_transform).affine().matrix3;
                velocity = velocity.filter(|_| !carried).and_then(|velocity| along(axes, velocity));
            }
            slots_of(world, entity).for_each(|index| {
                centers[index] = if center.is_finite() { center } else { Vec3::ZERO };
                velocities.replace(index, velocity);
            });
        }
    });

    let tick = world.resource::<Store>().tick(world.resource::<Time<Fixed>>());
    let last_tick = Tick::new(tick.number() - 1, tick.rate());
    let mut store = world.resource_mut::<Store>();
    for (index, &center) in centers.iter().enumerate() {
        if center != store.drawn.center(index) {
            store.rewrite(last_tick, index, center, |pose| pose);
        }
    }
    if store.drawn.centers.is_empty() {
        centers.clear();
    }
    *world.resource_mut::<BodyReports>() = BodyReports { reports, moving, centers };
}

/// A velocity in the world, along a parent's axes. There is none under a parent at scale 0.
fn along(axes: Mat3A, velocity: Velocity3) -> Option<Velocity3> {
    let determinant = Some(axes.determinant()).filter(|determinant| determinant.is_normal())?;
    let linear = axes.inverse() * Vec3::from(velocity.linear);
    // A turn is not scaled, and a mirror reverses it.
    let about = |axis: usize| axes.col(axis).normalize_or_zero().dot(velocity.angular.into());
    Some(Velocity3::new(linear.into(), [0, 1, 2].map(|axis| about(axis) * determinant.signum())))
}
