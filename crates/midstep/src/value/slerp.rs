//! Slerp with no trigonometry, for one rotation or a register of them.
//!
//! Slerp is a normalised lerp at a corrected fraction. With `s = 2t - 1` and `h` half the angle
//! between the two quaternions, that fraction is `(1 + tan(s h) / tan(h)) / 2`, and the ratio of
//! tangents is Euler's continued fraction in `z = tan²(h)`:
//!
//! ```text
//! s / (1 + c1 z / (1 + c2 z / (1 + ...)))      ck = (k² - s²) / (4k² - 1)
//! ```
//!
//! The short way round has `z` at most 1, where each level divides the error by 5.8; eight leave
//! less than `f32` rounding does. `z` comes from the chord and not the dot product, so small angles
//! lose nothing, and equal rotations or `t` = 0 give back the first unchanged.

use crate::simd::Lanes;

const LEVELS: usize = 8;

/// The part of a slerp that depends only on `t`, which must be in 0..=1.
#[derive(Clone, Copy)]
pub(crate) struct Slerp {
    half_s: f32,
    levels: [f32; LEVELS],
}

impl Slerp {
    #[inline(always)]
    pub(crate) fn new(t: f32) -> Self {
        let s = 2.0 * t - 1.0;
        let mut levels = [0.0; LEVELS];
        for (index, level) in levels.iter_mut().enumerate() {
            let k_squared = ((index + 1) * (index + 1)) as f32;
            *level = (k_squared - s * s) * (1.0 / (4.0 * k_squared - 1.0));
        }
        Self { half_s: 0.5 * s, levels }
    }

    /// Blends unit quaternions.
    #[inline(always)]
    pub(crate) fn blend<L: Lanes>(&self, a: [L; 4], b: [L; 4]) -> [L; 4] {
        let one = a[0].splat(1.0);
        let side = L::select(dot(a, b).less(one.splat(0.0)), -one, one);
        let chord =
            [b[0] * side - a[0], b[1] * side - a[1], b[2] * side - a[2], b[3] * side - a[3]];
        let chord_squared = dot(chord, chord);
        let z = chord_squared / (one.splat(4.0) - chord_squared);

        // The fraction from its deepest level up, as a ratio, so that it takes one division.
        let (mut above, mut below) = (one, one);
        for level in self.levels.iter().rev() {
            (above, below) = (below, below + z * *level * above);
        }
        let u = above / below * self.half_s + 0.5;

        let scale = one / (one - u * (one - u) * chord_squared).sqrt();
        [
            (a[0] + u * chord[0]) * scale,
            (a[1] + u * chord[1]) * scale,
            (a[2] + u * chord[2]) * scale,
            (a[3] + u * chord[3]) * scale,
        ]
    }
}

#[inline(always)]
pub(crate) fn dot<L: Lanes>(a: [L; 4], b: [L; 4]) -> L {
    (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3])
}
