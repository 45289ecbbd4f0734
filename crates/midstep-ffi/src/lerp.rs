//! `lerp` and its family.

use std::marker::PhantomData;
use std::mem::MaybeUninit;

use midstep::HalfLife;

use crate::boundary::{Outcome, guard, midstep_status, write};
use crate::kind::{each_kind, midstep_kind, read_kind};
use crate::time::{duration, midstep_nanos};
use crate::value::{Out, Value, read};

/// The value a fraction `t` of the way from `a` to `b`: exact at 0 and 1, and not clamped.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_lerp(a: f64, b: f64, t: f64) -> f64 {
    midstep::lerp(a, b, t)
}

/// `midstep_lerp` with `t` held from 0 to 1. A NaN `t` counts as 0.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_lerp_clamped(a: f64, b: f64, t: f64) -> f64 {
    midstep::lerp_clamped(a, b, t)
}

/// `midstep_lerp` for radians, the short way round. The result is not wrapped.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_lerp_angle(a: f64, b: f64, t: f64) -> f64 {
    midstep::lerp_angle(a, b, t)
}

/// `midstep_lerp` for two quaternions of 4 floats: slerp, the short way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_lerp_rotation(
    a: *const f32,
    b: *const f32,
    t: f64,
    out: *mut f32,
) -> midstep_status {
    let kind = MaybeUninit::new(midstep_kind::MIDSTEP_KIND_ROTATION);
    // SAFETY: the header's rules for pointers.
    unsafe { midstep_lerp_value(kind, a, b, t, out) }
}

/// `midstep_lerp` for two values of any kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_lerp_value(
    kind: MaybeUninit<midstep_kind>,
    a: *const f32,
    b: *const f32,
    t: f64,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        each_kind!(read_kind(kind)?, kind => {
            combine(kind, [("a", a), ("b", b)], out, |a, b| Ok(midstep::lerp(a, b, t)))
        })
    })
}

/// The fraction at which `value` lies between `a` and `b`: not clamped, and 0 if they are equal.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_inverse_lerp(a: f64, b: f64, value: f64) -> f64 {
    midstep::inverse_lerp(a, b, value)
}

/// Maps `value` from one range to another, without clamping. An empty first range gives `to_start`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remap(
    value: f64,
    from_start: f64,
    from_end: f64,
    to_start: f64,
    to_end: f64,
) -> f64 {
    midstep::remap(value, from_start, from_end, to_start, to_end)
}

/// `midstep_remap` with the result held between `to_start` and `to_end`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remap_clamped(
    value: f64,
    from_start: f64,
    from_end: f64,
    to_start: f64,
    to_end: f64,
) -> f64 {
    midstep::remap_clamped(value, from_start, from_end, to_start, to_end)
}

/// Holds `value` from 0 to 1. NaN becomes 0.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clamp01(value: f64) -> f64 {
    midstep::clamp01(value)
}

/// 3t^2 - 2t^3 for `t` held from 0 to 1: it starts and ends at zero speed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smoothstep(t: f64) -> f64 {
    midstep::smoothstep(t)
}

/// 6t^5 - 15t^4 + 10t^3 for `t` held from 0 to 1: it also starts and ends at zero acceleration.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_smootherstep(t: f64) -> f64 {
    midstep::smootherstep(t)
}

/// `value` after moving towards `target` for `elapsed` at `speed` units a second. It stops exactly
/// on the target. A negative speed, or a value or target that is not finite, is an error.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_move_towards(
    value: f64,
    target: f64,
    speed: f64,
    elapsed: midstep_nanos,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    write(out, || Ok(midstep::move_towards(value, target, speed, duration("elapsed", elapsed)?)?))
}

/// `midstep_move_towards` for two values of any kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_move_towards_value(
    kind: MaybeUninit<midstep_kind>,
    value: *const f32,
    target: *const f32,
    speed: f64,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        let elapsed = duration("elapsed", elapsed)?;
        each_kind!(read_kind(kind)?, kind => {
            combine(kind, [("value", value), ("target", target)], out, |value, target| {
                Ok(midstep::move_towards(value, target, speed, elapsed)?)
            })
        })
    })
}

/// The half-life in seconds that matches `x = lerp(x, target, factor)`, run `frames_per_second`
/// times a second. `factor` must be above 0 and at most 1.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_half_life_from_frame_factor(
    factor: f64,
    frames_per_second: f64,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    write(out, || Ok(HalfLife::from_frame_factor(factor, frames_per_second)?.seconds()))
}

/// Writes what a function makes of two named values.
///
/// # Safety
/// Each pointer is null or reaches the floats of a `T`.
unsafe fn combine<T: Value>(
    _: PhantomData<T>,
    [a, b]: [(&str, *const f32); 2],
    out: *mut f32,
    function: impl FnOnce(T, T) -> Outcome<T>,
) -> Outcome {
    // SAFETY: passed on from the caller.
    unsafe { Out::new(out)?.write(function(read(a.0, a.1)?, read(b.0, b.1)?)?) };
    Ok(())
}
