//! The judder of a series of drawn positions.

use crate::stats::percentile;

/// How much some motion judders.
///
/// A frame's error is the distance that a constant-speed body was drawn to move since the previous
/// displayed frame, divided by its speed, less the time between the two displays.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The mean absolute error in ms.
    pub judder_ms: f64,
    /// The 99th percentile of the absolute error in ms.
    pub judder_p99_ms: f64,
}

/// Collects the errors of a run.
#[derive(Default)]
pub(crate) struct Scorer {
    /// The drawn time and the display moment of the last displayed frame.
    previous: Option<(f64, f64)>,
    sizes: Vec<f64>,
}

impl Scorer {
    /// The error of a frame that shows the body where it is at `drawn_ms`, if the frame has one.
    pub(crate) fn add(&mut self, drawn_ms: f64, displayed_ms: Option<f64>) -> Option<f64> {
        let displayed_ms = displayed_ms?;
        let (drawn_before, displayed_before) = self.previous.replace((drawn_ms, displayed_ms))?;
        let error = (drawn_ms - drawn_before) - (displayed_ms - displayed_before);
        self.sizes.push(error.abs());
        Some(error)
    }

    /// There must have been an error.
    pub(crate) fn finish(mut self) -> Score {
        Score {
            judder_ms: self.sizes.iter().sum::<f64>() / self.sizes.len() as f64,
            judder_p99_ms: percentile(&mut self.sizes, 0.99),
        }
    }
}
