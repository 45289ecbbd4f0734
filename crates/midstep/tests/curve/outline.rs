use fastrand::Rng;
use kurbo::{Line, ParamCurve, ParamCurveExtrema, ParamCurveNearest};
use midstep::Path;

use crate::shapes::*;

#[test]
fn bounds_are_tight_and_match_kurbo() {
    assert_eq!(cubic_path(ARCH, 1e-6).bounds(), ([0.0, 0.0], [10.0, 7.5]));
    let mut rng = Rng::with_seed(15);
    for case in 0..400 {
        let points = awkward_cubic(&mut rng, case);
        let (ours, theirs) = (cubic_path(points, 0.1).bounds(), kurbo_cubic(points).bounding_box());
        assert_near(ours, ([theirs.x0, theirs.y0], [theirs.x1, theirs.y1]), 1e-12);
    }
}

#[test]
fn a_flattened_curve_stays_within_the_tolerance_with_few_points() {
    let mut rng = Rng::with_seed(16);
    for case in 0..60 {
        let (points, tolerance) = (awkward_cubic(&mut rng, case), [1.0, 0.03, 1e-3][case % 3]);
        let polylines = cubic_path(points, 0.1).flatten(tolerance).unwrap();
        let [polyline] = &polylines[..] else { panic!("{polylines:?}") };
        assert_eq!([polyline[0], polyline[polyline.len() - 1]], [points[0], points[3]]);
        assert!(polyline.len() as f64 <= 2.0 + 7.0 / f64::sqrt(tolerance), "{}", polyline.len());
        let line =
            |ends: &[[f64; 2]]| Line::new((ends[0][0], ends[0][1]), (ends[1][0], ends[1][1]));
        for step in 0..=211 {
            let point = kurbo_cubic(points).eval(f64::from(step) / 211.0);
            let mut squares =
                polyline.windows(2).map(|ends| line(ends).nearest(point, 0.0).distance_sq);
            assert!(squares.any(|square| square.sqrt() <= tolerance), "{points:?}");
        }
    }
}

#[test]
fn flattening_keeps_subpaths_apart_and_straight_pieces_whole() {
    let [a, b, c, d] = [[0.0, 0.0], [4.0, 0.0], [4.0, 3.0], [9.0, 3.0]];
    let mut builder = Path::builder(a);
    builder.line_to(b).line_to(b).line_to(c).close().move_to(c).cubic_to(c, d, d);
    assert_eq!(builder.build().unwrap().flatten(1e-9).unwrap(), [vec![a, b, c, a], vec![c, d]]);
}
