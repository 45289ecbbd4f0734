//! Easings: their values, their text, and what they do with bad input.

mod bezier;
mod corpus;
mod css;
mod gsap;
mod hostile;
mod named;
mod spring;
mod text;

use midstep::Easing;

#[track_caller]
fn parse(text: &str) -> Easing {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Checks the value at `t` in both precisions.
#[track_caller]
fn assert_eases(easing: &Easing, t: f64, expected: f64, tolerance: f64) {
    let (double, single) = (easing.ease(t), f64::from(easing.ease(t as f32)));
    assert!((double - expected).abs() <= tolerance, "{easing} at {t}: {double}, not {expected}");
    assert!(
        (single - expected).abs() <= tolerance,
        "{easing} at {t}: {single} as f32, not {expected}"
    );
}
