//! The blend of a register of 2D poses.

use core::f32::consts::{PI, TAU};

use fearless_simd::Simd;

use crate::simd::WIDTH;
use crate::{Float, Pose2};

/// Returns `false`, with `out` unfinished, if a scale flips, a difference overflows, or two angles
/// are a turn and a half apart.
#[inline(always)]
pub(super) fn blend<S: Simd, F: Float>(
    _: S,
    from: &[Pose2<F>; WIDTH],
    to: &[Pose2<F>; WIDTH],
    t: F,
    narrow_t: &f32,
    out: &mut [Pose2<F>; WIDTH],
) -> bool {
    let mut plain = true;
    for ((a, b), out) in from.iter().zip(to).zip(out) {
        for axis in 0..2 {
            let span = b.position[axis] - a.position[axis];
            out.position[axis] = a.position[axis] + t * span;
            out.scale[axis] = a.scale[axis] + narrow_t * (b.scale[axis] - a.scale[axis]);
            plain &= span.all_finite() & (a.scale[axis] * b.scale[axis] >= 0.0);
        }
        let turn = b.angle - a.angle;
        plain &= turn.abs() < 9.0;
        let wrap = if turn > PI {
            -TAU
        } else if turn <= -PI {
            TAU
        } else {
            0.0
        };
        out.angle = a.angle + (0.0 + narrow_t * (turn + wrap));
    }
    plain
}
