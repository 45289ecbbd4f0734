use std::f64::consts::LN_2;
use std::time::Duration;

use midstep::{Angle, HalfLife, Pose3, Rotation, Smoother, Spring, lerp};

use crate::{assert_near, frames, half_life, seconds};

#[test]
fn a_factor_a_frame_depends_on_the_frame_rate_and_a_half_life_does_not() {
    for (fps, by_factor) in [(30, 95.7609), (60, 99.8203)] {
        assert_near(frames(fps).fold(0.0, |x, _| lerp(x, 100.0, 0.1)), by_factor, 5e-5);
        let mut smoother = Smoother::new(0.0, half_life(0.1));
        frames(fps).for_each(|(_, elapsed)| _ = smoother.follow(100.0, elapsed));
        assert_near(smoother.value(), 100.0 - 100.0 / 1024.0, 1e-12);
        assert_near(smoother.value(), 99.9023, 5e-5);
    }
}

#[test]
fn a_converted_factor_repeats_the_old_motion_at_its_frame_rate() {
    assert_near(HalfLife::from_frame_factor(0.1, 60.0).unwrap().seconds(), 0.1096469, 5e-8);
    for factor in [1e-9, 0.01, 0.5, 0.999, 1.0] {
        let fraction = HalfLife::from_frame_factor(factor, 50.0).unwrap().fraction(seconds(0.02));
        assert_near(fraction / factor, 1.0, 1e-15);
    }
}

#[test]
fn the_fraction_keeps_its_digits_for_short_and_long_frames() {
    for step in 0..2000 {
        let elapsed = seconds(1e-9 * 1.013_f64.powi(step));
        let right = -(-elapsed.as_secs_f64() * LN_2).exp_m1();
        assert_near(half_life(1.0).fraction(elapsed) / right, 1.0, 5e-16);
    }
}

#[test]
fn a_moving_target_is_followed_alike_at_any_frame_rate() {
    for fps in [1, 7, 30, 60, 144, 1000] {
        let [mut measured, mut told] = [(); 2].map(|()| Smoother::new(0.0, half_life(0.1)));
        let mut single = Smoother::new(0.0_f32, half_life(0.1));
        for (time, elapsed) in frames(fps) {
            measured.follow_moving(10.0 * time, elapsed);
            told.follow_with_velocity(10.0 * time, 10.0, elapsed);
            single.follow_moving((10.0 * time) as f32, elapsed);
        }
        assert_near(measured.value(), 8.558713841, 5e-10);
        assert_near(told.value(), 8.558713841, 5e-10);
        assert_near(single.value(), 8.558_714, 1e-6);
    }
}

#[test]
fn an_f32_far_from_the_origin_keeps_to_the_curve_and_arrives() {
    let mut smoother = Smoother::new(10_000.0_f32, half_life(0.5));
    let mut spring = Spring::new(10_000.0_f32, half_life(0.5));
    for frame in 1..=8000 {
        let halvings = f64::from(frame) / 500.0;
        let phase = halvings * 1.678_346_990_016_66;
        // Half the gap between neighbouring values is 4.9e-4 here.
        let x = smoother.follow(10_001.0, Duration::from_millis(1));
        assert_near(x.into(), 10_001.0 - (-halvings).exp2(), 5e-4);
        let x = spring.follow(10_001.0, Duration::from_millis(1));
        assert_near(x.into(), 10_001.0 - (1.0 + phase) * (-phase).exp(), 5e-4);
    }
    assert_eq!((smoother.value(), spring.value()), (10_001.0, 10_001.0));
    assert!(smoother.is_settled(1e-4) && !smoother.is_settled(1e-6));
}

#[test]
fn every_part_of_a_pose_arrives_exactly() {
    let start = Pose3::new([5000.0_f32, 1.0, -3.0], Rotation::from_scaled_axis([1.0, 2.0, 0.0]));
    let mut target = Pose3::new([5001.0, 0.0, 7.0], Rotation::from_scaled_axis([0.0, 0.3, -1.0]));
    target.scale = [2.0; 3];
    let mut smoother = Smoother::new(start, half_life(0.05));
    let mut spring = Spring::new(start, half_life(0.05));
    assert_near(
        smoother.follow(target, seconds(0.05)).rotation,
        lerp(start, target, 0.5).rotation,
        1e-6,
    );
    for _ in 0..1500 {
        smoother.follow(target, seconds(0.005));
        spring.follow(target, seconds(0.005));
    }
    assert_eq!((smoother.value(), spring.value()), (target, target));
    assert!(smoother.is_settled(0.0) && spring.is_settled(0.0));
}

#[test]
fn a_slow_turn_does_not_stall() {
    let target = Rotation::from_scaled_axis([1.0, 1.0, 1.001]);
    let start = Rotation::from_scaled_axis([1.0; 3]);
    let mut smoother = Smoother::new(start, half_life(10.0));
    (0..10_000).for_each(|_| _ = smoother.follow(target, Duration::from_millis(1)));
    assert_near(smoother.value(), lerp(start, target, 0.5), 1e-6);
}

#[test]
fn a_long_step_from_far_away_never_overshoots() {
    for step in 1..400 {
        let mut smoother = Smoother::new(1e6_f32, half_life(1.0));
        let x = smoother.follow(0.001, seconds(f64::from(step) / 10.0));
        let right = 0.001 + (1e6 - 0.001) * (f64::from(step) / -10.0).exp2();
        assert!(x >= 0.001);
        assert_near(f64::from(x) / right, 1.0, 1e-6);
    }
}

#[test]
fn angles_go_the_short_way_round_after_each_new_target() {
    let degrees = |degrees: f64| Angle(degrees.to_radians());
    let mut smoother = Smoother::new(degrees(350.0), half_life(1.0));
    assert_near(smoother.follow(degrees(30.0), seconds(1.0)), degrees(10.0), 1e-12);
    assert_near(smoother.follow(degrees(200.0), seconds(1.0)), degrees(285.0), 1e-12);
}

#[test]
fn a_lag_of_more_than_half_a_turn_is_kept() {
    let lag = 30.0 * 0.2 / LN_2 * (1.0 - 1.0 / 32.0);
    for fps in [30, 144] {
        let mut smoother = Smoother::new(Rotation::IDENTITY, half_life(0.2));
        let about_z = |angle: f64| {
            Rotation::from_scaled_axis([0.0, 0.0, (angle % (2.0 * std::f64::consts::TAU)) as f32])
        };
        frames(fps)
            .for_each(|(time, elapsed)| _ = smoother.follow_moving(about_z(30.0 * time), elapsed));
        assert_near(smoother.value(), about_z(30.0 - lag), 1e-5);
    }
}

#[test]
fn one_component_arrives_and_never_turns_denormal_while_another_keeps_moving() {
    let mut smoother = Smoother::new([0.0_f32, 1.0], half_life(0.05));
    let mut spring = Spring::new([0.0_f32, 1.0], half_life(0.05));
    for frame in 0..1500_u16 {
        let target = [f32::from(frame), 0.0];
        let [a, b] =
            [smoother.follow(target, seconds(0.005)), spring.follow(target, seconds(0.005))];
        assert!(![a[1], b[1], spring.velocity()[1]].into_iter().any(f32::is_subnormal), "{frame}");
    }
    assert_eq!([smoother.value()[1], spring.value()[1], spring.velocity()[1]], [0.0; 3]);
}

#[test]
fn short_and_long_steps_and_small_and_huge_gaps_all_keep_to_the_closed_form() {
    for size in [1e-20, 1.0, 6e10, 7e10, 1e30] {
        for millis in (1..200).step_by(7) {
            let (time, elapsed) =
                (f64::from(millis) / 1000.0, Duration::from_millis(millis as u64));
            let phase = time / 0.1 * 1.678_346_990_016_66;
            let smoothed = Smoother::new(size as f32, half_life(0.1)).follow(0.0, elapsed);
            let sprung = Spring::new(size as f32, half_life(0.1)).follow(0.0, elapsed);
            // The start, the change and the sum are each rounded to f32.
            assert_near(f64::from(smoothed) / size, (-time / 0.1).exp2(), 1.5e-7);
            assert_near(f64::from(sprung) / size, (1.0 + phase) * (-phase).exp(), 1.5e-7);
        }
    }
}
