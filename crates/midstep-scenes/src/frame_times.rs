//! Frame times for running a scene with no display.

use std::time::Duration;

use crate::{DropScene, Error};

/// 20,000 frames a second. Shorter frames would keep a scene running for too long.
const SHORTEST_MEAN: Duration = Duration::from_micros(50);

/// A list of frame times that repeats for as long as a scene needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameTimes(Vec<Duration>);

impl FrameTimes {
    /// The given times.
    ///
    /// # Errors
    /// If there are none, or what a clock keeps of them averages under 0.05 ms.
    pub fn new(times: Vec<Duration>) -> Result<Self, Error> {
        let cap = DropScene::clock().max_frame();
        let total: u128 = times.iter().map(|time| cap.min(*time).as_nanos()).sum();
        let mean = total.checked_div(times.len() as u128).unwrap_or(0);
        if mean < SHORTEST_MEAN.as_nanos() {
            let ms = mean as f64 / 1e6;
            return Err(Error(format!(
                "frames must last at least 0.05 ms on average to run a scene, but last {ms} ms"
            )));
        }
        Ok(Self(times))
    }

    /// Frames of 8 to 24 ms at random, with a 40 ms hitch about once in fifty. They are the same
    /// every time.
    pub fn uneven() -> Self {
        let mut random = fastrand::Rng::with_seed(50);
        let micros = |_| if random.u32(..50) == 0 { 40_000 } else { random.u64(8_000..24_000) };
        Self((0..1000).map(micros).map(Duration::from_micros).collect())
    }

    /// The times, over and over.
    pub(crate) fn looped(&self) -> impl Iterator<Item = Duration> {
        self.0.iter().copied().cycle()
    }
}
