//! A stretch's parameter as a polynomial in distance.
//!
//! The polynomial, of degree 9, passes through the even points of a [`Survey`] and is checked at the
//! odd ones. The survey has twice its degree and the same singularities, at the zeros of the speed,
//! so wherever the fit is good enough the length is far better.

use core::ops::{Add, Mul, Neg, Sub};

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use super::survey::{GAPS, NODES, Survey};

const TERMS: usize = GAPS / 2 - 1;

/// How a stretch's parameter departs from constant speed. `f32` is enough, since the departure
/// shrinks with the stretch and the fit is checked after rounding.
///
/// Powers n and n + 4 lie side by side, so that one SIMD operation works on both.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit([[f32; 2]; TERMS / 2]);

impl Fit {
    /// The parameter, from `from` to `from + 2 half`, at a distance scaled to run from 0 to 2.
    #[inline(always)]
    pub(super) fn parameter(&self, distance: f64, from: f64, half: f64) -> f64 {
        let terms = core::array::from_fn(|n| self.0[n % (TERMS / 2)][n / (TERMS / 2)].into());
        parameter(&terms, distance, from, half)
    }
}

/// [`Fit::parameter`], for one `f64` or several side by side.
#[inline(always)]
fn parameter<N>(terms: &[N; TERMS], distance: N, from: f64, half: f64) -> N
where
    N: Copy + Add<Output = N> + Mul<Output = N> + Neg<Output = N>,
    N: Add<f64, Output = N> + Sub<f64, Output = N> + Mul<f64, Output = N>,
{
    let [a, b, c, d, e, f, g, h] = *terms;
    let x = distance - 1.0;
    let square = x * x;
    let (low, high) = ((a + b * x) + (c + d * x) * square, (e + f * x) + (g + h * x) * square);
    let even_pace = distance * half;
    let bow = even_pace * (-distance + 2.0);
    (even_pace + from) + (low * bow + high * (bow * (square * square)))
}

/// The fits of the four stretches of a survey.
pub(super) struct Fits<S: Simd> {
    terms: [f64x4<S>; TERMS],
    /// A bit for each lane, set if every check point is within its tolerance.
    good: u64,
}

impl<S: Simd> Fits<S> {
    #[inline(always)]
    pub(super) fn new(survey: &Survey<S>, tolerances: f64x4<S>) -> Self {
        let two = f64x4::splat(tolerances.simd, 2.0);
        let scale = two / survey.lengths();
        let (mut xs, mut terms) = ([two; TERMS], [two; TERMS]);
        for index in 0..TERMS {
            let node = 2 * index + 2;
            let distance = survey.distances[node] * scale;
            xs[index] = distance - 1.0;
            terms[index] = (-xs[index] + NODES[node]) / (distance * (two - distance));
        }
        // Newton's divided differences, then multiplied out into powers (Bjorck-Pereyra).
        for order in 1..TERMS {
            for index in (order..TERMS).rev() {
                terms[index] = (terms[index] - terms[index - 1]) / (xs[index] - xs[index - order]);
            }
        }
        for order in (0..TERMS - 1).rev() {
            for index in order..TERMS - 1 {
                terms[index] -= xs[order] * terms[index + 1];
            }
        }
        for term in &mut terms {
            for lane in term.iter_mut() {
                *lane = f64::from(*lane as f32);
            }
        }

        let mut good = u64::MAX;
        for node in (1..GAPS).step_by(2) {
            let miss = parameter(&terms, survey.distances[node] * scale, -1.0, 1.0) - NODES[node];
            good &= (miss.abs() * survey.fastest).simd_le(tolerances).to_bitmask();
        }
        Self { terms, good }
    }

    /// One stretch's fit, if it is good enough.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Option<Fit> {
        let term = |power: usize| self.terms[power][lane] as f32;
        (self.good >> lane & 1 == 1)
            .then(|| Fit(core::array::from_fn(|n| [term(n), term(n + TERMS / 2)])))
    }
}
