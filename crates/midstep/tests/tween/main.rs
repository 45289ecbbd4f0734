//! Tweens and sequences.

mod hostile;
mod interruption;
mod markers;
mod model;
#[cfg(feature = "serde")]
mod saved;
mod sequence;
mod single;
mod timeline;
mod turns;

use std::time::Duration;

use midstep::Tween;

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn tween(from: f64, to: f64, millis: u64) -> Tween<f64> {
    Tween::new(from, to, ms(millis)).unwrap()
}

/// Frames of random lengths, some of them empty, that add up to `total`.
fn cut(total: Duration, random: &mut fastrand::Rng) -> Vec<Duration> {
    let nanos = total.as_nanos() as u64;
    let mut edges = vec![0, nanos];
    for _ in 0..random.u8(..12) {
        let edge = random.u64(..=nanos);
        edges.push(if random.bool() { edge } else { edge - edge % 1_000_000 });
    }
    edges.sort_unstable();
    edges.windows(2).map(|pair| Duration::from_nanos(pair[1] - pair[0])).collect()
}
