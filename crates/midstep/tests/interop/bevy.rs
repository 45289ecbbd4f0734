use std::f32::consts::{FRAC_PI_2, PI};
use std::time::Duration;

use bevy_math_020::{Dir2, Dir3, Dir3A, Dir4, Isometry2d, Isometry3d, Quat, Rot2, Vec3, Vec4};
use bevy_transform_020::components::Transform;
use midstep::{Angle, Displace, HalfLife, Interpolate, Pose2, Pose3, Rotation, Spring, lerp};

use crate::suite::{self, assert_near};

#[test]
fn transforms_and_isometries_move_as_poses_do() {
    suite::moves_as(Pose3::default(), Transform::from, Pose3::from, 0.0);
    suite::moves_as(
        ([0.0_f32; 3], Rotation::IDENTITY),
        |(position, rotation)| Isometry3d::new(position, rotation.into()),
        |isometry| (Pose3::from(isometry).position, isometry.rotation.into()),
        0.0,
    );
}

#[test]
fn rotations_in_the_plane_move_as_angles_do() {
    // A few roundings of an angle of up to three half-turns.
    let tolerance = 4e-6;
    let rot2 = |Angle(angle): Angle| Rot2 { cos: angle.cos(), sin: angle.sin() };
    suite::moves_as(Angle(0.0), rot2, |turn| Angle(turn.as_radians()), tolerance);
    suite::moves_as(
        ([0.0_f32; 2], Angle(0.0)),
        |(position, angle)| Isometry2d::new(position.into(), rot2(angle)),
        |isometry| (Pose2::from(isometry).position, Angle(Pose2::from(isometry).angle)),
        tolerance,
    );
}

#[test]
fn a_drawn_transform_flips_at_once_and_a_tweened_one_shrinks_through_zero() {
    let mirrored = Transform::from_scale(Vec3::new(-1.0, 1.0, 1.0));
    assert_eq!(Transform::IDENTITY.interpolate_drawn(&mirrored, 0.5), mirrored);
    assert_eq!(lerp(Transform::IDENTITY, mirrored, 0.5).scale.x, 0.0);
}

#[test]
fn directions_turn_as_bevys_own_slerp_does() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let mut any = || Vec3::from_array([(); 3].map(|()| random.f32() - 0.5));
        let (a, b, t) = (Dir3::new(any()).unwrap(), Dir3::new(any()).unwrap(), random.f32());
        // Bevy's goes through an f32 arc and an approximate sine.
        assert_near(*lerp(a, b, t), *a.slerp(b, t), 2e-5);
        assert_near(*a.displaced(&(a.delta_to(&b) * t)), *lerp(a, b, t), 1e-6);
        assert_eq!(Dir3::from(lerp(Dir3A::from(a), b.into(), t)), lerp(a, b, t));
        assert_eq!((lerp(a, b, 0.0), lerp(a, b, 1.0)), (a, b));

        let [a, b] = [a, b].map(|end| Dir2::new(end.truncate()).unwrap());
        assert_near(*lerp(a, b, t), *a.slerp(b, t), 2e-5);
        assert_near(*a.displaced(&(a.delta_to(&b) * t)), *lerp(a, b, t), 1e-6);
    }
    let (sin, cos) = (0.25 * FRAC_PI_2).sin_cos();
    assert_near(*lerp(Dir4::X, Dir4::W, 0.25), Vec4::new(cos, 0.0, 0.0, sin), 1e-7);
}

#[test]
fn opposite_directions_have_a_way_between_them_and_equal_ones_stay() {
    for a in [Dir3::X, Dir3::NEG_Y, Dir3::from_xyz(1.0, -2.0, 3.0).unwrap()] {
        assert_near(lerp(a, -a, 0.5).dot(*a), 0.0, 1e-7);
        assert_near(a.delta_to(&-a).length(), PI, 1e-6);
        assert_near(*a.displaced(&(a.delta_to(&-a) / 2.0)), *lerp(a, -a, 0.5), 1e-6);
        assert_near(*lerp(a, a, 7.5), *a, 1e-7);
    }
}

#[test]
fn a_direction_is_never_made_from_a_nan() {
    for bad in [f32::NAN, f32::INFINITY] {
        assert_eq!(lerp(Dir3::X, Dir3::Y, bad), Dir3::X);
        assert!(Dir3::X.displaced(&Vec3::splat(bad)).is_normalized());
        assert!(Dir2::X.displaced(&bad).is_normalized());
    }
}

#[test]
fn a_spring_takes_a_direction_half_way_in_a_half_life() {
    let mut aim = Spring::new(Dir3::X, HalfLife::new(0.1).unwrap());
    let aimed = aim.follow(Dir3::Y, Duration::from_millis(100));
    assert_near(*aimed, Quat::from_rotation_z(FRAC_PI_2 / 2.0) * Vec3::X, 1e-6);
}
