//! What every foreign type must do. Each check takes the type's conversions from and to an array.

use std::fmt::Debug;
use std::time::Duration;

use midstep::{Displace, Float, HalfLife, Rotation, Smoother, Spring, SpringTuning, Vector, lerp};

#[track_caller]
pub fn assert_near<V: Vector + Debug>(got: V, right: V, tolerance: f64) {
    let near = |i| (got.component(i) - right.component(i)).abs() <= tolerance;
    assert!((0..V::LEN).all(near), "{got:?} is not within {tolerance:e} of {right:?}");
}

fn components<V: Vector>(vector: V) -> Vec<f64> {
    (0..V::LEN).map(|i| vector.component(i)).collect()
}

/// A blend, a smoother and a spring between two values.
fn motions<T: Displace>(a: T, b: T, t: f64) -> [T; 4] {
    let elapsed = Duration::from_millis(70);
    let mut spring = Spring::new(a.clone(), SpringTuning::new(2.0, 0.4).unwrap());
    spring.follow(b.clone(), elapsed);
    [
        a.interpolate_drawn(&b, t),
        lerp(a.clone(), b.clone(), t),
        Smoother::new(a.clone(), HalfLife::new(0.1).unwrap()).follow_moving(b, elapsed),
        spring.follow(a, elapsed),
    ]
}

/// The foreign type moves as `Own`, one of the library's types, does: bit for bit at tolerance 0.
pub fn moves_as<Own: Displace + Debug, T: Displace>(
    origin: Own,
    make: impl Fn(Own) -> T,
    read: impl Fn(T) -> Own,
    tolerance: f64,
) {
    let mut random = fastrand::Rng::with_seed(5);
    let near = |got: Vec<f64>, right: Vec<f64>| {
        let is_near = got.iter().zip(&right).all(|(got, right)| (got - right).abs() <= tolerance);
        assert!(is_near && got.len() == right.len(), "{got:?} is not {right:?}");
    };
    for _ in 0..200 {
        let mut value = || origin.displaced(&Vector::from_components(|_| 4.0 * random.f64() - 2.0));
        let (a, b, t) = (value(), value(), 3.0 * random.f64() - 1.0);
        let (from, to) = (make(a.clone()), make(b.clone()));
        let delta = from.delta_to(&to);
        near(components(delta), components(a.delta_to(&b)));
        near(vec![T::turn_angle(&delta)], vec![Own::turn_angle(&a.delta_to(&b))]);
        for (got, right) in motions(from, to, t).into_iter().zip(motions(a, b, t)) {
            // Converting normalises a blended quaternion again, so both sides are converted.
            near(components(read(got).delta_to(&read(make(right)))), vec![0.0; Own::Delta::LEN]);
        }
    }
    assert!(make(origin.clone()).all_finite());
    for (index, bad) in (0..Own::Delta::LEN).flat_map(|i| [(i, f64::NAN), (i, f64::INFINITY)]) {
        let own =
            origin.displaced(&Vector::from_components(|i| if i == index { bad } else { 0.0 }));
        assert_eq!(make(own.clone()).all_finite(), own.all_finite());
    }
}

pub fn point<F: Float, const N: usize, T: Displace>(
    make: impl Fn([F; N]) -> T,
    read: impl Fn(T) -> [F; N],
) {
    let all = |x| [F::from_f64(x); N];
    assert_eq!(read(lerp(make(all(1e8)), make(all(0.1)), 1.0)), all(0.1));
    assert_eq!(read(lerp(make(all(3.0)), make(all(3.0)), 0.1)), all(3.0));
    moves_as(all(0.0), make, read, 0.0);
}

pub fn vector<F: Float, const N: usize, T: Vector<Scalar = F>>(
    make: impl Fn([F; N]) -> T,
    read: impl Fn(T) -> [F; N],
) {
    let counting = std::array::from_fn(|i| F::from_f64(i as f64 + 1.0));
    assert_eq!(read(T::from_components(|i| i as f64 + 1.0)), counting);
    assert_eq!(
        (components(make(counting)), make(counting).component(N)),
        (components(counting), 0.0)
    );
    point(make, read);
}

/// The conversions are from and to xyzw.
pub fn quaternion<F: Float, T>(make: impl Fn([F; 4]) -> T, read: impl Fn(T) -> [F; 4])
where
    T: Displace + From<Rotation> + Into<Rotation>,
{
    let of = |xyzw: [f64; 4]| make(xyzw.map(F::from_f64));
    let wide = |quaternion| read(quaternion).map(F::to_f64);
    let about = |angle: f64| {
        let (sin, cos) = (0.5 * angle).sin_cos();
        [sin * 2.0 / 7.0, sin * 3.0 / 7.0, sin * 6.0 / 7.0, cos]
    };
    let rounding = 4.0 * F::EPSILON;
    for (angle, t) in [(1e-9, 0.5), (0.2, 0.3), (3.1, 0.9), (1.0, -0.5), (1.0, 2.0)] {
        // The short way round, at constant speed, whatever the sign or length of the far end.
        for scale in [1.0, -1.0, 3.0] {
            let blend = lerp(of(about(0.5)), of(about(0.5 + angle).map(|x| x * scale)), t);
            assert_near(wide(blend), about(0.5 + t * angle), rounding);
        }
    }
    let q = about(2.0);
    assert_near(wide(lerp(of(q), of(q.map(|x| -x)), 0.4)), q, rounding);
    assert_eq!(wide(lerp(of(about(0.1)), of(q), 1.0)), wide(of(q)));
    assert!(!of([0.0; 4]).all_finite());

    let rotation = Rotation::from_xyzw(q.map(|x| x as f32));
    assert_near(of(q).into().to_xyzw(), rotation.to_xyzw(), 1e-7);
    assert_near(wide(rotation.into()), q, 1e-7);
    // An f64 quaternion is compared with what `Rotation` works out in f32.
    let tolerance = if F::EPSILON < 1e-10 { 2e-6 } else { 0.0 };
    moves_as(Rotation::IDENTITY, T::from, T::into, tolerance);
}
