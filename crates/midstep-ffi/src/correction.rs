//! Hiding a jump in a simulated body.

use std::mem::MaybeUninit;

use midstep::{Correction, HalfLife};

use crate::boundary::{clone, create, kept, midstep_status};
use crate::kind::{ask, by_kind, edit, get, midstep_kind, of_kind};
use crate::time::{duration, midstep_nanos};
use crate::value::read;

/// An offset that hides a sudden change to a body, such as a rollback, and fades by half-life. It
/// is added to what is drawn, and the simulation never sees it.
#[derive(Clone)]
pub struct midstep_correction(by_kind!(Correction));

/// Makes a correction with nothing to hide yet. `half_life` is from 0 to 1e9 seconds.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_create(
    kind: MaybeUninit<midstep_kind>,
    half_life: f64,
    out: Option<&mut MaybeUninit<Option<Box<midstep_correction>>>>,
) -> midstep_status {
    create(out, || {
        let half_life = HalfLife::new(half_life)?;
        Ok(midstep_correction(of_kind!(kind, Correction::new(half_life))))
    })
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_clone(
    correction: Option<&midstep_correction>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_correction>>>>,
) -> midstep_status {
    clone("correction", correction, out)
}

/// Frees a correction. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_destroy(correction: Option<Box<midstep_correction>>) {
    drop(correction);
}

/// Changes the half-life, in seconds, from now on.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_set_half_life(
    correction: Option<&mut midstep_correction>,
    half_life: f64,
) -> midstep_status {
    edit!(correction, it => Ok(HalfLife::new(half_life).map(|new| it.set_half_life(new))?))
}

/// Writes the half-life in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_half_life(
    correction: Option<&midstep_correction>,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    ask!(correction, out, it => it.half_life().seconds())
}

/// Hides a change from `before` to `after`, on top of any that is still fading. Both are the body
/// at the same moment, without this correction: sample it, fix it, and sample it again. It can
/// return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_correction_absorb(
    correction: Option<&mut midstep_correction>,
    before: *const f32,
    after: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(correction, it => {
            kept("before or after", it.absorb(read("before", before)?, read("after", after)?))
        })
    }
}

/// Fades the offset. Call it once a frame.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_advance(
    correction: Option<&mut midstep_correction>,
    elapsed: midstep_nanos,
) -> midstep_status {
    edit!(correction, it => duration("elapsed", elapsed).map(|elapsed| it.advance(elapsed)))
}

/// Drops the offset, for a teleport or a change that is too large to hide.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_correction_clear(
    correction: Option<&mut midstep_correction>,
) -> midstep_status {
    edit!(correction, it => {
        it.clear();
        Ok(())
    })
}

/// Writes where to draw a body that is at `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_correction_apply(
    correction: Option<&midstep_correction>,
    value: *const f32,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(correction, out, it => it.apply(read("value", value)?)) }
}

/// Writes what is left to fade: the offset from where the body is to where it is drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_correction_offset(
    correction: Option<&midstep_correction>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(correction, out, it => it.offset()) }
}
