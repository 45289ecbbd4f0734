//! The blend of a register of poses, given their [links](super::link).
//!
//! Each kernel uses the same operations as `interpolate_drawn` does for poses that have a link.

use core::hint::black_box;

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::matrix::{Parts, head, tail};
use super::stream::{Numbers, POSE_OF_LANE, load_stream, store_stream, stream_lanes};
use super::transpose::{gather, pairs, scatter, singles, spread, transposed, unrolled};
use crate::simd::{Eight, Four, Lanes, WIDTH, Wide};
use crate::value::slerp::{Slerp, UNTURNED, mix};
use crate::{Pose2, Pose3};

/// The poses at the two ends.
pub(super) type Ends<'a, P, const N: usize = WIDTH> = [&'a [P; N]; 2];

/// A fraction that is at least 0 and, as an `f32`, below 1, made ready for many blends.
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "public only to appear in a sealed trait")]
pub struct Fraction {
    pub(super) t: f64,
    slerp: Slerp,
}

impl Fraction {
    pub(crate) fn new(t: f64) -> Self {
        Self { t, slerp: Slerp::new(t as f32) }
    }
}

#[inline(always)]
pub(super) fn plane<S: Simd>(
    simd: S,
    ends: Ends<Pose2>,
    turns: &[f32; WIDTH],
    at: &Fraction,
    out: &mut [Pose2; WIDTH],
) {
    let turns = (Wide::load(simd, turns) * at.t as f32).to_array();
    let turns = Wide::load(simd, &unrolled!(lane => turns[POSE_OF_LANE[lane]]));
    // If the compiler knows which lanes of `b` go unused, it loads the others piece by piece.
    let always = turns.splat(0.0).less_or_equal(turns.splat(at.t as f32));
    unrolled!(register in [0, 1, 2, 3, 4] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        let angles = stream_lanes::<S, Pose2>(simd, register, Pose2::TURN) & always;
        store_stream(a + Wide::select(angles, turns, (b - a) * at.t as f32), out, register)
    });
}

/// Lerps every number, and then writes the rotations again, so that nothing is transposed.
#[inline(always)]
pub(super) fn space<S: Simd>(
    simd: S,
    ends: Ends<Pose3, 8>,
    dots: &[f32; 8],
    at: &Fraction,
    out: &mut [Pose3; 8],
) {
    let dots = Eight::load(simd, dots);
    // The lerp of equal rotations is their slerp, but for the sign of a zero at 0.
    if !Eight::any(dots.less(dots.splat(UNTURNED))) && at.t as f32 > 0.0 {
        return lerp_stream(simd, ends, at, out);
    }
    // The weights take long to come, so they are begun before the lerp, which does not need them.
    let weights = at.slerp.weights(dots);
    lerp_stream(simd, ends, at, out);
    // If the compiler sees what is overwritten, it cuts those lanes out of the whole stores above.
    black_box(());
    let rotations = singles(rotations(simd, ends, weights));
    unrolled!(i in 8 => rotations[i].0.store_array(&mut out[i].rotation.0));
}

#[inline(always)]
fn lerp_stream<S: Simd>(simd: S, ends: Ends<Pose3, 8>, at: &Fraction, out: &mut [Pose3; 8]) {
    unrolled!(register in [0, 1, 2, 3, 4] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        store_stream(a + (b - a) * at.t as f32, out, register)
    });
}

/// [`space`] for a matrix to be made of: it goes from the two ends to one register a number.
#[inline(always)]
pub(super) fn space_parts<S: Simd>(
    simd: S,
    ends: Ends<Pose3, 8>,
    dots: &[f32; 8],
    at: &Fraction,
) -> Parts<S> {
    let weights = at.slerp.weights(Eight::load(simd, dots));
    let [x, y, z, _] = transposed(lerps(simd, ends, at, |pose| head(pose, pose.position)));
    let [_, scale @ ..] = transposed(lerps(simd, ends, at, tail));
    Parts { position: [x, y, z], rotation: transposed(rotations(simd, ends, weights)), scale }
}

/// Blends four numbers of each pose, in [`pairs`].
#[inline(always)]
fn lerps<S: Simd, P>(
    simd: S,
    ends: Ends<P, 8>,
    at: &Fraction,
    read: impl Fn(&P) -> [f32; 4],
) -> [Eight<S>; 4] {
    let [a, b] = unrolled!(end in [0, 1] => pairs(simd, ends[end], &read));
    unrolled!(i in [0, 1, 2, 3] => a[i] + (b[i] - a[i]) * at.t as f32)
}

/// The blended quaternions, in [`pairs`].
#[inline(always)]
fn rotations<S: Simd, F>(
    simd: S,
    ends: Ends<Pose3<F>, 8>,
    [from, to]: [Eight<S>; 2],
) -> [Eight<S>; 4] {
    let [a, b] = unrolled!(end in [0, 1] => pairs(simd, ends[end], |pose| &pose.rotation.0));
    let (from, to) = (spread(from), spread(to));
    unrolled!(i in [0, 1, 2, 3] => mix(a[i], b[i], [from[i], to[i]]))
}

#[inline(always)]
pub(super) fn far_plane<S: Simd>(
    simd: S,
    ends: Ends<Pose2<f64>, 8>,
    turns: &[f32; 8],
    at: &Fraction,
    out: &mut [Pose2<f64>; 8],
) {
    let (turns, t) = (Eight::load(simd, turns), at.t as f32);
    let [a, b] = unrolled!(end in [0, 1] => {
        gather(simd, ends[end], |pose| [pose.angle, pose.scale[0], pose.scale[1], 0.0])
    });
    let [x, y] = unrolled!(axis in [1, 2] => a[axis] + (b[axis] - a[axis]) * t);
    for (pose, Four(new)) in out.iter_mut().zip(scatter([a[0] + turns * t, x, y, y])) {
        (pose.angle, pose.scale) = (new[0], [new[1], new[2]]);
    }
    far_positions(simd, ends, at.t, out, |pose| pose.position, |pose| &mut pose.position);
}

#[inline(always)]
pub(super) fn far_space<S: Simd>(
    simd: S,
    ends: Ends<Pose3<f64>, 8>,
    dots: &[f32; 8],
    at: &Fraction,
    out: &mut [Pose3<f64>; 8],
) {
    let rotations = singles(rotations(simd, ends, at.slerp.weights(Eight::load(simd, dots))));
    let scales = singles(lerps(simd, ends, at, tail));
    unrolled!(i in 8 => {
        let [_, scale @ ..] = scales[i].to_array();
        (out[i].rotation.0, out[i].scale) = (rotations[i].to_array(), scale)
    });
    far_positions(simd, ends, at.t, out, |pose| pose.position, |pose| &mut pose.position);
}

/// Blends `f64` positions, two poses to a register.
#[inline(always)]
fn far_positions<S: Simd, P, const N: usize, const COUNT: usize>(
    simd: S,
    ends: Ends<P, COUNT>,
    t: f64,
    out: &mut [P; COUNT],
    read: impl Fn(&P) -> [f64; N],
    write: impl Fn(&mut P) -> &mut [f64; N],
) {
    for first in (0..COUNT).step_by(2) {
        let [a, b] = unrolled!(end in [0, 1] => f64x8::load_array(simd, unrolled!(lane in 8 => {
            if lane % 4 < N { read(&ends[end][first + lane / 4])[lane % 4] } else { 0.0 }
        })));
        let blended = (a + (b - a) * t).to_array();
        unrolled!(half in [0, 1] => write(&mut out[first + half]).copy_from_slice(&blended[4 * half..][..N]));
    }
}
