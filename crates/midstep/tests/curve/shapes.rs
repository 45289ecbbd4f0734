//! The curves that the tests share, and how points are compared.

use fastrand::Rng;
use kurbo::{CubicBez, ParamCurve, Point};
use midstep::{CatmullRom, CatmullRomKind, Path, Vector};

pub const KINDS: [CatmullRomKind; 3] =
    [CatmullRomKind::Uniform, CatmullRomKind::Centripetal, CatmullRomKind::Chordal];

/// The textbook cubic, of length 20.
pub const ARCH: [[f64; 2]; 4] = [[0.0, 0.0], [0.0, 10.0], [10.0, 10.0], [10.0, 0.0]];

/// A cubic that stops and turns back at t = 0.5.
pub const CUSP: [[f64; 2]; 4] = [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [1.0, 0.0]];

pub fn gap<V: Vector>(a: V, b: V) -> f64 {
    (0..V::LEN).map(|axis| a.component(axis) - b.component(axis)).fold(0.0, f64::hypot)
}

#[track_caller]
pub fn assert_near<V: Vector + std::fmt::Debug>(found: V, expected: V, tolerance: f64) {
    let gap = gap(found, expected);
    assert!(gap <= tolerance, "{found:?} is {gap:e} from {expected:?}, over {tolerance:e}");
}

/// A point in the cube from -10 to 10.
pub fn random_point<V: Vector>(rng: &mut Rng) -> V {
    V::from_components(|_| 20.0 * rng.f64() - 10.0)
}

/// Waypoints whose every step is a [`random_point`]: sharp turns and uneven gaps.
pub fn random_walk<V: Vector>(rng: &mut Rng, count: usize) -> Vec<V> {
    let mut at = random_point::<V>(rng);
    let step = |_| {
        at = at.displaced(&random_point(rng));
        at
    };
    (0..count).map(step).collect()
}

pub fn spline_path<V: Vector>(waypoints: &[V]) -> Path<V> {
    Path::from_spline(&CatmullRom::open(waypoints, CatmullRomKind::Centripetal).unwrap()).unwrap()
}

pub fn cubic_path<V: Vector>([start, a, b, end]: [V; 4], accuracy: f64) -> Path<V> {
    Path::builder(start).cubic_to(a, b, end).accuracy(accuracy).build().unwrap()
}

/// In turn: any cubic, one with a handle on its end, one with a cusp, and one that nearly has one.
pub fn awkward_cubic(rng: &mut Rng, case: usize) -> [[f64; 2]; 4] {
    let [start, a, b, end] = std::array::from_fn(|_| random_point(rng));
    let cusp = controls(kurbo_cubic(CUSP).subsegment(0.49 * rng.f64()..0.51 + 0.49 * rng.f64()));
    let nudge = 10_f64.powf(-1.0 - 7.0 * rng.f64());
    match case % 4 {
        0 => [start, a, b, end],
        1 if rng.bool() => [start, start, b, end],
        1 => [start, a, end, end],
        2 => cusp,
        _ => cusp.map(|[x, y]| [x + nudge * rng.f64(), y + nudge * rng.f64()]),
    }
}

pub fn kurbo_cubic(points: [[f64; 2]; 4]) -> CubicBez {
    let [start, a, b, end] = points.map(|[x, y]| Point::new(x, y));
    CubicBez::new(start, a, b, end)
}

pub fn controls(cubic: CubicBez) -> [[f64; 2]; 4] {
    [cubic.p0, cubic.p1, cubic.p2, cubic.p3].map(xy)
}

pub fn xy(point: Point) -> [f64; 2] {
    [point.x, point.y]
}
