//! The types in the `bevy` crate's prelude are the ones that the library blends.

use std::time::Duration;

use bevy::prelude::*;
use midstep::{HalfLife, Spring, Tween, lerp};

#[test]
fn they_blend_tween_and_spring() {
    let half = Duration::from_millis(500);
    let mut tween =
        Tween::new(Transform::IDENTITY, Transform::from_xyz(8.0, 0.0, 0.0), 2 * half).unwrap();
    tween.advance(half);
    assert_eq!(tween.value().translation.x, 4.0);

    let mut spring = Spring::new(Vec3::ZERO, HalfLife::new(0.5).unwrap());
    assert!(spring.follow(Vec3::X * 8.0, half).abs_diff_eq(Vec3::X * 4.0, 1e-6));

    assert!(
        (lerp(Rot2::degrees(170.0), Rot2::degrees(-150.0), 0.5).as_degrees() + 170.0).abs() < 1e-4
    );
    assert!(lerp(Dir3::X, Dir3::Y, 0.5).abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-6));
}
