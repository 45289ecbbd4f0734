//! The translation that 2D and 3D bodies share, for whole arrays.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use midstep::{Bodies, Frame, Pose, PoseOutput};
use midstep_form::*;

use super::midstep_id;
use super::set::{Set, Skipped};
use crate::boundary::midstep_status::MIDSTEP_ERROR_COUNT;
use crate::boundary::{Outcome, Report, Strided, choose};
use crate::pose::{Delta, PlainPose};
use crate::time::{midstep_frame, midstep_tick, read_frame, read_tick};

/// The poses that are checked and then recorded at a time. One of the library's blocks is fastest,
/// since the next is then fetched from memory meanwhile.
const BLOCK: usize = 64;

/// What each item of an array of drawn bodies is.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_form {
    /// A `midstep_pose2` or a `midstep_pose3`.
    MIDSTEP_FORM_POSE = 0,
    /// The floats that `midstep_bodies2_sample_matrices` or its 3D twin writes.
    MIDSTEP_FORM_MATRIX = 1,
}

/// The poses and the velocities, if any, that a call records: each a pointer and a stride.
pub(super) struct Records<C: PlainPose> {
    pub(super) count: usize,
    pub(super) poses: (*const C, usize),
    pub(super) velocities: (*const C::Velocity, usize),
}

type Arrays<C> = (Strided<C>, Option<Strided<<C as PlainPose>::Velocity>>);
type Slices<'a, C> = (&'a [<C as PlainPose>::Pose], Option<&'a [Delta<C>]>);

impl<C: PlainPose> Records<C> {
    /// # Safety
    /// Each pointer, with the count and its stride, is as [`Strided::new`] needs.
    unsafe fn read(self) -> Outcome<Arrays<C>> {
        let Self { count, poses, velocities } = self;
        // SAFETY: passed on from the caller.
        unsafe {
            Ok((
                Strided::new("poses", poses.0, count, poses.1)?,
                Strided::optional("velocities", velocities.0, count, velocities.1)?,
            ))
        }
    }
}

/// The array that a call draws into.
pub(super) struct Drawn {
    pub(super) form: MaybeUninit<midstep_form>,
    pub(super) out: *mut c_void,
    pub(super) count: usize,
    pub(super) stride: usize,
}

impl Drawn {
    pub(super) fn new<T>(form: midstep_form, out: *mut T, count: usize, stride: usize) -> Self {
        Self { form: MaybeUninit::new(form), out: out.cast(), count, stride }
    }

    fn is_of_matrices(&self) -> Outcome<bool> {
        choose("form", self.form, [(MIDSTEP_FORM_POSE, false), (MIDSTEP_FORM_MATRIX, true)])
    }

    /// # Safety
    /// The array is of `O`, as [`Strided::new`] needs.
    unsafe fn items<O: Copy>(&self) -> Outcome<Strided<O>> {
        // SAFETY: passed on from the caller.
        unsafe { Strided::new("out", self.out.cast(), self.count, self.stride) }
    }
}

/// # Safety
/// In each method, every array is as [`Strided::new`] needs.
impl<C: PlainPose> Set<C> {
    pub(super) unsafe fn record_all(
        &mut self,
        tick: Option<&midstep_tick>,
        records: Records<C>,
    ) -> Outcome {
        self.check_count(records.count, records.count == self.bodies.slots())?;
        // SAFETY: passed on from the caller.
        unsafe { self.record_chunk(tick, 0, records) }
    }

    pub(super) unsafe fn record_chunk(
        &mut self,
        tick: Option<&midstep_tick>,
        first: usize,
        records: Records<C>,
    ) -> Outcome {
        let tick = read_tick(tick)?;
        self.check_chunk(first, records.count)?;
        // SAFETY: passed on from the caller.
        let (poses, velocities) = unsafe { records.read() }?;
        let mut skipped = Skipped::default();
        for start in (0..poses.len()).step_by(BLOCK) {
            let part = (poses.part(start, BLOCK), velocities.map(|all| all.part(start, BLOCK)));
            let (poses, velocities) = pack(&part, &mut self.poses, &mut self.velocities);
            skipped.add(self.bodies.record_chunk(tick, first + start, poses, velocities)?);
        }
        skipped.report()
    }

    pub(super) unsafe fn record_many(
        &mut self,
        tick: Option<&midstep_tick>,
        (ids, stride): (*const midstep_id, usize),
        records: Records<C>,
    ) -> Outcome {
        let tick = read_tick(tick)?;
        // SAFETY: passed on from the caller.
        let (ids, arrays) =
            unsafe { (Strided::new("ids", ids, records.count, stride)?, records.read()?) };
        self.ids.clear();
        for id in ids.iter() {
            self.ids.push(Self::read_id(id)?);
        }
        let (poses, velocities) = pack(&arrays, &mut self.poses, &mut self.velocities);
        let mut skipped = Skipped::default();
        skipped.add(self.bodies.record_many(tick, &self.ids, poses, velocities)?);
        skipped.report()
    }

    pub(super) unsafe fn sample_all(&self, frame: Option<&midstep_frame>, drawn: Drawn) -> Outcome {
        let count = self.bodies.slots();
        self.check_count(drawn.count, drawn.count >= count)?;
        // SAFETY: passed on from the caller.
        unsafe { self.sample_chunk(frame, 0, Drawn { count, ..drawn }) }
    }

    pub(super) unsafe fn sample_chunk(
        &self,
        frame: Option<&midstep_frame>,
        first: usize,
        drawn: Drawn,
    ) -> Outcome {
        let (frame, bodies) = (read_frame(frame)?, &self.bodies);
        self.check_chunk(first, drawn.count)?;
        // SAFETY: passed on from the caller.
        unsafe {
            if drawn.is_of_matrices()? {
                draw::<_, C::Matrix>(bodies, frame, first, drawn.items()?)
            } else {
                draw::<_, C::Pose>(bodies, frame, first, drawn.items()?)
            }
        }
    }

    pub(super) unsafe fn sample_changed(
        &mut self,
        frame: Option<&midstep_frame>,
        drawn: Drawn,
        indices: *mut usize,
    ) -> Outcome<usize> {
        let frame = read_frame(frame)?;
        self.check_count(drawn.count, drawn.count >= self.bodies.slots())?;
        // SAFETY: passed on from the caller.
        unsafe {
            let indices = Strided::optional("indices", indices, drawn.count, 0)?;
            if drawn.is_of_matrices()? {
                draw_changed(&mut self.bodies, frame, &mut self.matrices, drawn.items()?, indices)
            } else {
                draw_changed(&mut self.bodies, frame, &mut self.drawn, drawn.items()?, indices)
            }
        }
    }

    fn check_count(&self, count: usize, fits: bool) -> Outcome {
        if fits {
            return Ok(());
        }
        let reason = format!("it is {count}, but the bodies have {} slots", self.bodies.slots());
        Err(Report::new(MIDSTEP_ERROR_COUNT, "count", reason))
    }

    fn check_chunk(&self, first: usize, count: usize) -> Outcome {
        let slots = self.bodies.slots();
        if first.checked_add(count).is_some_and(|end| end <= slots) {
            return Ok(());
        }
        let reason = format!("{count} items from index {first} reach past the {slots} slots");
        Err(Report::new(MIDSTEP_ERROR_COUNT, "count", reason))
    }
}

/// The arrays as the library's slices: in place if they are that already, or else copied.
#[inline]
fn pack<'a, C: PlainPose>(
    (poses, velocities): &'a Arrays<C>,
    pose_room: &'a mut Vec<C::Pose>,
    velocity_room: &'a mut Vec<Delta<C>>,
) -> Slices<'a, C> {
    fn refill<T>(room: &mut Vec<T>, items: impl Iterator<Item = T>) -> &[T] {
        room.clear();
        room.extend(items);
        room
    }
    let in_place = poses.packed().and_then(C::in_place);
    (
        in_place.unwrap_or_else(|| refill(pose_room, poses.iter().map(C::read))),
        velocities.map(|all| refill(velocity_room, all.iter().map(C::read_velocity))),
    )
}

fn draw<P: Pose, O: PoseOutput<P> + Copy + Default>(
    bodies: &Bodies<P>,
    frame: Frame,
    first: usize,
    out: Strided<O>,
) -> Outcome {
    out.fill(|start, items| Ok(bodies.sample_chunk(frame, first + start, items)?))
}

fn draw_changed<P: Pose, O: PoseOutput<P> + Copy + Default>(
    bodies: &mut Bodies<P>,
    frame: Frame,
    room: &mut Vec<O>,
    out: Strided<O>,
    indices: Option<Strided<usize>>,
) -> Outcome<usize> {
    room.resize(bodies.slots(), O::default());
    let mut count = 0;
    for index in bodies.sample_changed(frame, room)? {
        out.set(index, room[index]);
        indices.inspect(|indices| indices.set(count, index));
        count += 1;
    }
    Ok(count)
}
