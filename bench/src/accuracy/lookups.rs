//! Points on a path and values between keys.

use anyhow::Result;
use kurbo::{ParamCurve, ParamCurveDeriv, Point};

use super::{row, sweep, worst};
use crate::peers::keys::Keys;
use crate::peers::path::Route;

pub fn print() -> Result<()> {
    path()?;
    keys()
}

/// Walks each cubic by Simpson's rule, and asks for the point at the distance covered so far.
fn path() -> Result<()> {
    const STEPS: usize = 100_000;
    let route = Route::new(200)?;
    let (mut start, mut errors) = (0.0, [0.0; 2]);
    for cubic in &route.cubics {
        let (velocity, mut along) = (cubic.deriv(), 0.0);
        for step in 1..=STEPS {
            let t = |back: f64| (step as f64 - back) / STEPS as f64;
            let speed = |back| velocity.eval(t(back)).to_vec2().length();
            along += (speed(1.0) + 4.0 * speed(0.5) + speed(0.0)) / (6 * STEPS) as f64;
            if step % 97 == 0 {
                let points =
                    [route.ours.point_at(start + along), route.kurbo_point_at(start + along)];
                let misses = points.map(|[x, y]| cubic.eval(t(0.0)).distance(Point::new(x, y)));
                errors = [0, 1].map(|side| worst([errors[side], misses[side]]));
            }
        }
        start += along;
    }
    row("point at a distance, 200 cubics in a unit square", errors[0], &[("kurbo", errors[1])]);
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
