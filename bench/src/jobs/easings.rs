//! Easing a slice.

use std::hint::black_box;

use bevy_curve::{CubicSegment, Curve, ElasticOutCurve, SineInOutCurve};
use glam::Vec2;
use midstep::Easing;

use super::{Outcome, agree, fractions};
use crate::timing::race;

pub const CSS_KEYWORDS: [Easing; 4] =
    [Easing::EASE, Easing::EASE_IN, Easing::EASE_OUT, Easing::EASE_IN_OUT];

/// bevy_curve's form of a `cubic-bezier()`.
pub fn segment(easing: &Easing) -> CubicSegment<Vec2> {
    let [x1, y1, x2, y2] = easing.handles().expect("a Bezier easing").map(|x| x as f32);
    CubicSegment::new_bezier_easing([x1, y1], [x2, y2])
}

fn against(easing: &Easing, curve: impl Fn(f32) -> f32, allowed: f64) -> Outcome {
    let t = fractions(4);
    let (mut eased, mut expected) = (t.clone(), t.clone());
    let ours = |out: &mut [f32]| easing.ease_slice(black_box(&t), out).expect("room for all");
    let peer = |out: &mut [f32]| {
        for (t, out) in black_box(&t).iter().zip(black_box(out)) {
            *out = curve(*t);
        }
    };
    ours(&mut eased);
    peer(&mut expected);
    let error = agree(eased.clone(), expected.clone(), allowed)?;
    Ok((race(t.len(), || ours(&mut eased), || peer(&mut expected)), error))
}

pub fn sine() -> Outcome {
    against(&Easing::SINE_IN_OUT, |t| SineInOutCurve.sample_clamped(t), 1e-6)
}

pub fn elastic() -> Outcome {
    // bevy_curve keeps Penner's form, which misses 1 at its end. midstep's is rescaled by 1/1023.
    against(&Easing::ELASTIC_OUT, |t| ElasticOutCurve.sample_clamped(t), 1e-3)
}

/// The mean over the four keywords.
pub fn css() -> Outcome {
    let (mut mean, mut worst) = ([0.0; 2], 0.0);
    for easing in &CSS_KEYWORDS {
        let segment = segment(easing);
        // bevy_curve is up to 4.1e-5 from the exact curves, as the accuracy command shows.
        let (times, error) = against(easing, |t| segment.ease(t), 5e-5)?;
        mean = [0, 1].map(|side| mean[side] + times[side] / CSS_KEYWORDS.len() as f64);
        worst = error.max(worst);
    }
    Ok((mean, worst))
}
