//! The bodies that stand for the entities, and the ticks that Bevy's clock has run.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::{Bodies, BodyId, Frame, Pose3, Rate, Tick};

use super::Smooth;
use super::link::{FREE, Slots};
use super::pose::to_pose;

#[derive(Resource, Debug, Default)]
pub(super) struct Store {
    pub(super) bodies: Bodies<Pose3>,
    /// What each body is drawn at, by index.
    pub(super) drawn: Vec<Pose3>,
    /// What each body will record at the end of the tick.
    pub(super) staged: Vec<Pose3>,
    /// The tick during which each body started, or 0 if that was between ticks.
    pub(super) born: Vec<u64>,
    /// How many ticks have begun.
    pub(super) ticks: u64,
    /// Whether one is running, so that every `Transform` is the true pose.
    pub(super) in_tick: bool,
    /// Whether a frame has been drawn since the last one.
    pub(super) needs_restore: bool,
    /// Entities whose `GlobalTransform` may come from a drawn pose, as may their descendants'.
    pub(super) stale: Vec<Entity>,
}

impl Store {
    /// The tick that is running, or that ran last.
    pub(super) fn tick(&self, time: &Time<Fixed>) -> Tick {
        // Every step in this range is a rate. The step only scales velocities.
        let nearest = || time.timestep().clamp(Duration::from_micros(1), Duration::from_secs(4));
        let rate = Rate::from_step(time.timestep()).or_else(|_| Rate::from_step(nearest()));
        Tick::new(self.ticks, rate.expect("steps from 1 µs to 4 s are valid"))
    }

    pub(super) fn frame(&self, time: &Time<Fixed>) -> Frame {
        // More than a step is left over when the step has just been shortened.
        let alpha = time.overstep_fraction_f64().min(1.0);
        Frame::new(self.tick(time), alpha).expect("a ratio of durations is not negative")
    }

    /// Has the next tick recompute the `GlobalTransform` of an entity whose true pose has been put
    /// in its `Transform` early.
    pub(super) fn mark_stale(&mut self, entity: Entity) {
        if !self.in_tick {
            self.stale.push(entity);
        }
    }

    /// Makes a body at rest for each mode that `smooth` uses. It fails if the pose is not finite.
    pub(super) fn insert(&mut self, smooth: Smooth, transform: &Transform) -> Option<Slots> {
        let pose = to_pose(transform);
        let mut slots = Slots::default();
        for (part, mode) in smooth.modes.into_iter().enumerate() {
            let Some(mode) = mode else { continue };
            if let Some(shared) = smooth.modes[..part].iter().position(|m| *m == Some(mode)) {
                slots.0[part] = slots.0[shared];
                continue;
            }
            let Ok(id) = self.bodies.insert(pose, mode) else {
                self.remove(slots);
                return None;
            };
            let (index, length) = (id.index(), self.bodies.slots());
            self.drawn.resize(length, pose);
            self.staged.resize(length, pose);
            self.born.resize(length, 0);
            (self.drawn[index], self.staged[index]) = (pose, pose);
            self.born[index] = if self.in_tick { self.ticks } else { 0 };
            slots.0[part] = index as u32;
        }
        Some(slots)
    }

    pub(super) fn remove(&mut self, slots: Slots) {
        self.edit(slots, Bodies::remove);
    }

    /// Changes the modes and keeps the history, if the same parts are free and share a body as
    /// before. Otherwise it changes nothing and returns `false`.
    pub(super) fn set_modes(&mut self, Slots(slots): Slots, Smooth { modes }: Smooth) -> bool {
        let fits = |a: usize| {
            let b = (a + 1) % 3;
            (slots[a] == FREE) == modes[a].is_none()
                && (slots[a] == slots[b]) == (modes[a] == modes[b])
        };
        if !(0..3).all(fits) {
            return false;
        }
        for (slot, mode) in slots.into_iter().zip(modes) {
            if let Some(mode) = mode {
                self.edit(Slots([slot; 3]), |bodies, id| bodies.set_mode(id, mode));
            }
        }
        true
    }

    /// Calls `edit` for each of an entity's bodies.
    pub(super) fn edit<R>(
        &mut self,
        slots: Slots,
        mut edit: impl FnMut(&mut Bodies<Pose3>, BodyId) -> R,
    ) {
        slots.for_each(|index| {
            if let Some(id) = self.bodies.id_at(index) {
                // The id is live, so the call cannot fail. What is not finite is skipped, and then
                // reported by the next record.
                edit(&mut self.bodies, id);
            }
        });
    }
}
