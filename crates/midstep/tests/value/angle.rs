use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use midstep::lerp_angle;

#[test]
fn angles_take_the_short_way() {
    let blended = lerp_angle(300_f32.to_radians(), 60_f32.to_radians(), 0.75);
    assert!((blended.to_degrees().rem_euclid(360.0) - 30.0).abs() < 1e-4);
    assert_eq!(lerp_angle(-1.4, -2.1, 0.5), -1.75);
}

#[test]
fn half_a_turn_goes_in_the_positive_direction() {
    for half in [PI, -PI] {
        assert_eq!(lerp_angle(0.0, half, 0.5), PI / 2.0);
        assert_eq!(lerp_angle(0.0, half as f32, 0.5), PI as f32 / 2.0);
    }
}

#[test]
fn the_turn_is_that_between_the_two_directions() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let [a, b] = [(); 2].map(|()| (rng.f64() - 0.5) * 20.0 * TAU);
        let turn = (b - a).sin().atan2((b - a).cos());
        let t = rng.f64();
        assert!((lerp_angle(a, b, t) - (a + t * turn)).abs() < 1e-12, "{a} {b} {t}");
        assert_eq!((lerp_angle(a, b, 0.0), lerp_angle(a, b, 1.0)), (a, b));
    }
    assert_eq!(lerp_angle(1_f32, 1.0, 1e39), 1.0);
    assert!(lerp_angle(f32::MAX, f32::MIN, 0.5).is_finite());
}
