//! 3D bodies. cbindgen does not expand macros, so each dimension spells out its signatures.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::arrays::midstep_form::{self, MIDSTEP_FORM_MATRIX, MIDSTEP_FORM_POSE};
use super::arrays::{Drawn, Records};
use super::set::Set;
use super::{midstep_id, midstep_mode};
use crate::boundary::{create, given, guard, midstep_status, write};
use crate::pose::{midstep_pose3, midstep_velocity3};
use crate::time::{midstep_frame, midstep_tick};

/// Any number of 3D poses, recorded in each tick and drawn smoothly in each frame.
pub struct midstep_bodies3(Set<midstep_pose3>);

/// Makes an empty set of 3D bodies.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_bodies3>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_bodies3(Set::new())))
}

/// Frees a set and its bodies. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_destroy(bodies: Option<Box<midstep_bodies3>>) {
    drop(bodies);
}

/// As `midstep_bodies2_insert`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_insert(
    bodies: Option<&mut midstep_bodies3>,
    pose: Option<&midstep_pose3>,
    mode: MaybeUninit<midstep_mode>,
    out: Option<&mut MaybeUninit<midstep_id>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.insert(pose, mode))
}

/// As `midstep_bodies2_remove`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_remove(
    bodies: Option<&mut midstep_bodies3>,
    id: midstep_id,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.remove(id))
}

/// As `midstep_bodies2_slots`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_slots(
    bodies: Option<&midstep_bodies3>,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    write(out, || Ok(given("bodies", bodies)?.0.bodies.slots()))
}

/// As `midstep_bodies2_len`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_len(
    bodies: Option<&midstep_bodies3>,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    write(out, || Ok(given("bodies", bodies)?.0.bodies.len()))
}

/// As `midstep_bodies2_set_mode`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_set_mode(
    bodies: Option<&mut midstep_bodies3>,
    id: midstep_id,
    mode: MaybeUninit<midstep_mode>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.set_mode(id, mode))
}

/// As `midstep_bodies2_mode`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_mode(
    bodies: Option<&midstep_bodies3>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_mode>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.mode(id))
}

/// As `midstep_bodies2_current`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_current(
    bodies: Option<&midstep_bodies3>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_pose3>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.current(id))
}

/// As `midstep_bodies2_record`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_record(
    bodies: Option<&mut midstep_bodies3>,
    tick: Option<&midstep_tick>,
    id: midstep_id,
    pose: Option<&midstep_pose3>,
    velocity: Option<&midstep_velocity3>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.record(tick, id, pose, velocity))
}

/// As `midstep_bodies2_record_all`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_record_all(
    bodies: Option<&mut midstep_bodies3>,
    tick: Option<&midstep_tick>,
    poses: *const midstep_pose3,
    count: usize,
    stride: usize,
    velocities: *const midstep_velocity3,
    velocity_stride: usize,
) -> midstep_status {
    let records =
        Records { count, poses: (poses, stride), velocities: (velocities, velocity_stride) };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.record_all(tick, records) })
}

/// As `midstep_bodies2_record_chunk`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_record_chunk(
    bodies: Option<&mut midstep_bodies3>,
    tick: Option<&midstep_tick>,
    first: usize,
    poses: *const midstep_pose3,
    count: usize,
    stride: usize,
    velocities: *const midstep_velocity3,
    velocity_stride: usize,
) -> midstep_status {
    let records =
        Records { count, poses: (poses, stride), velocities: (velocities, velocity_stride) };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.record_chunk(tick, first, records) })
}

/// As `midstep_bodies2_record_many`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_record_many(
    bodies: Option<&mut midstep_bodies3>,
    tick: Option<&midstep_tick>,
    ids: *const midstep_id,
    id_stride: usize,
    poses: *const midstep_pose3,
    count: usize,
    stride: usize,
    velocities: *const midstep_velocity3,
    velocity_stride: usize,
) -> midstep_status {
    let records =
        Records { count, poses: (poses, stride), velocities: (velocities, velocity_stride) };
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.record_many(tick, (ids, id_stride), records) })
}

/// As `midstep_bodies2_teleport`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_teleport(
    bodies: Option<&mut midstep_bodies3>,
    id: midstep_id,
    pose: Option<&midstep_pose3>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.teleport(id, pose))
}

/// As `midstep_bodies2_teleport_moving`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_teleport_moving(
    bodies: Option<&mut midstep_bodies3>,
    tick: Option<&midstep_tick>,
    id: midstep_id,
    pose: Option<&midstep_pose3>,
    velocity: Option<&midstep_velocity3>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.teleport_moving(tick, id, pose, velocity))
}

/// As `midstep_bodies2_carry`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_carry(
    bodies: Option<&mut midstep_bodies3>,
    id: midstep_id,
    transform: Option<&midstep_pose3>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.carry(id, transform))
}

/// As `midstep_bodies2_carry_all`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_carry_all(
    bodies: Option<&mut midstep_bodies3>,
    transform: Option<&midstep_pose3>,
) -> midstep_status {
    guard(|| given("bodies", bodies)?.0.carry_all(transform))
}

/// As `midstep_bodies2_sample`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_sample(
    bodies: Option<&midstep_bodies3>,
    frame: Option<&midstep_frame>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_pose3>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.sample(frame, id))
}

/// As `midstep_bodies2_velocity`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_bodies3_velocity(
    bodies: Option<&midstep_bodies3>,
    frame: Option<&midstep_frame>,
    id: midstep_id,
    out: Option<&mut MaybeUninit<midstep_velocity3>>,
) -> midstep_status {
    write(out, || given("bodies", bodies)?.0.velocity(frame, id))
}

/// As `midstep_bodies2_sample_all`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_sample_all(
    bodies: Option<&midstep_bodies3>,
    frame: Option<&midstep_frame>,
    out: *mut midstep_pose3,
    count: usize,
    stride: usize,
) -> midstep_status {
    let drawn = Drawn::new(MIDSTEP_FORM_POSE, out, count, stride);
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.sample_all(frame, drawn) })
}

/// As `midstep_bodies3_sample_all`, but each item is 16 floats: four columns, as a `mat4` in GLSL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_sample_matrices(
    bodies: Option<&midstep_bodies3>,
    frame: Option<&midstep_frame>,
    out: *mut f32,
    count: usize,
    stride: usize,
) -> midstep_status {
    let drawn = Drawn::new(MIDSTEP_FORM_MATRIX, out, count, stride);
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { given("bodies", bodies)?.0.sample_all(frame, drawn) })
}

/// As `midstep_bodies2_sample_chunk`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_sample_chunk(
    bodies: Option<&midstep_bodies3>,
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

/// As `midstep_bodies2_sample_changed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_bodies3_sample_changed(
    bodies: Option<&mut midstep_bodies3>,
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
