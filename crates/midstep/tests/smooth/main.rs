//! Smoothers, springs, corrections and their slice forms.

mod bad_input;
mod breaks;
mod correction;
mod exponential;
mod fling;
mod law;
mod overshoot;
#[cfg(feature = "serde")]
mod saving;
mod slices;
mod speed;
mod springs;
mod tunings;

use std::time::Duration;

use midstep::{Displace, HalfLife, SpringTuning, Vector};

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn half_life(seconds: f64) -> HalfLife {
    HalfLife::new(seconds).unwrap()
}

/// A spring by its angular frequency, as textbooks give it.
fn tuning(omega: f64, damping_ratio: f64) -> SpringTuning {
    SpringTuning::new(omega / std::f64::consts::TAU, damping_ratio).unwrap()
}

/// One second cut into `fps` frames, each as the time at its end and its length.
fn frames(fps: u32) -> impl Iterator<Item = (f64, Duration)> {
    let end = move |frame| Duration::from_secs(1) * frame / fps;
    (1..=fps).map(move |frame| (end(frame).as_secs_f64(), end(frame) - end(frame - 1)))
}

fn between(random: &mut fastrand::Rng, low: f64, high: f64) -> f64 {
    low + random.f64() * (high - low)
}

fn distance<T: Displace>(a: &T, b: &T) -> f64 {
    let delta = a.delta_to(b);
    (0..T::Delta::LEN).map(|i| delta.component(i).powi(2)).sum::<f64>().sqrt()
}

#[track_caller]
fn assert_near<T: Displace + std::fmt::Debug>(got: T, right: T, tolerance: f64) {
    let error = distance(&got, &right);
    assert!(error <= tolerance, "{got:?} is {error:e} from {right:?}");
}
