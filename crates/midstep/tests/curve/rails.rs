//! Riding a path: staying level, tracking progress, and crossing the seam of a loop.

use std::f64::consts::TAU;
use std::time::Duration;

use fastrand::Rng;
use midstep::{CatmullRom, CatmullRomKind, HalfLife, OrientedPath, Path, Spring};

use crate::shapes::*;

type Point = [f64; 3];
const FORWARD: Point = [0.0, 0.0, -1.0];
const UP: Point = [0.0, 1.0, 0.0];

fn level(path: Path<Point>) -> OrientedPath<Point> {
    OrientedPath::level(path, FORWARD, UP).unwrap()
}

fn ramp() -> Path<Point> {
    let turns = (0..=256).map(|step| f64::from(step) / 64.0);
    let point = |turns: f64| [(TAU * turns).cos(), turns, (TAU * turns).sin()].map(|x| 10.0 * x);
    spline_path(&turns.map(point).collect::<Vec<_>>())
}

#[test]
fn a_level_rider_is_upright_after_three_turns_of_a_ramp() {
    let (ramp, distance) = (ramp(), 3.0 * (10.0 * TAU).hypot(10.0));
    let up = |rider: OrientedPath<Point>| rider.rotation_at(distance).rotate(UP)[1];
    assert_near(up(level(ramp.clone())), 0.9876, 1e-4);
    assert!(up(OrientedPath::new(ramp, FORWARD, UP).unwrap()) < -0.9);
}

#[test]
fn on_any_path_and_axes_it_faces_along_with_its_side_level_and_its_head_up() {
    let mut rng = Rng::with_seed(1);
    let unreal = [[2.0, 0.0, 0.0], [0.0, 0.0, 5.0], [0.0, 1.0, 0.0]];
    for [forward, up, side] in [[FORWARD, UP, [1.0, 0.0, 0.0]], unreal] {
        let path = spline_path(&random_walk(&mut rng, 30));
        let rider = OrientedPath::level(path.clone(), forward, up).unwrap();
        let height = |v: Point| (0..3).map(|i| v[i] * up[i]).sum::<f64>();
        for distance in (0..1000).map(|_| rng.f64() * path.length()) {
            let (rotation, size) = (rider.rotation_at(distance), gap(forward, [0.0; 3]));
            let ahead = rotation.rotate(forward).map(|x| x / size);
            assert_near(ahead, path.direction_at(distance), 1e-6);
            assert!(
                height(rotation.rotate(side)).abs() < 2e-6 && height(rotation.rotate(up)) > 0.0
            );
        }
    }
}

#[test]
fn going_straight_up_it_keeps_its_heading() {
    let mut lift = Path::builder([0.0, -3.0, 0.0]);
    lift.line_to([0.0; 3]).line_to([5.0, 0.0, 0.0]).quadratic_to([9.0, 0.0, 0.0], [9.0, 4.0, 0.0]);
    lift.line_to([9.0, 8.0, 0.0]).quadratic_to([9.0, 12.0, 0.0], [13.0, 12.0, 0.0]);
    let rider = level(lift.build().unwrap());
    let ends = rider.path().pieces().map(|(_, end)| end);
    for distance in (0..300).map(|step| 0.1 * f64::from(step)).chain(ends) {
        assert_near(rider.rotation_at(distance).rotate([1.0, 0.0, 0.0]), [0.0, 0.0, 1.0], 1e-6);
    }
    for end in [[0.0, 5.0, 0.0], [0.0; 3]] {
        let pole = level(Path::builder([0.0; 3]).line_to(end).build().unwrap());
        assert_near(pole.rotation_at(1.0).rotate(FORWARD), pole.path().direction_at(1.0), 1e-6);
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_rider_of_either_kind_loads_with_the_same_bits() {
    for make in [OrientedPath::new, OrientedPath::level] {
        let rider = make(ramp(), [0.3, 0.1, -1.0], [0.0, 2.0, 0.1]).unwrap();
        let saved = postcard::to_allocvec(&rider).unwrap();
        let from_json = serde_json::from_value(serde_json::json!(rider)).unwrap();
        let loaded: [OrientedPath<Point>; 2] = [postcard::from_bytes(&saved).unwrap(), from_json];
        assert_eq!(loaded.map(|loaded| loaded.rotation_at(150.0)), [rider.rotation_at(150.0); 2]);
    }
}

#[test]
fn progress_does_not_leap_where_a_path_crosses_itself() {
    let mut path = Path::builder([-10.0, 0.0]);
    path.line_to([10.0, 0.0]).line_to([10.0, 10.0]).line_to([0.0, 10.0]).line_to([0.0, -10.0]);
    let (path, mut progress) = (path.build().unwrap(), 8.0);
    assert_near(path.nearest([0.0, 0.5]).distance(), 49.5, 1e-12);
    for (x, expected) in [(-1.0, 9.0), (0.0, 10.0), (1.0, 11.0)] {
        progress = path.nearest_within([x, 0.5], progress, 3.0).distance();
        assert_near(progress, expected, 1e-12);
    }
}

#[test]
fn any_window_gives_the_best_of_a_scan_across_it() {
    let mut rng = Rng::with_seed(2);
    for case in 0..200 {
        let count = [3, 5, 17, 70][case / 2 % 4];
        let make = [CatmullRom::open, CatmullRom::closed][case % 2];
        let spline = make(&random_walk::<[f64; 2]>(&mut rng, count), CatmullRomKind::Uniform);
        let path = Path::from_spline(&spline.unwrap()).unwrap();
        let from = path.length() * [0.0, 1.0, rng.f64(), rng.f64()][rng.usize(..4)];
        let reach = path.length() * [0.0, 0.02, 0.3, 1.2][rng.usize(..4)] * rng.f64();
        let ([x, y], [dx, dy]) = (path.point_at(from), random_point::<[f64; 2]>(&mut rng));
        let to = [x + dx, y + dy];

        let found = path.nearest_within(to, from, reach);
        let scan = (-200..=200).map(|step| path.point_at(from + reach * f64::from(step) / 200.0));
        let best = scan.map(|point| gap(point, to)).fold(f64::INFINITY, f64::min);
        assert!(found.gap() <= best + 1e-9, "case {case}: {found:?}, {best}");
        assert!(path.shortest_way(from, found.distance()).abs() <= reach + 1e-9, "case {case}");
        assert_near(path.point_at(found.distance()), found.point(), 1e-4);
    }
}

#[test]
fn odd_windows_and_distances_have_an_answer() {
    let mut path = Path::builder([0.0_f32, 0.0]);
    path.line_to([4.0, 0.0]).line_to([4.0, 0.0]).move_to([0.0, 1.0]).line_to([4.0, 1.0]);
    let path = path.build().unwrap();
    let found = |from: f32, reach: f32| path.nearest_within([1.0, 0.9], from, reach).point();
    assert_eq!([found(2.0, -1.0), found(2.0, f32::NAN)], [[2.0, 0.0]; 2]);
    assert_eq!([found(2.0, f32::INFINITY), found(3.0, 2.5)], [[1.0, 1.0]; 2]);
    assert_eq!([found(f32::NAN, 2.0), found(99.0, 1.0)], [[1.0, 0.0], [3.0, 1.0]]);
    assert_eq!([path.shortest_way(7.0, 1.0), path.shortest_way(9.0, f32::NAN)], [-6.0, -9.0]);

    let dot = Path::builder([1.0, 1.0]).line_to([1.0, 1.0]).close().build().unwrap();
    assert_eq!(dot.nearest_within([0.0; 2], 3.0, 0.0).point(), [1.0; 2]);
    assert_eq!(dot.shortest_way(1.0, f64::INFINITY), 0.0);
}

#[test]
fn a_spring_follows_a_distance_the_short_way_across_the_seam() {
    let lap = Path::builder([0.0, 0.0]).line_to([50.0, 0.0]).close().build().unwrap();
    for (from, to, way) in [(98.0, 3.0, 5.0), (3.0, 98.0, -5.0), (-302.0, 703.0, 5.0)] {
        let mut spring = Spring::new(from, HalfLife::new(0.1).unwrap());
        let mut on_a_line = spring.clone();
        for elapsed in [Duration::from_millis(20); 50] {
            let target = spring.target() + lap.shortest_way(spring.target(), to);
            assert_eq!(spring.follow(target, elapsed), on_a_line.follow(from + way, elapsed));
        }
    }
    assert_eq!([lap.shortest_way(10.0, 60.0), lap.shortest_way(60.0, 10.0)], [50.0; 2]);
}

#[test]
fn riding_allocates_nothing() {
    let rider = level(ramp());
    let ride = || {
        let progress = rider.path().nearest_within([9.0, 1.0, 3.0], 2.0, 5.0).distance();
        std::hint::black_box(rider.rotation_at(progress));
    };
    assert_eq!(allocation_counter::measure(ride).count_total, 0);
}
