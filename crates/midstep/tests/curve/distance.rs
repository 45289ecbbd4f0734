use fastrand::Rng;
use kurbo::{ParamCurve, ParamCurveArclen, ParamCurveDeriv};
use midstep::{Path, PathPiece};

use crate::shapes::*;

fn accuracies() -> impl Iterator<Item = f64> {
    (1..=12).map(|digits| 0.1_f64.powi(digits))
}

/// Holds a one-piece path to its promise, given the true distance and point at a parameter.
#[track_caller]
fn check(path: &Path<[f64; 2]>, steps: u32, truth: impl Fn(f64) -> (f64, [f64; 2])) {
    let tolerance = path.accuracy() * truth(1.0).0;
    assert_near(path.length(), truth(1.0).0, tolerance);
    for step in 0..=steps {
        let (distance, point) = truth(f64::from(step) / f64::from(steps));
        assert_near(path.point_at(distance), point, tolerance);
    }
}

#[test]
fn the_textbook_cubic_has_its_length_and_its_point_at_five() {
    let path = Path::builder(ARCH[0]).cubic_to(ARCH[1], ARCH[2], ARCH[3]).build().unwrap();
    assert_eq!(path.accuracy(), 1e-6);
    assert_near(path.length(), 20.0, 1e-14);
    assert_near(path.point_at(5.0), [1.05892543, 4.835239518], 2e-5);
    assert_near(cubic_path(ARCH, 1e-10).point_at(5.0), [1.05892543, 4.835239518], 1e-8);
    let single = cubic_path(ARCH.map(|point| point.map(|x| x as f32)), 1e-6);
    assert_eq!(single.length(), 20.0);
    assert_near(single.point_at(5.0_f32), [1.058_925_4, 4.835_239_4], 2e-5);
}

#[test]
fn the_arch_and_a_parabola_meet_every_accuracy_against_closed_forms() {
    for accuracy in accuracies() {
        check(&cubic_path(ARCH, accuracy), 997, |t| {
            (t * (30.0 - t * (30.0 - 20.0 * t)), xy(kurbo_cubic(ARCH).eval(t)))
        });
        for steep in [0.01, 1.0, 30.0, 1e4] {
            let mut parabola = Path::builder([0.0, 0.0]);
            parabola.quadratic_to([0.5, 0.0], [1.0, steep]).accuracy(accuracy);
            check(&parabola.build().unwrap(), 997, |t| {
                let slope = 2.0 * steep * t;
                ((slope * slope.hypot(1.0) + slope.asinh()) / (4.0 * steep), [t, steep * t * t])
            });
        }
    }
}

#[test]
fn a_cusp_anywhere_in_a_piece_meets_every_accuracy_against_its_closed_form() {
    // With u = 2t - 1 the speed is 3 |u| sqrt(1 + u^2).
    let from_cusp =
        |t: f64| (1.5 * (2.0 * t - 1.0).powi(2).ln_1p()).exp_m1().copysign(t - 0.5) / 2.0;
    let ranges = [(0.0, 1.0), (0.5, 1.0), (0.0, 0.5), (0.1, 0.83), (0.499, 1.0), (0.0, 0.500_01)];
    for accuracy in accuracies() {
        for (from, to) in ranges {
            let part = kurbo_cubic(CUSP).subsegment(from..to);
            check(&cubic_path(controls(part), accuracy), 997, |t| {
                (from_cusp(from + t * (to - from)) - from_cusp(from), xy(part.eval(t)))
            });
        }
    }
}

#[test]
fn a_curve_that_retraces_a_line_counts_both_ways() {
    for accuracy in accuracies() {
        let mut path = Path::builder([0.0, 0.0]);
        path.quadratic_to([3.0, 0.0], [1.0, 0.0]).accuracy(accuracy);
        check(&path.build().unwrap(), 997, |t| {
            let x = 6.0 * t - 5.0 * t * t;
            (if t < 0.6 { x } else { 3.6 - x }, [x, 0.0])
        });
    }
}

#[test]
fn awkward_cubics_meet_each_accuracy_against_kurbo() {
    let mut rng = Rng::with_seed(6);
    for accuracy in accuracies().take(10) {
        for case in 0..48 {
            let points = awkward_cubic(&mut rng, case);
            let theirs = kurbo_cubic(points);
            // kurbo can overlook a cusp near the end of what it is given, so it gets short parts.
            let mut distances = vec![0.0];
            for step in 0..199 {
                let part = theirs.subsegment(step as f64 / 199.0..(step + 1) as f64 / 199.0);
                distances.push(distances[step] + part.arclen(1e-16));
            }
            check(&cubic_path(points, accuracy), 199, |t| {
                (distances[(t * 199.0).round() as usize], xy(theirs.eval(t)))
            });
        }
    }
}

#[test]
fn points_and_directions_along_a_spline_match_kurbos_inverse() {
    let mut rng = Rng::with_seed(7);
    let waypoints: Vec<[f64; 2]> = random_walk(&mut rng, 60);
    let (path, mut start) = (spline_path(&waypoints), 0.0);
    for ((piece, distance), &from) in path.pieces().skip(1).zip(&waypoints) {
        let PathPiece::Cubic(a, b, end) = piece else { panic!("{piece:?}") };
        let theirs = kurbo_cubic([from, a, b, end]);
        let (length, part) = (theirs.arclen(1e-12), rng.f64());
        let t = theirs.inv_arclen(part * length, 1e-12);
        assert_near(path.point_at(start + part * length), xy(theirs.eval(t)), 1e-6 * length);
        let direction = theirs.deriv().eval(t).to_vec2().normalize();
        assert_near(path.direction_at(start + part * length), [direction.x, direction.y], 1e-4);
        start += length;
        assert_near(distance, start, 1e-6 * start);
    }
}

#[test]
fn a_twisted_cubic_in_three_dimensions_has_its_closed_form() {
    // (3t, 3t^2, 2t^3) has the speed 3 + 6t^2.
    let path = cubic_path([[0.0; 3], [1.0, 0.0, 0.0], [2.0, 1.0, 0.0], [3.0, 3.0, 2.0]], 1e-9);
    assert_near(path.length(), 5.0, 5e-9);
    for t in (0..=50).map(|step| f64::from(step) / 50.0) {
        let (distance, speed) = (3.0 * t + 2.0 * t * t * t, 3.0 + 6.0 * t * t);
        assert_near(path.point_at(distance), [3.0 * t, 3.0 * t * t, 2.0 * t * t * t], 5e-9);
        assert_near(
            path.direction_at(distance),
            [3.0, 6.0 * t, 6.0 * t * t].map(|x| x / speed),
            1e-8,
        );
    }
}

#[test]
fn the_direction_where_a_curve_stops_is_its_limit() {
    let [a, b, c] = [[0.0, 0.0], [3.0, 4.0], [3.0, 9.0]];
    assert_near(cubic_path([a, a, b, c], 1e-6).direction_at(0.0), [0.6, 0.8], 1e-15);
    assert_near(cubic_path([a, a, a, b], 1e-6).direction_at(0.0), [0.6, 0.8], 1e-15);
    assert_near(cubic_path([a, b, c, c], 1e-6).direction_at(99.0), [0.0, 1.0], 1e-15);
    assert_near(cubic_path([a, b, b, b], 1e-6).direction_at(99.0), [0.6, 0.8], 1e-15);
    let cusp = cubic_path(CUSP, 1e-6);
    assert_near(cusp.direction_at(0.499_999 * cusp.length()), [0.0, 1.0], 0.01);
    assert_near(cusp.direction_at(0.500_001 * cusp.length()), [0.0, -1.0], 0.01);
}

#[test]
fn an_open_path_clamps_and_a_loop_wraps() {
    let mut builder = Path::builder([0.0, 0.0]);
    let open = builder.line_to([4.0, 0.0]).line_to([4.0, 3.0]).build().unwrap();
    assert_eq!([-1.0, f64::NAN, 8.0].map(|d| open.point_at(d)), [[0.0; 2], [0.0; 2], [4.0, 3.0]]);
    assert_eq!(open.direction_at(4.0), [0.0, 1.0]);
    let closed = builder.close().build().unwrap();
    assert_eq!([-11.0, 13.0, 1201.0].map(|d| closed.point_at(d)), [[1.0, 0.0]; 3]);
    assert_eq!((closed.point_at(12.0), closed.direction_at(12.0)), ([0.0; 2], [-0.8, -0.6]));
}

#[test]
fn a_rounded_length_still_reaches_the_very_end() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..100 {
        let [start, corner, end]: [[f32; 2]; 3] = std::array::from_fn(|_| random_point(&mut rng));
        let mut builder = Path::builder(start);
        let open = builder.line_to(corner).line_to(end).build().unwrap();
        let closed = builder.close().build().unwrap();
        assert_eq!([open.point_at(open.length()), closed.point_at(closed.length())], [end, start]);
    }
}

#[test]
fn pieces_of_very_different_lengths_are_all_found() {
    let ends: Vec<f64> = (-40..40).map(|power| 2_f64.powi(power)).collect();
    let mut builder = Path::builder(0.0);
    for &end in &ends {
        builder.line_to(end);
    }
    let path = builder.build().unwrap();
    for end in ends {
        assert_eq!([path.point_at(0.75 * end), path.point_at(end)], [0.75 * end, end]);
    }
}

#[cfg(feature = "glam-033")]
#[test]
fn glam_vectors_give_the_same_answers_as_arrays() {
    let waypoints: Vec<[f32; 3]> = random_walk(&mut Rng::with_seed(9), 9);
    let vectors: Vec<_> = waypoints.iter().map(|&point| glam_033::Vec3::from(point)).collect();
    let (plain, glam) = (spline_path(&waypoints), spline_path(&vectors));
    assert_eq!(glam.length(), plain.length());
    assert_eq!(glam.point_at(17.0).to_array(), plain.point_at(17.0));
    assert_eq!(glam.nearest(glam_033::Vec3::ONE).distance(), plain.nearest([1.0; 3]).distance());
}
