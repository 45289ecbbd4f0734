use fastrand::Rng;
use kurbo::{ParamCurve, ParamCurveNearest, Point};
use midstep::{CatmullRom, CatmullRomKind, Path};

use crate::shapes::*;

#[test]
fn the_nearest_point_of_an_awkward_cubic_is_as_near_as_kurbos() {
    let mut rng = Rng::with_seed(11);
    for case in 0..400 {
        let points = awkward_cubic(&mut rng, case);
        let (path, theirs) = (cubic_path(points, 1e-6), kurbo_cubic(points));
        for reach in [0.0, 0.01, 1.0] {
            let [x, y] = random_point::<[f64; 2]>(&mut rng).map(|x| x * reach);
            let to = theirs.eval(rng.f64()) + (x, y);
            let ours = path.nearest(xy(to));
            let expected = theirs.eval(theirs.nearest(to, 1e-12).t).distance(to);
            assert!(ours.gap() <= expected + 1e-8, "{points:?} {to}: {ours:?}, {expected}");
            assert_near(ours.gap(), gap(ours.point(), xy(to)), 1e-14);
            assert_near(path.point_at(ours.distance()), ours.point(), 1e-6 * path.length());
        }
    }
}

#[test]
fn the_tree_finds_what_a_scan_of_every_piece_finds() {
    let mut rng = Rng::with_seed(12);
    for count in [2, 4, 5, 16, 17, 65, 300] {
        let waypoints: Vec<[f64; 2]> = random_walk(&mut rng, count);
        let spline = CatmullRom::closed(&waypoints, CatmullRomKind::Uniform).unwrap();
        let path = Path::from_spline(&spline).unwrap();
        for _ in 0..40 {
            let ([x, y], [dx, dy]) =
                (waypoints[rng.usize(..count)], random_point::<[f64; 2]>(&mut rng));
            let to = Point::new(x + dx, y + dy);
            let squares =
                spline.segments().map(|s| kurbo_cubic(s.points()).nearest(to, 1e-12).distance_sq);
            let ours = path.nearest(xy(to));
            assert_near(ours.gap(), squares.fold(f64::INFINITY, f64::min).sqrt(), 1e-8);
            assert_near(path.point_at(ours.distance()), ours.point(), 1e-4);
        }
    }
}

#[test]
fn a_point_on_a_path_in_three_dimensions_gives_back_its_distance() {
    let mut rng = Rng::with_seed(13);
    let path = spline_path::<[f64; 3]>(&random_walk(&mut rng, 50));
    for _ in 0..300 {
        let distance = rng.f64() * path.length();
        let nearest = path.nearest(path.point_at(distance));
        assert_near(nearest.gap(), 0.0, 1e-11);
        assert_near(nearest.distance(), distance, 4e-5);
    }
}

#[test]
fn the_distance_of_a_subpaths_end_leads_back_to_that_subpath() {
    let mut rng = Rng::with_seed(14);
    for _ in 0..50 {
        let (end, start) = ([1.0 + rng.f32(), 1.0], [100.0, 0.0]);
        let mut builder = Path::builder([0.0_f32, 0.0]);
        let path =
            builder.line_to(end).line_to(end).move_to(start).line_to([200.0, 0.0]).build().unwrap();
        assert_near(path.point_at(path.nearest([9.0, 9.0]).distance()), end, 1e-6);
        assert_near(path.point_at(path.nearest([90.0, 0.0]).distance()), start, 1e-6);
    }
}

#[test]
fn a_subpath_too_short_to_add_to_the_length_is_still_within_it() {
    let mut builder = Path::builder([0.0_f64, 9.0]);
    builder.line_to([1e20, 9.0]).move_to([0.0, 0.0]).line_to([2.0, 0.0]);
    let path = builder.build().unwrap();
    let nearest = path.nearest([1.0, 1.0]);
    assert_eq!((nearest.point(), nearest.distance()), ([1.0, 0.0], path.length()));
}
