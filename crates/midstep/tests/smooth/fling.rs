use std::f64::consts::LN_2;
use std::time::Duration;

use fastrand::Rng;
use midstep::{Fling, Interpolate, Spring};

use crate::{assert_near, between, frames, half_life, seconds, tuning};

#[test]
fn it_rests_at_721_px_at_any_frame_rate_and_says_so_in_advance() {
    for fps in [30, 144, 1000] {
        let mut fling = Fling::new(0.0_f64, 2000.0, half_life(0.25)).unwrap();
        let foreseen = fling.resting_place();
        assert_near(foreseen, 721.348, 5e-4);
        frames(fps).for_each(|(_, elapsed)| _ = fling.advance(elapsed));
        assert_near((fling.value(), fling.velocity()), (foreseen * 15.0 / 16.0, 125.0), 1e-10);
        assert!(fling.is_settled(46.0) && !fling.is_settled(45.0));
        (0..20).flat_map(|_| frames(fps)).for_each(|(_, elapsed)| _ = fling.advance(elapsed));
        assert_eq!((fling.value(), fling.velocity()), (foreseen, 0.0));
    }
}

#[test]
fn aimed_in_flight_it_keeps_its_place_and_ends_exactly_on_the_snap_point() {
    let mut fling = Fling::new([0.0_f32, 5.0], [2000.0, -300.0], half_life(0.25)).unwrap();
    let value = fling.advance(seconds(0.1));
    fling.aim([700.1, -100.1]).unwrap();
    assert_eq!((fling.value(), fling.resting_place()), (value, [700.1, -100.1]));
    assert_near(fling.advance(seconds(0.25)), value.interpolate(&[700.1, -100.1], 0.5), 1e-4);
    assert_eq!(fling.advance(seconds(60.0)), [700.1, -100.1]);
}

#[test]
fn at_a_bound_a_spring_takes_over_with_the_velocity_that_it_has() {
    for (sign, edge) in [(1.0, tuning(20.0, 1.0)), (-1.0, tuning(15.0, 0.4))] {
        let fling = Fling::new(0.0, sign * 2000.0, half_life(0.25)).unwrap();
        let mut fling = fling.with_bounds(-500.0, 500.0, edge).unwrap();
        // The speed falls by ln 2 over the half-life for each unit travelled.
        let speed = 2000.0 - 500.0 * LN_2 / 0.25;
        assert_near(fling.advance(seconds(0.25 * (2000.0 / speed).log2())), sign * 500.0, 1e-5);
        let mut spring = Spring::new(sign * 500.0, edge);
        spring.set_velocity(sign * speed).unwrap();
        for (_, elapsed) in frames(60) {
            assert_near(fling.advance(elapsed), spring.follow(sign * 500.0, elapsed), 1e-5);
            assert_near(fling.velocity(), spring.velocity(), 1e-4);
        }
    }
}

/// It may be let go inside its bounds or beyond either, heading either way.
fn any_fling(random: &mut Rng) -> Fling<[f64; 2]> {
    let [value, velocity] = [200.0, 900.0].map(|most| [0; 2].map(|_| between(random, -most, most)));
    let edge = tuning(between(random, 5.0, 30.0), [0.3, 1.0, 2.0][random.usize(..3)]);
    let fling = Fling::new(value, velocity, half_life(between(random, 0.05, 0.5))).unwrap();
    fling.with_bounds([-100.0, f64::NEG_INFINITY], [100.0, 50.0], edge).unwrap()
}

#[test]
fn any_fling_is_smooth_is_the_same_in_any_frames_and_stays_settled() {
    let mut random = Rng::with_seed(1);
    for _ in 0..100 {
        let start = any_fling(&mut random);
        let (mut fling, mut total, mut settled) = (start, Duration::ZERO, false);
        let rest @ [x, y] = start.resting_place();
        assert!(x.abs() <= 100.0 && y <= 50.0);
        for _ in 0..200 {
            let (value, velocity) = (fling.value(), fling.velocity());
            let elapsed = Duration::from_micros(random.u64(..40_000));
            total += elapsed;
            assert_eq!(fling.advance(elapsed), { start }.advance(total));

            // No acceleration here reaches 3e5, so this bounds the error of an Euler step.
            let dt = elapsed.as_secs_f64();
            let expected = [0, 1].map(|i| value[i] + velocity[i] * dt);
            assert_near(fling.value(), expected, 1.5e5 * dt * dt + 1e-9);
            settled |= fling.is_settled(1.0);
            assert_near(fling.value(), rest, if settled { 1.0 } else { 2000.0 });
        }
        assert_eq!(fling.advance(Duration::MAX), rest);
    }
}

#[test]
fn bad_arguments_are_named_and_change_nothing() {
    let mut fling = Fling::new(0.0_f32, 9.0, half_life(0.25)).unwrap();
    let before = fling;
    for (error, name) in [
        (Fling::new(f32::NAN, 0.0, half_life(1.0)).unwrap_err(), "value"),
        (Fling::new(0.0, f32::INFINITY, half_life(1.0)).unwrap_err(), "velocity"),
        (Fling::new(3e38_f32, 3e38, half_life(1.0)).unwrap_err(), "resting place"),
        (fling.with_bounds(1.0, 0.0, half_life(0.1)).unwrap_err(), "bounds"),
        (fling.with_bounds(f32::NAN, 0.0, half_life(0.1)).unwrap_err(), "bounds"),
        (fling.with_bounds(0.0, 1.0, tuning(9.0, 0.0)).unwrap_err(), "tuning"),
        (fling.aim(f32::NAN).unwrap_err(), "target"),
        (fling.aim(3e38).unwrap_err(), "velocity"),
    ] {
        assert!(error.to_string().starts_with(name), "{error}");
    }
    assert_eq!(fling, before);
}

#[test]
fn extreme_flings_stay_finite_and_end_at_rest() {
    let mut random = Rng::with_seed(2);
    for _ in 0..3000 {
        let [value, velocity, bound] =
            [0; 3].map(|_| [0.0, 1e-44, 1.0, -1.0, 1e18, 3e38, -3e38_f32][random.usize(..7)]);
        let [friction, edge] =
            [0; 2].map(|_| half_life([0.0, 1e-300, 0.1, 1e9][random.usize(..4)]));
        let Ok(fling) = Fling::new(value, velocity, friction) else { continue };
        let mut fling = fling.with_bounds(-bound.abs(), bound.abs(), edge).unwrap();
        for elapsed in [Duration::ZERO, Duration::from_nanos(1), seconds(0.3), Duration::MAX] {
            assert!((fling.advance(elapsed), fling.velocity()).all_finite(), "{fling:?}");
        }
        assert_eq!((fling.value(), fling.velocity()), (fling.resting_place(), 0.0), "{fling:?}");
    }
}

#[test]
fn a_frame_allocates_nothing() {
    let mut fling = any_fling(&mut Rng::with_seed(3));
    let play = || frames(60).for_each(|(_, elapsed)| _ = fling.advance(elapsed));
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[cfg(feature = "serde")]
#[test]
fn it_is_saved_in_flight_and_checked_when_loaded() {
    let mut fling = any_fling(&mut Rng::with_seed(4));
    fling.advance(seconds(0.123));
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&fling).unwrap()), Ok(fling));
    let mut saved = serde_json::json!(fling);
    assert_eq!(serde_json::from_value::<Fling<[f64; 2]>>(saved.clone()).unwrap(), fling);
    saved["bounds"]["min"][0] = 500.into();
    let error = serde_json::from_value::<Fling<[f64; 2]>>(saved).unwrap_err();
    assert!(error.to_string().starts_with("bounds"), "{error}");
}
