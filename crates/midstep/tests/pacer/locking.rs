//! Whole refreshes under vsync.

use fastrand::Rng;
use midstep::{Clock, Pacer, Rate};

use crate::frames::{duration, error, hinted, measured, rounded, run, vsync};

const REFRESH: f64 = 1e3 / 60.0;

/// The frames, after the first `settling`, that did not run exactly one tick.
fn uneven_frames(mut pacer: Pacer, rate: Rate, times: &[f64], settling: usize) -> usize {
    let mut clock = Clock::new(rate);
    let ticks = times.iter().map(|&ms| clock.advance(pacer.pace(duration(ms)), |_| {}).ticks_run());
    ticks.collect::<Vec<_>>()[settling..].iter().filter(|&&ticks| ticks != 1).count()
}

#[test]
fn frames_alternating_about_the_tick_settle_at_one_tick_each() {
    let rate = Rate::hz(60).unwrap();
    for pair in [[REFRESH - 0.1, REFRESH + 0.1], [REFRESH + 0.1, REFRESH - 0.1]] {
        let times = pair.repeat(10_000);
        assert_eq!(uneven_frames(hinted(Some(60.0), Some(true)), rate, &times, 3), 0);
        assert_eq!(uneven_frames(Pacer::new(), rate, &times, 120), 0);
    }
}

#[test]
fn ticks_at_the_refresh_rate_settle_at_one_a_frame_through_noise() {
    for seed in 0..40 {
        let rate = ["60", "60000/1001", "144", "75", "30"][seed as usize % 5].parse::<Rate>();
        let rate = rate.unwrap();
        let times = vsync(rate.as_hz(), 5000, 50.0 / rate.as_hz(), seed);
        let mut pacer = Pacer::new();
        assert_eq!(uneven_frames(pacer.clone(), rate, &times, 1000), 0, "seed {seed}, no hints");
        pacer.set_refresh_rate(Some(rate));
        assert_eq!(uneven_frames(pacer, rate, &times, 100), 0, "seed {seed}");
    }
}

#[test]
fn a_display_at_59_94_is_found_from_a_hint_of_60_or_from_none() {
    let period = 1001.0 / 60.0;
    for seed in 0..20 {
        for mut pacer in [hinted(Some(60.0), Some(true)), Pacer::new()] {
            let given = run(&mut pacer, &vsync(1e3 / period, 6000, 1.0, seed));
            assert!(given[200..].iter().all(|given| (given - period).abs() < 0.1), "seed {seed}");
            assert!(error(&given[2000..], period) < 1e-5, "seed {seed}");
        }
    }
}

#[test]
fn missed_refreshes_and_hitches_are_handed_over_whole_and_in_full() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut counts: Vec<f64> = (0..3000)
            .map(|_| match rng.u16(..1000) {
                0 => 8.0,
                1..21 => 2.0,
                _ => 1.0,
            })
            .collect();
        counts.extend([1.0; 20]);
        let times: Vec<f64> = counts.iter().map(|count| count * REFRESH).collect();
        let mut pacer = hinted((seed % 2 == 0).then_some(60.0), None);
        let given = run(&mut pacer, &measured(&times, 1.0, seed));
        let whole = |given: &&f64| (*given - (*given / REFRESH).round() * REFRESH).abs() < 0.05;
        // A cluster of misses can break the lock for a moment.
        assert!(given[300..].iter().filter(whole).count() > 2600, "seed {seed}");
        assert!(pacer.debt().abs() < 0.75e-3 * REFRESH, "seed {seed}: {}", pacer.debt());
    }
}

#[test]
fn a_late_start_that_the_queue_covers_leaves_no_trace() {
    for late in [5.0, 12.0, REFRESH, 25.0, 45.0] {
        let mut times = vec![REFRESH; 400];
        for at in [100, 200, 300] {
            times[at] += late;
            // The game then runs at 2 ms a frame until the queue is full again.
            let mut behind: f64 = late;
            for time in &mut times[at + 1..at + 6] {
                let gained = behind.min(REFRESH - 2.0);
                (*time, behind) = (REFRESH - gained, behind - gained);
            }
        }
        let given = run(&mut hinted(Some(60.0), Some(true)), &measured(&times, 0.2, 1));
        assert!(error(&given[2..], REFRESH) < 1e-3, "{late} ms late");
    }
}

#[test]
fn a_drop_to_every_second_refresh_keeps_the_lock() {
    let times = [[REFRESH; 200], [2.0 * REFRESH; 200], [REFRESH; 200]].concat();
    let given = run(&mut hinted(Some(60.0), Some(true)), &measured(&times, 0.5, 3));
    assert!(error(&given[215..400], 2.0 * REFRESH) < 1e-5);
    assert!(error(&given[415..], REFRESH) < 1e-5);
}

#[test]
fn a_new_monitor_is_followed_with_no_new_hint() {
    let rates = [30.0, 50.0, 60.0, 75.0, 120.0, 144.0, 165.0, 240.0];
    let pairs = rates.iter().flat_map(|&from| rates.map(|to| (from, to)));
    for (seed, (from, to)) in (0..).zip(pairs) {
        for hint in [Some(from), None] {
            let mut pacer = hinted(hint, Some(true));
            run(&mut pacer, &vsync(from, 300, 0.2, seed));
            let times = vsync(to, 2000, 0.2, seed);
            run(&mut pacer, &times[..20]);
            let debt_ms = 1e3 * pacer.debt().abs();
            let given = run(&mut pacer, &times[20..]);
            let case = format!("{from} to {to} Hz, hint {hint:?}");
            // From here the errors are the repayment, and less noise than the timer's 0.13 ms.
            assert!(error(&given[..100], 1e3 / to) < debt_ms / 100.0 + 0.1, "{case}");
            assert!(error(&given[1500..], 1e3 / to) < 2e-3, "{case}");
            assert!(pacer.locked_period().is_some(), "{case}");
        }
    }
}

#[test]
fn it_lets_go_when_the_beat_is_lost_and_locks_when_it_returns() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut pacer = hinted(Some(60.0), None);
        for _ in 0..3 {
            run(&mut pacer, &vsync(60.0, 400, 0.5, rng.u64(..)));
            assert_eq!(pacer.locked_period().map(|period| period.as_micros()), Some(16_666));
            let free: Vec<f64> = (0..200).map(|_| 8.0 + 6.0 * rng.f64()).collect();
            let given = run(&mut pacer, &free);
            assert_eq!(pacer.locked_period(), None, "seed {seed}");
            assert!(error(&given[50..], 11.0) < 0.6, "seed {seed}");
        }
    }
}

#[test]
fn a_timer_that_counts_in_whole_or_tenth_ms_is_seen_through_at_any_refresh_rate() {
    let rates = [30.0, 48.0, 59.94, 60.0, 72.0, 75.0, 85.0, 90.0, 99.95, 100.0, 119.88, 120.0];
    let fast = [143.86, 143.98, 144.0, 164.8, 165.0, 170.0, 175.0, 180.0, 200.0, 239.76, 240.0];
    let mut failures = Vec::new();
    for (seed, hz) in (0..).zip(rates.into_iter().chain(fast)) {
        for (step, hint) in [1.0, 0.1].into_iter().flat_map(|q| [(q, None), (q, Some(hz))]) {
            let mut pacer = hinted(hint.map(f64::round), None);
            let given = run(&mut pacer, &rounded(hz, 1500, step, seed));
            let squares = given[300..].iter().map(|given| (given - 1e3 / hz).powi(2));
            let rms = (squares.sum::<f64>() / 1200.0).sqrt();
            if rms >= 0.02 {
                failures.push(format!("{hz} Hz in steps of {step} ms, hint {hint:?}: {rms} ms"));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
