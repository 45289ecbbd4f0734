//! The turn between two rotations, and a rotation after a turn, to the digits of an `f32`.
//!
//! These are [`quaternion::turn_between`] and [`quaternion::turned`] with polynomials in place of
//! trigonometry. They are quicker, and the compiler can drop one whose result is not used. The
//! quaternions must be of unit length to within an `f32`'s drift.

use super::quaternion::{self, Quaternion, conjugate, product};
use super::vector::{self, dot, scaled};
use crate::math::{economised, polynomial, taylor};

/// `angle / sin(angle / 2)` in powers of `1 - cos(angle / 2)`, within 1e-9 up to half a turn. The
/// series is `2 n! / (2n + 1)!!`.
const ANGLE_OVER_SINE: [f64; 12] = {
    let (mut series, mut n) = ([2.0; 36], 1);
    while n < series.len() {
        series[n] = series[n - 1] * n as f64 / (2 * n + 1) as f64;
        n += 1;
    }
    economised(series, 1.0)
};

/// The greatest squared angle for the next two: a little over half a turn.
const REACH: f64 = 10.0;
/// `sin(angle / 2) / angle` and `cos(angle / 2)` in powers of the squared angle, within 1e-9.
const SINE_OVER_ANGLE: [f64; 6] = economised(taylor::<12>(0.5, 1, 2, -1.0), REACH);
const COSINE: [f64; 6] = economised(taylor::<12>(0.5, 0, 2, -1.0), REACH);

/// One over the length of a quaternion whose length is nearly 1, by a step of Newton's method.
#[inline(always)]
fn shrinkage(q: Quaternion) -> f64 {
    1.5 - 0.5 * ((q[0] * q[0] + q[1] * q[1]) + (q[2] * q[2] + q[3] * q[3]))
}

/// The axis times the angle of the shortest turn from `a` to `b`, in the world's frame.
#[inline(always)]
pub(super) fn between(a: Quaternion, b: Quaternion) -> [f64; 3] {
    let step = product(b, conjugate(a));
    let shrinkage = shrinkage(step);
    let stretch = polynomial(1.0 - step[3].abs() * shrinkage, &ANGLE_OVER_SINE);
    // Adding zero makes -0 positive, so that exactly half a turn has one sense.
    scaled(vector::convert(step), stretch * shrinkage.copysign(step[3] + 0.0))
}

/// `q` followed by a turn in the world's frame.
#[inline(always)]
pub(super) fn after(q: Quaternion, turn: [f64; 3]) -> Quaternion {
    let square = dot(turn, turn);
    if square == 0.0 {
        return q;
    } else if square > REACH {
        return quaternion::turned(q, turn);
    }
    let [x, y, z] = scaled(turn, polynomial(square, &SINE_OVER_ANGLE));
    product([x, y, z, polynomial(square, &COSINE)], scaled(q, shrinkage(q)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Displace;

    #[test]
    fn both_match_trigonometry_at_every_angle_and_with_drift() {
        let mut random = fastrand::Rng::with_seed(3);
        for step in 1..7000 {
            let axis = [(); 3].map(|()| random.f64() - 0.5);
            let angle = if step % 7 == 0 { 1e-2 / f64::from(step) } else { f64::from(step) * 1e-3 };
            let turn = scaled(axis, angle / vector::length(axis));
            let start = quaternion::normalized([(); 4].map(|()| random.f64() - 0.5));
            let end = quaternion::turned(start, turn);
            let [a, b] = [start, end].map(|q| scaled(q, 1.0 + 1e-5 * (random.f64() - 0.5)));
            assert!(vector::length(after(a, turn).delta_to(&end)) < 1e-9, "{angle}");
            let exact = quaternion::turn_between(a, b);
            let error = vector::length(between(a, b).delta_to(&exact));
            assert!(error < 1e-9 * vector::length(exact), "{angle}");
        }
    }
}
