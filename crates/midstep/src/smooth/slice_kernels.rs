//! One step of smoothing or of a spring, for a register of independent `f32` values.
//!
//! The decay is worked out here in `f32` and in powers of 2, so that a long step needs no call, and
//! not by [`Decay`](crate::math::Decay), which works in `f64`. The spring's formula is shared.

use core::f32::consts::{LN_2, LOG2_E};

use super::rounding::NEGLIGIBLE;
use super::tuning::CRITICAL_HALVING;
use crate::math::Response;
use crate::simd::Lanes;

/// `(1 - 2^x) / x` as a Taylor series, within 3e-7 for `x` from -1/2 to 1/2.
const SHRINKAGE: [f32; 6] = {
    let (mut terms, mut n) = ([-LN_2; 6], 1);
    while n < terms.len() {
        terms[n] = terms[n - 1] * LN_2 / (n + 1) as f32;
        n += 1;
    }
    terms
};

/// `1 - 2^x`, summed in pairs. These kernels wait on their longest chain of operations, which this
/// makes half as long as Horner's rule does.
#[inline(always)]
fn shrunk<L: Lanes>(x: L) -> L {
    let ([a, b, c, d, e, f], square) = (SHRINKAGE, x * x);
    (x * b + a) * x + ((x * d + c) + (x * f + e) * square) * (square * x)
}

/// The power of 2 that a step leaves of a gap, down to -127, and the share that closes, which is
/// then exactly 1. Subtracting a power of 2 from 1 would lose most digits of a short step's share.
#[inline(always)]
fn decay<L: Lanes>(half_life: L, seconds: f32) -> (L, L) {
    let x = half_life.splat(-seconds) / half_life.abs();
    // Most frames are short. The general case gives the same bits for them.
    if !L::any(x.less(x.splat(-0.5))) {
        return (x, shrunk(x));
    }
    let x = x.at_least(x.splat(-127.0));
    let whole = x.nearest();
    let scale = whole.exp2_whole();
    (x, (x.splat(1.0) - scale) + scale * shrunk(x - whole))
}

/// The share of the gap that closes.
#[inline(always)]
pub(super) fn fraction<L: Lanes>(half_life: L, seconds: f32) -> L {
    decay(half_life, seconds).1
}

/// The still target that has the effect of a moving one: where that was at some time in the step.
#[inline(always)]
pub(super) fn trailed<L: Lanes>(target: L, velocity: L, half_life: L, seconds: f32) -> L {
    let one = target.splat(1.0);
    let (power, closed) = decay(half_life, seconds);
    let back = half_life * LOG2_E - (one / closed - 1.0) * seconds;
    // That difference loses its digits as the step shortens, and its series takes over.
    let x = power * LN_2;
    let series = (x * (one.splat(1.0 / 12.0) - x * x * (1.0 / 720.0)) + 0.5) * seconds;
    let trailed = target - velocity * L::select(one.splat(-0.3).less(x), series, back);
    finite_or(trailed, target)
}

/// For a critically damped spring, `phase` (omega times the step) and `1 - exp(-phase)`.
#[inline(always)]
pub(super) fn critical_decay<L: Lanes>(half_life: L, seconds: f32) -> [L; 2] {
    let (power, closed) = decay(half_life, seconds * (CRITICAL_HALVING as f32 * LOG2_E));
    [power * -LN_2, closed]
}

/// One step of a critically damped spring, from its [`critical_decay`].
#[inline(always)]
pub(super) fn critical<L: Lanes>([phase, closed]: [L; 2], seconds: f32) -> Response<L> {
    let step = [phase * (1.0 / seconds), phase.splat(seconds), phase];
    Response::critical(step, closed, closed.splat(1.0) - closed)
}

/// The shortest step that is sure to change `value`: just over half the gap to its neighbour.
#[inline(always)]
fn least_step<L: Lanes>(value: L) -> L {
    value.abs() * (0.5 * f32::EPSILON).next_up() + NEGLIGIBLE as f32
}

/// The smoothed value.
#[inline(always)]
pub(super) fn smoothed<L: Lanes>(value: L, target: L, fraction: L) -> L {
    let gap = target - value;
    let step = (gap.abs() * fraction).at_least(least_step(value));
    let moved = L::select(gap.abs().less_or_equal(step), target, value + step.copysign(gap));
    if L::any(!is_finite(gap)) {
        L::select(is_finite(gap), moved, finite_or(target, value))
    } else {
        moved
    }
}

/// The value and velocity of a spring. `carried` is the target's velocity, if it has one.
#[inline(always)]
pub(super) fn sprung<L: Lanes>(
    [value, velocity]: [L; 2],
    target: L,
    carried: Option<L>,
    response: Response<L>,
    seconds: f32,
) -> [L; 2] {
    let Response { pull, coast, push, keep } = response;
    let (gap, zero) = (target - value, value.splat(0.0));
    let (step, velocity) = match carried {
        None => (pull * gap + coast * velocity, push * gap + keep * velocity),
        Some(carried) => {
            let (relative, travel) = (velocity - carried, carried * seconds);
            let step = pull * gap + coast * relative + (travel - pull * travel);
            (step, push * (gap - travel) + keep * relative + carried)
        }
    };

    // Along the way to the target, a step forwards is lengthened if need be, and one back is not.
    let least = least_step(value);
    let forwards = zero.less(step * value.splat(1.0).copysign(gap));
    let step = L::select(forwards & step.abs().less(least), least.copysign(gap), step);
    let moved = L::select((gap - step).abs().less(least), target, value + step);
    let kept = L::select(velocity.abs().less(value.splat(NEGLIGIBLE as f32)), zero, velocity);

    // A sum is finite only if its terms are, so one test clears nearly every block.
    if !L::any(!is_finite((value + step) + velocity)) {
        return [moved, kept];
    }
    let finite = is_finite(moved) & is_finite(velocity);
    [L::select(finite, moved, finite_or(target, value)), L::select(finite, kept, zero)]
}

#[inline(always)]
fn is_finite<L: Lanes>(x: L) -> L::Mask {
    x.abs().less(x.splat(f32::INFINITY))
}

#[inline(always)]
pub(super) fn finite_or<L: Lanes>(x: L, otherwise: L) -> L {
    L::select(is_finite(x), x, otherwise)
}
