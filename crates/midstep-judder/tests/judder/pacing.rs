//! The pacer against the baselines, on every kind of display.

use midstep::Mode;
use midstep_judder::{Capture, DisplayKind, Hints, Pacing};

use crate::baselines::{geometric_mean, mean, snap_mean4};
use crate::{judder, replay};

/// Checks each imperfect kind against raw times, and all together against the best baseline.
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
            shares[0].push(ours / mean10.score.judder_ms);
            shares[1].push(ours / snapped.score.judder_ms);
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
