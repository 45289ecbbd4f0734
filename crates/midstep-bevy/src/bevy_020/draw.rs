//! A frame: every true pose gives way to the drawn one.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::{Interpolate, Pose3};

use super::link::{Link, Slots, Truth};
use super::parent::Reparented;
use super::pose::{same_bits, to_pose, to_transform};
use super::store::Store;

pub(super) fn draw(
    mut store: ResMut<Store>,
    time: Res<Time<Fixed>>,
    mut entities: Query<(&mut Transform, &mut Link, &Truth), Allow<Disabled>>,
    mut delivered: Local<Vec<bool>>,
) {
    let frame = store.frame(&time);
    store.needs_restore = true;
    // Bevy propagates this frame's poses before a tick can see them.
    store.stale.clear();

    let Store { bodies, drawn, .. } = &mut *store;
    delivered.clear();
    delivered.resize(drawn.len(), false);
    let (delivered, drawn) = (delivered.as_mut_slice(), drawn.as_mut_slice());
    let changed = bodies.sample_changed(frame, drawn).expect("every body has a place");
    changed.for_each(|index| delivered[index] = true);

    let is_delivered = |slot: u32| delivered.get(slot as usize) == Some(&true);
    for (mut transform, mut link, truth) in &mut entities {
        let link = link.bypass_change_detection();
        let written = link.notice(transform.last_changed());
        let (moving, pose) = match link.slots.single() {
            Some(slot) => (is_delivered(slot), drawn.get(slot as usize)),
            None => (link.slots.0.into_iter().any(is_delivered), None),
        };
        // The usual case: one body, in the middle of its motion.
        if let Some(pose) = pose.filter(|_| moving && (link.restored || !written)) {
            show(&mut transform, link, to_transform(pose));
        } else if moving || written || link.restored {
            let shown = choose(link.slots, &transform, &truth.transform, drawn, moving);
            show(&mut transform, link, shown);
        }
    }
}

#[inline(always)]
fn show(transform: &mut Mut<Transform>, link: &mut Link, shown: Transform) {
    // Putting the true pose back was hidden from change detection, so it is made up for here.
    if link.restored || !same_bits(&shown, transform) {
        **transform = shown;
        (link.left_at, link.restored) = (transform.last_changed(), false);
    }
}

/// At rest the true pose itself is shown, not the body's normalised copy of it, so that the next
/// tick has nothing to put back.
#[inline(never)]
fn choose(
    slots: Slots,
    now: &Transform,
    truth: &Transform,
    drawn: &[Pose3],
    moving: bool,
) -> Transform {
    let (blended, rest) = (slots.overlay_drawn(now, drawn), to_pose(truth));
    let at_rest = !moving || blended == slots.overlay(now, &to_transform(&rest));
    if at_rest && rest.all_finite() { slots.overlay(now, truth) } else { blended }
}

/// Points out the first write that changed only the picture, since it may have been meant as a move.
pub(super) fn warn_of_writes(
    store: Res<Store>,
    reparented: Res<Reparented>,
    entities: Query<(Entity, Ref<Transform>, &Link, &Truth)>,
    mut warned: Local<bool>,
) {
    if *warned {
        return;
    }
    let written = entities.iter().find(|(entity, transform, link, truth)| {
        transform.last_changed() != link.left_at
            && !reparented.stays_in_place(*entity, transform)
            && !same_bits(transform, &link.slots.overlay_drawn(transform, &store.drawn))
            && !same_bits(transform, &link.slots.overlay(transform, &truth.transform))
    });
    if let Some((entity, ..)) = written {
        *warned = true;
        log::warn!(
            "The Transform of entity {entity}, which has Smooth, was written outside the fixed \
             schedule. That changes only the picture, until the next blend. To move the entity, \
             write it in FixedUpdate, call MidstepCommands::teleport, or free that part of it with \
             Smooth::with_translation(None) and the like. This is logged only once, in debug builds."
        );
    }
}
