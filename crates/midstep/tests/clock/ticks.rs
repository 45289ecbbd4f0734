use std::time::Duration;

use fastrand::Rng;
use midstep::{Clock, Frame, Rate};

use crate::clock;

#[test]
fn a_second_in_millisecond_frames_is_sixty_ticks() {
    let (mut clock, mut numbers) = (clock(60), Vec::new());
    for _ in 0..1000 {
        clock.advance(Duration::from_millis(1), |tick| numbers.push(tick.number()));
    }
    assert_eq!(numbers, Vec::from_iter(1..=60));
    assert_eq!(clock.last_tick().time(), Duration::from_secs(1));
}

#[test]
fn a_day_of_uneven_frames_does_not_drift() {
    let (mut clock, mut rng) = (clock(60), Rng::with_seed(1));
    let mut left = Duration::from_secs(24 * 3600);
    while !left.is_zero() {
        let elapsed = Duration::from_nanos(rng.u64(..=250_000_000)).min(left);
        clock.advance(elapsed, drop);
        left -= elapsed;
    }
    assert_eq!((clock.last_tick().number(), clock.end_frame().alpha()), (5_184_000, 0.0));
}

#[test]
fn ticks_and_times_match_exact_arithmetic_at_any_rate_and_scale() {
    let mut rng = Rng::with_seed(2);
    for (ticks, seconds) in [(50, 1), (60_000, 1001), (1, 3), (997, 7)] {
        for (over, under) in [(1, 1), (1, 10), (1, 3), (5, 2)] {
            let mut clock = Clock::new(Rate::ratio(ticks, seconds).unwrap());
            clock.set_time_scale(over as f64 / under as f64).unwrap();
            let (mut real, mut reported) = (0, Duration::ZERO);
            for _ in 0..500 {
                let elapsed = Duration::from_nanos(rng.u64(..100_000_000));
                let frame = clock.advance(elapsed, drop);
                real += elapsed.as_nanos();
                reported += frame.elapsed();
                let due =
                    real * over * u128::from(ticks) / (under * u128::from(seconds) * 1_000_000_000);
                assert_eq!(u128::from(frame.last_tick().number()), due);
                assert_eq!(
                    (reported.as_nanos(), frame.unscaled_elapsed()),
                    (real * over / under, elapsed)
                );
                let behind = reported.saturating_sub(clock.rate().step());
                assert!(frame.time().abs_diff(behind) <= Duration::from_nanos(2));
            }
        }
    }
}

#[test]
fn a_long_frame_is_capped_and_the_rest_reported() {
    let frame = clock(60).advance(Duration::from_secs(5), drop);
    assert_eq!((frame.ticks_run(), frame.alpha()), (15, 0.0));
    assert_eq!(frame.dropped(), Duration::from_millis(4750));
    assert_eq!(clock(60).advance(Duration::MAX, drop).ticks_run(), 15);
}

#[test]
fn alpha_stays_below_one_in_both_precisions() {
    let frame = clock(1).advance(Duration::from_nanos(999_999_999), drop);
    let mut uncapped = clock(1);
    uncapped.set_max_frame(Duration::MAX).unwrap();
    let frame_of_host = Frame::new(frame.last_tick(), 1.0).unwrap();
    for frame in [uncapped.advance(Duration::from_nanos(999_999_999), drop), frame_of_host] {
        assert!(frame.alpha() < 1.0 && frame.alpha() > 0.999_999 && frame.alpha_f64() < 1.0);
    }
    for bad in [-0.1, 1.1, f64::NAN] {
        assert!(Frame::new(frame.last_tick(), bad).unwrap_err().to_string().starts_with("alpha"));
    }
}

#[test]
fn ticks_left_unpulled_run_in_the_next_frame() {
    let mut clock = clock(100);
    clock.begin_frame(Duration::from_millis(35));
    clock.next_tick();
    let early = clock.end_frame();
    assert!(early.ticks_run() == 1 && early.alpha() > 0.999);
    let late = clock.advance(Duration::ZERO, drop);
    assert_eq!((late.ticks_run(), late.alpha()), (2, 0.5));
}

#[test]
fn extreme_settings_saturate() {
    for rate in [Rate::hz(1_000_000), Rate::ratio(1, u32::MAX), Rate::ratio(u32::MAX, u32::MAX - 1)]
    {
        let mut clock = Clock::new(rate.unwrap());
        clock.set_max_frame(Duration::MAX).unwrap();
        clock.set_time_scale(1000.0).unwrap();
        clock.set_tick(u64::MAX - 1);
        for _ in 0..3 {
            clock.begin_frame(Duration::MAX);
            assert!(clock.next_tick().is_some());
            let frame = clock.end_frame();
            assert!(frame.alpha() < 1.0 && frame.time() <= frame.last_tick().time());
            clock.set_rate(Rate::ratio(u32::MAX, 5000).unwrap());
        }
    }
}
