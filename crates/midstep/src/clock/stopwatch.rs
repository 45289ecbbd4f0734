//! The one place where the system's time is read.

use core::time::Duration;
use std::time::Instant;

/// Measures the time between frames with the system's monotonic clock.
///
/// The browser has no such clock in `std`; there, subtract the timestamps that
/// `requestAnimationFrame` gives.
///
/// ```
/// let mut stopwatch = midstep::Stopwatch::new();
/// assert!(stopwatch.lap().is_zero());
/// std::thread::sleep(std::time::Duration::from_millis(2));
/// assert!(stopwatch.lap().as_millis() >= 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stopwatch {
    last: Option<Instant>,
}

impl Stopwatch {
    /// A stopwatch that starts at its first lap, so that loading time is not a frame.
    pub const fn new() -> Self {
        Self { last: None }
    }

    /// The time since the last lap; zero the first time. No time is lost between laps.
    pub fn lap(&mut self) -> Duration {
        let now = Instant::now();
        self.last.replace(now).map_or(Duration::ZERO, |last| now.duration_since(last))
    }
}
