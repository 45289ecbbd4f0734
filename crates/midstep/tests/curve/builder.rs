use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use midstep::{CatmullRom, CatmullRomKind, Path, PathPiece};

use crate::shapes::*;

#[test]
fn a_move_adds_no_length_and_its_distance_belongs_to_what_follows() {
    let mut builder = Path::builder([7.0, 7.0]);
    builder.move_to([0.0, 0.0]).line_to([2.0, 0.0]).move_to([50.0, 0.0]).line_to([50.0, 3.0]);
    let path = builder.move_to([99.0, 99.0]).build().unwrap();
    assert_eq!((path.length(), path.pieces().len()), (5.0, 4));
    assert_eq!([1.0, 2.0, 5.0].map(|d| path.point_at(d)), [[1.0, 0.0], [50.0, 0.0], [50.0, 3.0]]);
    assert_eq!(path.bounds(), ([0.0, 0.0], [50.0, 3.0]));
}

#[test]
fn drawing_after_a_close_starts_a_subpath_at_the_same_start() {
    let mut builder = Path::builder([1.0, 0.0]);
    assert!(builder.line_to([3.0, 0.0]).close().close().build().unwrap().is_closed());
    let path = builder.line_to([1.0, 5.0]).close().build().unwrap();
    assert_eq!((path.length(), path.is_closed()), (14.0, false));
    assert_eq!(path.pieces().nth(3), Some((PathPiece::Move([1.0, 0.0]), 4.0)));
}

#[test]
fn pieces_of_no_length_change_nothing() {
    let [a, b] = [[1.0, 1.0], [1.0, 4.0]];
    let mut builder = Path::builder(a);
    let dot = builder.line_to(a).cubic_to(a, a, a).build().unwrap();
    assert_eq!((dot.length(), dot.point_at(3.0), dot.direction_at(0.0)), (0.0, a, [1.0, 0.0]));
    assert_eq!((dot.nearest(b).point(), dot.nearest(b).gap()), (a, 3.0));
    let path = builder.line_to(b).quadratic_to(b, b).line_to(b).build().unwrap();
    assert_eq!([0.0, 1.5, 3.0].map(|d| path.point_at(d)), [a, [1.0, 2.5], b]);
    assert_eq!([0.0, 3.0].map(|d| path.direction_at(d)), [[0.0, 1.0]; 2]);
}

#[test]
fn a_spline_continues_a_subpath_only_from_the_current_point() {
    let spline = CatmullRom::open(&[[1.0, 0.0], [2.0, 1.0], [3.0, 0.0]], CatmullRomKind::Chordal);
    let subpaths = |end| {
        let path = Path::builder([0.0, 0.0]).line_to(end).spline(spline.as_ref().unwrap()).build();
        path.unwrap().flatten(1.0).unwrap().len()
    };
    assert_eq!([subpaths([1.0, 0.0]), subpaths([0.5, 0.0])], [1, 2]);
}

#[test]
fn a_circle_is_within_a_billionth() {
    for sweep in [1e-6, 0.3, -PI, TAU, 3.0 * TAU] {
        let mut builder = Path::builder([3.0, 0.0, 1.0]);
        let path =
            builder.arc([0.0, 0.0, 1.0], [0.0, 3.0, 1.0], sweep).accuracy(1e-10).build().unwrap();
        assert_near(path.length(), 3.0 * sweep.abs(), 3e-9 * sweep.abs());
        for part in (0..=101).map(|step| f64::from(step) / 101.0) {
            let (sin, cos) = (part * sweep).sin_cos();
            assert_near(path.point_at(part * path.length()), [3.0 * cos, 3.0 * sin, 1.0], 6e-9);
        }
    }
}

#[test]
fn arcs_of_skewed_ellipses_have_the_length_of_their_integral() {
    let mut rng = Rng::with_seed(10);
    for case in 0..60 {
        let squash = [1.0, 0.1, 1e-3][case % 3];
        let [u, v] =
            [(); 2].map(|()| random_point::<[f64; 2]>(&mut rng)).map(|[x, y]| [x, y * squash]);
        let sweep = TAU * (2.0 * rng.f64() - 1.0).powi(3);
        let speed = |step: i32| {
            let (sin, cos) = (sweep * (f64::from(step) + 0.5) / 4e4).sin_cos();
            (v[0] * cos - u[0] * sin).hypot(v[1] * cos - u[1] * sin)
        };
        let expected = (0..40_000).map(speed).sum::<f64>() * sweep.abs() / 4e4;
        let path = Path::builder(u).arc([0.0, 0.0], v, sweep).build().unwrap();
        assert_near(path.length(), expected, 1e-6 * expected);
    }
}

#[test]
fn a_short_arc_round_the_tip_of_a_flat_ellipse_has_its_length() {
    for sweep in (1..100).map(|step| f64::from(step) / 100.0) {
        let path = Path::builder([1.0, 0.0]).arc([0.0, 0.0], [0.0, 0.0], sweep).build().unwrap();
        assert_near(path.length() / (1.0 - sweep.cos()), 1.0, 1e-6);
        let (sin, cos) = (0.5 * sweep).sin_cos();
        let path = Path::builder([cos, 0.0]).arc([0.0, 0.0], [sin, 0.0], sweep).build().unwrap();
        assert_near(path.length() / (2.0 - 2.0 * cos), 1.0, 1e-6);
    }
}

#[test]
fn closing_a_circle_leaves_no_sliver() {
    let mut builder = Path::builder([2.3_f32, 0.0]);
    let path = builder.arc([0.3, 0.0], [0.3, 2.0], std::f32::consts::TAU).close().build().unwrap();
    assert_eq!(path.pieces().len(), 34);
    assert_near(path.direction_at(path.length()), [0.0, 1.0], 1e-5);
}
