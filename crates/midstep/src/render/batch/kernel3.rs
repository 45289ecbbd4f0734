//! The blend of a register of 3D poses.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16};

use crate::simd::{WIDTH, Wide};
use crate::value::slerp::Slerp;
use crate::{Float, Pose3};

/// Returns `false`, with `out` unfinished, if a scale flips or a difference overflows.
#[inline(always)]
pub(super) fn blend<S: Simd, F: Float>(
    simd: S,
    from: &[Pose3<F>; WIDTH],
    to: &[Pose3<F>; WIDTH],
    t: F,
    slerp: &Slerp,
    out: &mut [Pose3<F>; WIDTH],
) -> bool {
    let mut plain = true;
    let narrow_t = t.to_f64() as f32;
    for ((a, b), out) in from.iter().zip(to).zip(out.iter_mut()) {
        for axis in 0..3 {
            let span = b.position[axis] - a.position[axis];
            out.position[axis] = a.position[axis] + t * span;
            out.scale[axis] = a.scale[axis] + narrow_t * (b.scale[axis] - a.scale[axis]);
            plain &= span.all_finite() & (a.scale[axis] * b.scale[axis] >= 0.0);
        }
    }
    store_rotations(slerp.blend(load_rotations(simd, from), load_rotations(simd, to)), out);
    plain
}

#[inline(always)]
fn load_rotations<S: Simd, F>(simd: S, poses: &[Pose3<F>; WIDTH]) -> [Wide<S>; 4] {
    let (xz0, yw0) = row(simd, poses, 0).deinterleave(row(simd, poses, 4));
    let (xz1, yw1) = row(simd, poses, 8).deinterleave(row(simd, poses, 12));
    let ((x, z), (y, w)) = (xz0.deinterleave(xz1), yw0.deinterleave(yw1));
    [Wide(x), Wide(y), Wide(z), Wide(w)]
}

#[inline(always)]
fn row<S: Simd, F>(simd: S, poses: &[Pose3<F>; WIDTH], first: usize) -> f32x16<S> {
    let a = f32x4::load_array_ref(simd, &poses[first].rotation.0);
    let b = f32x4::load_array_ref(simd, &poses[first + 1].rotation.0);
    let c = f32x4::load_array_ref(simd, &poses[first + 2].rotation.0);
    let d = f32x4::load_array_ref(simd, &poses[first + 3].rotation.0);
    a.combine(b).combine(c.combine(d))
}

#[inline(always)]
fn store_rotations<S: Simd, F>([x, y, z, w]: [Wide<S>; 4], out: &mut [Pose3<F>; WIDTH]) {
    let ((xz0, xz1), (yw0, yw1)) = (x.0.interleave(z.0), y.0.interleave(w.0));
    let ((a, b), (c, d)) = (xz0.interleave(yw0), xz1.interleave(yw1));
    for (row, out) in [a, b, c, d].into_iter().zip(out.as_chunks_mut::<4>().0) {
        let (low, high) = row.split();
        let ((a, b), (c, d)) = (low.split(), high.split());
        a.store_array(&mut out[0].rotation.0);
        b.store_array(&mut out[1].rotation.0);
        c.store_array(&mut out[2].rotation.0);
        d.store_array(&mut out[3].rotation.0);
    }
}
