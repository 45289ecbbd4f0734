use fastrand::Rng;
use kurbo::{ParamCurve, ParamCurveDeriv};
use midstep::{Bezier, lerp};

use crate::shapes::*;

#[test]
fn textbook_points_are_exact_in_both_precisions() {
    let hill = Bezier::new([[0.0_f32, 0.0], [5.0, 10.0], [10.0, 0.0]]).unwrap();
    assert_eq!([0.25, 0.5, 0.75].map(|t| hill.point(t)), [[2.5, 3.75], [5.0, 5.0], [7.5, 3.75]]);
    assert_eq!(hill.derivative(0.25), [10.0, 10.0]);
    assert_eq!(Bezier::new(ARCH).unwrap().point(0.5_f32), [5.0, 7.5]);
}

#[test]
fn points_derivatives_and_splits_match_kurbo() {
    let mut rng = Rng::with_seed(1);
    for case in 0..500 {
        let (points, t) = (awkward_cubic(&mut rng, case), rng.f64());
        let (ours, theirs) = (Bezier::new(points).unwrap(), kurbo_cubic(points));
        assert_eq!([ours.point(0.0), ours.point(1.0)], [points[0], points[3]]);
        assert_near(ours.point(t), xy(theirs.eval(t)), 1e-13);
        assert_near(ours.derivative(t), xy(theirs.deriv().eval(t)), 1e-13);
        let (before, after) = ours.split(t);
        assert_near(before.points(), controls(theirs.subsegment(0.0..t)), 1e-13);
        assert_near(after.points(), controls(theirs.subsegment(t..1.0)), 1e-13);
        assert_eq!([before.points()[3], after.points()[0]], [ours.point(t); 2]);
    }
}

#[test]
fn each_row_of_the_construction_blends_the_one_before() {
    let arch = Bezier::new(ARCH).unwrap();
    let construction = arch.de_casteljau(0.3);
    let rows: Vec<_> = construction.rows().collect();
    assert_eq!((rows.len(), rows[0], rows[3]), (4, &ARCH[..], &[arch.point(0.3)][..]));
    for pair in rows.windows(2) {
        let blended: Vec<_> = pair[0].windows(2).map(|ends| lerp(ends[0], ends[1], 0.3)).collect();
        assert_eq!(pair[1], blended);
    }
}

#[test]
fn a_hermite_curve_follows_the_hermite_basis() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..100 {
        let [p0, v0, p1, v1]: [[f64; 3]; 4] = std::array::from_fn(|_| random_point(&mut rng));
        let (curve, t) = (Bezier::hermite(p0, v0, p1, v1).unwrap(), rng.f64());
        let rise = t * t * (3.0 - 2.0 * t);
        let expected = [0, 1, 2].map(|i| {
            p0[i] + (p1[i] - p0[i]) * rise + t * (1.0 - t) * (v0[i] * (1.0 - t) - v1[i] * t)
        });
        assert_near(curve.point(t), expected, 1e-13);
        assert_near([curve.derivative(0.0), curve.derivative(1.0)], [v0, v1], 1e-13);
    }
}

#[test]
fn the_parameter_is_clamped() {
    let arch = Bezier::new(ARCH).unwrap();
    assert_eq!([-1.0, f64::NAN, 2.0].map(|t| arch.point(t)), [ARCH[0], ARCH[0], ARCH[3]]);
}
