//! Evenly spaced places at which to sample.

use anyhow::{Result, ensure};

/// The most samples that one run prints.
pub const MAX_SAMPLES: usize = 5_000_000;

/// So many numbers from `start` to `end`, both included. There must be at least two.
pub fn divided(start: f64, end: f64, count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |i| midstep::lerp(start, end, i as f64 / (count - 1) as f64))
}

/// From `start` in steps of `distance / steps`, and then `end`. An error blames `flag`.
///
/// The step is a ratio so that neither 0.1 apart nor 30 a second is rounded before it is used.
pub fn stepped(flag: &str, [start, end]: [f64; 2], distance: f64, steps: f64) -> Result<Vec<f64>> {
    let exact = (end - start) * steps / distance;
    // Lengths and key times are good to about a millionth. A step that near the end is the end.
    let count = (exact - (exact * 1e-6).min(0.01)).ceil();
    ensure!(count < MAX_SAMPLES as f64, "{flag} gives more than {MAX_SAMPLES} samples");
    Ok((0..count as usize).map(|i| start + i as f64 * distance / steps).chain([end]).collect())
}
