//! Worst errors, midstep's beside its peers', against references worked out here in `f64`.

mod blends;
mod easings;
mod followers;
mod lookups;

use anyhow::Result;

/// Inputs to each case.
const SAMPLES: usize = 1_000_000;

pub fn print() -> Result<()> {
    println!("{:<50}{:>9}  peers", "worst error", "midstep");
    blends::print()?;
    easings::print()?;
    lookups::print()?;
    followers::print()
}

fn row(case: &str, ours: f64, peers: &[(&str, f64)]) {
    let show = |error: f64| if error == 0.0 { "0".to_owned() } else { format!("{error:.1e}") };
    let peers =
        Vec::from_iter(peers.iter().map(|(name, error)| format!("{name} {}", show(*error))));
    println!("{case:<50}{:>9}  {}", show(ours), peers.join(", "));
}

/// The largest magnitude, or NaN if there is one.
fn worst(errors: impl IntoIterator<Item = f64>) -> f64 {
    errors.into_iter().map(f64::abs).max_by(f64::total_cmp).unwrap_or(f64::NAN)
}

/// Evenly from 0 to 1, with both ends.
fn sweep() -> impl Iterator<Item = f32> {
    (0..=SAMPLES).map(|step| (step as f64 / SAMPLES as f64) as f32)
}

/// Where on 0..1 a rising function reaches `value`, by bisection to the last bit.
fn solve(rising: impl Fn(f64) -> f64, value: f64) -> f64 {
    let halves = (1..=53).map(|bit| 0.5_f64.powi(bit));
    halves.fold(0.0, |low, half| if rising(low + half) <= value { low + half } else { low })
}
