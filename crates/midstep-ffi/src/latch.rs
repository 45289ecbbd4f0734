//! Input that arrives with frames, held for a tick.

use std::mem::MaybeUninit;

use midstep::{ButtonLatch, Displace, MotionLatch};

use crate::boundary::{clone, create, given, guard, midstep_status, write};
use crate::kind::{by_kind, edit, get, midstep_kind, of_kind};
use crate::value::{Out, read};

/// Delivers each press and release of one button to exactly one tick.
#[derive(Clone)]
pub struct midstep_button_latch(ButtonLatch);

/// What one tick sees of a button.
#[repr(C)]
pub struct midstep_button_state {
    /// Whether it is down now.
    pub is_down: bool,
    /// How often it went down since the tick before.
    pub presses: u32,
    /// How often it came up since the tick before.
    pub releases: u32,
}

/// Makes a latch for a button that is up.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_button_latch_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_button_latch>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_button_latch(ButtonLatch::default())))
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_button_latch_clone(
    latch: Option<&midstep_button_latch>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_button_latch>>>>,
) -> midstep_status {
    clone("latch", latch, out)
}

/// Frees a latch. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_button_latch_destroy(latch: Option<Box<midstep_button_latch>>) {
    drop(latch);
}

/// Notes whether the button is down, from an event or by polling. Repeats are not presses.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_button_latch_set(
    latch: Option<&mut midstep_button_latch>,
    down: bool,
) -> midstep_status {
    guard(|| given("latch", latch).map(|latch| latch.0.set(down)))
}

/// Writes what has happened since the last call. Call it once in each tick.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_button_latch_take(
    latch: Option<&mut midstep_button_latch>,
    out: Option<&mut MaybeUninit<midstep_button_state>>,
) -> midstep_status {
    write(out, || {
        let state = given("latch", latch)?.0.take();
        let (is_down, presses, releases) = (state.is_down(), state.presses(), state.releases());
        Ok(midstep_button_state { is_down, presses, releases })
    })
}

type Motion<T> = MotionLatch<<T as Displace>::Delta>;

/// Sums relative motion, such as a mouse's or a wheel's, and delivers it to exactly one tick.
#[derive(Clone)]
pub struct midstep_motion_latch(by_kind!(Motion));

/// Makes an empty latch, which sums offsets of `kind`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_motion_latch_create(
    kind: MaybeUninit<midstep_kind>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_motion_latch>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_motion_latch(of_kind!(kind, MotionLatch::default()))))
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_motion_latch_clone(
    latch: Option<&midstep_motion_latch>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_motion_latch>>>>,
) -> midstep_status {
    clone("latch", latch, out)
}

/// Frees a latch. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_motion_latch_destroy(latch: Option<Box<midstep_motion_latch>>) {
    drop(latch);
}

/// Adds motion. Motion that is not finite is ignored, and the rest is kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_motion_latch_add(
    latch: Option<&mut midstep_motion_latch>,
    motion: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { edit!(latch, it => read("motion", motion).map(|motion| it.add(motion))) }
}

/// Writes the motion that no tick has seen yet. A camera can add it to look round with no lag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_motion_latch_pending(
    latch: Option<&midstep_motion_latch>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(latch, out, it => it.pending()) }
}

/// Writes the motion since the last call. Call it once in each tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_motion_latch_take(
    latch: Option<&mut midstep_motion_latch>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { edit!(latch, it => Out::new(out).map(|out| out.write(it.take()))) }
}
