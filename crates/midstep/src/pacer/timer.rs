//! How finely the frames are timed.

/// The steps in ms that coarse timers count in: SDL's ticks and most browsers', and Chromium's.
const STEPS: [f64; 2] = [1.0, 0.1];
/// A time is a whole number of steps to within this share of one, which allows for an `f32`.
const TOLERANCE: f64 = 0.002;
/// A fine timer gives so many whole times in a row less than once in a billion.
const PROOF_FRAMES: u8 = 4;

/// For each step, the frames in a row that have been a whole number of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Timer([u8; STEPS.len()]);

impl Timer {
    pub(super) fn observe(&mut self, time: f64) {
        for (run, step) in self.0.iter_mut().zip(STEPS) {
            let is_whole = (time / step - libm::round(time / step)).abs() <= TOLERANCE;
            *run = if is_whole { run.saturating_add(1) } else { 0 };
        }
    }

    /// The step that it counts in, or 0 if that is too fine to matter.
    pub(super) fn resolution(&self) -> f64 {
        self.0.iter().position(|&run| run >= PROOF_FRAMES).map_or(0.0, |place| STEPS[place])
    }
}
