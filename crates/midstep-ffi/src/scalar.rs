//! `lerp` and its family.

use std::mem::MaybeUninit;

use midstep::HalfLife;

use crate::boundary::{midstep_status, write};
use crate::time::{duration, midstep_nanos};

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
