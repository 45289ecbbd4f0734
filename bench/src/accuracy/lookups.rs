//! Points on a path and values between keys.

use anyhow::Result;

use super::{row, sweep, worst};
use crate::peers::keys::Keys;
use crate::peers::path::Route;

pub fn print() -> Result<()> {
    path()?;
    keys()
}

fn path() -> Result<()> {
    let [ours, peer] = Route::new()?.errors()?;
    row(
        "point at a distance, 64 cubics in a unit square",
        ours,
        &[("kurbo, tuned to match", peer)],
    );
    Ok(())
}

fn keys() -> Result<()> {
    let keys = Keys::random();
    let exact = |time: f32| {
        let next = keys.times.partition_point(|key| *key < time).max(1);
        let around = |all: &[f32]| [all[next - 1], all[next]].map(f64::from);
        let ([start, end], [a, b]) = (around(&keys.times), around(&keys.values));
        a + (b - a) * (f64::from(time) - start) / (end - start)
    };
    let error = |sample: &dyn Fn(f32) -> f32| {
        worst(sweep().map(|t| t * keys.end()).map(|time| f64::from(sample(time)) - exact(time)))
    };
    let track = keys.track()?;
    let peers =
        [("enterpolation", error(&keys.enterpolation()?)), ("splines", error(&keys.splines()))];
    row("64 linear keys from 0 to 1", error(&|time| track.sample(time)), &peers);
    Ok(())
}
