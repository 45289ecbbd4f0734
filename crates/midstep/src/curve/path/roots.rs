//! The real roots of a polynomial of degree 5 or less, between 0 and 1.
//!
//! Between two roots of its derivative a polynomial is monotonic, so it has one root there or
//! none. Nothing is divided by the leading coefficient, which may be zero or rounding error.

const MAX_DEGREE: usize = 5;

/// Bisection alone would get within [`CLOSE`] in 50 steps.
const MAX_STEPS: usize = 100;
const CLOSE: f64 = 1e-15;

/// Where `coefficients[0] + coefficients[1] t + ...` changes sign, in rising order.
pub(super) fn crossings(coefficients: &[f64]) -> core::iter::Take<core::array::IntoIter<f64, 5>> {
    let (mut roots, mut count) = ([0.0; MAX_DEGREE], 0);
    let degree = coefficients.iter().rposition(|&c| c != 0.0).unwrap_or(0);
    if degree > 0 {
        let mut slope = [0.0; MAX_DEGREE];
        for power in 1..=degree {
            slope[power - 1] = power as f64 * coefficients[power];
        }
        let (curve, slope) = (&coefficients[..=degree], &slope[..degree]);
        let mut low = (0.0, curve[0]);
        for t in crossings(slope).chain([1.0]) {
            let high = (t, value(curve, t));
            if (low.1 < 0.0) != (high.1 < 0.0) {
                roots[count] = solve(curve, slope, low, high);
                count += 1;
            }
            low = high;
        }
    }
    roots.into_iter().take(count)
}

fn value(coefficients: &[f64], t: f64) -> f64 {
    coefficients.iter().rev().fold(0.0, |sum, c| sum * t + c)
}

/// Newton's method from the secant, bisecting whenever a step would leave the bracket.
fn solve(curve: &[f64], slope: &[f64], from: (f64, f64), to: (f64, f64)) -> f64 {
    let (mut low, mut high) = (from.0, to.0);
    let mut t = low + (high - low) * (from.1 / (from.1 - to.1));
    for _ in 0..MAX_STEPS {
        let y = value(curve, t);
        if (y < 0.0) == (from.1 < 0.0) {
            low = t;
        } else {
            high = t;
        }
        let step = y / value(slope, t);
        if y == 0.0 || step.abs() < CLOSE || high - low < CLOSE {
            break;
        }
        t = if low < t - step && t - step < high { t - step } else { 0.5 * (low + high) };
    }
    t
}
