//! Exponential smoothing.

use std::mem::MaybeUninit;

use midstep::{HalfLife, Smoother};

use crate::boundary::{clone, create, midstep_status};
use crate::follower::{carry, change, follow};
use crate::kind::{ask, by_kind, edit, get, midstep_kind, of_kind};
use crate::time::midstep_nanos;
use crate::value::read;

/// A value that closes half of the gap to its target in each half-life, at any frame rate.
#[derive(Clone)]
pub struct midstep_smoother(by_kind!(Smoother));

/// Makes a smoother with its value and target at `value`. `half_life` is from 0 to 1e9 seconds.
/// If `value` is not finite, the first step lands on its target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_create(
    kind: MaybeUninit<midstep_kind>,
    value: *const f32,
    half_life: f64,
    out: Option<&mut MaybeUninit<Option<Box<midstep_smoother>>>>,
) -> midstep_status {
    create(out, || {
        let half_life = HalfLife::new(half_life)?;
        // SAFETY: the header's rules for pointers.
        Ok(midstep_smoother(unsafe {
            of_kind!(kind, Smoother::new(read("value", value)?, half_life))
        }))
    })
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smoother_clone(
    smoother: Option<&midstep_smoother>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_smoother>>>>,
) -> midstep_status {
    clone("smoother", smoother, out)
}

/// Frees a smoother. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smoother_destroy(smoother: Option<Box<midstep_smoother>>) {
    drop(smoother);
}

/// Changes the half-life, in seconds, from now on.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smoother_set_half_life(
    smoother: Option<&mut midstep_smoother>,
    half_life: f64,
) -> midstep_status {
    edit!(smoother, it => Ok(HalfLife::new(half_life).map(|new| it.set_half_life(new))?))
}

/// Writes the half-life in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smoother_half_life(
    smoother: Option<&midstep_smoother>,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    ask!(smoother, out, it => it.half_life().seconds())
}

/// Lets `elapsed` pass with the target standing at `target`, and writes the new value. Use it for a
/// target that jumps, such as a menu's cursor. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_follow(
    smoother: Option<&mut midstep_smoother>,
    target: *const f32,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { follow!(smoother.follow(target), "target", elapsed, out) }
}

/// Lets `elapsed` pass while the target moves evenly from where it last was to `target`, and writes
/// the new value. Use it for a target that travels, such as a player. It can return
/// `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_follow_moving(
    smoother: Option<&mut midstep_smoother>,
    target: *const f32,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { follow!(smoother.follow_moving(target), "target", elapsed, out) }
}

/// Lets `elapsed` pass while the target moves at `velocity` to end at `target`, and writes the new
/// value. A jump in the target is not taken for speed. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_follow_with_velocity(
    smoother: Option<&mut midstep_smoother>,
    target: *const f32,
    velocity: *const f32,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        follow!(smoother.follow_with_velocity(target, velocity), "target or velocity", elapsed, out)
    }
}

/// Puts the value and the target at `value`, at rest, for a cut. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_snap(
    smoother: Option<&mut midstep_smoother>,
    value: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { change!(smoother, "value", it => it.snap(read("value", value)?)) }
}

/// Moves the value and the target by `offset`, so that the motion goes on through a screen wrap or
/// an origin shift. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_carry(
    smoother: Option<&mut midstep_smoother>,
    offset: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { carry!(smoother, offset) }
}

/// Writes the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_value(
    smoother: Option<&midstep_smoother>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(smoother, out, it => it.value()) }
}

/// Writes the last finite target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_smoother_target(
    smoother: Option<&midstep_smoother>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(smoother, out, it => it.target()) }
}

/// Writes whether the value is within `tolerance` of the target.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smoother_is_settled(
    smoother: Option<&midstep_smoother>,
    tolerance: f64,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    ask!(smoother, out, it => it.is_settled(tolerance))
}
