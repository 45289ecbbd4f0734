//! The end of a tick: every true pose is kept.

use std::ops::Range;

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::{Bodies, BodyId, Pose3, Recorded, Tick, Velocity3};

use super::link::{Link, Truth};
use super::pose::{shifted, to_pose};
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
    for (pose, &center) in store.staged.iter_mut().zip(&store.drawn.centers) {
        *pose = shifted(*pose, center);
    }

    let tick = store.tick(&time);
    let moving = velocities.complete(store, tick);
    let skipped = record(store, tick, moving);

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

/// Records each body once, and returns one whose pose is not finite. `moving` is in index order.
///
/// The runs between those with a velocity are recorded in bulk. Recording everything so and then
/// overwriting would lose what a body remembers of its last velocity.
fn record(store: &mut Store, tick: Tick, moving: &[(BodyId, Velocity3)]) -> Option<BodyId> {
    let Store { bodies, staged, born, .. } = store;
    let (mut skipped, mut next) = (None, 0);
    let mut record_run = |bodies: &mut Bodies<Pose3>, run: Range<usize>| {
        if !run.is_empty() {
            let ids = bodies.record_chunk(tick, run.start, &staged[run], None);
            skipped = skipped.or(ids.ok().and_then(|ids| ids.first().copied()));
        }
    };
    for &(id, velocity) in moving {
        let (index, pose) = (id.index(), staged[id.index()]);
        record_run(bodies, next..index);
        let recorded = if born[index] == tick.number() {
            bodies.teleport_moving(tick, id, pose, velocity)
        } else {
            bodies.record_moving(tick, id, pose, velocity)
        };
        // One that was refused begins the next run, and is tried without its velocity.
        next = index + usize::from(matches!(recorded, Ok(Recorded::Kept)));
    }
    record_run(bodies, next..staged.len());
    skipped
}
