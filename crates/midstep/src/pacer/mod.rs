//! Frame pacing.

use core::time::Duration;

use crate::Rate;

/// Turns measured frame times into the times to give to the clock.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pacer {
    refresh_rate: Option<Rate>,
    vsync: Option<bool>,
    typical: Option<f64>,
    debt: f64,
}

impl Pacer {
    /// A pacer with no hints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tells it the display's refresh rate, or that it is not known.
    pub fn set_refresh_rate(&mut self, rate: Option<Rate>) {
        self.refresh_rate = rate;
    }

    /// Tells it whether vsync is on, or that it is not known.
    pub fn set_vsync(&mut self, on: Option<bool>) {
        self.vsync = on;
    }

    /// The time to give to the clock for a frame that was measured to take `measured`.
    pub fn pace(&mut self, measured: Duration) -> Duration {
        let time = measured.as_secs_f64();
        if time > 0.1 {
            return measured;
        }
        let typical = self.typical.get_or_insert(time);
        *typical += 0.1 * (time - *typical);
        let owed = self.debt + time;
        let given = (*typical + 0.01 * self.debt).max(owed - 0.049).min(owed + 0.049);
        let given = Duration::try_from_secs_f64(given).unwrap_or_default();
        self.debt = owed - given.as_secs_f64();
        given
    }
}
