//! A frame: the bodies are blended, and true poses give way to drawn ones.

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemChangeTick;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;

use super::link::{Link, Truth};
use super::pose::same_bits;
use super::store::Store;

pub(super) fn draw(
    mut store: ResMut<Store>,
    time: Res<Time<Fixed>>,
    now: SystemChangeTick,
    mut entities: Query<(&mut Transform, &mut Link, &Truth), Allow<Disabled>>,
) {
    store.blend(&time);
    (store.needs_restore, store.drawn_at) = (true, now.this_run());
    // Bevy propagates this frame's poses before a tick can see them.
    store.stale.clear();
    if !(std::mem::take(&mut store.any_stopped) || store.any_shown_early) {
        return;
    }
    store.drew_early = true;

    let (drawn, whole_and_moving) = (&store.drawn, store.drawn.whole_and_moving());
    for (mut transform, mut link, truth) in &mut entities {
        let link = link.bypass_change_detection();
        if link.shown_late {
            continue;
        }
        let written = link.marks.notice(transform.last_changed());
        if let Some(pose) = whole_and_moving(link.slots).filter(|_| link.restored || !written) {
            put(&mut transform, link, pose);
        } else if written || link.restored || link.slots.any_moving(drawn) {
            let pose = drawn.choose(link.slots, &transform, &truth.transform);
            put(&mut transform, link, pose);
        }
    }
}

/// Writes a drawn pose, and marks the change if Bevy has yet to propagate it.
#[inline(always)]
pub(super) fn put(transform: &mut Mut<Transform>, link: &mut Link, pose: Transform) {
    // Putting the true pose back was hidden from change detection, so it is made up for here.
    if link.restored || !same_bits(&pose, transform) {
        link.marks.write(transform, pose);
        link.restored = false;
    }
}
