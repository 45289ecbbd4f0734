//! An easing gives finite values, and prints as text that reads back equal.

#![no_main]

use midstep::Easing;
use midstep_fuzz::{accepted, check_finite};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parsed = text.parse::<Easing>();
    if let Some(position) = parsed.as_ref().err().and_then(midstep::Error::position) {
        assert!(text.is_char_boundary(position));
    }
    let Some(easing) = accepted(parsed) else { return };
    for t in [-1e30, -0.5, 0.0, 1e-30, 0.1, 0.25, 0.5, 0.9, 1.0, 1.5, 1e30_f64] {
        check_finite(&[easing.ease(t), easing.ease(t as f32).into()]);
    }
    assert_eq!(easing.to_string().parse(), Ok(easing));
});
