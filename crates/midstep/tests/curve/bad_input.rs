use fastrand::Rng;
use midstep::{Bezier, CatmullRom, CatmullRomKind, Error, Float, Interpolate, OrientedPath, Path};

use crate::shapes::*;

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, start: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    let ([a, b], nan) = ([[0.0, 0.0], [1.0, 2.0]], [0.0, f64::NAN]);
    let kind = CatmullRomKind::default();
    assert_refused(Bezier::new([a, nan, b]), "points: point 1 is not finite");
    assert_refused(Bezier::hermite(a, a, b, nan), "end_derivative: ");
    assert_refused(
        CatmullRom::open(&[a, a, b, nan], kind),
        "waypoint 3: coordinates must be finite",
    );
    for few in [&[][..], &[a], &[a, a, a]] {
        assert_refused(CatmullRom::closed(few, kind), "waypoints: a spline needs at least 2");
    }
    assert_refused(Path::builder(a).move_to(b).build(), "path: too few points");
    assert_refused(Path::builder(nan).line_to(a).build(), "piece 0: ");
    assert_refused(Path::builder(a).arc(b, a, 3.0).line_to(nan).line_to(nan).build(), "piece 2: ");
    assert_refused(Path::builder(a).arc(b, a, 1e9).build(), "piece 1: the sweep");
    assert_refused(Path::builder(a).line_to([1e200, 0.0]).build(), "piece 1: coordinates");
    assert_refused(Path::builder([0.0; 4]).line_to([1.0; 4]).build(), "path: it can have 1 to 3");
    for accuracy in [0.0, -1.0, 1e-13, 0.5, f64::NAN] {
        assert_refused(Path::builder(a).line_to(b).accuracy(accuracy).build(), "accuracy: ");
    }
    for tolerance in [0.0, -1.0, 1e-300, f64::NAN] {
        assert_refused(cubic_path(ARCH, 1e-6).flatten(tolerance), "tolerance: ");
    }
    assert_refused(OrientedPath::new(cubic_path(ARCH, 1e-6), a, b), "path: an orientation needs 3");
    let (line, x) = (spline_path(&[[0.0; 3], [1.0; 3]]), [1.0, 0.0, 0.0]);
    assert_refused(OrientedPath::new(line.clone(), [0.0; 3], x), "forward: ");
    assert_refused(OrientedPath::new(line, x, x), "up: it must not be parallel");
}

fn hostile(rng: &mut Rng) -> f64 {
    let sizes = [0.0, 5e-324, 1e-160, 1e-119, 1e-44, 1e-9, 1.0, 1e24, 3e38, 1e99, f64::MAX];
    let size = match rng.u8(..40) {
        0 => [f64::NAN, f64::INFINITY][rng.usize(..2)],
        1..8 => sizes[rng.usize(..sizes.len())],
        8..24 => sizes[rng.usize(..8)],
        _ => 10.0 * rng.f64(),
    };
    if rng.bool() { size } else { -size }
}

/// Returns how many paths were accepted.
fn survives<F: Float>(rng: &mut Rng) -> usize {
    let point = |rng: &mut Rng| [(); 3].map(|()| F::from_f64(hostile(rng)));
    let mut accepted = 0;
    for _ in 0..700 {
        let pool = [(); 3].map(|()| point(rng));
        let [a, b, c, d] = [(); 4].map(|()| pool[rng.usize(..3)]);
        for curve in [Bezier::new([a, b, c, d]), Bezier::hermite(a, b, c, d)].into_iter().flatten()
        {
            let t = hostile(rng);
            assert!(curve.point(t).all_finite() && curve.split(t).1.points().all_finite());
            assert!(curve.derivative(t).iter().all(|x| !x.to_f64().is_nan()));
        }
        let mut builder = Path::builder(a);
        for _ in 0..rng.u8(1..4) {
            match rng.u8(..7) {
                0 => builder.move_to(d),
                1 => builder.line_to(b),
                2 => builder.quadratic_to(c, d),
                3 => builder.cubic_to(b, c, d),
                4 => builder.arc(b, c, hostile(rng)),
                5 => builder.close(),
                _ => {
                    let make = if rng.bool() { CatmullRom::open } else { CatmullRom::closed };
                    let Ok(spline) = make(&[a, b, c, d], KINDS[rng.usize(..3)]) else { continue };
                    assert!(
                        (spline.point(hostile(rng)), spline.derivative(hostile(rng))).all_finite()
                    );
                    builder.spline(&spline)
                }
            };
        }
        let Ok(path) = builder.build() else { continue };
        accepted += 1;
        assert!((path.length(), path.bounds()).all_finite());
        if let Ok(polylines) = path.flatten(hostile(rng).max(1e-3 * path.length().to_f64())) {
            assert!(polylines.concat().iter().all(Interpolate::all_finite));
        }
        let axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].map(|axis| axis.map(F::from_f64));
        let oriented = OrientedPath::new(path.clone(), point(rng), point(rng))
            .or_else(|_| OrientedPath::new(path.clone(), axes[0], axes[1]))
            .unwrap();
        for distance in [hostile(rng), rng.f64() * path.length().to_f64(), f64::NAN, f64::INFINITY]
        {
            assert!((path.point_at(distance), oriented.rotation_at(distance)).all_finite());
            assert_near(gap(path.direction_at(distance), [F::default(); 3]), 1.0, 1e-6);
            let nearest = path.nearest(point(rng));
            assert!((nearest.point(), nearest.distance()).all_finite());
            assert!(!nearest.gap().to_f64().is_nan());
        }
    }
    accepted
}

#[test]
fn hostile_numbers_give_an_error_or_finite_answers() {
    let mut rng = Rng::with_seed(22);
    assert!(survives::<f32>(&mut rng) > 200 && survives::<f64>(&mut rng) > 200);
}
