//! The part of a blend that does not depend on the frame, and so is done once a tick.
//!
//! The link of two poses is one number: the turn between their angles, or the dot product of their
//! quaternions. There is none if a scale flips or a difference is not finite; those rare poses are
//! blended one at a time, and the kernels need no checks.

use core::f32::consts::{PI, TAU};

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::blend::Ends;
use super::stream::{LANE_OF_POSE, Numbers, load_stream, stream_lanes};
use super::transpose::{gather, unrolled};
use crate::simd::{Lanes, Wide};
use crate::value::{angle, slerp};
use crate::{Displace, Float, Interpolate, Pose2, Pose3};

/// Under the turn and a half from which one wrap is not enough, in radians.
const NEAR_ANGLES: f32 = 9.0;

#[inline]
pub(super) fn plane<F: Float>(a: &Pose2<F>, b: &Pose2<F>) -> Option<f32> {
    let turn = angle::shortest_turn(a.angle, b.angle);
    (is_plain([a.position, b.position], [a.scale, b.scale]) && turn.is_finite()).then_some(turn)
}

#[inline]
pub(super) fn space<F: Float>(a: &Pose3<F>, b: &Pose3<F>) -> Option<f32> {
    let dot = slerp::link(a.rotation.0, b.rotation.0);
    (is_plain([a.position, b.position], [a.scale, b.scale]) && dot.is_finite()).then_some(dot)
}

#[inline]
fn is_plain<F: Float, const N: usize>(position: [[F; N]; 2], [a, b]: [[f32; N]; 2]) -> bool {
    let flips = (0..N).fold(0, |flips, i| flips | (a[i].to_bits() ^ b[i].to_bits())) >> 31;
    position[0].delta_to(&position[1]).all_finite() & a.delta_to(&b).all_finite() & (flips == 0)
}

/// [`plane`] for a register of poses. It gives up on angles that are far apart.
#[inline(always)]
pub(super) fn planes<S: Simd>(simd: S, ends: Ends<Pose2>) -> Option<Wide<S>> {
    let mut turn = Wide::load(simd, &[0.0; _]);
    unrolled!(register in [0, 1, 2, 3, 4] => {
        let span = load_stream(simd, ends[1], register) - load_stream(simd, ends[0], register);
        turn = Wide::select(stream_lanes::<S, Pose2>(simd, register, Pose2::TURN), span, turn);
    });
    let (half, turn) = (turn.splat(PI), turn.to_array());
    let turn = Wide::load(simd, &unrolled!(pose => turn[LANE_OF_POSE[pose]]));
    let wraps = half.less(turn) | turn.less_or_equal(-half);
    let plain = are_plain(simd, ends) && !Wide::any(turn.splat(NEAR_ANGLES).less(turn.abs()));
    plain.then_some(Wide::select(wraps, turn - turn.splat(TAU).copysign(turn), turn))
}

/// [`space`] for a register of poses.
#[inline(always)]
pub(super) fn spaces<S: Simd>(simd: S, ends: Ends<Pose3>) -> Option<Wide<S>> {
    let [low, high] = unrolled!(half in [0, 1] => {
        let [a, b] = unrolled!(end in [0, 1] => {
            gather(simd, &ends[end].as_chunks().0[half], |pose| &pose.rotation.0)
        });
        slerp::link(a, b).0
    });
    are_plain(simd, ends).then_some(Wide(low.combine(high)))
}

#[inline(always)]
fn are_plain<S: Simd, P: Numbers>(simd: S, ends: Ends<P>) -> bool {
    let (none, sign) = (u32x16::splat(simd, 0), u32x16::splat(simd, 1 << 31));
    // The sum of the differences is not finite if any of them is not.
    let (mut sum, mut flips) = (Wide::load(simd, &[0.0; _]), none);
    unrolled!(register in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] => if register < P::COUNT {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        let scales = stream_lanes::<S, P>(simd, register, P::TURN.end..P::COUNT);
        sum = sum + (b - a);
        flips |= (a.0.to_bits() ^ b.0.to_bits()) & scales.select(sign, none);
    });
    (sum.0.is_finite() & flips.simd_eq(none)).all_true()
}
