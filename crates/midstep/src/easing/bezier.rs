//! `cubic-bezier()`: finding where a cubic Bezier from (0, 0) to (1, 1) has a given x.
//!
//! It is all `const`, so that the tables of the CSS keywords are made at compile time.

use super::argument::saturated;
use super::number::Place;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bezier {
    pub(super) x1: f64,
    pub(super) y1: f64,
    pub(super) x2: f64,
    pub(super) y2: f64,
}

impl Bezier {
    /// The y for an x. Outside 0..=1 it follows the end tangents.
    #[inline(never)]
    pub(super) const fn value(&self, at: Place<f64>) -> f64 {
        let Self { x1, y1, x2, y2 } = *self;
        if at.t <= 0.0 {
            return tangent((x1, y1), (x2, y2), at.t);
        } else if at.rest <= 0.0 {
            return 1.0 - tangent((1.0 - x2, 1.0 - y2), (1.0 - x1, 1.0 - y1), at.rest);
        }
        let s = solve(x1, x2, at);
        let r = 1.0 - s;
        3.0 * s * r * (r * y1 + s * y2) + s * s * s
    }
}

/// Along the tangent at the origin, or level if that is vertical. There the text of CSS Easing
/// turns to the far handle, but its tests require a level line.
const fn tangent(near: (f64, f64), far: (f64, f64), t: f64) -> f64 {
    let (x, y) = if near.0 == 0.0 && near.1 == 0.0 { far } else { near };
    if x > 0.0 { saturated(t * y / x) + 0.0 } else { 0.0 }
}

/// The parameter, from 0 to 1, at which the cubic Bezier with control values 0, `x1`, `x2`, 1
/// equals `x`. Both handles must be in 0..=1, where the cubic never falls; `x` is clamped to 0..=1.
/// It is within 1e-12, where the cubic is flat too.
#[inline]
pub(crate) fn parameter_at(x1: f64, x2: f64, x: f64) -> f64 {
    solve(x1, x2, Place { t: x, rest: 1.0 - x })
}

/// The cubic can be flat only at parameters 0, 1/2 and 1, and there its rounding error would be
/// magnified to its cube root. So it is expanded about whichever of the three is nearest.
const fn solve(x1: f64, x2: f64, Place { t: x, rest }: Place<f64>) -> f64 {
    if x.is_nan() || x <= 0.0 {
        return 0.0;
    } else if rest <= 0.0 {
        return 1.0;
    }
    let (start, end) = (Cubic::through(x1, x2), Cubic::through(1.0 - x2, 1.0 - x1));
    if x <= start.value(0.25) {
        start.root(x, 0.0)
    } else if rest <= end.value(0.25) {
        1.0 - end.root(rest, 0.0)
    } else {
        let skew = (x1 - 1.0) + x2;
        let middle = Cubic { a: start.a, b: -1.5 * skew, c: 0.75 * ((1.0 - x1) + x2) };
        0.5 + middle.root((x - 0.5) - 0.375 * skew, -0.25)
    }
}

/// `a s³ + b s² + c s`.
#[derive(Clone, Copy)]
struct Cubic {
    a: f64,
    b: f64,
    c: f64,
}

impl Cubic {
    /// The Bezier with control values 0, `first`, `second`, 1.
    const fn through(first: f64, second: f64) -> Self {
        Self { a: 1.0 + 3.0 * (first - second), b: 3.0 * (second - 2.0 * first), c: 3.0 * first }
    }

    const fn value(self, s: f64) -> f64 {
        ((self.a * s + self.b) * s + self.c) * s
    }

    /// Newton's method between `low` and 1/4, bisecting when a step would leave the bracket.
    const fn root(self, target: f64, mut low: f64) -> f64 {
        if target == 0.0 {
            return 0.0;
        }
        let (Self { a, b, c }, mut high) = (self, 0.25);
        // Start near the root of the quadratic part, which is good where the slope at 0 is not.
        let square = c * c + 4.0 * b * target;
        let mut s = (2.0 * target / (c + rough_sqrt(square.max(0.0)))).max(low).min(high);
        // A triple root, the slowest kind, loses a third of its error a step and takes 80.
        let mut steps = 0;
        while steps < 100 {
            let excess = self.value(s) - target;
            let step = excess / ((3.0 * a * s + 2.0 * b) * s + c);
            if step.abs() <= 1e-7 * s.abs() + 1e-15 {
                return s - step;
            }
            *(if excess < 0.0 { &mut low } else { &mut high }) = s;
            s = if low < s - step && s - step < high { s - step } else { 0.5 * (low + high) };
            steps += 1;
        }
        s
    }
}

/// A square root to within 7%, by halving the exponent.
const fn rough_sqrt(x: f64) -> f64 {
    f64::from_bits((x.abs().to_bits() + 1.0_f64.to_bits()) / 2)
}

#[cfg(test)]
mod tests {
    use super::parameter_at;

    #[test]
    fn the_parameter_is_exact_where_the_cubic_is_flat() {
        // With these handles the cubic is a pure cube about its flat point.
        for power in 3..=300 {
            let x = libm::exp2(-f64::from(power));
            assert!((parameter_at(0.0, 0.0, x) - libm::cbrt(x)).abs() < 1e-12, "{x}");
            let (near_end, near_middle) = (1.0 - x, 0.5 + x);
            let from_end = 1.0 - libm::cbrt(1.0 - near_end);
            assert!((parameter_at(1.0, 1.0, near_end) - from_end).abs() < 1e-12, "{x}");
            let from_middle = 0.5 + libm::cbrt((near_middle - 0.5) / 4.0);
            assert!((parameter_at(1.0, 0.0, near_middle) - from_middle).abs() < 1e-12, "{x}");
        }
        assert_eq!([f64::NAN, -1.0, 2.0].map(|x| parameter_at(0.3, 0.6, x)), [0.0, 0.0, 1.0]);
    }
}
