//! Derives slerp's polynomials at compile time, by interpolation at Chebyshev nodes.

use core::f64::consts::PI;

/// Coefficients in `e`. Each divides the error by 5.8, and eight bring it under `f32` rounding.
pub(super) const TERMS: usize = 8;
/// Coefficients in `s²`.
const ROWS: usize = 4;

/// `[j][k]` multiplies `s²` to the `j` and `e` to the `k`.
type Table = [[f32; TERMS]; ROWS];

pub(super) const COSINE: Table = table(0.5);
pub(super) const SINE: Table = table(1.5);

/// `C` for `c` = 1/2 and `S` for `c` = 3/2. Each ratio is Gauss's hypergeometric series
/// `F((1 + s) / 2, (1 - s) / 2; c; e / 2)`, here less its leading 1 and the factor `(1 - s²) e`.
const fn exact(c: f64, e: f64, s2: f64) -> f64 {
    let (mut sum, mut term, mut n) = (0.0, 0.125 / c, 1.0);
    while term > 1e-18 {
        sum += term;
        term *= ((n + 0.5) * (n + 0.5) - 0.25 * s2) / ((n + c) * (n + 1.0)) * 0.5 * e;
        n += 1.0;
    }
    sum
}

const fn table(c: f64) -> Table {
    let mut by_node = [[0.0; ROWS]; TERMS];
    let mut j = 0;
    while j < ROWS {
        let (mut values, mut k) = ([0.0; TERMS], 0);
        while k < TERMS {
            values[k] = exact(c, node(k, TERMS), node(j, ROWS));
            k += 1;
        }
        let coefficients = through(values);
        while k > 0 {
            k -= 1;
            by_node[k][j] = coefficients[k];
        }
        j += 1;
    }
    let (mut table, mut cell) = ([[0.0; TERMS]; ROWS], 0);
    while cell < ROWS * TERMS {
        let (j, k) = (cell / TERMS, cell % TERMS);
        table[j][k] = through(by_node[k])[j] as f32;
        cell += 1;
    }
    table
}

/// One of `count` Chebyshev nodes in 0..1.
const fn node(index: usize, count: usize) -> f64 {
    let angle = PI * (index as f64 + 0.5) / count as f64;
    let (mut cos, mut term, mut n) = (0.0, 1.0, 0.0);
    while n < 40.0 {
        cos += term;
        term *= -angle * angle / ((n + 1.0) * (n + 2.0));
        n += 2.0;
    }
    0.5 - 0.5 * cos
}

/// The coefficients of the polynomial through values at the nodes (Björck and Pereyra, 1970).
const fn through<const N: usize>(mut c: [f64; N]) -> [f64; N] {
    let mut order = 1;
    while order < N {
        let mut i = N - 1;
        while i >= order {
            c[i] = (c[i] - c[i - 1]) / (node(i, N) - node(i - order, N));
            i -= 1;
        }
        order += 1;
    }
    while order > 0 {
        order -= 1;
        let mut i = order;
        while i + 1 < N {
            c[i] -= node(order, N) * c[i + 1];
            i += 1;
        }
    }
    c
}
