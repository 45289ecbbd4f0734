//! GSAP's spellings. Where its curve is not the usual one of that name, they give GSAP's.

use alloc::format;

use super::spelling;
use crate::easing::shape::Shape;
use crate::{Easing, StepPosition};

/// The second argument of GSAP's `steps()`: whether it jumps at once.
pub(super) const STEP_FLAGS: [(&str, StepPosition); 2] =
    [("true", StepPosition::JumpStart), ("false", StepPosition::JumpNone)];

/// The families that curve. Without a direction, each means its `.out`.
const FAMILIES: [&str; 15] = [
    "power1", "power2", "power3", "power4", "quad", "cubic", "quart", "quint", "strong", "sine",
    "circ", "expo", "back", "elastic", "bounce",
];

/// The easing that GSAP means by a word in lower case: a family alone, `family.out` or
/// `Family.easeOut`. `Family.Out`, with its capital, is the spelling of tween.js and Phaser.
pub(super) fn named(word: &str, written: &str) -> Option<Easing> {
    let (family, direction) = word.split_once('.').unwrap_or((word, "out"));
    let direction = direction.strip_prefix("ease").unwrap_or(direction);
    if !matches!(direction, "in" | "out" | "inout" | "none") {
        return None;
    } else if word == "none" || matches!(family, "linear" | "power0") {
        return Some(Easing::LINEAR);
    } else if !FAMILIES.contains(&family) || written.contains(".I") || written.contains(".O") {
        return None;
    }
    let mut easing = spelling::named(&format!("{family}.{direction}"))?;
    easing.shape = match easing.shape {
        Shape::Back(_) => Easing::BACK_IN.shape,
        Shape::Expo => Shape::GsapExpo,
        Shape::Elastic(elastic) => Shape::GsapElastic(elastic),
        shape => shape,
    };
    Some(easing)
}
