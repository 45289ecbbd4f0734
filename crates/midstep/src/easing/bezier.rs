//! `cubic-bezier()`: finding where a cubic Bezier from (0, 0) to (1, 1) has a given x.

use super::argument::saturated;
use super::number::{Number, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bezier {
    pub(super) x1: f64,
    pub(super) y1: f64,
    pub(super) x2: f64,
    pub(super) y2: f64,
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
fn solve(x1: f64, x2: f64, Place { t: x, rest }: Place<f64>) -> f64 {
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
        let middle = Cubic([0.75 * ((1.0 - x1) + x2), -1.5 * skew, start.0[2]]);
        0.5 + middle.root((x - 0.5) - 0.375 * skew, -0.25)
    }
}

/// The coefficients of s, s² and s³.
#[derive(Clone, Copy)]
struct Cubic<N>([N; 3]);

impl<N: Number> Cubic<N> {
    #[inline(always)]
    fn value(self, s: N) -> N {
        let [c, b, a] = self.0;
        ((a * s + b) * s + c) * s
    }

    #[inline(always)]
    fn slope(self, s: N) -> N {
        let [c, b, a] = self.0;
        (a * s.of(3.0) * s + (b + b)) * s + c
    }

    /// The sum of the terms' sizes, to which the rounding error of `value` is proportional.
    #[inline(always)]
    fn bulk(self, s: N) -> N {
        let [c, b, a] = self.0;
        Self([c.magnitude(), b.magnitude(), a.magnitude()]).value(s)
    }

    /// The root of the quadratic that agrees with the cubic at 0, in slope too, and at `reach`.
    #[inline(always)]
    fn guess(self, target: N, reach: f64) -> N {
        let [c, b, a] = self.0;
        let square = c * c + (b + a * a.of(reach)) * target * a.of(4.0);
        (target + target) / (c + square.or_more(a.of(0.0)).root())
    }

    #[inline(always)]
    fn either(late: N::Mask, like: N, [Cubic(start), Cubic(end)]: [Cubic<f64>; 2]) -> Self {
        Self([
            N::pick(late, like.of(end[0]), like.of(start[0])),
            N::pick(late, like.of(end[1]), like.of(start[1])),
            N::pick(late, like.of(end[2]), like.of(start[2])),
        ])
    }
}

impl Cubic<f64> {
    /// The Bezier with control values 0, `first`, `second`, 1.
    #[inline(always)]
    fn through(first: f64, second: f64) -> Self {
        Self([3.0 * first, 3.0 * (second - 2.0 * first), 1.0 + 3.0 * (first - second)])
    }

    /// The same Bezier seen from its start and from its end.
    #[inline(always)]
    fn from_both_ends(first: f64, second: f64) -> [Self; 2] {
        [Self::through(first, second), Self::through(1.0 - second, 1.0 - first)]
    }

    /// Newton's method between `low` and 1/4, bisecting when a step would leave the bracket.
    fn root(self, target: f64, mut low: f64) -> f64 {
        if target == 0.0 {
            return 0.0;
        }
        let mut high = 0.25;
        let mut s = self.guess(target, 0.125).or_more(low).or_less(high);
        // A triple root, the slowest kind, loses a third of its error a step and takes 80.
        for _ in 0..100 {
            let excess = self.value(s) - target;
            let step = excess / self.slope(s);
            if step.abs() <= 1e-7 * s.abs() + 1e-15 {
                return s - step;
            }
            *(if excess < 0.0 { &mut low } else { &mut high }) = s;
            s = if low < s - step && s - step < high { s - step } else { 0.5 * (low + high) };
        }
        s
    }
}

/// A curve made ready for many inputs.
#[derive(Clone, Copy)]
pub(super) struct Prepared<'a> {
    curve: &'a Bezier,
    x: [Cubic<f64>; 2],
    y: [Cubic<f64>; 2],
    /// The x at parameter 1/2.
    middle: f64,
}

impl Bezier {
    #[inline(always)]
    pub(super) fn prepare(&self) -> Prepared<'_> {
        Prepared {
            curve: self,
            x: Cubic::from_both_ends(self.x1, self.x2),
            y: Cubic::from_both_ends(self.y1, self.y2),
            middle: 0.125 + 0.375 * (self.x1 + self.x2),
        }
    }

    /// The curve in `f64`. Outside 0..=1 it follows the tangents that CSS defines.
    #[inline(never)]
    fn exact(&self, at: Place<f64>) -> f64 {
        /// Along the tangent at the origin, or level if that is vertical. There the text of CSS
        /// Easing turns to the far handle, but its tests require a level line.
        fn tangent([near, far]: [(f64, f64); 2], t: f64) -> f64 {
            let (x, y) = if near == (0.0, 0.0) { far } else { near };
            if x > 0.0 { saturated(t * y / x) + 0.0 } else { 0.0 }
        }
        let Self { x1, y1, x2, y2 } = *self;
        if at.t <= 0.0 {
            return tangent([(x1, y1), (x2, y2)], at.t);
        } else if at.rest <= 0.0 {
            return 1.0 - tangent([(1.0 - x2, 1.0 - y2), (1.0 - x1, 1.0 - y1)], at.rest);
        }
        let s = solve(x1, x2, at);
        let r = 1.0 - s;
        3.0 * s * r * (r * y1 + s * y2) + s * s * s
    }
}

impl Prepared<'_> {
    /// In `f32`: a guess and three Newton steps from the nearer end. Each lane then bounds its own
    /// error, and one that might be out by 1e-6 is solved again in `f64`.
    #[inline(always)]
    pub(super) fn at<N: Number>(&self, at: Place<N>) -> N {
        let t = at.t;
        if !N::SINGLE {
            return N::each(at, |at| self.curve.exact(at));
        }
        let (zero, one) = (t.of(0.0), t.of(1.0));
        let late = t.of(self.middle).below(t);
        let target = N::pick(late, at.rest, t);
        let (x, y) = (Cubic::either(late, t, self.x), Cubic::either(late, t, self.y));

        let mut s = x.guess(target, 0.5);
        s = s - (x.value(s) - target) / x.slope(s);
        s = s - (x.value(s) - target) / x.slope(s);
        let slope = x.slope(s);
        let step = (x.value(s) - target) / slope;
        s = s - step;

        // The last step leaves an error of at most 3e-8 of `x.bulk / slope` in s, and rounding a
        // few times 6e-8 of that and of `y.bulk`. NaN fails both tests.
        let settled = step.magnitude().up_to(s * t.of(1e-4)) & s.below(t.of(0.51));
        let spread = y.slope(s).magnitude() * x.bulk(s) + y.bulk(s) * slope;
        let at_an_end = target.magnitude().up_to(zero);
        let trusted = (settled & spread.below(slope * t.of(4.0))) | at_an_end;

        let near = N::pick(at_an_end, zero, y.value(s));
        let quick = N::pick(late, one - near, near);
        if N::some(!trusted) {
            // Lanes that are done are sent to the start, which costs nothing to solve.
            let at = Place { t: N::pick(trusted, zero, t), rest: N::pick(trusted, one, at.rest) };
            return N::pick(trusted, quick, N::each(at, |at| self.curve.exact(at)));
        }
        quick
    }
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
