//! The blend of a register of poses.
//!
//! Each kernel does the usual case with the same operations as `interpolate_drawn`. It returns
//! `false`, with `out` unfinished, if a scale flips, a difference is not finite, or two angles are
//! nearly a turn and a half apart.

use core::f32::consts::{PI, TAU};
use core::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u32x16};

use super::transpose::{
    Numbers, gather, load_stream, scatter, store_stream, stream_lanes, unrolled,
};
use crate::simd::{Lanes, WIDTH, Wide};
use crate::value::slerp::Slerp;
use crate::{Pose2, Pose3};

/// The poses at the two ends.
pub(super) type Ends<'a, P> = [&'a [P; WIDTH]; 2];

/// Under the turn and a half from which one wrap is not enough, in radians.
const NEAR_ANGLES: f32 = 9.0;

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

impl Numbers for Pose2 {
    const COUNT: usize = 5;

    #[inline]
    fn number(&self, part: usize) -> f32 {
        match part {
            ..2 => self.position[part],
            2 => self.angle,
            _ => self.scale[part - 3],
        }
    }

    #[inline]
    fn number_mut(&mut self, part: usize) -> &mut f32 {
        match part {
            ..2 => &mut self.position[part],
            2 => &mut self.angle,
            _ => &mut self.scale[part - 3],
        }
    }
}

impl Numbers for Pose3 {
    const COUNT: usize = 10;

    #[inline]
    fn number(&self, part: usize) -> f32 {
        match part {
            ..3 => self.position[part],
            3..7 => self.rotation.0[part - 3],
            _ => self.scale[part - 7],
        }
    }

    #[inline]
    fn number_mut(&mut self, part: usize) -> &mut f32 {
        match part {
            ..3 => &mut self.position[part],
            3..7 => &mut self.rotation.0[part - 3],
            _ => &mut self.scale[part - 7],
        }
    }
}

/// `f32` poses need no transposing: they are blended as one stream of numbers, in which the lanes
/// that hold an angle or a scale are known beforehand.
#[inline(always)]
pub(super) fn plane<S: Simd>(
    simd: S,
    ends: Ends<Pose2>,
    at: &Fraction,
    out: &mut [Pose2; WIDTH],
) -> bool {
    let mut blend = Blend::new(simd, at.t);
    unrolled!(register in [0, 1, 2, 3, 4] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        blend.check_scales(a, b, stream_lanes::<S, Pose2>(simd, register, 3..5));
        let angles = stream_lanes::<S, Pose2>(simd, register, 2..3);
        store_stream(blend.numbers_and_angles(a, b, angles), out, register)
    });
    blend.was_usual()
}

/// The rotations go through the stream too, and are then overwritten.
#[inline(always)]
pub(super) fn space<S: Simd>(
    simd: S,
    ends: Ends<Pose3>,
    at: &Fraction,
    out: &mut [Pose3; WIDTH],
) -> bool {
    let mut blend = Blend::new(simd, at.t);
    let rotations = slerp(simd, ends, at);
    unrolled!(register in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] => {
        let (a, b) = (load_stream(simd, ends[0], register), load_stream(simd, ends[1], register));
        blend.check_scales(a, b, stream_lanes::<S, Pose3>(simd, register, 7..10));
        store_stream(blend.numbers(a, b), out, register)
    });
    // Without the barrier the compiler drops the overwritten lanes, and with them the whole stores.
    store_rotations(rotations, black_box(out));
    blend.was_usual()
}

#[inline(always)]
pub(super) fn far_plane<S: Simd>(
    simd: S,
    ends: Ends<Pose2<f64>>,
    at: &Fraction,
    out: &mut [Pose2<f64>; WIDTH],
) -> bool {
    let mut blend = Blend::new(simd, at.t);
    let [a, b] = unrolled!(end in [0, 1] => gather(simd, ends[end], |pose| [pose.angle, pose.scale[0], pose.scale[1], 0.0]));
    let all = Mask::splat(simd, true);
    let [x, y] = unrolled!(axis in [1, 2] => {
        blend.check_scales(a[axis], b[axis], all);
        blend.numbers(a[axis], b[axis])
    });
    let angle = blend.numbers_and_angles(a[0], b[0], all);
    scatter([angle, x, y, y], out, |pose, new| {
        (pose.angle, pose.scale) = (new[0], [new[1], new[2]])
    });
    blend.was_usual()
        & far_positions(simd, ends, at.t, out, |pose| pose.position, |pose| &mut pose.position)
}

#[inline(always)]
pub(super) fn far_space<S: Simd>(
    simd: S,
    ends: Ends<Pose3<f64>>,
    at: &Fraction,
    out: &mut [Pose3<f64>; WIDTH],
) -> bool {
    let mut blend = Blend::new(simd, at.t);
    let [a, b] = unrolled!(end in [0, 1] => gather(simd, ends[end], |pose| [pose.rotation.0[3], pose.scale[0], pose.scale[1], pose.scale[2]]));
    let [x, y, z] = unrolled!(axis in [1, 2, 3] => {
        blend.check_scales(a[axis], b[axis], Mask::splat(simd, true));
        blend.numbers(a[axis], b[axis])
    });
    scatter([x, y, z, z], out, |pose, new| pose.scale = [new[0], new[1], new[2]]);
    store_rotations(slerp(simd, ends, at), out);
    blend.was_usual()
        & far_positions(simd, ends, at.t, out, |pose| pose.position, |pose| &mut pose.position)
}

#[inline(always)]
fn slerp<S: Simd, F>(simd: S, ends: Ends<Pose3<F>>, at: &Fraction) -> [Wide<S>; 4] {
    let [a, b] = unrolled!(end in [0, 1] => gather(simd, ends[end], |pose| &pose.rotation.0));
    at.slerp.blend(a, b)
}

#[inline(always)]
fn store_rotations<S: Simd, F>(rotations: [Wide<S>; 4], out: &mut [Pose3<F>; WIDTH]) {
    scatter(rotations, out, |pose, xyzw| xyzw.store_array(&mut pose.rotation.0));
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
) -> bool {
    let mut spans = f64x8::splat(simd, 0.0);
    for first in (0..WIDTH).step_by(2) {
        let [a, b] = unrolled!(end in [0, 1] => f64x8::load_array(simd, unrolled!(lane in [0, 1, 2, 3, 4, 5, 6, 7] => {
            if lane % 4 < N { read(&ends[end][first + lane / 4])[lane % 4] } else { 0.0 }
        })));
        spans += b - a;
        let blended = (a + (b - a) * t).to_array();
        unrolled!(half in [0, 1] => write(&mut out[first + half]).copy_from_slice(&blended[4 * half..][..N]));
    }
    spans.is_finite().all_true()
}

type Mask<S> = <Wide<S> as Lanes>::Mask;

/// Blends registers, and notes whether any lane was outside the usual case.
struct Blend<S: Simd> {
    t: Wide<S>,
    /// The sum of all differences, which is not finite if any of them is not.
    spans: Wide<S>,
    /// The sign bit is set where a scale has changed sign.
    flips: u32x16<S>,
    far_angles: Mask<S>,
}

impl<S: Simd> Blend<S> {
    #[inline(always)]
    fn new(simd: S, t: f64) -> Self {
        let spans = Wide::load(simd, &[0.0; WIDTH]);
        Self {
            t: spans.splat(t as f32),
            spans,
            flips: u32x16::splat(simd, 0),
            far_angles: Mask::splat(simd, false),
        }
    }

    #[inline(always)]
    fn check_scales(&mut self, a: Wide<S>, b: Wide<S>, scales: Mask<S>) {
        self.flips |= (a.0.to_bits() ^ b.0.to_bits())
            & scales.select(u32x16::splat(a.0.simd, 1 << 31), u32x16::splat(a.0.simd, 0));
    }

    #[inline(always)]
    fn numbers(&mut self, a: Wide<S>, b: Wide<S>) -> Wide<S> {
        self.spans = self.spans + (b - a);
        a + self.t * (b - a)
    }

    #[inline(always)]
    fn numbers_and_angles(&mut self, a: Wide<S>, b: Wide<S>, angles: Mask<S>) -> Wide<S> {
        let span = b - a;
        let [limit, half] = unrolled!(i in [0, 1] => Wide::select(angles, a.splat([NEAR_ANGLES, PI][i]), a.splat(f32::MAX)));
        self.far_angles |= !span.abs().less(limit);
        let wraps = half.less(span) | span.less_or_equal(-half);
        a + self.t * Wide::select(wraps, span - a.splat(TAU).copysign(span), span)
    }

    #[inline(always)]
    fn was_usual(&self) -> bool {
        !Wide::any(self.far_angles | self.flips.simd_ne(0) | !self.spans.0.is_finite())
    }
}
