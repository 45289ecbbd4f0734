//! Measuring stretches of curves, four at a time.
//!
//! The speed is sampled at 19 Chebyshev points and integrated up to each (Clenshaw-Curtis). Each
//! stretch has a lane to itself, so its result does not depend on the others or on the machine.

use core::f64::consts::PI;

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use super::segment::Segment;
use crate::simd::dispatch;

pub(super) const LANES: usize = 4;
pub(super) const GAPS: usize = 18;
/// The number of nodes on each side of the middle one.
const SIDE: usize = GAPS / 2;

/// The cosine of `steps` times pi / [`GAPS`], by its Taylor series.
const fn cosine(steps: usize) -> f64 {
    let steps = steps % (2 * GAPS);
    let steps = if steps > GAPS { 2 * GAPS - steps } else { steps };
    let x = (GAPS as f64 / 2.0 - steps as f64) * PI / GAPS as f64;
    let (mut sum, mut power) = (1.0, 25.0);
    while power > 1.0 {
        sum = 1.0 - sum * x * x / (power * (power - 1.0));
        power -= 2.0;
    }
    if steps.is_multiple_of(GAPS) { x.signum() } else { x * sum }
}

/// The sample points, rising from -1 to 1.
pub(super) const NODES: [f64; GAPS + 1] = {
    let (mut nodes, mut node) = ([0.0; GAPS + 1], 0);
    while node <= GAPS {
        nodes[node] = -cosine(node);
        node += 1;
    }
    nodes
};

/// The integral of the Chebyshev polynomial of order `k`, from `cosine(node)` up to 1.
const fn chebyshev_integral(k: usize, node: usize) -> f64 {
    let above = (1.0 - cosine((k + 1) * node)) / (k + 1) as f64;
    match k {
        0 => above,
        1 => above / 2.0,
        _ => (above - (1.0 - cosine((k - 1) * node)) / (k - 1) as f64) / 2.0,
    }
}

/// A sample's share of the integral from 0 to a node.
const fn share(sample: usize, node: usize) -> f64 {
    const fn halved_at_ends(index: usize) -> f64 {
        if index.is_multiple_of(GAPS) { 0.5 } else { 1.0 }
    }
    let (mut sum, mut k) = (0.0, 0);
    while k <= GAPS {
        let integral = chebyshev_integral(k, node) - chebyshev_integral(k, SIDE);
        sum += halved_at_ends(k) * cosine(k * sample) * integral;
        k += 1;
    }
    sum * halved_at_ends(sample) / SIDE as f64
}

/// The nodes lie in pairs about the middle, which halves the work. `WEIGHTS[pair][n]` multiplies the
/// sum and the difference of a pair's speeds, for the distance from the middle to pair `n`.
static WEIGHTS: [[[f64; 2]; SIDE]; SIDE] = {
    let (mut weights, mut cell) = ([[[0.0; 2]; SIDE]; SIDE], 0);
    while cell < SIDE * SIDE {
        let (pair, n) = (cell / SIDE, cell % SIDE);
        let ahead = share(SIDE + 1 + pair, SIDE + 1 + n);
        let behind = share(SIDE - 1 - pair, SIDE + 1 + n);
        weights[pair][n] = [0.5 * (ahead + behind), 0.5 * (ahead - behind)];
        cell += 1;
    }
    weights
};

/// The part of a curve whose parameter runs from `from` to `from + 2 half`.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub(super) segment: &'a Segment,
    pub(super) from: f64,
    pub(super) half: f64,
}

impl Stretch<'_> {
    pub(super) fn length(self) -> f64 {
        dispatch!(simd => Survey::new(simd, [self; LANES]).lengths()[0])
    }
}

/// The distances along four stretches at their sample points.
pub(super) struct Survey<S: Simd> {
    pub(super) distances: [f64x4<S>; GAPS + 1],
    /// The greatest speed, by a parameter that runs from 0 to 2.
    pub(super) fastest: f64x4<S>,
}

impl<S: Simd> Survey<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, stretches: [Stretch<'_>; LANES]) -> Self {
        let zero = f64x4::splat(simd, 0.0);
        let (mut from, mut half, mut hodograph) = (zero, zero, [[zero; 3]; 3]);
        for (lane, stretch) in stretches.iter().enumerate() {
            (from[lane], half[lane]) = (stretch.from, stretch.half);
            for (index, point) in stretch.segment.hodograph.iter().enumerate() {
                for axis in 0..3 {
                    hodograph[axis][index][lane] = point[axis];
                }
            }
        }

        // The velocity is `p + q x + r x²`, for an `x` that runs from -1 to 1.
        let (t, [mut p, mut q, mut r]) = (from + half, [[zero; 3]; 3]);
        for (axis, [a, b, c]) in hodograph.into_iter().enumerate() {
            let (early, late) = (a + (b - a) * t, b + (c - b) * t);
            p[axis] = (early + (late - early) * t) * half;
            q[axis] = (late - early) * (half * half * 2.0);
            r[axis] = ((c - b) - (b - a)) * (half * half * half);
        }

        let middle = length(p);
        let (mut pairs, mut fastest) = ([[zero; 2]; SIDE], middle);
        for (pair, &x) in pairs.iter_mut().zip(&NODES[SIDE + 1..]) {
            let (mut ahead, mut behind) = (p, p);
            for axis in 0..3 {
                let (even, odd) = (p[axis] + r[axis] * (x * x), q[axis] * x);
                (ahead[axis], behind[axis]) = (even + odd, even - odd);
            }
            let (ahead, behind) = (length(ahead), length(behind));
            fastest = fastest.max(ahead.max(behind));
            // The middle speed is integrated apart, so that a constant one gives an exact length.
            *pair = [(ahead - middle) + (behind - middle), ahead - behind];
        }

        let mut distances = [zero; GAPS + 1];
        for n in 0..SIDE {
            let (mut even, mut odd) = (zero, zero);
            for (&[sum, difference], weights) in pairs.iter().zip(&WEIGHTS) {
                even += sum * weights[n][0];
                odd += difference * weights[n][1];
            }
            even += middle * NODES[SIDE + 1 + n];
            (distances[SIDE + 1 + n], distances[SIDE - 1 - n]) = (odd + even, odd - even);
        }
        let start = distances[0];
        for distance in &mut distances {
            *distance -= start;
        }
        Self { distances, fastest }
    }

    #[inline(always)]
    pub(super) fn lengths(&self) -> f64x4<S> {
        self.distances[GAPS]
    }
}

#[inline(always)]
fn length<S: Simd>([x, y, z]: [f64x4<S>; 3]) -> f64x4<S> {
    (x * x + y * y + z * z).sqrt()
}
