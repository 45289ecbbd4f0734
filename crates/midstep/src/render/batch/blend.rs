//! The blend of a register of poses, given their [links](super::link).
//!
//! Each kernel uses the same operations as `interpolate_drawn` does for poses that have a link.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f64x8};

use super::stream::{Numbers, POSE_OF_LANE, load_stream, spread, store_stream, stream_lanes};
use super::transpose::{gather, scatter, unrolled};
use crate::simd::{Lanes, WIDTH, Wide};
use crate::value::slerp::{Slerp, mix};
use crate::{Pose2, Pose3};

/// The poses at the two ends.
pub(super) type Ends<'a, P> = [&'a [P; WIDTH]; 2];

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
    ends: Ends<Pose2>,
    turns: Wide<S>,
    at: &Fraction,
    out: &mut [Pose2; WIDTH],
) {
    let (simd, turns) = (turns.0.simd, turns.to_array());
    let turns = Wide::load(simd, &unrolled!(lane => turns[POSE_OF_LANE[lane]]));
    unrolled!(register in [0, 1, 2, 3, 4] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        let angles = stream_lanes::<S, Pose2>(simd, register, Pose2::TURN);
        store_stream(a + Wide::select(angles, turns, b - a) * at.t as f32, out, register)
    });
}

#[inline(always)]
pub(super) fn space<S: Simd>(
    ends: Ends<Pose3>,
    dots: Wide<S>,
    at: &Fraction,
    out: &mut [Pose3; WIDTH],
) {
    let (simd, slerp) = (dots.0.simd, at.slerp.weights(dots));
    let lerp = [dots.splat(1.0), dots.splat(1.0), dots.splat(at.t as f32)];
    unrolled!(register in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        let weights = unrolled!(i in [0, 1, 2] => spread::<S, Pose3>(slerp[i], register, lerp[i]));
        store_stream(mix(a, b, weights), out, register)
    });
}

#[inline(always)]
pub(super) fn far_plane<S: Simd>(
    ends: Ends<Pose2<f64>>,
    turns: Wide<S>,
    at: &Fraction,
    out: &mut [Pose2<f64>; WIDTH],
) {
    let (simd, t) = (turns.0.simd, at.t as f32);
    let [a, b] = unrolled!(end in [0, 1] => {
        gather(simd, ends[end], |pose| [pose.angle, pose.scale[0], pose.scale[1], 0.0])
    });
    let [x, y] = unrolled!(axis in [1, 2] => a[axis] + (b[axis] - a[axis]) * t);
    for (pose, new) in out.iter_mut().zip(scatter([a[0] + turns * t, x, y, y])) {
        (pose.angle, pose.scale) = (new[0], [new[1], new[2]]);
    }
    far_positions(simd, ends, at.t, out, |pose| pose.position, |pose| &mut pose.position);
}

#[inline(always)]
pub(super) fn far_space<S: Simd>(
    ends: Ends<Pose3<f64>>,
    dots: Wide<S>,
    at: &Fraction,
    out: &mut [Pose3<f64>; WIDTH],
) {
    let (simd, weights) = (dots.0.simd, at.slerp.weights(dots));
    let [a, b] = unrolled!(end in [0, 1] => gather(simd, ends[end], |pose| &pose.rotation.0));
    let rotations = scatter(unrolled!(i in [0, 1, 2, 3] => mix(a[i], b[i], weights)));
    unrolled!(i => rotations[i].store_array(&mut out[i].rotation.0));
    for (index, out) in out.iter_mut().enumerate() {
        let [a, b] = unrolled!(end in [0, 1] => {
            let Pose3 { rotation, scale: [x, y, z], .. } = ends[end][index];
            f32x4::load_array(simd, [rotation.0[3], x, y, z])
        });
        let scale = a + (b - a) * at.t as f32;
        out.scale = [scale[1], scale[2], scale[3]];
    }
    far_positions(simd, ends, at.t, out, |pose| pose.position, |pose| &mut pose.position);
}

/// Blends `f64` positions, two poses to a register.
#[inline(always)]
fn far_positions<S: Simd, P, const N: usize>(
    simd: S,
    ends: Ends<P>,
    t: f64,
    out: &mut [P; WIDTH],
    read: impl Fn(&P) -> [f64; N],
    write: impl Fn(&mut P) -> &mut [f64; N],
) {
    for first in (0..WIDTH).step_by(2) {
        let [a, b] = unrolled!(end in [0, 1] => f64x8::load_array(simd, unrolled!(lane in [0, 1, 2, 3, 4, 5, 6, 7] => {
            if lane % 4 < N { read(&ends[end][first + lane / 4])[lane % 4] } else { 0.0 }
        })));
        let blended = (a + (b - a) * t).to_array();
        unrolled!(half in [0, 1] => write(&mut out[first + half]).copy_from_slice(&blended[4 * half..][..N]));
    }
}
