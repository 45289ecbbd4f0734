//! One value, drawn between ticks.

use std::mem::MaybeUninit;

use midstep::{Displace, Tracked};

use crate::bodies::{midstep_mode, read_mode, written_mode};
use crate::boundary::{clone, create, given, kept, midstep_status, write};
use crate::kind::{by_kind, each_kind, edit, get, midstep_kind, of_kind};
use crate::time::{midstep_frame, midstep_tick, read_frame, read_tick};
use crate::value::read;

/// One value of any kind, recorded in each tick and drawn smoothly in each frame.
#[derive(Clone)]
pub struct midstep_tracked(by_kind!(Tracked));

/// Spawns a value at rest. If it is not finite, the first good record replaces it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_create(
    kind: MaybeUninit<midstep_kind>,
    value: *const f32,
    mode: MaybeUninit<midstep_mode>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_tracked>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let mode = read_mode(mode)?;
        Ok(midstep_tracked(of_kind!(kind, Tracked::new(read("value", value)?).with_mode(mode))))
    })
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tracked_clone(
    tracked: Option<&midstep_tracked>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_tracked>>>>,
) -> midstep_status {
    clone("tracked", tracked, out)
}

/// Frees a tracked value. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tracked_destroy(tracked: Option<Box<midstep_tracked>>) {
    drop(tracked);
}

/// As `midstep_bodies2_set_mode`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tracked_set_mode(
    tracked: Option<&mut midstep_tracked>,
    mode: MaybeUninit<midstep_mode>,
) -> midstep_status {
    edit!(tracked, it => read_mode(mode).map(|mode| it.set_mode(mode)))
}

/// Writes how the value is drawn.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tracked_mode(
    tracked: Option<&midstep_tracked>,
    out: Option<&mut MaybeUninit<midstep_mode>>,
) -> midstep_status {
    write(out, || written_mode(each_kind!(&given("tracked", tracked)?.0, it => it.mode())))
}

/// As `midstep_bodies2_record`. `velocity` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_record(
    tracked: Option<&mut midstep_tracked>,
    tick: Option<&midstep_tick>,
    value: *const f32,
    velocity: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(tracked, it => {
            let (tick, value) = (read_tick(tick)?, read("value", value)?);
            if velocity.is_null() {
                return kept("value", it.record(tick, value));
            }
            kept("value or velocity", it.record_moving(tick, value, read("velocity", velocity)?))
        })
    }
}

/// As `midstep_bodies2_teleport`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_teleport(
    tracked: Option<&mut midstep_tracked>,
    value: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { edit!(tracked, it => kept("value", it.teleport(read("value", value)?))) }
}

/// As `midstep_bodies2_teleport_moving`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_teleport_moving(
    tracked: Option<&mut midstep_tracked>,
    tick: Option<&midstep_tick>,
    value: *const f32,
    velocity: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(tracked, it => {
            let (value, velocity) = (read("value", value)?, read("velocity", velocity)?);
            kept("value or velocity", it.teleport_moving(read_tick(tick)?, value, velocity))
        })
    }
}

/// Moves all that is stored by `offset`, so that the motion goes on through a screen wrap. Call it
/// before recording in the new coordinates. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_carry(
    tracked: Option<&mut midstep_tracked>,
    offset: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(tracked, it => {
            let offset = read("offset", offset)?;
            kept("offset", it.carry(|value| value.displaced(&offset)))
        })
    }
}

/// Writes the value that was last recorded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_current(
    tracked: Option<&midstep_tracked>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(tracked, out, it => *it.current()) }
}

/// Writes the value to draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_sample(
    tracked: Option<&midstep_tracked>,
    frame: Option<&midstep_frame>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(tracked, out, it => it.sample(read_frame(frame)?)) }
}

/// As `midstep_bodies2_velocity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tracked_velocity(
    tracked: Option<&midstep_tracked>,
    frame: Option<&midstep_frame>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(tracked, out, it => it.velocity(read_frame(frame)?)) }
}
