use std::time::Duration;

use midstep::{Spring, SpringTuning};

use crate::{assert_near, between, frames, half_life, seconds, tuning};

#[test]
fn a_stiff_critical_spring_is_stable_in_long_steps() {
    let mut spring = Spring::new(1.0, tuning(20.0, 1.0));
    for right in [0.4060058497, 0.0915781944, 0.0173512652, 0.0030191637] {
        assert_near(spring.follow(0.0, seconds(0.1)), right, 5e-11);
    }
}

#[test]
fn a_spring_leaves_its_target_in_either_direction() {
    for sign in [1.0, -1.0] {
        let mut spring = Spring::new(0.0, tuning(2.0, 1.0));
        spring.set_velocity(sign).unwrap();
        assert_near(spring.follow(0.0, seconds(0.1)), sign * 0.0818730753, 5e-11);
        assert_near(spring.velocity(), sign * 0.6549846025, 5e-11);
    }
}

#[test]
fn a_spring_released_from_rest_halves_its_gap_in_a_half_life() {
    assert_near(Spring::new(0.0, half_life(0.3)).follow(8.0, seconds(0.3)), 4.0, 1e-14);
}

/// The position and velocity after `time`, by fourth-order Runge-Kutta, with the target at `speed t`.
fn integrated(start: [f64; 2], omega: f64, zeta: f64, speed: f64, time: f64) -> [f64; 2] {
    let slope = |t: f64, [x, v]: [f64; 2]| {
        [v, omega * omega * (speed * t - x) + 2.0 * zeta * omega * (speed - v)]
    };
    let along = |state: [f64; 2], by: [f64; 2], h: f64| [0, 1].map(|i| state[i] + h * by[i]);
    let h = time / 4000.0;
    (0..4000).fold(start, |state, step| {
        let t = f64::from(step) * h;
        let a = slope(t, state);
        let b = slope(t + h / 2.0, along(state, a, h / 2.0));
        let c = slope(t + h / 2.0, along(state, b, h / 2.0));
        let d = slope(t + h, along(state, c, h));
        along(state, [0, 1].map(|i| a[i] + 2.0 * (b[i] + c[i]) + d[i]), h / 6.0)
    })
}

#[test]
fn every_damping_ratio_matches_numerical_integration() {
    let mut random = fastrand::Rng::with_seed(1);
    let near_critical = [1.0 - 1e-7, 1.0_f64.next_down(), 1.0, 1.0_f64.next_up(), 1.0 + 1e-7];
    for zeta in [0.0, 0.2, 0.9, 1.1, 3.0, 20.0].into_iter().chain(near_critical) {
        for omega in [0.0, 1e-9, 0.7, 9.0] {
            let [x, v, speed] = [(); 3].map(|()| between(&mut random, -5.0, 5.0));
            let mut spring = Spring::new(x, tuning(omega, zeta));
            spring.set_velocity(v).unwrap();
            let got = spring.follow_with_velocity(speed * 0.5, speed, seconds(0.5));
            assert_near(
                [got, spring.velocity()],
                integrated([x, v], omega, zeta, speed, 0.5),
                1e-10,
            );
        }
    }
}

#[test]
fn no_duration_adds_energy() {
    for zeta in [0.0, 1e-9, 0.5, 1.0, 2.0, 1e9, 1e300] {
        for omega in [1e-300, 1.0, 1e6, 1e300] {
            for elapsed in [Duration::from_nanos(1), seconds(1e4), Duration::MAX] {
                let mut spring = Spring::new(1.0_f64, tuning(omega, zeta));
                let x = spring.follow(0.0, elapsed);
                let energy = x.hypot(spring.velocity() / omega);
                assert!(energy <= 1.0 + 1e-15, "{energy} for {zeta}, {omega}, {elapsed:?}");
            }
        }
    }
}

#[test]
fn heavy_damping_creeps_at_the_slow_rate() {
    // The slow root tends to omega / (2 zeta).
    let mut spring = Spring::new(1.0, tuning(2e9, 1e9));
    assert_near(spring.follow(0.0, seconds(1.0)), (-1.0_f64).exp(), 1e-15);
}

#[test]
fn a_new_target_or_tuning_keeps_the_velocity() {
    let mut spring = Spring::new(0.0, half_life(0.2));
    let (value, velocity) = (spring.follow(10.0, seconds(0.1)), spring.velocity());
    spring.set_tuning(tuning(3.0, 0.5));
    assert_eq!((spring.follow(0.0, Duration::ZERO), spring.velocity()), (value, velocity));
    let got = [spring.follow(0.0, seconds(0.5)), spring.velocity()];
    assert_near(got, integrated([value, velocity], 3.0, 0.5, 0.0, 0.5), 1e-10);
}

#[test]
fn a_spring_catches_up_with_a_moving_target() {
    let mut spring = Spring::new([0.0, 3.0], half_life(0.05));
    frames(60).for_each(|(time, elapsed)| _ = spring.follow_moving([10.0 * time, 3.0], elapsed));
    assert_near((spring.value(), spring.velocity()), ([10.0, 3.0], [10.0, 0.0]), 1e-10);
}

#[test]
fn a_settled_spring_never_leaves_its_tolerance() {
    let mut spring = Spring::new(1.0_f64, SpringTuning::new(2.0, 0.1).unwrap());
    let (mut settled, mut passed_through) = (false, false);
    for _ in 0..6000 {
        let near = spring.follow(0.0, seconds(0.001)).abs() <= 0.01;
        assert!(!settled || (near && spring.is_settled(0.01)));
        settled = spring.is_settled(0.01);
        passed_through |= near && !settled;
    }
    assert!(settled && passed_through);
}

#[test]
fn unitys_smooth_time_is_a_half_life_of_0_839_times_as_long() {
    // SmoothDamp solves a critical spring whose omega is 2 / smoothTime.
    let smooth_time = 0.3;
    let mut spring = Spring::new(1.0, half_life(0.83917 * smooth_time));
    let right = integrated([1.0, 0.0], 2.0 / smooth_time, 1.0, 0.0, 0.25)[0];
    assert_near(spring.follow(0.0, seconds(0.25)), right, 1e-5);
}
