//! Entities under `Writes::Teleport`, whose `Transform` holds the drawn pose only for as long as
//! Bevy needs to propagate it. No other system sees a blend, so none can build on one.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::Interpolate;

use super::draw::put;
use super::drawn::Drawn;
use super::link::{Link, Truth};
use super::pose::{Fields, same_bits};
use super::restore::Global;
use super::store::Store;
use super::writes::LostWrites;

pub(super) fn is_wanted(store: Res<Store>) -> bool {
    store.any_shown_late
}

/// The blend, but for the fields that have jumped since the last tick.
pub(super) fn picture(drawn: &Drawn, link: &Link, now: &Transform, truth: &Transform) -> Transform {
    link.jumped.overlay(drawn.choose(link.slots, now, truth), truth)
}

pub(super) fn show(
    store: Res<Store>,
    mut entities: Query<(&mut Transform, &mut Link, &mut Truth), Allow<Disabled>>,
) {
    let (drawn, whole_and_moving) = (&store.drawn, store.drawn.whole_and_moving());
    for (mut transform, mut link, mut truth) in &mut entities {
        let (link, truth) = (link.bypass_change_detection(), truth.bypass_change_detection());
        if !link.shown_late {
            continue;
        }
        link.marks.notice(transform.last_changed());
        link.adopt(&transform, truth);
        let truth = &truth.transform;
        let pose = match whole_and_moving(link.slots) {
            Some(pose) if link.jumped.is_empty() && pose.translation != truth.translation => pose,
            _ if link.restored || link.slots.any_moving(drawn) || !truth.all_finite() => {
                picture(drawn, link, &transform, truth)
            }
            _ => continue,
        };
        link.covered = !same_bits(&pose, &transform);
        put(&mut transform, link, pose);
    }
}

pub(super) fn hide(
    store: Res<Store>,
    mut entities: Query<(Entity, &mut Transform, &mut Link, &Truth), Allow<Disabled>>,
    mut lost: LostWrites,
) {
    for (entity, mut transform, mut link, truth) in &mut entities {
        let link = link.bypass_change_detection();
        if !link.shown_late {
            continue;
        }
        let written = link.marks.hide(&mut transform);
        if !std::mem::take(&mut link.covered) {
            continue;
        }
        let restored = link.slots.overlay(&transform, &truth.transform);
        if written
            && !same_bits(&transform, &restored)
            && !same_bits(&transform, &picture(&store.drawn, link, &transform, &truth.transform))
        {
            lost.report(entity, "Transform");
        }
        *transform.bypass_change_detection() = restored;
        link.restored = true;
    }
}

/// Has the coming tick blend from what was written, and see the true `GlobalTransform`.
pub(super) fn before_tick(
    mut store: ResMut<Store>,
    time: Res<Time<Fixed>>,
    mut entities: Query<(&Transform, &mut Link, &mut Truth, Global), Allow<Disabled>>,
) {
    let store = &mut *store;
    if !store.needs_restore {
        return;
    }
    let last_tick = store.tick(&time);
    for (transform, mut link, mut truth, global) in &mut entities {
        let (link, truth) = (link.bypass_change_detection(), truth.bypass_change_detection());
        if !link.shown_late {
            continue;
        }
        link.adopt(transform, truth);
        let jumped: Fields = std::mem::take(&mut link.jumped);
        if !jumped.is_empty() {
            link.slots.for_each(|index| {
                let center = store.drawn.center(index);
                store.rewrite(last_tick, index, center, |pose| jumped.overlay(pose, transform));
            });
        }
        if link.restored {
            global.refresh(transform, store);
        }
    }
}
