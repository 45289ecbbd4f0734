use std::f32::consts::TAU;

use fastrand::Rng;
use midstep::{Angle, Displace, Key, Outside, Pose3, Rotation, Span, Tangent, Track};

use crate::tracks::{assert_near, cubic, cubic_key, repeating};

fn about_z(radians: f32) -> Rotation {
    Rotation::from_scaled_axis([0.0, 0.0, radians])
}

pub fn any_rotation(rng: &mut Rng) -> Rotation {
    Rotation::from_xyzw([(); 4].map(|()| rng.f32() - 0.5))
}

/// Rotations are `f32`, and slerp is within 1e-6 rad.
#[track_caller]
fn assert_same(found: Rotation, expected: Rotation) {
    assert_near(Rotation::turn_angle(&found.delta_to(&expected)), 0.0, 2e-6);
}

#[test]
fn rotations_slerp_the_short_way_at_constant_speed() {
    let negated = Rotation::from_xyzw(about_z(3.0).to_xyzw().map(|x| -x));
    let keys =
        [Key::new(0.0, Rotation::IDENTITY, Span::Linear), Key::new(3.0, negated, Span::Linear)];
    let track = repeating(Track::new(keys).unwrap(), Outside::Linear);
    for time in [-1.0, 0.3, 0.75, 2.9, 5.0] {
        assert_same(track.sample(time), about_z(time));
    }
}

#[test]
fn a_cubic_turn_about_one_axis_is_the_cubic_of_its_angle_even_past_half_a_turn() {
    let keys = [(0.0, 0.5), (1.0, 2.0)];
    let angle = cubic(&keys, Tangent::Given(12.0));
    let rotation = Track::new(
        keys.map(|(t, v)| cubic_key(t, about_z(v as f32), Tangent::Given([0.0, 0.0, 12.0]))),
    );
    let wrapped = Track::new(keys.map(|(t, v)| cubic_key(t, Angle(v), Tangent::Given(12.0))));
    let (rotation, wrapped) = (rotation.unwrap(), wrapped.unwrap());
    for time in (0..=20).map(|step| f64::from(step) / 20.0) {
        assert_same(rotation.sample(time), about_z(angle.sample(time) as f32));
        assert_near(wrapped.sample(time).0, angle.sample(time), 1e-13);
    }
}

#[test]
fn a_cubic_rotation_has_the_given_angular_velocity_on_both_sides_of_a_key() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let spin = [(); 3].map(|()| 4.0 * rng.f32() - 2.0);
        let keys = [0.0, 1.0, 2.0]
            .map(|time| cubic_key(time, any_rotation(&mut rng), Tangent::Given(spin)));
        let track = Track::new(keys).unwrap();
        for step in [-1e-3, 1e-3] {
            let turn = track.sample(1.0).delta_to(&track.sample(1.0 + step));
            for axis in 0..3 {
                // Up to 60 rad/s² acts for the millisecond of the difference.
                assert_near(f64::from(turn[axis]) / step, spin[axis].into(), 0.03);
            }
        }
    }
}

#[test]
fn a_spin_with_automatic_tangents_loops_at_constant_speed() {
    let keys = [0.0, 0.3, 0.6, 1.0].map(|t| cubic_key(t.into(), about_z(t * TAU), Tangent::Auto));
    let track = repeating(Track::new(keys).unwrap(), Outside::Loop);
    for time in [-0.125, 0.0625, 0.5, 0.9375, 1.25] {
        assert_same(track.sample(time), about_z(time * TAU));
    }
}

#[test]
fn looping_with_an_offset_adds_up_a_pose_in_the_world_frame() {
    let lean = Rotation::from_scaled_axis([0.4, 0.0, 0.0]);
    let poses =
        [([0.0; 3], Rotation::IDENTITY), ([1.0, 1.0, 0.0], lean), ([2.0, 0.0, 0.0], about_z(0.5))];
    let keys =
        [0, 1, 2].map(|i| Key::new(i as f32, Pose3::new(poses[i].0, poses[i].1), Span::Linear));
    let pose = repeating(Track::new(keys).unwrap(), Outside::LoopWithOffset).sample(17.0);
    assert_eq!((pose.position, pose.scale), ([17.0_f32, 1.0, 0.0], [1.0; 3]));
    assert_same(pose.rotation, about_z(4.0).compose(lean));
}

#[test]
fn four_floats_give_the_cubic_spline_of_the_gltf_specification() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let [v0, b0, v1, a1] = [(); 4].map(|()| any_rotation(&mut rng).to_xyzw());
        let seconds = 0.1 + rng.f64();
        let keys =
            [cubic_key(0.0, v0, Tangent::Given(b0)), cubic_key(seconds, v1, Tangent::Given(a1))];
        let t = rng.f64();
        let found = Track::new(keys).unwrap().sample(t * seconds);
        let (t2, t3) = (t * t, t * t * t);
        for i in 0..4 {
            let expected = (2.0 * t3 - 3.0 * t2 + 1.0) * f64::from(v0[i])
                + seconds * (t3 - 2.0 * t2 + t) * f64::from(b0[i])
                + (3.0 * t2 - 2.0 * t3) * f64::from(v1[i])
                + seconds * (t3 - t2) * f64::from(a1[i]);
            assert_near(found[i].into(), expected, 2e-7);
        }
    }
}
