use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use midstep::{CatmullRom, CatmullRomKind, Displace, OrientedPath, Path};

use crate::shapes::*;

type Point = [f64; 3];
const FORWARD: Point = [0.0, 0.0, -1.0];
const UP: Point = [0.0, 1.0, 0.0];

fn oriented(path: Path<Point>) -> OrientedPath<Point> {
    OrientedPath::new(path, FORWARD, UP).unwrap()
}

fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

/// At 401 even distances, how far the path's up axis has rolled from one carried along in small
/// steps by the double reflection method of Wang, Juttler, Zheng and Liu.
fn rolls(path: &OrientedPath<Point>) -> Vec<f64> {
    let reflect = |v: Point, n: Point| v.displaced(&n.map(|x| -2.0 * x * dot(v, n) / dot(n, n)));
    let (mut up, mut tangent) = (path.rotation_at(0.0).rotate(UP), path.path().direction_at(0.0));
    let mut rolls = Vec::new();
    for step in 0..=40_000 {
        let distance = path.path().length() * (f64::from(step) / 4e4);
        let next = path.path().direction_at(distance);
        (up, tangent) = (reflect(reflect(up, tangent), tangent.displaced(&next)), next);
        if step % 100 == 0 {
            let rotation = path.rotation_at(distance);
            assert_near(rotation.rotate(FORWARD), tangent, 1e-6);
            rolls.push(
                dot(up, rotation.rotate([1.0, 0.0, 0.0])).atan2(dot(up, rotation.rotate(UP))),
            );
        }
    }
    rolls
}

#[test]
fn on_a_helix_it_lags_the_frenet_frame_by_the_torsion() {
    // Radius 3 and a rise of 4 a radian: 5 long a radian, with a torsion of 4/25.
    let helix = |angle: f64| [3.0 * angle.cos(), 3.0 * angle.sin(), 4.0 * angle];
    let tangent = |angle: f64| [-3.0 * angle.sin(), 3.0 * angle.cos(), 4.0].map(|x| x * 0.125);
    let mut builder = Path::builder(helix(0.0));
    for (from, to) in (0..200).map(|step| (f64::from(step) / 8.0, f64::from(step + 1) / 8.0)) {
        let cubic = midstep::Bezier::hermite(helix(from), tangent(from), helix(to), tangent(to));
        let [_, a, b, end] = cubic.unwrap().points();
        builder.cubic_to(a, b, end);
    }
    let path = oriented(builder.build().unwrap());
    let lean = |distance: f64| {
        let (up, (sin, cos)) = (path.rotation_at(distance).rotate(UP), (distance / 5.0).sin_cos());
        dot(up, [0.8 * sin, -0.8 * cos, 0.6]).atan2(dot(up, [-cos, -sin, 0.0]))
    };
    for distance in (0..=337).map(|step| f64::from(step) * 0.37) {
        let error = (lean(distance) - lean(0.0) + 0.16 * distance + PI).rem_euclid(TAU) - PI;
        assert_near(error, 0.0, 1e-4);
    }
}

#[test]
fn it_matches_the_double_reflection_method_on_a_wild_spline() {
    let path = oriented(spline_path(&random_walk(&mut Rng::with_seed(17), 8)));
    for roll in rolls(&path) {
        assert_near(roll, 0.0, 2e-4);
    }
}

#[test]
fn a_loop_meets_its_start_by_an_even_roll() {
    let mut rng = Rng::with_seed(18);
    for _ in 0..6 {
        let spline =
            CatmullRom::closed(&random_walk(&mut rng, 6), CatmullRomKind::Chordal).unwrap();
        let path = oriented(Path::from_spline(&spline).unwrap());
        let [start, end] = [0.0, path.path().length()].map(|d| path.rotation_at(d).rotate(UP));
        assert_near(end, start, 1e-6);
        let rolls = rolls(&path);
        assert!(rolls[400].abs() > 0.01, "the loop needs no roll, and so tests nothing");
        for (step, &roll) in rolls.iter().enumerate() {
            assert_near(roll, rolls[400] * step as f64 / 400.0, 2e-4);
        }
    }
}

#[test]
fn a_level_path_stays_upright_through_inflections_corners_cusps_and_moves() {
    let level = |[x, z]: [f64; 2]| [x, 0.0, z];
    let mut rng = Rng::with_seed(19);
    let mut builder = Path::builder([0.0; 3]);
    builder.line_to([0.0, 0.0, 5.0]).line_to([0.0; 3]).line_to([3.0, 0.0, 0.0]);
    for case in 0..20 {
        let [start, a, b, end] = awkward_cubic(&mut rng, case).map(level);
        builder.move_to(start).cubic_to(a, b, end).close();
    }
    let path = oriented(builder.build().unwrap());
    for distance in (0..=3000).map(|step| path.path().length() * f64::from(step) / 3000.0) {
        assert_near(path.rotation_at(distance).rotate(UP), UP, 1e-6);
        assert_near(
            path.rotation_at(distance).rotate(FORWARD),
            path.path().direction_at(distance),
            1e-6,
        );
    }
}

#[test]
fn looping_the_loop_does_not_flip() {
    let path = Path::builder([0.0; 3]).arc([0.0, 2.0, 0.0], [2.0, 2.0, 0.0], TAU).close().build();
    let path = oriented(path.unwrap());
    for angle in (0..=64).map(|step| TAU * f64::from(step) / 64.0) {
        assert_near(
            path.rotation_at(2.0 * angle).rotate(UP),
            [-angle.sin(), angle.cos(), 0.0],
            1e-5,
        );
    }
}

#[test]
fn it_starts_upright_in_any_engines_axes_and_copes_with_vertical() {
    let mut rng = Rng::with_seed(20);
    for (forward, up) in [(FORWARD, UP), ([0.0, 0.0, 2.0], UP), ([1.0, 0.0, 0.0], [0.0, 0.0, 1.0])]
    {
        for end in [random_point(&mut rng), forward.map(|x| -x), up, up.map(|x| -x)] {
            let path = Path::builder([0.0; 3]).line_to(end).build().unwrap();
            let direction = path.direction_at(0.0);
            let rotation = OrientedPath::new(path, forward, up).unwrap().rotation_at(0.0);
            assert_near(
                rotation.rotate(forward),
                direction.map(|x| x * dot(forward, forward).sqrt()),
                1e-6,
            );
            let most_upright = (1.0 - dot(direction, up).powi(2)).sqrt();
            assert_near(dot(rotation.rotate(up), up), most_upright, 1e-6);
        }
    }
}
