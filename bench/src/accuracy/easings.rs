//! Easings in `f32`.

use std::f64::consts::{PI, TAU};

use anyhow::Result;
use bevy_curve::{Curve, EaseFunction};
use midstep::Easing;

use super::{row, solve, sweep, worst};
use crate::jobs::{CSS_KEYWORDS, segment};

pub fn print() -> Result<()> {
    named(Easing::SINE_IN_OUT, EaseFunction::SineInOut, |t| 0.5 - 0.5 * (PI * t).cos());
    named(Easing::CUBIC_OUT, EaseFunction::CubicOut, |t| 1.0 - (1.0 - t).powi(3));
    named(Easing::CIRC_OUT, EaseFunction::CircularOut, |t| (t * (2.0 - t)).sqrt());
    named(Easing::EXPO_IN, EaseFunction::ExponentialIn, |t| ((10.0 * t).exp2() - 1.0) / 1023.0);

    // The two define elastic differently, so each is held to its own definition.
    let ours = |t| Easing::ELASTIC_OUT.ease(t);
    let peer = |t| EaseFunction::ElasticOut.sample_clamped(t);
    let swing = |t: f64| (TAU * t / 0.3).cos();
    let rescaled = |t: f64| 1.0 - ((10.0 - 10.0 * t).exp2() - 1.0) / 1023.0 * swing(t);
    let penner = |t: f64| 1.0 - (-10.0 * t).exp2() * swing(t);
    row("elastic-out", error(ours, rescaled), &[("bevy_curve", error(peer, penner))]);
    let miss = |end: f32| (f64::from(end) - 1.0).abs();
    row("elastic-out at t = 1", miss(ours(1.0)), &[("bevy_curve", miss(peer(1.0)))]);

    beziers("the four CSS keywords", &CSS_KEYWORDS);
    for text in
        ["cubic-bezier(0.16, 1, 0.3, 1)", "cubic-bezier(0, 1, 0, 1)", "cubic-bezier(1, 0, 0, 1)"]
    {
        beziers(text, &[text.parse()?]);
    }
    Ok(())
}

fn error(ease: impl Fn(f32) -> f32, exact: impl Fn(f64) -> f64) -> f64 {
    worst(sweep().map(|t| f64::from(ease(t)) - exact(t.into())))
}

fn named(ours: Easing, peer: EaseFunction, exact: fn(f64) -> f64) {
    let peers = [("bevy_curve", error(|t| peer.sample_clamped(t), exact))];
    row(&ours.to_string(), error(|t| ours.ease(t), exact), &peers);
}

fn beziers(case: &str, easings: &[Easing]) {
    let mut errors = [0.0; 2];
    for easing in easings {
        let [x1, y1, x2, y2] = easing.handles().expect("a Bezier easing");
        // Less a half, and in powers of s - 1/2, which loses no digits where the middle is flat.
        let centred = |a: f64, b: f64, s: f64| {
            let (u, skew) = (s - 0.5, a + b - 1.0);
            0.375 * skew + u * (0.75 * (1.0 - a + b) + u * (u * (1.0 + 3.0 * (a - b)) - 1.5 * skew))
        };
        let exact = |t: f64| match t {
            0.0 | 1.0 => t,
            _ => 0.5 + centred(y1, y2, solve(|s| centred(x1, x2, s), t - 0.5)),
        };
        let peer = segment(easing);
        for t in sweep() {
            let (exact, results) = (exact(t.into()), [easing.ease(t), peer.ease(t)]);
            errors = [0, 1].map(|side| worst([errors[side], f64::from(results[side]) - exact]));
        }
    }
    row(case, errors[0], &[("bevy_curve", errors[1])]);
}
