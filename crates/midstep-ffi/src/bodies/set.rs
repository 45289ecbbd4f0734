//! The translation that 2D and 3D bodies share.

use std::mem::MaybeUninit;

use midstep::{Bodies, BodyId, PoseOutput, Recorded};

use super::pose::{Delta, PlainPose};
use super::{midstep_id, midstep_mode, read_mode};
use crate::boundary::midstep_status::{MIDSTEP_ERROR_COUNT, MIDSTEP_SKIPPED};
use crate::boundary::{Outcome, Report, Strided, given, skipped_if};
use crate::time::{midstep_frame, midstep_tick, read_frame, read_tick};

pub(super) struct Set<C: PlainPose> {
    bodies: Bodies<C::Pose>,
    /// The last arrays that were recorded, packed. They are kept so that a tick does not allocate.
    poses: Vec<C::Pose>,
    velocities: Vec<Delta<C>>,
}

impl<C: PlainPose> Set<C> {
    pub(super) fn new() -> Self {
        Self { bodies: Bodies::new(), poses: Vec::new(), velocities: Vec::new() }
    }

    pub(super) fn slots(&self) -> usize {
        self.bodies.slots()
    }

    pub(super) fn insert(
        &mut self,
        pose: Option<&C>,
        mode: MaybeUninit<midstep_mode>,
    ) -> Outcome<midstep_id> {
        Ok(self.bodies.insert(given("pose", pose)?.read(), read_mode(mode)?)?.to_bits())
    }

    pub(super) fn remove(&mut self, id: midstep_id) -> Outcome {
        Ok(self.bodies.remove(BodyId::from_bits(id))?)
    }

    pub(super) fn set_mode(&mut self, id: midstep_id, mode: MaybeUninit<midstep_mode>) -> Outcome {
        Ok(self.bodies.set_mode(BodyId::from_bits(id), read_mode(mode)?)?)
    }

    pub(super) fn record(
        &mut self,
        tick: Option<&midstep_tick>,
        id: midstep_id,
        pose: Option<&C>,
        velocity: Option<&C::Velocity>,
    ) -> Outcome {
        let (tick, id, pose) =
            (read_tick(tick)?, BodyId::from_bits(id), given("pose", pose)?.read());
        match velocity.copied().map(C::read_velocity) {
            Some(velocity) => {
                kept("pose or velocity", self.bodies.record_moving(tick, id, pose, velocity)?)
            }
            None => kept("pose", self.bodies.record(tick, id, pose)?),
        }
    }

    /// # Safety
    /// Each pointer, with `count` and its stride, is as [`Strided::new`] needs.
    pub(super) unsafe fn record_all(
        &mut self,
        tick: Option<&midstep_tick>,
        count: usize,
        (poses, stride): (*const C, usize),
        (velocities, velocity_stride): (*const C::Velocity, usize),
    ) -> Outcome {
        let (tick, moving) = (read_tick(tick)?, !velocities.is_null());
        self.check_count(count, count == self.slots())?;
        // SAFETY: passed on from the caller.
        let poses = unsafe { Strided::new("poses", poses, count, stride) }?;
        self.poses.clear();
        self.poses.extend(poses.iter().map(C::read));
        if moving {
            // SAFETY: passed on from the caller.
            let all = unsafe { Strided::new("velocities", velocities, count, velocity_stride) }?;
            self.velocities.clear();
            self.velocities.extend(all.iter().map(C::read_velocity));
        }
        all_kept(self.bodies.record_all(
            tick,
            &self.poses,
            moving.then_some(&self.velocities[..]),
        )?)
    }

    pub(super) fn teleport(&mut self, id: midstep_id, pose: Option<&C>) -> Outcome {
        kept("pose", self.bodies.teleport(BodyId::from_bits(id), given("pose", pose)?.read())?)
    }

    pub(super) fn teleport_moving(
        &mut self,
        tick: Option<&midstep_tick>,
        id: midstep_id,
        pose: Option<&C>,
        velocity: Option<&C::Velocity>,
    ) -> Outcome {
        let (tick, id, pose) =
            (read_tick(tick)?, BodyId::from_bits(id), given("pose", pose)?.read());
        let velocity = C::read_velocity(*given("velocity", velocity)?);
        kept("pose or velocity", self.bodies.teleport_moving(tick, id, pose, velocity)?)
    }

    pub(super) fn carry(&mut self, id: midstep_id, transform: Option<&C>) -> Outcome {
        let transform = given("transform", transform)?.read();
        kept("transform", self.bodies.carry(BodyId::from_bits(id), transform)?)
    }

    pub(super) fn carry_all(&mut self, transform: Option<&C>) -> Outcome {
        all_kept(self.bodies.carry_all(given("transform", transform)?.read())?)
    }

    pub(super) fn sample(&self, frame: Option<&midstep_frame>, id: midstep_id) -> Outcome<C> {
        Ok(C::written(self.bodies.sample(read_frame(frame)?, BodyId::from_bits(id))?))
    }

    pub(super) fn velocity(
        &self,
        frame: Option<&midstep_frame>,
        id: midstep_id,
    ) -> Outcome<C::Velocity> {
        Ok(C::written_velocity(self.bodies.velocity(read_frame(frame)?, BodyId::from_bits(id))?))
    }

    /// # Safety
    /// `out`, `count` and `stride` are as [`Strided::new`] needs.
    pub(super) unsafe fn sample_all<O: PoseOutput<C::Pose> + Copy + Default>(
        &self,
        frame: Option<&midstep_frame>,
        out: *mut O,
        count: usize,
        stride: usize,
    ) -> Outcome {
        let frame = read_frame(frame)?;
        self.check_count(count, count >= self.slots())?;
        // SAFETY: passed on from the caller.
        let out = unsafe { Strided::<O>::new("out", out, count, stride) }?;
        out.fill(self.slots(), |first, chunk| Ok(self.bodies.sample_chunk(frame, first, chunk)?))
    }

    fn check_count(&self, count: usize, fits: bool) -> Outcome {
        if fits {
            return Ok(());
        }
        let reason = format!("it is {count}, but the bodies have {} slots", self.slots());
        Err(Report::new(MIDSTEP_ERROR_COUNT, "count", reason))
    }
}

fn kept(argument: &str, recorded: Recorded) -> Outcome {
    skipped_if(recorded != Recorded::Kept, argument)
}

fn all_kept(skipped: &[BodyId]) -> Outcome {
    let Some(first) = skipped.first() else { return Ok(()) };
    let (count, index) = (skipped.len(), first.index());
    let reason = format_args!("skipped {count} for not being finite, the first at index {index}");
    Err(Report::new(MIDSTEP_SKIPPED, "bodies", reason))
}
