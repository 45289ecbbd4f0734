//! Scores against closed forms.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use midstep::{Mode, Rate};
use midstep_judder::{Capture, CapturedFrame, DisplayKind, Pacing, Replay};

use crate::{assert_near, judder, replay};

fn frame(cpu_start_ms: Option<f64>, displayed_ms: Option<f64>) -> CapturedFrame {
    CapturedFrame::new(0.0, cpu_start_ms, displayed_ms)
}

#[test]
fn drawing_at_the_last_tick_judders_by_the_closed_form() {
    // A share p of frames moves one tick and the rest none, which errs by 2 p (1 - p) ticks.
    let capture = Capture::ideal([5.0; 401]).unwrap();
    let outcome = replay(&capture).run(Mode::None, Pacing::Raw);
    assert_near(outcome.score.judder_ms, 2.0 * 0.25 * 0.75 * 20.0, 1e-9);
    assert_near(outcome.score.judder_p99_ms, 15.0, 1e-9);
    assert_eq!(outcome.ticks_per_frame, BTreeMap::from([(0, 300), (1, 100)]));
    assert_eq!((outcome.ticks, outcome.max_drift_ms, outcome.dropped_ms), (100, 0.0, 0.0));
    assert_near(outcome.lag_ms, 7.5 * 400.0 / 401.0, 1e-9);
}

#[test]
fn every_blending_mode_is_smooth_from_the_first_frame_and_only_interpolate_lags() {
    let capture = Capture::ideal([3.0, 11.0, 47.0, 0.0, 20.0].repeat(20)).unwrap();
    for (mode, lag) in [(Mode::Interpolate, 20.0), (Mode::Extrapolate, 0.0), (Mode::Converge, 0.0)]
    {
        let outcome = replay(&capture).run(mode, Pacing::Raw);
        assert_near(outcome.score.judder_ms, 0.0, 1e-9);
        assert_near(outcome.lag_ms, lag, 1e-9);
    }
}

#[test]
fn frames_never_displayed_advance_the_clock_and_are_not_scored() {
    let capture = Capture::new(vec![
        frame(None, Some(990.0)),
        frame(Some(1000.0), Some(1020.0)),
        frame(Some(1010.0), None),
        frame(Some(1021.0), Some(1036.0)),
        frame(Some(1030.0), Some(1052.0)),
    ])
    .unwrap();
    let mut seen = Vec::new();
    let outcome = replay(&capture).trace(Mode::Interpolate, Pacing::Raw, |frame| {
        seen.push((frame.index, frame.time_ms, frame.error_ms.map(f64::round), frame.ticks));
    });
    let expected =
        [(1, 0.0, None, 0), (2, 10.0, None, 0), (3, 21.0, Some(5.0), 1), (4, 30.0, Some(-7.0), 0)];
    assert_eq!(seen, expected);
    assert_near(outcome.score.judder_ms, 6.0, 1e-9);
}

#[test]
fn estimated_display_times_score_the_change_in_frame_time() {
    let capture = Capture::from_frame_times([10.0, 14.0, 11.0, 11.0]).unwrap();
    assert_near(judder(&replay(&capture), Pacing::Raw), (4.0 + 3.0 + 0.0) / 3.0, 1e-9);
}

#[test]
fn a_stall_is_dropped_and_is_not_lag() {
    let capture = Capture::ideal([10.0, 2000.0, 10.0, 10.0]).unwrap();
    let outcome = replay(&capture).run(Mode::Interpolate, Pacing::Raw);
    assert_eq!((outcome.dropped_ms, outcome.ticks), (1750.0, 13));
    assert_near(outcome.lag_ms, 20.0, 1e-9);
    assert_near(outcome.score.judder_ms, 1750.0 / 3.0, 1e-9);
}

#[test]
fn a_game_that_moves_by_the_given_time_scores_as_interpolate_does() {
    let capture = DisplayKind::Uncapped.capture(500, 1).unwrap();
    for pacing in [Pacing::Raw, Pacing::Paced] {
        let mut x = 7.0;
        let score = replay(&capture).score(pacing, -2.0, |elapsed| {
            x -= 2.0 * elapsed.as_secs_f64();
            x
        });
        assert_near(score.unwrap().judder_ms, judder(&replay(&capture), pacing), 1e-6);
    }
}

#[test]
fn a_game_that_cannot_be_scored_is_refused() {
    let capture = Capture::ideal([10.0; 5]).unwrap();
    for speed in [0.0, f64::NAN, f64::INFINITY, 5e-324] {
        let error = replay(&capture).score(Pacing::Raw, speed, |_| 0.0).unwrap_err();
        assert!(error.reason().contains("speed"));
    }
    for position in [f64::NAN, f64::INFINITY, f64::MAX] {
        let drawn = |elapsed: Duration| if elapsed.is_zero() { 0.0 } else { position };
        assert_eq!(replay(&capture).score(Pacing::Raw, 1.0, drawn).unwrap_err().frame(), Some(1));
    }
}

#[test]
fn a_replay_with_nothing_to_score_or_no_end_is_refused() {
    let refusal = |capture: Capture, hz| {
        Replay::new(&capture, Rate::hz(hz).unwrap()).unwrap_err().to_string()
    };
    let lone = Capture::new(vec![frame(None, Some(1.0)), frame(Some(1.0), Some(2.0))]).unwrap();
    assert!(refusal(lone, 50).starts_with("too few frames"));
    assert!(refusal(Capture::ideal([200.0; 1000]).unwrap(), 1_000_000).starts_with("too many"));
}

#[test]
fn any_valid_capture_gives_finite_figures() {
    let moments = [0.0, 5e-324, -1e15, 1e15, 1.0, 16.0, 33.0, 1e9];
    let mut replayed = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let mut moment = || moments.get(rng.usize(..10)).copied();
        let frames = (0..2 + seed % 12).map(|_| frame(moment(), moment())).collect();
        let capture = Capture::new(frames).unwrap();
        let rate = [Rate::hz(50), Rate::ratio(1, u32::MAX)][seed as usize % 2].clone().unwrap();
        let Ok(replay) = Replay::new(&capture, rate) else { continue };
        replayed += 1;
        let absurd = replay.run_filtered(Mode::Converge, |_| Duration::MAX);
        let report = replay.report(|| {});
        for outcome in report.results().iter().map(|run| &run.2).chain([&absurd]) {
            let figures = [outcome.score.judder_p99_ms, outcome.lag_ms, outcome.max_drift_ms];
            assert!(figures.iter().all(|figure| figure.is_finite()), "seed {seed}");
        }
    }
    assert!(replayed > 200);
}
