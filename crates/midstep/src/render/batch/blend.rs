//! The blend of a register of poses, given their [links](super::link).
//!
//! Each kernel uses the same operations as `interpolate_drawn` does for poses that have a link.

use core::hint::black_box;

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

use super::stream::{Numbers, POSE_OF_LANE, load_stream, store_stream, stream_lanes};
use super::transpose::{gather, scatter, unrolled};
use crate::simd::{Eight, Four, Lanes, WIDTH, Wide};
use crate::value::slerp::{Slerp, mix};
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
    pub(in crate::render) fn new(t: f64) -> Self {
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
    unrolled!(register in [0, 1, 2, 3, 4] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        let angles = stream_lanes::<S, Pose2>(simd, register, Pose2::TURN);
        store_stream(a + Wide::select(angles, turns, (b - a) * at.t as f32), out, register)
    });
}

/// Lerps every number, and then writes the rotations again. That takes no shuffle at all.
#[inline(always)]
pub(super) fn space<S: Simd>(
    simd: S,
    ends: Ends<Pose3>,
    dots: &[f32; WIDTH],
    at: &Fraction,
    out: &mut [Pose3; WIDTH],
) {
    let weights = weights(simd, dots, at);
    unrolled!(register in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        store_stream(a + (b - a) * at.t as f32, out, register)
    });
    // If the compiler sees what is overwritten, it cuts those lanes out of the whole stores above.
    rotations(simd, ends, black_box(&weights), black_box(out));
}

#[inline(always)]
fn weights<S: Simd>(simd: S, dots: &[f32; WIDTH], at: &Fraction) -> [[f32; WIDTH]; 3] {
    let weights = at.slerp.weights(Wide::load(simd, dots));
    unrolled!(i in [0, 1, 2] => weights[i].to_array())
}

#[inline(always)]
fn rotations<S: Simd, F>(
    simd: S,
    ends: Ends<Pose3<F>>,
    weights: &[[f32; WIDTH]; 3],
    out: &mut [Pose3<F>; WIDTH],
) {
    unrolled!(pose => {
        let [a, b] = unrolled!(end in [0, 1] => Four::load(simd, &ends[end][pose].rotation.0));
        let weights = unrolled!(i in [0, 1, 2] => a.splat(weights[i][pose]));
        out[pose].rotation.0 = mix(a, b, weights).to_array()
    });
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
    ends: Ends<Pose3<f64>>,
    dots: &[f32; WIDTH],
    at: &Fraction,
    out: &mut [Pose3<f64>; WIDTH],
) {
    rotations(simd, ends, black_box(&weights(simd, dots, at)), out);
    for (index, out) in out.iter_mut().enumerate() {
        let [a, b] = unrolled!(end in [0, 1] => {
            let Pose3 { rotation, scale: [x, y, z], .. } = ends[end][index];
            Four::load(simd, &[rotation.0[3], x, y, z])
        });
        let [_, x, y, z] = (a + (b - a) * at.t as f32).to_array();
        out.scale = [x, y, z];
    }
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
