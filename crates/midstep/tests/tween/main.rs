//! Tweens and sequences.

mod hostile;
mod model;
#[cfg(feature = "serde")]
mod saved;
mod sequence;
mod single;

use std::time::Duration;

use midstep::Tween;

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn tween(from: f64, to: f64, millis: u64) -> Tween<f64> {
    Tween::new(from, to, ms(millis)).unwrap()
}
