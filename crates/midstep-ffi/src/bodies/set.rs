//! The translation that 2D and 3D bodies share, for one body at a time.

use std::mem::MaybeUninit;

use midstep::{Bodies, BodyId};

use super::{midstep_id, midstep_mode, read_mode, written_mode};
use crate::boundary::midstep_status::{MIDSTEP_ERROR_STALE_ID, MIDSTEP_SKIPPED};
use crate::boundary::{Outcome, Report, given, kept};
use crate::pose::{Delta, PlainPose};
use crate::time::{midstep_frame, midstep_tick, read_frame, read_tick};

/// The lowest bit of an id's generation, which is always set in the library's ids.
const ODD: u64 = 1 << 32;

pub(super) struct Set<C: PlainPose> {
    pub(super) bodies: Bodies<C::Pose>,
    // Room for packed copies of the caller's arrays, kept so that a steady frame does not allocate.
    pub(super) ids: Vec<BodyId>,
    pub(super) poses: Vec<C::Pose>,
    pub(super) velocities: Vec<Delta<C>>,
    pub(super) drawn: Vec<C::Pose>,
    pub(super) matrices: Vec<C::Matrix>,
}

impl<C: PlainPose> Set<C> {
    /// Added to the library's ids. It makes 3D generations even, so that neither dimension takes
    /// the other's ids, while the same inserts still give the same ids in every run.
    const ID_OFFSET: u64 = if C::DIMENSIONS == 3 { ODD } else { 0 };

    pub(super) fn new() -> Self {
        Self {
            bodies: Bodies::new(),
            ids: Vec::new(),
            poses: Vec::new(),
            velocities: Vec::new(),
            drawn: Vec::new(),
            matrices: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn read_id(id: midstep_id) -> Outcome<BodyId> {
        let bits = id.wrapping_sub(Self::ID_OFFSET);
        if bits & ODD == 0 {
            let reason = format_args!("no set of {}D bodies issued it", C::DIMENSIONS);
            return Err(Report::new(MIDSTEP_ERROR_STALE_ID, "id", reason));
        }
        Ok(BodyId::from_bits(bits))
    }

    pub(super) fn insert(
        &mut self,
        pose: Option<&C>,
        mode: MaybeUninit<midstep_mode>,
    ) -> Outcome<midstep_id> {
        let (pose, mode) = (given("pose", pose)?.read(), read_mode(mode)?);
        loop {
            let id = self.bodies.insert(pose, mode)?;
            match id.to_bits().checked_add(Self::ID_OFFSET) {
                Some(id) => return Ok(id),
                // A slot's last generation has no even number above it. This retires the slot.
                None => self.bodies.remove(id)?,
            }
        }
    }

    pub(super) fn remove(&mut self, id: midstep_id) -> Outcome {
        Ok(self.bodies.remove(Self::read_id(id)?)?)
    }

    pub(super) fn set_mode(&mut self, id: midstep_id, mode: MaybeUninit<midstep_mode>) -> Outcome {
        Ok(self.bodies.set_mode(Self::read_id(id)?, read_mode(mode)?)?)
    }

    pub(super) fn mode(&self, id: midstep_id) -> Outcome<midstep_mode> {
        written_mode(self.bodies.mode(Self::read_id(id)?)?)
    }

    pub(super) fn current(&self, id: midstep_id) -> Outcome<C> {
        Ok(C::written(self.bodies.current(Self::read_id(id)?)?))
    }

    pub(super) fn record(
        &mut self,
        tick: Option<&midstep_tick>,
        id: midstep_id,
        pose: Option<&C>,
        velocity: Option<&C::Velocity>,
    ) -> Outcome {
        let (tick, id, pose) = (read_tick(tick)?, Self::read_id(id)?, given("pose", pose)?.read());
        match velocity.copied().map(C::read_velocity) {
            Some(velocity) => {
                kept("pose or velocity", self.bodies.record_moving(tick, id, pose, velocity)?)
            }
            None => kept("pose", self.bodies.record(tick, id, pose)?),
        }
    }

    pub(super) fn teleport(&mut self, id: midstep_id, pose: Option<&C>) -> Outcome {
        kept("pose", self.bodies.teleport(Self::read_id(id)?, given("pose", pose)?.read())?)
    }

    pub(super) fn teleport_moving(
        &mut self,
        tick: Option<&midstep_tick>,
        id: midstep_id,
        pose: Option<&C>,
        velocity: Option<&C::Velocity>,
    ) -> Outcome {
        let (tick, id, pose) = (read_tick(tick)?, Self::read_id(id)?, given("pose", pose)?.read());
        let velocity = C::read_velocity(*given("velocity", velocity)?);
        kept("pose or velocity", self.bodies.teleport_moving(tick, id, pose, velocity)?)
    }

    pub(super) fn carry(&mut self, id: midstep_id, transform: Option<&C>) -> Outcome {
        kept("transform", self.bodies.carry(Self::read_id(id)?, read_transform(transform)?)?)
    }

    pub(super) fn carry_all(&mut self, transform: Option<&C>) -> Outcome {
        let mut skipped = Skipped::default();
        skipped.add(self.bodies.carry_all(read_transform(transform)?)?);
        skipped.report()
    }

    pub(super) fn sample(&self, frame: Option<&midstep_frame>, id: midstep_id) -> Outcome<C> {
        Ok(C::written(self.bodies.sample(read_frame(frame)?, Self::read_id(id)?)?))
    }

    pub(super) fn velocity(
        &self,
        frame: Option<&midstep_frame>,
        id: midstep_id,
    ) -> Outcome<C::Velocity> {
        Ok(C::written_velocity(self.bodies.velocity(read_frame(frame)?, Self::read_id(id)?)?))
    }
}

/// C zeroes the fields that an initialiser leaves out, and that would fold a body into a point.
fn read_transform<C: PlainPose>(transform: Option<&C>) -> Outcome<C::Pose> {
    let transform = given("transform", transform)?;
    if transform.has_no_size() {
        return Err(Report::invalid("transform", "its scale is 0; set it to 1 on each axis"));
    }
    Ok(transform.read())
}

/// The bodies that a bulk call left out.
#[derive(Default)]
pub(super) struct Skipped {
    count: usize,
    first: Option<BodyId>,
}

impl Skipped {
    #[inline]
    pub(super) fn add(&mut self, ids: &[BodyId]) {
        self.count += ids.len();
        self.first = self.first.or(ids.first().copied());
    }

    pub(super) fn report(self) -> Outcome {
        let Self { count, first: Some(first) } = self else { return Ok(()) };
        let index = first.index();
        let reason = format!("skipped {count} for not being finite, the first at index {index}");
        Err(Report::new(MIDSTEP_SKIPPED, "bodies", reason))
    }
}
