//! Frame times in ms, and a pacer run over them.

use std::time::Duration;

use fastrand::Rng;
use midstep::{Pacer, Rate};

pub fn duration(ms: f64) -> Duration {
    Duration::from_secs_f64(ms / 1e3)
}

pub fn hinted(hz: Option<f64>, vsync: Option<bool>) -> Pacer {
    let mut pacer = Pacer::new();
    pacer.set_refresh_rate(hz.map(|hz| Rate::ratio((hz * 1e3).round() as u32, 1000).unwrap()));
    pacer.set_vsync(vsync);
    pacer
}

pub fn run(pacer: &mut Pacer, times: &[f64]) -> Vec<f64> {
    times.iter().map(|&ms| pacer.pace(duration(ms)).as_secs_f64() * 1e3).collect()
}

/// The `true_times` as a timer measures them when each reading is up to `noise` ms out.
pub fn measured(true_times: &[f64], noise: f64, seed: u64) -> Vec<f64> {
    let (mut rng, mut error) = (Rng::with_seed(seed), 0.0);
    let read = |&time: &f64| {
        let before = std::mem::replace(&mut error, noise * (2.0 * rng.f64() - 1.0));
        (time + error - before).max(0.0)
    };
    true_times.iter().map(read).collect()
}

/// A steady display as a timer measures it that counts in steps of `step` ms.
pub fn rounded(hz: f64, frames: usize, step: f64, seed: u64) -> Vec<f64> {
    let start = 100.0 * Rng::with_seed(seed).f64();
    let reading = |frame: usize| ((start + frame as f64 * 1e3 / hz) / step).floor() * step;
    (0..frames).map(|frame| reading(frame + 1) - reading(frame)).collect()
}

pub fn vsync(hz: f64, frames: usize, noise: f64, seed: u64) -> Vec<f64> {
    measured(&vec![1e3 / hz; frames], noise, seed)
}

/// Stretches of every sort of frame time, steady and wild.
pub fn medley(rng: &mut Rng) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..8 {
        let usual = [0.0, 0.2, 4.1667, 6.944, 16.667, 16.683, 33.333, 95.0][rng.usize(..8)];
        let (sort, noise) = (rng.u8(..5), [0.0, 0.1, 1.0, 4.0][rng.usize(..4)]);
        let stretch: Vec<f64> = (0..rng.usize(1..300))
            .map(|index| match sort {
                0 => usual,
                1 if rng.f64() < 0.05 => usual * f64::from(rng.u8(0..12)),
                2 if rng.f64() < 0.1 => 300.0 * rng.f64(),
                3 => 2.0 * usual * rng.f64(),
                4 => usual * [0.1, 1.9][index % 2],
                _ => usual,
            })
            .collect();
        times.extend(measured(&stretch, noise, rng.u64(..)));
    }
    times
}

/// A pacer with any hints, sensible or not.
pub fn any_hints(rng: &mut Rng) -> Pacer {
    let rates = [0.001, 1.0, 12.0, 30.0, 59.94, 60.0, 144.0, 240.0, 1e6];
    let hz = rates.get(rng.usize(..rates.len() + 2)).copied();
    hinted(hz, [None, Some(true), Some(false)][rng.usize(..3)])
}

/// The mean distance of the times from `truth`.
pub fn error(times: &[f64], truth: f64) -> f64 {
    times.iter().map(|time| (time - truth).abs()).sum::<f64>() / times.len() as f64
}
