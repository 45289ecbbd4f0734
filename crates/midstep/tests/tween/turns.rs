//! Tweens that are told how to turn.

use std::f32::consts::{FRAC_PI_2, TAU};

use midstep::{Angle, Pose2, Turn, Tween};

use crate::ms;

#[test]
fn a_pose_told_to_turn_once_does() {
    let (from, to) = (Pose2::new([1e6, 0.0], 0.0), Pose2::new([1e6, 8.0], TAU));
    for turn in [Turn::AsWritten, Turn::Increasing(1)] {
        let mut spin = Tween::new(from, to, ms(1000)).unwrap().with_turn(turn);
        spin.advance(ms(250));
        assert_eq!(spin.value(), Pose2::new([1e6, 2.0], FRAC_PI_2));
        assert_eq!((spin.velocity().linear, spin.velocity().angular), ([0.0, 8.0], TAU));
        spin.advance(ms(750));
        assert_eq!(spin.value(), to);
    }
}

#[test]
fn each_choice_turns_through_the_degrees_that_it_names() {
    let mut random = fastrand::Rng::with_seed(26);
    for _ in 0..3000 {
        let [from, to] = [(); 2].map(|()| random.i32(-72..72) * 10);
        let turns = random.u32(..4);
        let (turn, degrees) = match random.u8(..3) {
            0 => (Turn::AsWritten, to - from),
            1 => (Turn::Increasing(turns), (to - from).rem_euclid(360) + 360 * turns as i32),
            _ => (Turn::Decreasing(turns), -(from - to).rem_euclid(360) - 360 * turns as i32),
        };
        let [a, b] = [from, to].map(|degrees| Angle((degrees as f32).to_radians()));
        let mut tween = Tween::new(a, b, ms(100)).unwrap().with_turn(turn);
        tween.advance(ms(30));
        // A few f32 roundings at up to 30 radians.
        let error = tween.value().0.to_degrees() - (from as f32 + 0.3 * degrees as f32);
        assert!(error.abs() < 1e-3, "{from} to {to}, {turn:?}: {error}");
    }
}
