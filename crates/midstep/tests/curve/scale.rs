use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use midstep::{OrientedPath, Path};

use crate::shapes::*;

/// A winding road with a waypoint every unit or so, as a recorded route has.
fn road(count: usize) -> Vec<[f64; 3]> {
    let waypoint = |x: f64| [x, 9.0 * (x / 17.0).sin(), (x / 41.0).cos()];
    (0..count).map(|index| waypoint(index as f64)).collect()
}

fn walk(count: usize) -> Vec<[f64; 3]> {
    random_walk(&mut Rng::with_seed(21), count)
}

/// The bytes for each waypoint that a path keeps, and the most that building it held.
fn bytes_a_waypoint(waypoints: &[[f64; 3]]) -> (u64, u64) {
    let mut path = None;
    let used = allocation_counter::measure(|| path = Some(spline_path(waypoints)));
    let count = waypoints.len() as u64;
    (used.bytes_current.unsigned_abs() / count, used.bytes_max / count)
}

#[test]
fn memory_is_proportional_to_the_waypoints() {
    for count in [1000, 8000] {
        let (road, walk) = (bytes_a_waypoint(&road(count)), bytes_a_waypoint(&walk(count)));
        assert!(road.0 < 300 && walk.0 < 750, "{road:?} {walk:?}");
    }
}

#[test]
fn queries_do_not_allocate() {
    let dolly =
        OrientedPath::new(spline_path(&walk(50)), [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]).unwrap();
    let path = dolly.path();
    let used = allocation_counter::measure(|| {
        black_box((path.point_at(9.0), path.direction_at(9.0), dolly.rotation_at(9.0)));
        black_box((path.nearest([1.0; 3]), path.bounds()));
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn many_pieces_add_up_without_drift() {
    let mut builder = Path::builder(0.0);
    for _ in 0..50_000 {
        builder.line_to(0.1).line_to(0.0);
    }
    assert_near(builder.build().unwrap().length(), 10_000.0, 4e-12);
}

#[test]
#[ignore = "prints measurements; run it with --release"]
fn a_million_waypoints_take_ten_times_the_memory_of_a_hundred_thousand() {
    for (name, waypoints) in [("road", road(1_000_000)), ("walk", walk(1_000_000))] {
        let [small, large] = [100_000, 1_000_000].map(|count| {
            let (kept, peak) = bytes_a_waypoint(&waypoints[..count]);
            let began = Instant::now();
            let path = spline_path(&waypoints[..count]);
            let (build, began) = (began.elapsed(), Instant::now());
            for &[x, y, z] in waypoints[..count].iter().step_by(count / 10_000) {
                assert!(path.nearest([x, y, z + 1.0]).gap() < 1.000_001);
            }
            let nearest = began.elapsed() / 10_000;
            println!("{name} {count}: {build:.2?}, {kept} B (peak {peak}), nearest {nearest:.1?}");
            kept as f64
        });
        assert_near(large / small, 1.0, 0.05);
    }
}
