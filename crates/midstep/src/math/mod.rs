//! Elementary functions that give the same bits everywhere.
//!
//! The coefficients come from the Taylor series, at compile time.

mod decay;
mod oscillator;

use core::f64::consts::{LN_2, TAU};

pub(crate) use decay::{Decay, Digits};
pub(crate) use oscillator::{Response, omega_and_zeta};

use crate::simd::Lanes;

/// The square root, which IEEE 754 rounds the same way in hardware and in `libm`.
#[inline]
pub(crate) fn sqrt(x: f64) -> f64 {
    #[cfg(feature = "std")]
    return x.sqrt();
    #[cfg(not(feature = "std"))]
    libm::sqrt(x)
}

/// The square root of a positive, normal number, within a rounding step, for use in constants.
const fn const_sqrt(x: f64) -> f64 {
    // Halving the exponent is right to 6%, and each of Heron's steps doubles the digits.
    let (mut root, mut steps) = (f64::from_bits((x.to_bits() + 1.0_f64.to_bits()) / 2), 0);
    while steps < 5 {
        root = 0.5 * (root + x / root);
        steps += 1;
    }
    root
}

/// `c[0] + c[1] x + ...`. The small terms are summed beside the large, which shortens the chain of
/// dependent operations that kernels wait on.
#[inline(always)]
fn quartic<L: Lanes>(x: L, c: [f32; 5]) -> L {
    let square = x * x;
    (x * c[1] + c[0]) + ((x * c[3] + c[2]) + square * c[4]) * square
}

/// The polynomial of `N` terms nearest to a series on `0..=end`, by Chebyshev's economisation: each
/// higher power is cancelled by the polynomial of its degree that strays least from zero there.
pub(crate) const fn economised<const N: usize, const ALL: usize>(
    mut series: [f64; ALL],
    end: f64,
) -> [f64; N] {
    let mut degree = ALL - 1;
    while degree >= N {
        // The terms of the shifted Chebyshev polynomial, from the highest down.
        let (mut term, mut power) = (series[degree], degree);
        while power > 0 {
            let (n, k) = (degree as f64, power as f64);
            term *= -end * k * (2.0 * k - 1.0) / (2.0 * (n + k - 1.0) * (n - k + 1.0));
            power -= 1;
            series[power] -= term;
        }
        degree -= 1;
    }
    *series.first_chunk().unwrap()
}

/// The quartic nearest to a series on `0..=end`.
const fn nearest_quartic(series: [f64; 8], end: f64) -> [f32; 5] {
    let [a, b, c, d, e] = economised(series, end);
    [a as f32, b as f32, c as f32, d as f32, e as f32]
}

/// `c[0] + c[1] x + ...` for an even number of terms up to 12, summed as a tree, which shortens the
/// chain of operations.
#[inline(always)]
pub(crate) fn polynomial<const N: usize>(x: f64, c: &[f64; N]) -> f64 {
    const { assert!(N.is_multiple_of(2) && N <= 12) };
    let (square, pair) = (x * x, |n: usize| c[n] + c[n + 1] * x);
    let four = |n: usize| if n + 2 < N { pair(n) + pair(n + 2) * square } else { pair(n) };
    let fourth = square * square;
    match N {
        ..=4 => four(0),
        5..=8 => four(0) + four(4) * fourth,
        _ => four(0) + (four(4) + four(8) * fourth) * fourth,
    }
}

/// `rate^n / n!` for n = `first`, `first + stride`, ..., each `sign` times the one before.
pub(crate) const fn taylor<const N: usize>(
    rate: f64,
    first: usize,
    stride: usize,
    sign: f64,
) -> [f64; N] {
    let mut coefficients = [0.0; N];
    let (mut term, mut power, mut index) = (1.0, 0, 0);
    while index < N {
        while power < first + index * stride {
            power += 1;
            term *= rate / power as f64;
        }
        coefficients[index] = term;
        term *= sign;
        index += 1;
    }
    coefficients
}

/// The sine of an angle in turns (1 is 360 degrees), within 3e-7, for magnitudes under 2^22.
#[inline(always)]
pub(crate) fn sin_turns<L: Lanes>(turns: L) -> L {
    let x = turns - turns.nearest();
    let x = x.abs().at_most(x.splat(0.5) - x.abs()).copysign(x);
    sin_quarter(x)
}

/// The cosine of an angle in turns, as [`sin_turns`].
#[inline(always)]
pub(crate) fn cos_turns<L: Lanes>(turns: L) -> L {
    let x = (turns - turns.nearest()).abs();
    let cos = sin_quarter(x.splat(0.25) - x);
    L::select(x.equal(x.splat(0.0)), x.splat(1.0), cos)
}

/// The sine of an angle from -1/4 to 1/4 of a turn, within 3e-7.
#[inline(always)]
pub(crate) fn sin_quarter<L: Lanes>(turns: L) -> L {
    turns * quartic(turns * turns, const { nearest_quartic(taylor(TAU, 1, 2, -1.0), 1.0 / 16.0) })
}

/// One less the cosine of an angle from -1 to 1 right angles, within 3e-7. It is exact at 0.
#[inline(always)]
pub(crate) fn versine_right_angles<L: Lanes>(x: L) -> L {
    let square = x * x;
    square * quartic(square, const { nearest_quartic(taylor(TAU / 4.0, 2, 2, -1.0), 1.0) })
}

/// 2 to the power of an `x` from -126 to 127, within 3e-7 relative. The terms are summed as a tree,
/// which shortens the wait for a single value.
#[inline(always)]
pub(crate) fn exp2_in_range<L: Lanes>(x: L) -> L {
    let [one, a, b, c, d, e, f] = const {
        let [one, a, b, c, d, e, f] = taylor(LN_2, 0, 1, 1.0);
        [one as f32, a as f32, b as f32, c as f32, d as f32, e as f32, f as f32]
    };
    let whole = x.nearest();
    let x = x - whole;
    let square = x * x;
    let low = x * a + (x * c + b) * square;
    let high = ((x * e + d) + square * f) * (square * square);
    ((low + high) + one) * whole.exp2_whole()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sine_and_cosine_match_libm() {
        for step in -30_000..=30_000 {
            let turns = step as f32 / 9_973.0;
            let (sin, cos) = libm::sincos(f64::from(turns) * TAU);
            assert!((f64::from(sin_turns(turns)) - sin).abs() < 3e-7, "{turns}");
            assert!((f64::from(cos_turns(turns)) - cos).abs() < 3e-7, "{turns}");
        }
        assert_eq!((sin_turns(0.0), cos_turns(0.0)), (0.0, 1.0));
    }

    #[test]
    fn the_constant_square_root_is_within_a_step_and_exact_for_squares() {
        let mut random = fastrand::Rng::with_seed(1);
        for whole in 1..10_000 {
            let x = libm::exp2(random.f64() * 200.0 - 100.0);
            assert!(const_sqrt(x).to_bits().abs_diff(libm::sqrt(x).to_bits()) <= 1, "{x}");
            assert_eq!(const_sqrt(f64::from(whole * whole)), f64::from(whole));
        }
    }

    #[test]
    fn exp2_matches_libm_and_is_exact_at_whole_numbers() {
        for step in -120_000..=120_000 {
            let x = step as f32 / 997.0;
            let ratio = f64::from(exp2_in_range(x)) / libm::exp2(x.into());
            assert!((ratio - 1.0).abs() < 3e-7, "{x}");
        }
        assert_eq!([0.0, 10.0, -126.0].map(exp2_in_range), [1.0, 1024.0, f32::MIN_POSITIVE]);
    }
}
