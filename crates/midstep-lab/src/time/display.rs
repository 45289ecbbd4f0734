//! A simulated display, which cuts real time into frames of its own.

use std::time::Duration;

const HITCH: Duration = Duration::from_millis(200);
/// A longer wait, as in a hidden tab, is not caught up.
const LONGEST: Duration = Duration::from_secs(1);

pub struct Display {
    /// `None` follows the real display.
    pub fps: Option<u32>,
    pub jitter_percent: u32,
    /// The real time since the last frame.
    waited: Duration,
    /// How long the coming frame takes; zero if it ends with the next real one.
    length: Duration,
    random: fastrand::Rng,
}

impl Default for Display {
    fn default() -> Self {
        let (waited, length) = (Duration::ZERO, Duration::ZERO);
        Self { fps: None, jitter_percent: 0, waited, length, random: fastrand::Rng::with_seed(1) }
    }
}

impl Display {
    pub fn hitch(&mut self) {
        self.length = HITCH;
    }

    pub fn restart(&mut self) {
        *self = Self { fps: self.fps, jitter_percent: self.jitter_percent, ..Self::default() };
    }

    /// Lets `real` time pass, and calls `frame` with the length of each frame that ends.
    pub fn run(&mut self, real: Duration, mut frame: impl FnMut(Duration)) {
        self.waited += real.min(LONGEST);
        let jitter = f64::from(self.jitter_percent) / 100.0;
        let Some(fps) = self.fps else {
            // A real display cannot be early, so there jitter misses refreshes.
            if self.waited >= self.length && self.random.f64() >= jitter / 2.0 {
                self.length = Duration::ZERO;
                frame(std::mem::take(&mut self.waited));
            }
            return;
        };
        while self.waited >= self.length {
            if !self.length.is_zero() {
                self.waited -= self.length;
                frame(self.length);
            }
            let stretch = 1.0 + jitter * (2.0 * self.random.f64() - 1.0);
            self.length = Duration::from_secs_f64(stretch / f64::from(fps));
        }
    }
}
