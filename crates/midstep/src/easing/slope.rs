//! How steep an easing is. It is measured, since a closure has no formula to differentiate.

use super::Ease;

/// Wide enough for a closure that works in `f32`, and narrow enough for an elastic swing.
const STEP: f64 = 1.0 / 8192.0;

/// The slope just after `t`, or just before it. It is finite, and leaves out any jump.
pub(crate) fn slope(easing: &impl Ease, t: f64, after: bool) -> f64 {
    let after = if after { t + 2.0 * STEP <= 1.0 } else { t < 2.0 * STEP };
    let step = if after { STEP } else { -STEP };
    let [here, near, far] = [0.0, step, 2.0 * step].map(|offset| easing.ease(t + offset));
    let (first, second) = ((near - here) / step, (far - near) / step);
    let gentler = if first.abs() < second.abs() { first } else { second };
    if !(first - second).is_finite() {
        // A tween takes an easing that is not finite as linear.
        1.0
    } else if (first - second).abs() > 0.1 * (1.0 + gentler.abs()) {
        // One of the two chords spans a jump or a corner.
        gentler
    } else {
        1.5 * first - 0.5 * second
    }
}
