use std::time::Duration;

use midstep::{
    ErrorKind, SlicePace, Smoother, Spring, smooth_slice, smooth_slice_moving, spring_slice,
    spring_slice_moving,
};

use crate::{assert_near, between, frames, half_life, seconds, tuning};

#[test]
fn slices_of_any_length_match_single_values_in_f64() {
    let mut random = fastrand::Rng::with_seed(3);
    for case in 0..400 {
        let (len, each, moving) = (case / 4 % 50, case % 2 == 0, case % 4 < 2);
        let mut floats = |low, high| -> Vec<f32> {
            (0..len).map(|_| between(&mut random, low, high) as f32).collect()
        };
        let [start, kicks, targets, speeds] = [(); 4].map(|()| floats(-1.0, 1.0));
        let half_lives: Vec<f32> = floats(-1.5, 4.0).iter().map(|x| 10_f32.powf(*x)).collect();
        let elapsed = seconds(10_f64.powf(between(&mut random, -4.0, 0.0)));
        let (common, bouncy) = (half_life(0.2), tuning(9.0, 0.3));
        let (smoothing, springing) = match each {
            true => (SlicePace::HalfLives(&half_lives), SlicePace::HalfLives(&half_lives)),
            false => (SlicePace::All(common), SlicePace::All(bouncy)),
        };

        let (mut smoothed, mut x, mut v) = (start.clone(), start.clone(), kicks.clone());
        if moving {
            smooth_slice_moving(&mut smoothed, &targets, &speeds, smoothing, elapsed).unwrap();
            spring_slice_moving(&mut x, &mut v, &targets, &speeds, springing, elapsed).unwrap();
        } else {
            smooth_slice(&mut smoothed, &targets, smoothing, elapsed).unwrap();
            spring_slice(&mut x, &mut v, &targets, springing, elapsed).unwrap();
        }

        for i in 0..len {
            let own = half_life(half_lives[i].into());
            let mut smoother = Smoother::new(f64::from(start[i]), if each { own } else { common });
            let mut spring =
                Spring::new(f64::from(start[i]), if each { own.into() } else { bouncy });
            spring.set_velocity(kicks[i].into()).unwrap();
            let (target, speed) = (targets[i].into(), if moving { speeds[i].into() } else { 0.0 });
            // A few f32 roundings of values near 1; a velocity is up to omega (53) times larger.
            assert_near(
                smoothed[i].into(),
                smoother.follow_with_velocity(target, speed, elapsed),
                1e-6,
            );
            assert_near(x[i].into(), spring.follow_with_velocity(target, speed, elapsed), 1e-6);
            assert_near(v[i].into(), spring.velocity(), 5e-5);
        }
    }
}

#[test]
fn a_slice_follows_a_moving_target_alike_at_any_frame_rate() {
    for fps in [1, 30, 144, 1000] {
        let mut values = [0.0];
        for (time, elapsed) in frames(fps) {
            let (targets, pace) = ([10.0 * time as f32], SlicePace::HalfLives(&[0.1]));
            smooth_slice_moving(&mut values, &targets, &[10.0], pace, elapsed).unwrap();
        }
        assert_near(values[0], 8.558_714, 1e-5);
    }
}

#[test]
fn every_item_arrives_exactly_and_comes_to_rest() {
    let start = [10_000.0, -10_000.0, 1.0, 1023.5, 3.0];
    let targets = [10_001.0, -10_001.0, 0.0, 1024.0, 3.0];
    let (mut smoothed, mut sprung, mut velocities) = (start, start, [0.0; 5]);
    let (half_lives, elapsed) = ([0.5, 0.5, 0.02, 0.5, 0.5], Duration::from_millis(1));
    for _ in 0..5000 {
        smooth_slice(&mut smoothed, &targets, SlicePace::HalfLives(&half_lives), elapsed).unwrap();
        let pace = SlicePace::HalfLives(&half_lives);
        spring_slice(&mut sprung, &mut velocities, &targets, pace, elapsed).unwrap();
    }
    assert_eq!((smoothed, sprung, velocities[2]), (targets, targets, 0.0));
}

#[test]
fn a_zero_half_life_snaps_and_no_time_changes_nothing() {
    for (elapsed, right) in
        [(Duration::ZERO, 1e8), (Duration::from_nanos(1), 0.1), (Duration::MAX, 0.1)]
    {
        let zeros = [0.0, -0.0];
        for pace in [SlicePace::HalfLives(&zeros), SlicePace::All(half_life(0.0))] {
            let mut values = [1e8; 2];
            smooth_slice_moving(&mut values, &[0.1; 2], &[3.0; 2], pace, elapsed).unwrap();
            assert_eq!(values, [right; 2]);
        }
        for pace in [SlicePace::HalfLives(&zeros), SlicePace::All(half_life(0.0).into())] {
            let mut values = [1e8; 2];
            spring_slice_moving(&mut values, &mut [5.0; 2], &[0.1; 2], &[3.0; 2], pace, elapsed)
                .unwrap();
            assert_eq!(values, [right; 2]);
        }
    }
}

#[test]
fn a_bad_item_affects_no_other() {
    let (start, targets) = ([1.0, f32::NAN, f32::MIN, 0.0], [f32::NAN, 2.0, f32::MAX, 8.0]);
    let (mut smoothed, mut sprung, mut velocities) = (start, start, [0.0; 4]);
    smooth_slice(&mut smoothed, &targets, SlicePace::All(half_life(1.0)), seconds(1.0)).unwrap();
    let pace = SlicePace::All(half_life(1.0).into());
    spring_slice(&mut sprung, &mut velocities, &targets, pace, seconds(1.0)).unwrap();
    assert_eq!([smoothed, sprung], [[1.0, 2.0, f32::MAX, 4.0]; 2]);
    assert_eq!(velocities[..3], [0.0; 3]);
}

#[test]
fn a_refused_call_names_the_cause_and_changes_nothing() {
    let (mut values, second) = ([0.0; 40], seconds(1.0));
    for bad in [-1e-40, f32::NAN, f32::INFINITY, 2e9] {
        let mut half_lives = [0.1; 40];
        half_lives[37] = bad;
        let error =
            smooth_slice(&mut values, &[1.0; 40], SlicePace::HalfLives(&half_lives), second);
        assert!(error.unwrap_err().to_string().starts_with("half-life 37: it must be from 0"));
    }
    let (pace, springs) = (SlicePace::All(half_life(0.1)), SlicePace::All(tuning(1.0, 1.0)));
    let results = [
        ("targets", smooth_slice(&mut values, &[1.0; 39], pace, second)),
        ("half-lives", smooth_slice(&mut values, &[1.0; 40], SlicePace::HalfLives(&[]), second)),
        ("target velocities", smooth_slice_moving(&mut values, &[1.0; 40], &[], pace, second)),
        ("velocities", spring_slice(&mut values, &mut [0.0; 41], &[1.0; 40], springs, second)),
    ];
    for (argument, result) in results {
        let error = result.unwrap_err();
        assert!(error.kind() == ErrorKind::SliceLength && error.to_string().starts_with(argument));
    }
    assert_eq!(values, [0.0; 40]);
}
