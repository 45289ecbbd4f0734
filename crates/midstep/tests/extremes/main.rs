//! NaN, infinities, zeros, denormals and huge numbers, given to values, time and drawing. Easings,
//! tweens, smoothing, curves and tracks have such tests beside their others.

mod drawing;
mod remote;
mod time;
mod values;

use std::time::Duration;

use fastrand::Rng;
use midstep::{Frame, Rate, Tick, Vector};

/// One in `rarity` is not finite.
fn number(rng: &mut Rng, rarity: u8) -> f64 {
    let finite = [0.0, 5e-324, 1e-44, 1e-20, 0.5, 1.0, 3.2, 1e6, 1e19, 3e38];
    let size = match rng.u8(..rarity) {
        0 => rng.choice([f64::NAN, f64::INFINITY, f64::MAX]),
        _ => rng.choice(finite),
    };
    size.unwrap() * if rng.bool() { 1.0 } else { -1.0 }
}

fn vector<V: Vector>(rng: &mut Rng) -> V {
    V::from_components(|_| number(rng, 30))
}

fn duration(rng: &mut Rng) -> Duration {
    let nanos = [0, 1, 16_666_667, 1_000_000_000, u64::MAX];
    rng.choice(
        nanos.map(Duration::from_nanos).into_iter().chain([Duration::MAX]).collect::<Vec<_>>(),
    )
    .unwrap()
}

fn rate(rng: &mut Rng) -> Rate {
    loop {
        let mut part = || rng.choice([0, 1, 60, 1001, 1_000_000, u32::MAX]).unwrap();
        let made = [Rate::ratio(part(), part()), Rate::hz(part()), Rate::from_step(duration(rng))];
        if let Some(Ok(rate)) = rng.choice(made) {
            return rate;
        }
    }
}

fn tick(rng: &mut Rng) -> Tick {
    Tick::new(rng.choice([0, 1, 2, 3, u64::MAX - 1, u64::MAX]).unwrap(), rate(rng))
}

fn frame(rng: &mut Rng, tick: Tick) -> Frame {
    loop {
        if let Ok(frame) = Frame::new(tick, number(rng, 4)) {
            return frame.with_elapsed(duration(rng), duration(rng));
        }
    }
}
