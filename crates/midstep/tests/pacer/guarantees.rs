//! What holds whatever the frame times and hints.

use std::time::Duration;

use fastrand::Rng;
use midstep::Rate;

use crate::frames::{any_hints, duration, hinted, measured, medley, run, vsync};

#[test]
fn stays_within_50_ms_of_real_time_and_reports_the_debt_exactly() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut pacer = any_hints(&mut rng);
        let mut debt_nanos = 0;
        for time in medley(&mut rng) {
            match rng.u16(..500) {
                0 => pacer.set_vsync(Some(rng.bool())),
                1 => pacer.set_refresh_rate(Rate::hz(rng.u32(..300)).ok()),
                _ => {}
            }
            debt_nanos += duration(time).as_nanos() as i64;
            debt_nanos -= pacer.pace(duration(time)).as_nanos() as i64;
            assert!(debt_nanos.abs() <= 50_000_000, "seed {seed}: {debt_nanos} ns");
            assert_eq!(pacer.debt(), debt_nanos as f64 / 1e9, "seed {seed}");
        }
    }
}

#[test]
fn a_frame_over_100_ms_is_handed_over_at_once() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let hz = [30.0, 60.0, 144.0, 240.0][rng.usize(..4)];
        let refresh: f64 = 1e3 / hz;
        let times: Vec<f64> = (0..600)
            .map(|_| match rng.u8(..100) {
                0 => 101.0 + 3000.0 * rng.f64().powi(4),
                1 => refresh * (130.0 / refresh).ceil(),
                2 => 100.0 * rng.f64(),
                _ => refresh,
            })
            .collect();
        let times = measured(&times, rng.f64() * 0.1 * refresh, seed);
        let given = run(&mut any_hints(&mut rng), &times);
        for (time, given) in times.iter().zip(given).filter(|(time, _)| **time > 100.0) {
            assert!((given - time).abs() <= refresh, "seed {seed}: {given} for {time}");
        }
    }
}

#[test]
fn steady_frames_repay_whatever_came_before() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut pacer = any_hints(&mut rng);
        run(&mut pacer, &medley(&mut rng));
        let hz = [30.0, 60.0, 97.3, 144.0][rng.usize(..4)];
        let given = run(&mut pacer, &vsync(hz, 10 * hz as usize, 0.0, seed));
        let allowed = pacer.locked_period().map_or(1e-4, |period| period.as_secs_f64());
        assert!(pacer.debt().abs() <= allowed, "seed {seed}: {} s", pacer.debt());
        assert!((given.last().unwrap() - 1e3 / hz).abs() < 0.01, "seed {seed}");
    }
}

#[test]
fn time_never_stands_still_while_frames_of_ordinary_length_pass() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let times: Vec<f64> = medley(&mut rng).iter().map(|time| time.max(2.0)).collect();
        let given = run(&mut any_hints(&mut rng), &times);
        assert!(given.iter().all(|&given| given > 0.0), "seed {seed}");
    }
}

#[test]
fn extreme_durations_are_accounted_for() {
    let extremes = [0, 1, 100_000_000, 100_000_001, 10_000_000_000, 10_000_000_001, u64::MAX];
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut pacer = any_hints(&mut rng);
        let mut debt_nanos = 0;
        for _ in 0..30 {
            let time = extremes.get(rng.usize(..8)).copied();
            let time = time.map_or(Duration::MAX, Duration::from_nanos);
            for _ in 0..rng.usize(1..80) {
                debt_nanos += time.as_nanos() as i128 - pacer.pace(time).as_nanos() as i128;
                assert!(debt_nanos.abs() <= 50_000_000, "seed {seed}");
            }
        }
    }
}

#[test]
fn pacing_does_not_allocate() {
    let times: Vec<Duration> = medley(&mut Rng::with_seed(1)).into_iter().map(duration).collect();
    let counted = allocation_counter::measure(|| {
        let mut pacer = hinted(Some(60.0), Some(true));
        for &time in &times {
            std::hint::black_box(pacer.pace(time));
        }
    });
    assert_eq!(counted.count_total, 0);
}
