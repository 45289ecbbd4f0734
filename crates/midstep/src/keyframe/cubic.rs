//! Cubic spans: their Bezier control points, and the value along them.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::key::{IN, OUT, UNWEIGHTED};
use super::slope::{Change, Slopes, bounded, moved};
use super::{Key, Outside, Span, Tangent};
use crate::easing::bezier;
use crate::value::turning::can_turn;
use crate::{Displace, Vector};

/// The numbers stored for a span: two weights, then for each component the offset of each handle
/// from its own key and the change across the span.
const fn stride<T: Displace>() -> usize {
    2 + 3 * T::Delta::LEN
}

/// The control points of every span, or nothing if none is cubic.
pub(super) fn controls<T: Displace>(keys: &[Key<T>], outside: [Outside; 2]) -> Vec<f64> {
    let mut controls = Vec::new();
    for (index, pair) in keys.windows(2).enumerate() {
        let (from, to) = (&pair[0], &pair[1]);
        if !matches!(from.span, Span::Cubic) {
            continue;
        }
        controls.resize(index * stride::<T>(), 0.0);
        controls.extend([from.weights()[OUT], to.weights()[IN]]);

        let change = Change::between(&from.value, &to.value);
        let slopes = [index, index + 1].map(|key| Slopes::new(keys, outside, key));
        for component in 0..T::Delta::LEN {
            let change = change.component(component);
            let rise = |end: usize, side: usize| {
                let reach = pair[end].weights()[side] * (to.time - from.time);
                let rise = bounded(slopes[end].component(side, component) * reach);
                match pair[end].handles().tangents[side] {
                    // The slope is limited already; this takes out the rounding.
                    Tangent::Monotone => rise.clamp(change.min(0.0), change.max(0.0)),
                    _ => rise,
                }
            };
            controls.extend([rise(0, OUT), -rise(1, IN), change]);
        }
    }
    controls
}

/// The value at `fraction` of the time across span `index`, which goes from `from` to `to`.
pub(super) fn value<T: Displace>(
    controls: &[f64],
    index: usize,
    from: &T,
    to: &T,
    fraction: f64,
) -> T {
    let controls = &controls[index * stride::<T>()..][..stride::<T>()];
    let s = match [controls[0], controls[1]] {
        [UNWEIGHTED, UNWEIGHTED] => fraction,
        [leaving, arriving] => bezier::parameter_at(leaving, 1.0 - arriving, fraction),
    };
    let r = 1.0 - s;
    let (first, second) = (3.0 * r * r * s, 3.0 * r * s * s);
    let offset = |share: f64| {
        move |component: usize| {
            let handles = &controls[2 + 3 * component..];
            (first * handles[0] + second * handles[1]) + share * handles[2]
        }
    };

    if can_turn::<T>() {
        // Turns do not commute. The slerp plus a correction that is zero at both keys still has
        // exactly the angular velocities asked for there, and about one axis it is the same cubic.
        moved(&from.interpolate(to, s), offset((second - first) / 3.0))
    } else {
        // From the nearer key, rounding cannot carry a monotone span past either. The choice is
        // made by arithmetic, since random access would mispredict a branch.
        let late = f64::from(s > 0.5);
        let share = (1.0 - late) * (second + s * s * s) - late * (first + r * r * r);
        moved(select_unpredictable(s > 0.5, to, from), offset(share))
    }
}
