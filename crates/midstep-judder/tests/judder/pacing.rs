//! The pacer against the baselines, on every kind of display.

use midstep::Mode;
use midstep_judder::{Capture, DisplayKind, DisplayTimes, Hints, Pacing};

use crate::baselines::{geometric_mean, mean, snap_mean4};
use crate::{judder, replay};

/// The most judder that the pacer may leave on a display, as a share of what a ten-frame mean does.
fn most(kind: DisplayKind, times: DisplayTimes) -> f64 {
    match (kind, times == DisplayTimes::Measured) {
        (DisplayKind::Vsync5994, true) => 0.1,
        (DisplayKind::Stall, _) => 0.65,
        (DisplayKind::Vsync60, true) | (DisplayKind::Vsync5994 | DisplayKind::Limiter, _) => 0.98,
        // Estimated display times are not whole refreshes, so they count a right lock as an error.
        (DisplayKind::Vsync60, false) => 1.08,
        // The judder is the display's, and no filter can do better than level.
        _ => 1.02,
    }
}

/// Checks each imperfect kind against raw times and both baselines, and all together against those.
fn beats_the_baselines(hinted: bool, vary: impl Fn(Capture) -> Capture) {
    for seed in 0..3 {
        let mut shares = [Vec::new(), Vec::new()];
        for kind in DisplayKind::ALL.iter().filter(|kind| !kind.name().starts_with("steady")) {
            let capture = vary(kind.capture(2000, seed).unwrap());
            let mut replay = replay(&capture);
            let snapped =
                replay.run_filtered(Mode::Interpolate, snap_mean4(replay.hints().refresh_rate));
            let mean10 = replay.run_filtered(Mode::Interpolate, mean(10));
            if !hinted {
                replay.set_hints(Hints::default());
            }
            let paced = replay.run(Mode::Interpolate, Pacing::Paced);
            let (ours, raw) = (paced.score.judder_ms, judder(&replay, Pacing::Raw));
            assert!(ours <= 1.03 * raw, "{kind}, seed {seed}: {ours} against {raw} raw");
            assert!(paced.max_drift_ms <= 50.0, "{kind}, seed {seed}");
            let [of_mean10, of_snapped] =
                [mean10, snapped].map(|other| ours / other.score.judder_ms);
            let case = format!("{kind}, seed {seed}: {of_mean10} and {of_snapped}");
            assert!(
                of_mean10 <= most(*kind, capture.display_times()) && of_snapped <= 1.05,
                "{case}"
            );
            shares[0].push(of_mean10);
            shares[1].push(of_snapped);
        }
        assert!(shares.iter().all(|shares| geometric_mean(shares) <= 0.95), "{seed}: {shares:?}");
    }
}

#[test]
fn with_hints() {
    beats_the_baselines(true, |capture| capture);
}

#[test]
fn without_hints() {
    beats_the_baselines(false, |capture| capture);
}

#[test]
fn with_estimated_display_times() {
    beats_the_baselines(false, |capture| {
        Capture::from_frame_times(capture.frames().iter().map(|frame| frame.frame_time_ms)).unwrap()
    });
}

#[test]
fn a_perfect_display_stays_perfect() {
    for kind in [DisplayKind::Steady60, DisplayKind::Steady144] {
        // Durations are whole nanoseconds.
        assert!(judder(&replay(&kind.capture(2000, 0).unwrap()), Pacing::Paced) < 2e-6);
    }
}
