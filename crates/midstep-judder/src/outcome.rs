//! What a replay reports.

use std::collections::BTreeMap;
use std::fmt;

use crate::Score;

/// Which frame times the clock is given. It prints as `raw` or `paced`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pacing {
    /// As they were measured.
    Raw,
    /// As a [`Pacer`](midstep::Pacer) hands them over.
    Paced,
}

impl fmt::Display for Pacing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Raw => "raw",
            Self::Paced => "paced",
        })
    }
}

/// The figures of one replay, in one mode and with one pacing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The judder.
    pub score: Score,
    /// How far in ms the drawn body is behind real time when a frame starts, as a mean over all
    /// frames: one tick for Interpolate. Dropped time is not counted, nor the display's latency.
    pub lag_ms: f64,
    /// The furthest in ms that the time given to the clock strayed from real time; 0 if raw.
    pub max_drift_ms: f64,
    /// The time in ms that the clock dropped from frames over its cap.
    pub dropped_ms: f64,
    /// How many ticks ran.
    pub ticks: u64,
    /// For each number of ticks, how many frames ran so many. The frame on which the clock starts
    /// is not counted.
    pub ticks_per_frame: BTreeMap<u64, u64>,
}

/// One frame of a replay, for plots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReplayedFrame {
    /// Its index in [`Capture::frames`](crate::Capture::frames).
    pub index: usize,
    /// Its CPU start, in ms after the clock started.
    pub time_ms: f64,
    /// The time in ms since the previous CPU start; 0 for the frame on which the clock starts.
    pub measured_ms: f64,
    /// The time in ms that the clock was given.
    pub given_ms: f64,
    /// How many ticks ran.
    pub ticks: u64,
    /// Its error in ms: positive if the body jumped too far. `None` for the first displayed frame
    /// and for those never displayed.
    pub error_ms: Option<f64>,
}
