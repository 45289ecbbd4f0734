//! What a spring does to one component in one step.

use super::SpringTuning;
use super::chase::Step;
use crate::Vector;
use crate::math::Response;

/// How much the gap grows, and the velocity at the end.
pub(super) struct Swing {
    pub(super) change: f64,
    pub(super) velocity: f64,
}

/// What a spring does if nothing holds it back.
#[inline(always)]
pub(super) fn swing<D: Vector>(
    response: Response<f64>,
    step: &Step<D>,
    velocity: D,
    index: usize,
) -> Swing {
    let (gap, per_second) = (step.gap.component(index), 1.0 / step.seconds);
    let relative = step.plus_travel(velocity.component(index), -per_second, index);
    let kept = response.keep * relative - response.push * gap;
    Swing {
        change: response.coast * relative - response.pull * gap,
        velocity: step.plus_travel(kept, per_second, index),
    }
}

/// Whether a component that starts at `velocity`, and whose gap grows by `change`, reaches or passes
/// its target.
pub(super) fn passes<D: Vector>(
    tuning: SpringTuning,
    step: &Step<D>,
    velocity: D,
    change: f64,
    index: usize,
) -> bool {
    let (gap, carried) = (step.gap.component(index), step.target_velocity(index));
    let relative = velocity.component(index) - carried;
    // On the target, it may only fall behind one that is moving off.
    let side = if gap == 0.0 && relative * carried < 0.0 { relative } else { gap };
    side == 0.0 || (gap + change) * side.signum() <= 0.0 || tuning.swings_through(step.seconds)
}
