//! Captures, replays, and the pacer's judder on synthetic and real displays.

mod advice;
#[path = "../../examples/compare/baselines.rs"]
mod baselines;
mod capture;
mod corpus;
mod hints;
mod links;
mod pacing;
mod replay;

use midstep::{Mode, Rate};
use midstep_judder::{Capture, Pacing, Replay};

fn replay(capture: &Capture) -> Replay<'_> {
    Replay::new(capture, Rate::hz(50).unwrap()).unwrap()
}

/// With Interpolate.
fn judder(replay: &Replay, pacing: Pacing) -> f64 {
    replay.run(Mode::Interpolate, pacing).score.judder_ms
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}
