//! With a target at constant velocity, a step of a + b equals a step of a and then one of b.

use std::fmt::Debug;
use std::time::Duration;

use midstep::{Angle, Displace, Pose2, Pose3, Rotation, Smoother, Spring, Vector};

use crate::{assert_near, between, half_life, tuning};

/// `rounding` is the relative precision of the least precise part of `T`.
fn holds_for<T: Displace<Delta: Debug> + Debug>(origin: T, rounding: f64) {
    let mut random = fastrand::Rng::with_seed(7);
    for case in 0..600 {
        let mut delta =
            |size: f64| T::Delta::from_components(|_| between(&mut random, -size, size));
        let (start, first) = (origin.displaced(&delta(3.0)), origin.displaced(&delta(3.0)));
        // Only a velocity that is given can describe more than half a turn in a step.
        let told = case % 2 == 0;
        let (velocity, kick) = (delta(if told { 8.0 } else { 1.5 }), delta(10.0));
        let [a, b] = [(); 2].map(|()| Duration::from_nanos(random.u64(1..500_000_000)));
        let target = |time: Duration| {
            first
                .displaced(&Vector::from_components(|i| velocity.component(i) * time.as_secs_f64()))
        };

        let zeta = [0.0, 0.3, 1.0 - 1e-9, 1.0, 1.0 + 1e-9, 4.0][case / 2 % 6];
        let omega = between(&mut random, 0.5, 10.0);
        let mut spring = Spring::new(start.clone(), tuning(omega, zeta));
        let mut smoother = Smoother::new(start, half_life(between(&mut random, 0.01, 2.0)));
        spring.set_velocity(kick).unwrap();
        spring.follow(first.clone(), Duration::ZERO);
        smoother.follow(first.clone(), Duration::ZERO);

        let run = |steps: &[Duration]| {
            let (mut smoother, mut spring) = (smoother.clone(), spring.clone());
            let mut time = Duration::ZERO;
            for &step in steps {
                time += step;
                if told {
                    smoother.follow_with_velocity(target(time), velocity, step);
                    spring.follow_with_velocity(target(time), velocity, step);
                } else {
                    smoother.follow_moving(target(time), step);
                    spring.follow_moving(target(time), step);
                }
            }
            (smoother.value(), spring.value(), spring.velocity())
        };
        // Values reach about 16, and velocities omega times that.
        let (whole, parts) = (run(&[a + b]), run(&[a, b]));
        assert_near(whole.0, parts.0, 64.0 * rounding);
        assert_near(whole.1, parts.1, 64.0 * rounding);
        assert_near(whole.2, parts.2, 640.0 * rounding);
    }
}

const SINGLE: f64 = f32::EPSILON as f64;

#[test]
fn the_law_holds_for_scalars_and_vectors() {
    holds_for(0.0_f64, f64::EPSILON);
    holds_for(0.0_f32, SINGLE);
    holds_for([0.0_f64; 3], f64::EPSILON);
    holds_for([0.0_f32; 2], SINGLE);
}

#[test]
fn the_law_holds_for_angles_and_rotations() {
    holds_for(Angle(0.0_f64), f64::EPSILON);
    holds_for(Angle(0.0_f32), SINGLE);
    holds_for(Rotation::IDENTITY, SINGLE);
}

#[test]
fn the_law_holds_for_poses() {
    holds_for(Pose2::<f32>::default(), SINGLE);
    holds_for(Pose3::<f32>::default(), SINGLE);
    holds_for(Pose3::new([1e6_f64; 3], Rotation::IDENTITY), SINGLE);
}
