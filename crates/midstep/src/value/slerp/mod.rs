//! Slerp with no trigonometry, division or branch, for one rotation or a register of them.
//!
//! With `s = 2t - 1`, `h` half the angle between the two quaternions and `e = 1 - |a . b|`:
//!
//! ```text
//! slerp = a cos(s h) / cos(h)  +  (b - a) (cos(s h) / cos(h) + sin(s h) / sin(h)) / 2
//!
//! cos(s h) / cos(h) =    1 + (1 - s²) e C(e, s²)
//! sin(s h) / sin(h) = s (1 + (1 - s²) e S(e, s²))
//! ```
//!
//! `C` and `S` are smooth over the short way round, and are [fitted](fit) by polynomials. A batch
//! shares `t`, so it sums the powers of `s²` once. The result is worked out as `a` plus a change, so
//! `t` = 0 and equal rotations give back the first unchanged.

mod fit;

use fit::{COSINE, SINE, TERMS};

use crate::simd::Lanes;

/// Below this `e` is as much the rounding of the two lengths as it is an angle, and a plain lerp is
/// exact to `f32` precision.
const STRAIGHT: f32 = 1e-6;

/// Stands for the dot product of two equal quaternions, whose blend is straight whatever their length.
pub(crate) const UNTURNED: f32 = 2.0;

/// The part of a slerp that depends only on `t`, which must be in 0..=1.
#[derive(Clone, Copy)]
pub(crate) struct Slerp {
    t: f32,
    /// The weight of `a` is 1 plus `e` times this polynomial in `e`.
    start: [f32; TERMS],
    /// The weight of `b - a` is `t` plus `e` times this one.
    chord: [f32; TERMS],
}

impl Slerp {
    #[inline(always)]
    pub(crate) fn new(t: f32) -> Self {
        let s = 2.0 * t - 1.0;
        let (s2, ends) = (s * s, 4.0 * t * (1.0 - t));
        let (mut start, mut chord) = ([0.0; TERMS], [0.0; TERMS]);
        for k in 0..TERMS {
            let cosine =
                (COSINE[0][k] + COSINE[1][k] * s2) + (COSINE[2][k] + COSINE[3][k] * s2) * (s2 * s2);
            let sine = (SINE[0][k] + SINE[1][k] * s2) + (SINE[2][k] + SINE[3][k] * s2) * (s2 * s2);
            (start[k], chord[k]) = (ends * cosine, 0.5 * ends * (cosine + s * sine));
        }
        Self { t, start, chord }
    }

    /// What [`mix`] needs for two quaternions with this dot product.
    #[inline(always)]
    pub(crate) fn weights<L: Lanes>(&self, dot: L) -> [L; 2] {
        let e = dot.splat(1.0) - dot.abs();
        let bend = L::select(is_straight(dot), dot.splat(0.0), e);
        let chord = estrin(e, &self.chord) * bend + self.t;
        [estrin(e, &self.start) * bend - chord, towards(dot, chord)]
    }
}

/// Blends two unit quaternions, with the bits that a batch gives. Most bodies do not turn, and need
/// no polynomials.
#[inline(always)]
pub(crate) fn blend(a: [f32; 4], b: [f32; 4], t: f32) -> [f32; 4] {
    let dot = dot(a, b);
    let weights = if is_straight(dot) || a == b || t.to_bits() == 0 {
        [0.0 - t, towards(dot, t)]
    } else {
        Slerp::new(t).weights(dot)
    };
    [
        mix(a[0], b[0], weights),
        mix(a[1], b[1], weights),
        mix(a[2], b[2], weights),
        mix(a[3], b[3], weights),
    ]
}

#[inline(always)]
fn is_straight<L: Lanes>(dot: L) -> L::Mask {
    (dot.splat(1.0) - dot.abs()).less(dot.splat(STRAIGHT))
}

/// The weight of `b`, negated if that is the short way round.
#[inline(always)]
fn towards<L: Lanes>(dot: L, weight: L) -> L {
    // Adding 0 turns -0 into +0: `b` is negated only when the product is below zero.
    weight.copysign(dot + 0.0)
}

/// One component of a slerp. With the weights `[-t, t]` it is a lerp.
#[inline(always)]
pub(crate) fn mix<L: Lanes>(a: L, b: L, [from, to]: [L; 2]) -> L {
    a + (a * from + b * to)
}

/// A polynomial by Estrin's scheme, whose chain of dependent steps is half as long as Horner's.
#[inline(always)]
fn estrin<L: Lanes>(x: L, c: &[f32; TERMS]) -> L {
    let x2 = x * x;
    let low = (x * c[1] + c[0]) + (x * c[3] + c[2]) * x2;
    let high = (x * c[5] + c[4]) + (x * c[7] + c[6]) * x2;
    low + high * (x2 * x2)
}

/// What [`Slerp::weights`] needs of two quaternions: their dot product, or [`UNTURNED`].
#[inline(always)]
pub(crate) fn link<L: Lanes>(a: [L; 4], b: [L; 4]) -> L {
    let equal = (a[0].equal(b[0]) & a[1].equal(b[1])) & (a[2].equal(b[2]) & a[3].equal(b[3]));
    L::select(equal, a[0].splat(UNTURNED), dot(a, b))
}

#[inline(always)]
fn dot<L: Lanes>(a: [L; 4], b: [L; 4]) -> L {
    (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3])
}
