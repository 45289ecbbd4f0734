//! A frame: every true pose gives way to the drawn one.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::Interpolate;

use super::link::{Link, Truth};
use super::parent::Reparented;
use super::pose::{same_bits, to_pose};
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

    entities.iter_mut().for_each(|(mut transform, mut link, truth)| {
        let link = link.bypass_change_detection();
        let written = link.notice(transform.last_changed());
        let restored = std::mem::take(&mut link.restored);
        let moving = link.slots.0.iter().any(|&slot| delivered.get(slot as usize) == Some(&true));
        if !(moving || written || restored) {
            return;
        }
        // At rest the true pose itself is shown, so that the next tick has nothing to put back.
        let shown = if moving || !to_pose(&truth.transform).all_finite() {
            link.slots.overlay_drawn(&transform, drawn)
        } else {
            link.slots.overlay(&transform, &truth.transform)
        };
        if restored || (shown != *transform && !same_bits(&shown, &transform)) {
            *transform = shown;
            link.left_at = transform.last_changed();
        }
    });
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
