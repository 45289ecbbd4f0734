//! 2D bodies. cbindgen does not expand macros, so each dimension spells out its signatures.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::arrays::midstep_form::{self, MIDSTEP_FORM_MATRIX, MIDSTEP_FORM_POSE};
use super::arrays::{Drawn, Records};
use super::set::Set;
use super::{midstep_id, midstep_mode};
use crate::boundary::{create, given, guard, midstep_status, write};
use crate::pose::{midstep_pose2, midstep_velocity2};
use crate::time::{midstep_frame, midstep_tick};

/// Any number of 2D poses, recorded in each tick and drawn smoothly in each frame.
pub struct midstep_bodies2(Set<midstep_pose2>);

/// Makes an empty set of 2D bodies.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_bodies2>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_bodies2(Set::new())))
}

/// Frees a set and its bodies. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_destroy(bodies: Option<Box<midstep_bodies2>>) {
    drop(bodies);
}

/// Spawns a body at rest and writes its id. With no removals, indices count up from 0. A pose that
/// is not finite is an error.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_insert(
    bodies: Option<&mut midstep_bodies2>,
    pose: Option<&midstep_pose2>,
    mode: MaybeUninit<midstep_mode>,
    out: Option<&mut MaybeUninit<midstep_id>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.insert(pose, mode))
}

/// Removes a body. Its id is stale for good, and its index goes to a later insert.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_remove(
    bodies: Option<&mut midstep_bodies2>,
    id: midstep_id,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.remove(id))
}

/// Writes the count of an array with a place for every body: the most that have existed at once.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_slots(
    bodies: Option<&midstep_bodies2>,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    write(out, || Ok(given("bodies", bodies)?.0.bodies.slots()))
}

/// Writes the number of bodies.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_len(
    bodies: Option<&midstep_bodies2>,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    write(out, || Ok(given("bodies", bodies)?.0.bodies.len()))
}

/// Changes how a body is drawn, at once.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_set_mode(
    bodies: Option<&mut midstep_bodies2>,
    id: midstep_id,
    mode: MaybeUninit<midstep_mode>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.set_mode(id, mode))
}

/// Writes how a body is drawn.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_mode(
    bodies: Option<&midstep_bodies2>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_mode>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.mode(id))
}

/// Writes the pose that was last recorded for a body.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_current(
    bodies: Option<&midstep_bodies2>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_pose2>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.current(id))
}

/// Records a body's pose at the end of a tick. A body that is not recorded is drawn at rest.
/// `velocity` may be NULL; with it, predictions follow it and a fast wheel turns the right way.
/// Recording a tick again overwrites it, and an earlier one restarts the history. It can return
/// `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_record(
    bodies: Option<&mut midstep_bodies2>,
    tick: Option<&midstep_tick>,
    id: midstep_id,
    pose: Option<&midstep_pose2>,
    velocity: Option<&midstep_velocity2>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.record(tick, id, pose, velocity))
}

/// Records every body from arrays in index order. `count` must equal the slots; the places of
/// removed bodies are ignored. `velocities` may be NULL. On `MIDSTEP_SKIPPED` all the finite bodies
/// were recorded, and the message names the first of the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_record_all(
    bodies: Option<&mut midstep_bodies2>,
    tick: Option<&midstep_tick>,
    poses: *const midstep_pose2,
    count: usize,
    stride: usize,
    velocities: *const midstep_velocity2,
    velocity_stride: usize,
) -> midstep_status {
    let records =
        Records { count, poses: (poses, stride), velocities: (velocities, velocity_stride) };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.record_all(tick, records) })
}

/// As `midstep_bodies2_record_all`, for the `count` bodies from index `first` on. Multiples of 64 are
/// fastest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_record_chunk(
    bodies: Option<&mut midstep_bodies2>,
    tick: Option<&midstep_tick>,
    first: usize,
    poses: *const midstep_pose2,
    count: usize,
    stride: usize,
    velocities: *const midstep_velocity2,
    velocity_stride: usize,
) -> midstep_status {
    let records =
        Records { count, poses: (poses, stride), velocities: (velocities, velocity_stride) };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.record_chunk(tick, first, records) })
}

/// As `midstep_bodies2_record_all`, for the `count` bodies in `ids`, from arrays in the same order.
/// If any id is stale, none is recorded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_record_many(
    bodies: Option<&mut midstep_bodies2>,
    tick: Option<&midstep_tick>,
    ids: *const midstep_id,
    id_stride: usize,
    poses: *const midstep_pose2,
    count: usize,
    stride: usize,
    velocities: *const midstep_velocity2,
    velocity_stride: usize,
) -> midstep_status {
    let records =
        Records { count, poses: (poses, stride), velocities: (velocities, velocity_stride) };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.record_many(tick, (ids, id_stride), records) })
}

/// Moves a body with no streak. A record in the same tick blends from here. It can return
/// `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_teleport(
    bodies: Option<&mut midstep_bodies2>,
    id: midstep_id,
    pose: Option<&midstep_pose2>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.teleport(id, pose))
}

/// Teleports a body that is moving at the end of `tick`, so that it does not stall for a tick. Call
/// it after an insert to spawn a bullet. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_teleport_moving(
    bodies: Option<&mut midstep_bodies2>,
    tick: Option<&midstep_tick>,
    id: midstep_id,
    pose: Option<&midstep_pose2>,
    velocity: Option<&midstep_velocity2>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.teleport_moving(tick, id, pose, velocity))
}

/// Applies `transform` to all that is stored for a body, so that its motion goes on through a
/// screen wrap or a portal. Call it before recording in the new coordinates. A transform whose
/// scale was left at zero is an error. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_carry(
    bodies: Option<&mut midstep_bodies2>,
    id: midstep_id,
    transform: Option<&midstep_pose2>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.carry(id, transform))
}

/// Carries every body, as when the world's origin shifts. A transform that is not finite is an
/// error. It returns `MIDSTEP_SKIPPED` if some bodies would have overflowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_carry_all(
    bodies: Option<&mut midstep_bodies2>,
    transform: Option<&midstep_pose2>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.carry_all(transform))
}

/// Writes the pose at which to draw a body.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_sample(
    bodies: Option<&midstep_bodies2>,
    frame: Option<&midstep_frame>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_pose2>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.sample(frame, id))
}

/// Writes how fast a body is drawn to move, which is what a camera that follows it needs.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies2_velocity(
    bodies: Option<&midstep_bodies2>,
    frame: Option<&midstep_frame>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_velocity2>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.velocity(frame, id))
}

/// Writes the pose of every body in index order, with SIMD. `count` must be at least the slots, and
/// items past them are not touched. The place of a removed body gets scale 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_sample_all(
    bodies: Option<&midstep_bodies2>,
    frame: Option<&midstep_frame>,
    out: *mut midstep_pose2,
    count: usize,
    stride: usize,
) -> midstep_status {
    let drawn = Drawn::new(MIDSTEP_FORM_POSE, out, count, stride);
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.sample_all(frame, drawn) })
}

/// As `midstep_bodies2_sample_all`, but each item is 6 floats: the x axis, the y axis and the
/// position, as a `mat3x2` in GLSL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_sample_matrices(
    bodies: Option<&midstep_bodies2>,
    frame: Option<&midstep_frame>,
    out: *mut f32,
    count: usize,
    stride: usize,
) -> midstep_status {
    let drawn = Drawn::new(MIDSTEP_FORM_MATRIX, out, count, stride);
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.sample_all(frame, drawn) })
}

/// Writes the `count` bodies from index `first` on, as poses or as matrices. Threads can each take a
/// chunk, and multiples of 64 are fastest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_sample_chunk(
    bodies: Option<&midstep_bodies2>,
    frame: Option<&midstep_frame>,
    first: usize,
    form: MaybeUninit<midstep_form>,
    out: *mut c_void,
    count: usize,
    stride: usize,
) -> midstep_status {
    let drawn = Drawn { form, out, count, stride };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.sample_chunk(frame, first, drawn) })
}

/// Writes only the bodies that may have changed since the last call, and how many those are. Resting
/// bodies are not visited. Pass the same `out` in each frame, and it always holds every body. Its
/// `count` must be at least the slots. `indices` is NULL, or has room for `count` and gets theirs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies2_sample_changed(
    bodies: Option<&mut midstep_bodies2>,
    frame: Option<&midstep_frame>,
    form: MaybeUninit<midstep_form>,
    out: *mut c_void,
    count: usize,
    stride: usize,
    indices: *mut usize,
    changed: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    let drawn = Drawn { form, out, count, stride };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        given("changed", changed)?
            .write(given("bodies", bodies)?.0.sample_changed(frame, drawn, indices)?);
        Ok(())
    })
}
