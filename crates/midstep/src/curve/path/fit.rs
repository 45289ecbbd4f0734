//! Measuring a stretch of a curve, and fitting its parameter as a polynomial in distance.
//!
//! The speed is sampled at 19 Chebyshev points and integrated up to each (Clenshaw-Curtis). The
//! polynomial, of degree 9, passes through the even points and is checked at the odd ones. The
//! integral has twice its degree and the same singularities, at the zeros of the speed, so
//! wherever the fit is good enough the length is far better.

use core::f64::consts::PI;

use super::segment::Segment;
use crate::value::vector::length;

const GAPS: usize = 18;
const TERMS: usize = GAPS / 2 - 1;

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
const NODES: [f64; GAPS + 1] = {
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

/// `WEIGHTS[sample][node - 1]` is that sample's share of the integral from -1 to that node.
static WEIGHTS: [[f64; GAPS]; GAPS + 1] = {
    const fn halved_at_ends(index: usize) -> f64 {
        if index.is_multiple_of(GAPS) { 0.5 } else { 1.0 }
    }
    let (mut weights, mut cell) = ([[0.0; GAPS]; GAPS + 1], 0);
    while cell < GAPS * (GAPS + 1) {
        let (sample, node, mut k) = (cell / GAPS, cell % GAPS + 1, 0);
        while k <= GAPS {
            let share = halved_at_ends(k) * halved_at_ends(sample) * 2.0 / GAPS as f64;
            weights[sample][node - 1] += share * cosine(k * sample) * chebyshev_integral(k, node);
            k += 1;
        }
        cell += 1;
    }
    weights
};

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
        let x = distance - 1.0;
        let square = x * x;
        let term = |power: usize, lane: usize| f64::from(self.0[power][lane]);
        let cubic = |lane| {
            (term(0, lane) + term(1, lane) * x) + (term(2, lane) + term(3, lane) * x) * square
        };
        let even_pace = half * distance;
        let bow = even_pace * (2.0 - distance);
        (from + even_pace) + (cubic(0) * bow + cubic(1) * (bow * (square * square)))
    }
}

/// The distances along a stretch of a curve at its sample points.
pub(super) struct Survey {
    /// To each node but the first.
    distances: [f64; GAPS],
    /// The greatest speed, by a parameter that runs from 0 to 2.
    fastest: f64,
}

impl Survey {
    /// Measures from `from` to `from + 2 half`.
    pub(super) fn new(segment: &Segment, from: f64, half: f64) -> Self {
        let mut speeds = NODES;
        for speed in &mut speeds {
            *speed = half * length(segment.velocity(from + half * (*speed + 1.0)));
        }
        // The middle speed is integrated apart, so that a constant one gives an exact length.
        let middle = speeds[GAPS / 2];
        let mut distances = [0.0; GAPS];
        for (speed, weights) in speeds.iter().zip(&WEIGHTS) {
            for (distance, weight) in distances.iter_mut().zip(weights) {
                *distance += (speed - middle) * weight;
            }
        }
        for (distance, node) in distances.iter_mut().zip(&NODES[1..]) {
            *distance += middle * (node + 1.0);
        }
        Self { distances, fastest: speeds.into_iter().fold(0.0, f64::max) }
    }

    pub(super) fn length(&self) -> f64 {
        self.distances[GAPS - 1]
    }

    /// The fit, if it puts every check point within `tolerance` of its distance.
    pub(super) fn fit(&self, tolerance: f64) -> Option<Fit> {
        let scale = 2.0 / self.length();
        let distance = |node: usize| self.distances[node - 1] * scale;
        let (mut xs, mut terms) = ([0.0; TERMS], [0.0; TERMS]);
        for index in 0..TERMS {
            let (node, distance) = (NODES[2 * index + 2], distance(2 * index + 2));
            xs[index] = distance - 1.0;
            terms[index] = (node - xs[index]) / (distance * (2.0 - distance));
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
        let fit = Fit(core::array::from_fn(|n| [terms[n] as f32, terms[n + TERMS / 2] as f32]));
        let miss = |node: usize| (fit.parameter(distance(node), -1.0, 1.0) - NODES[node]).abs();
        (1..GAPS).step_by(2).all(|node| miss(node) * self.fastest <= tolerance).then_some(fit)
    }
}
