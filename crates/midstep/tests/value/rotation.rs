use std::f64::consts::PI;

use fastrand::Rng;
use midstep::{Displace, Interpolate, Rotation, lerp};

pub fn random(rng: &mut Rng) -> Rotation {
    Rotation::from_xyzw([(); 4].map(|()| rng.f32() - 0.5))
}

fn unit(rotation: Rotation) -> [f64; 4] {
    let q = rotation.to_xyzw().map(f64::from);
    q.map(|x| x / q.iter().map(|x| x * x).sum::<f64>().sqrt())
}

/// The angle between two unit quaternions as 4D vectors, from the chords so that it is exact near 0.
fn arc(a: [f64; 4], b: [f64; 4]) -> f64 {
    let chord = |sign: f64| (0..4).map(|i| (a[i] + sign * b[i]).powi(2)).sum::<f64>().sqrt();
    2.0 * chord(-1.0).atan2(chord(1.0))
}

fn angle_between(a: [f64; 4], b: [f64; 4]) -> f64 {
    2.0 * arc(a, b).min(PI - arc(a, b))
}

/// Shoemake's formula.
fn reference(a: [f64; 4], b: [f64; 4], t: f64) -> [f64; 4] {
    let b = if arc(a, b) > PI / 2.0 { b.map(|x| -x) } else { b };
    let arc = arc(a, b).max(1e-300);
    [0, 1, 2, 3].map(|i| (((1.0 - t) * arc).sin() * a[i] + (t * arc).sin() * b[i]) / arc.sin())
}

#[test]
fn slerp_is_within_a_microradian_at_any_angle() {
    let mut rng = Rng::with_seed(3);
    for case in 0..200_000 {
        let angle = match case % 3 {
            0 => rng.f64() * (std::f64::consts::PI - 1e-4),
            1 => 10_f64.powf(-8.0 * rng.f64()),
            _ => PI - 10_f64.powf(-5.0 * rng.f64()),
        };
        let a = random(&mut rng);
        let b = a.displaced(&random(&mut rng).rotate([angle as f32, 0.0, 0.0]));
        let b = Rotation::from_xyzw(b.to_xyzw().map(|x| if case % 2 == 0 { x } else { -x }));
        let t = match case % 16 {
            0 => 2.0,
            1 => rng.f64() * 3.0 - 1.0,
            _ => rng.f64(),
        };
        let blended = lerp(a, b, t);
        let error = angle_between(unit(blended), reference(unit(a), unit(b), t));
        assert!(error < 1e-6, "{error} rad for {angle} at {t}");
        assert!((blended.to_xyzw().iter().map(|x| x * x).sum::<f32>() - 1.0).abs() < 1e-6);
    }
}

#[test]
fn slerp_keeps_its_ends_and_a_constant_exactly() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..5_000 {
        let (a, b, t) = (random(&mut rng), random(&mut rng), rng.f32());
        assert_eq!((lerp(a, b, 0.0), lerp(a, b, 1.0)), (a, b));
        assert_eq!([t, 2.0, -t].map(|t| lerp(a, a, t)), [a; 3]);
    }
}

#[test]
fn a_quaternion_and_its_negation_are_one_rotation() {
    let above_a_half = 0.5_f32.sqrt().next_up();
    let q = [above_a_half, above_a_half, 0.0, 0.0];
    for to in [q, q.map(|x| -x)] {
        for t in [0.0, 0.3, 0.5, 0.999] {
            assert_eq!(lerp(Rotation::from_xyzw(q), Rotation::from_xyzw(to), t).to_xyzw(), q);
        }
    }
    let (sin, cos) = 5_f32.to_radians().sin_cos();
    let half_way = lerp(Rotation::IDENTITY, Rotation::from_xyzw([0.0, 0.0, -sin, -cos]), 0.5);
    assert!(arc(unit(half_way), [0.0, 0.0, 0.043619387, 0.999048222]) < 1e-7);
}

#[test]
fn half_a_turn_follows_the_sign_of_the_quaternion() {
    for z in [1.0, -1.0] {
        let half_way = lerp(Rotation::IDENTITY, Rotation::from_xyzw([0.0, 0.0, z, 0.0]), 0.5);
        assert!((half_way.rotate([1.0, 0.0, 0.0])[1] - z).abs() < 1e-6);
    }
}

#[test]
fn any_nonzero_quaternion_is_normalised_and_zero_is_not_finite() {
    for length in [1.001, 0.999, 1e-42, 3e38] {
        assert_eq!(Rotation::from_xyzw([0.0, 0.0, 0.0, length]), Rotation::IDENTITY);
    }
    for bad in [0.0, f32::NAN, f32::INFINITY] {
        assert!(!Rotation::from_xyzw([bad, 0.0, 0.0, 0.0]).all_finite());
    }
}

#[test]
fn a_delta_is_in_the_frame_of_the_world() {
    let quarter = std::f32::consts::FRAC_PI_2;
    let tilted = Rotation::from_scaled_axis([quarter, 0.0, 0.0]);
    let turned = tilted.displaced(&[0.0, 0.0, quarter]);
    let near = |a: [f32; 3], b: [f32; 3]| (0..3).all(|i| (a[i] - b[i]).abs() < 1e-6);
    assert!(near(turned.rotate([1.0, 0.0, 0.0]), [0.0, 1.0, 0.0]));
    assert!(near(tilted.delta_to(&turned), [0.0, 0.0, quarter]));
}
