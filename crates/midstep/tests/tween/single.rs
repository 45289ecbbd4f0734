//! One tween.

use std::time::Duration;

use midstep::{Angle, Easing, Tween};

use crate::{ms, tween};

#[test]
fn a_long_frame_reports_every_completion_of_a_loop() {
    let looping = tween(0.0, 8.0, 1000).looping();
    for (mut tween, phase) in [(looping.clone(), 0.25), (looping.with_ping_pong(), 0.75)] {
        let played = tween.advance(ms(3250));
        assert_eq!((played.completions(), played.left_over()), (3, ms(0)));
        assert_eq!((tween.phase(), tween.value()), (phase, 8.0 * f64::from(phase)));
        assert_eq!((tween.is_finished(), tween.total_duration()), (false, None));
    }
}

#[test]
fn the_end_is_exact_and_is_reported_once() {
    let mut tween = Tween::new(1e8_f32, 0.1, ms(100)).unwrap().with_easing(Easing::ELASTIC_OUT);
    let played = tween.advance(ms(130));
    assert_eq!(
        (played.completions(), played.left_over(), played.just_finished()),
        (1, ms(30), true)
    );
    let played = tween.advance(ms(16));
    assert_eq!(
        (played.completions(), played.left_over(), played.just_finished()),
        (0, ms(16), false)
    );
    assert_eq!((tween.value(), tween.is_finished()), (0.1, true));

    let mut turn = Tween::new(Angle(3.0), Angle(-3.0), ms(1)).unwrap();
    turn.advance(ms(1));
    assert_eq!(turn.value(), Angle(-3.0));
}

#[test]
fn a_delay_comes_once_and_holds_back_a_jump_at_the_start() {
    let steps: Easing = "steps(4, jump-start)".parse().unwrap();
    let mut tween = tween(0.0, 4.0, 100).with_delay(ms(50)).with_easing(steps);
    tween = tween.with_repeats(1).with_ping_pong();
    assert_eq!(tween.total_duration(), Some(ms(250)));
    let values = [49, 1, 100, 99, 1].map(|step| (tween.advance(ms(step)), tween.value()).1);
    assert_eq!(values, [0.0, 1.0, 4.0, 1.0, 0.0]);
}

#[test]
fn no_duration_snaps_and_completes_on_the_first_advance() {
    let snap = tween(1.0, 2.0, 0);
    for (mut tween, passes) in [(snap.clone().with_repeats(4), 5), (snap.clone().looping(), 1)] {
        assert_eq!((tween.value(), tween.is_finished()), (2.0, false));
        assert_eq!([0, 5].map(|step| tween.advance(ms(step)).completions()), [passes, 0]);
        tween.set_reversed(true);
        assert_eq!((tween.value(), tween.advance(ms(0)).completions()), (1.0, passes));
    }
    let mut delayed = snap.with_delay(ms(10));
    assert_eq!([9, 1].map(|step| (delayed.advance(ms(step)), delayed.value()).1), [1.0, 2.0]);
}

#[test]
fn reversing_retraces_the_motion_with_no_jump() {
    let mut tween = tween(0.0, 16.0, 400).with_easing(Easing::QUAD_IN);
    tween.advance(ms(300));
    tween.set_reversed(true);
    assert_eq!((tween.value(), tween.is_reversed()), (9.0, true));
    tween.set_reversed(true);
    tween.advance(ms(100));
    assert_eq!(tween.value(), 4.0);
    let played = tween.advance(ms(250));
    assert_eq!(
        (played.completions(), played.left_over(), played.just_finished()),
        (1, ms(50), true)
    );
    assert_eq!(tween.value(), 0.0);
}

#[test]
fn seeking_skips_completions_and_replays_those_ahead() {
    let mut tween = tween(0.0, 4.0, 100).with_repeats(2);
    tween.seek(ms(225));
    assert_eq!((tween.value(), tween.advance(ms(500)).completions()), (1.0, 1));
    tween.seek(ms(0));
    assert_eq!((tween.value(), tween.advance(ms(500)).completions()), (0.0, 3));
    tween.seek(Duration::MAX);
    assert_eq!((tween.time(), tween.value(), tween.is_finished()), (ms(300), 4.0, true));
    assert_eq!(tween.advance(ms(1)).completions(), 0);
}

#[test]
fn a_day_of_uneven_frames_does_not_drift() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut tween = tween(0.0, 1.0, 700).looping();
    let (mut left, mut completions) = (Duration::from_secs(86_400), 0);
    while !left.is_zero() {
        let frame = Duration::from_nanos(random.u64(..3_000_000_000)).min(left);
        completions += tween.advance(frame).completions();
        left -= frame;
    }
    assert_eq!((completions, tween.value()), (123_428, 4.0 / 7.0));
}

#[test]
fn f64_values_keep_their_precision() {
    let mut tween = tween(0.0, 9e9, 3000).with_easing(Easing::QUAD_IN);
    tween.advance(ms(1000));
    assert!((tween.value() - 1e9).abs() < 1e-6);
}

#[test]
fn seconds_are_taken_as_the_decimal_that_was_written() {
    for millis in [0, 1, 20, 200, 700, 33_300] {
        let tween = Tween::from_seconds(0.0, 1.0, millis as f32 / 1000.0).unwrap();
        assert_eq!(tween.total_duration(), Some(ms(millis)));
    }
}

#[test]
fn turning_round_between_passes_and_advancing_by_zero_changes_nothing() {
    let mut tween = tween(0.0, 1.0, 100).with_repeats(3);
    tween.advance(ms(100));
    for (reversed, value) in [(true, 0.0), (false, 1.0)] {
        assert_eq!(tween.value(), value);
        tween.set_reversed(reversed);
        assert_eq!((tween.advance(ms(0)).completions(), tween.value()), (0, value));
        // Arrive at the same time from the other side.
        tween.set_reversed(false);
        tween.advance(ms(50));
        tween.set_reversed(true);
        tween.advance(ms(50));
    }
}

#[test]
fn a_pause_between_repeats_holds_the_end_of_the_pass() {
    let mut pulse = tween(0.0, 1.0, 100).with_repeats(2).with_repeat_delay(ms(300));
    assert_eq!(pulse.total_duration(), Some(ms(900)));
    let steps =
        [100, 299, 1, 50, 999].map(|step| (pulse.advance(ms(step)).completions(), pulse.value()));
    assert_eq!(steps, [(1, 1.0), (0, 1.0), (0, 0.0), (0, 0.5), (2, 1.0)]);

    let mut blink = tween(0.0, 1.0, 0).looping().with_ping_pong().with_repeat_delay(ms(10));
    let steps = [5, 10, 30].map(|step| (blink.advance(ms(step)).completions(), blink.value()));
    assert_eq!(steps, [(1, 1.0), (1, 0.0), (3, 1.0)]);
}

#[test]
fn pauses_match_passes_written_out_one_by_one() {
    let mut random = fastrand::Rng::with_seed(21);
    for _ in 0..500 {
        let (length, pause, delay) = (random.u64(1..5), random.u64(1..5), random.u64(..3));
        let starts: Vec<u64> =
            (0..random.u64(1..5)).map(|n| delay + n * (length + pause)).collect();
        let mut tween = tween(0.0, length as f64, length).with_delay(ms(delay));
        tween = tween.with_repeat_delay(ms(pause)).with_repeats(starts.len() as u32 - 1);
        for _ in 0..20 {
            tween.set_reversed(random.u8(..3) == 0);
            let before = tween.time().as_millis() as u64;
            let completions = tween.advance(ms(random.u64(1..9))).completions();
            let now = tween.time().as_millis() as u64;
            let completed = |&&start: &&u64| {
                (now..before).contains(&start) || (before + 1..=now).contains(&(start + length))
            };
            assert_eq!(completions, starts.iter().filter(completed).count() as u64);
            let begun = |&&start: &&u64| start < now || (start == now && !tween.is_reversed());
            let value = starts.iter().rfind(begun).map_or(0, |start| (now - start).min(length));
            assert!((tween.value() - value as f64).abs() < 1e-12, "{tween:?}");
        }
    }
}
