//! The bodies that stand for the entities, and the ticks that Bevy's clock has run.

use std::time::Duration;

use bevy_ecs::change_detection::Tick as ChangeTick;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use midstep::{Bodies, BodyId, Frame, Mode, Pose3, Rate, Tick, Velocity3};

use super::Smooth;
use super::drawn::Drawn;
use super::link::{FREE, Slots};
use super::pose::{shifted, to_pose};

#[derive(Resource, Debug, Default)]
pub(super) struct Store {
    pub(super) bodies: Bodies<Pose3>,
    pub(super) drawn: Drawn,
    /// The frame that was drawn last.
    pub(super) frame: Option<Frame>,
    /// The change tick with which it was written.
    pub(super) drawn_at: ChangeTick,
    /// Whether any entity has been under `Writes::Teleport`.
    pub(super) any_shown_late: bool,
    /// Whether any has not.
    pub(super) any_shown_early: bool,
    /// Whether any has lost its bodies since the last frame, which leaves it a change to mark.
    pub(super) any_stopped: bool,
    /// Whether a frame since the last tick has looked at the entities that are not shown late.
    pub(super) drew_early: bool,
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

    /// Blends the bodies for the frame that Bevy's clock has reached.
    pub(super) fn blend(&mut self, time: &Time<Fixed>) {
        // More than a step is left over when the step has just been shortened.
        let alpha = time.overstep_fraction_f64().min(1.0);
        let frame = Frame::new(self.tick(time), alpha).expect("alpha is from 0 to 1");
        self.frame = Some(frame);
        let Drawn { poses, moving, .. } = &mut self.drawn;
        let moving = moving.as_mut_slice();
        moving.fill(false);
        let changed = self.bodies.sample_changed(frame, poses).expect("every body has a place");
        changed.for_each(|index| moving[index] = true);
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
        let modes = smooth.modes();
        for (part, mode) in modes.into_iter().enumerate() {
            let Some(mode) = mode else { continue };
            if let Some(shared) = modes[..part].iter().position(|m| *m == Some(mode)) {
                slots.0[part] = slots.0[shared];
                continue;
            }
            let Ok(id) = self.bodies.insert(pose, mode) else {
                self.remove(slots);
                return None;
            };
            let (index, length) = (id.index(), self.bodies.slots());
            self.drawn.poses.resize(length, pose);
            self.drawn.moving.resize(length, false);
            if let Some(center) = self.drawn.centers.get_mut(index) {
                *center = Vec3::ZERO;
            }
            self.staged.resize(length, pose);
            self.born.resize(length, 0);
            (self.drawn.poses[index], self.staged[index]) = (pose, pose);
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
    pub(super) fn set_modes(&mut self, Slots(slots): Slots, smooth: Smooth) -> bool {
        let modes = smooth.modes();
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

    pub(super) fn teleport(&mut self, slots: Slots, to: &Transform) {
        slots.for_each(|index| {
            let pose = shifted(to_pose(to), self.drawn.center(index));
            self.edit(Slots([index as u32; 3]), |bodies, id| bodies.teleport(id, pose));
            self.blend_again(index);
        });
    }

    pub(super) fn carry(&mut self, slots: Slots, by: &Transform) {
        self.edit(slots, |bodies, id| bodies.carry(id, to_pose(by)));
        slots.for_each(|index| {
            if let Some(center) = self.drawn.centers.get_mut(index).filter(|_| by.is_finite()) {
                *center *= by.scale;
            }
            self.blend_again(index);
        });
    }

    /// Brings one body's drawn pose up to date, for an entity that has yet to be shown.
    fn blend_again(&mut self, index: usize) {
        if let (Some(frame), Some(id), false) = (self.frame, self.bodies.id_at(index), self.in_tick)
            && let Ok(pose) = self.bodies.sample(frame, id)
        {
            (self.drawn.poses[index], self.drawn.moving[index]) = (pose, true);
        }
    }

    /// Changes the pose that the next tick blends from, and the point that the body turns about.
    /// Unlike a teleport this keeps the prediction, so what is not changed stays smooth.
    pub(super) fn rewrite(
        &mut self,
        last_tick: Tick,
        index: usize,
        center: Vec3,
        change: impl Fn(Transform) -> Transform,
    ) {
        let old = self.drawn.center(index);
        let changed = |pose| shifted(to_pose(&change(shifted(pose, -old).into())), center);
        let end = Frame::new(last_tick, 1.0).expect("1 is a valid alpha");
        self.edit(Slots([index as u32; 3]), |bodies, id| {
            let (current, predicted) = (bodies.current(id)?, bodies.sample(end, id)?);
            if bodies.mode(id)? != Mode::Hermite {
                return bodies.record_predicted(
                    last_tick,
                    id,
                    changed(current),
                    changed(predicted),
                );
            }
            // The next curve leaves as this one arrived. A record would take the jump for that.
            match bodies.velocity(end, id)? {
                rest if rest == Velocity3::default() => bodies.teleport(id, changed(current)),
                velocity => bodies.teleport_moving(last_tick, id, changed(current), velocity),
            }
        });
        if center != old {
            self.drawn.centers.resize(self.bodies.slots(), Vec3::ZERO);
            self.drawn.centers[index] = center;
        }
    }

    /// Calls `edit` for each of an entity's bodies.
    fn edit<R>(&mut self, slots: Slots, mut edit: impl FnMut(&mut Bodies<Pose3>, BodyId) -> R) {
        slots.for_each(|index| {
            if let Some(id) = self.bodies.id_at(index) {
                // The id is live, so the call cannot fail. What is not finite is skipped, and then
                // reported by the next record.
                edit(&mut self.bodies, id);
            }
        });
    }
}
