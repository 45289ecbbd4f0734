//! Noticing that continuous collision detection has stopped a body.
//!
//! Rapier sweeps a fast body and cuts its step short at the first impact, but leaves its velocity
//! as it was until the next step. That velocity would predict it through the wall, however little
//! of the step was cut.

use midstep::{Pose, Vector};

/// With no earlier step to go by, a body that is speeding up may cover this share of its velocity.
const LEAST_FIRST_SHARE: f64 = 0.95;
/// The roundings that a step's substeps add up to.
const ROUNDING: f64 = 8.0 * f32::EPSILON as f64;

/// The step by which a swept body's pivot has just moved.
#[derive(Clone, Copy)]
pub(super) struct Sweep([f64; 3]);

impl Sweep {
    pub(super) fn new<P: Pose>(from: P, to: P) -> Self {
        Self(linear::<P>(from.delta_to(&to)))
    }

    /// The body's velocity, with no linear part if it fell short of both that and the step `before`.
    pub(super) fn allowed<P: Pose>(
        self,
        before: Option<Self>,
        pose: P,
        velocity: P::Delta,
        dt: f64,
    ) -> P::Delta {
        let claimed = linear::<P>(velocity).map(|part| part * dt);
        let along = |step: [f64; 3]| (0..3).map(|axis| step[axis] * claimed[axis]).sum::<f64>();
        let whole = along(claimed);
        let least = before.map_or(LEAST_FIRST_SHARE * whole, |before| whole.min(along(before.0)));
        let size: f64 = Self::new(P::default(), pose).0.into_iter().map(f64::abs).sum();
        let stopped = along(self.0) < least - ROUNDING * (size * whole.sqrt() + whole);
        let is_kept = |index: usize| !stopped || index >= P::Position::LEN;
        Vector::from_components(
            |index| if is_kept(index) { velocity.component(index) } else { 0.0 },
        )
    }
}

/// A pose's velocity begins with its linear part.
fn linear<P: Pose>(delta: P::Delta) -> [f64; 3] {
    [0, 1, 2].map(|axis| if axis < P::Position::LEN { delta.component(axis) } else { 0.0 })
}
