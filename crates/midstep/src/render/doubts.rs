//! Which parts of a velocity the recorded values have contradicted.
//!
//! Paused or slowed physics, and a body that is stopped by a wall, keep a velocity that they do not
//! move by. A velocity that has just changed may be a jump or a bounce, and is believed. One that
//! was claimed at both ends of a tick, and was not followed, is doubted until it is followed again.

use crate::Vector;

/// By this share a step may differ from its velocity. Integrators and rounding stay under it.
const TOLERANCE: f64 = 0.05;
const COMPONENTS: usize = 15;

/// A bit for each component of the velocity; those of a longer one share them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Doubts(u16);

impl Doubts {
    /// The history was restarted with nothing to predict from, so its prediction is a placeholder.
    pub(super) const NO_PREDICTION: Self = Self(1 << COMPONENTS);

    /// The step to predict, given the one that the velocity `claims`, the one by which the value
    /// `moved`, and the one that was `predicted` for it.
    pub(super) fn weigh<V: Vector>(&mut self, claims: V, moved: V, predicted: V) -> V {
        let before = core::mem::take(self).0;
        V::from_components(|index| {
            let [claims, moved, predicted] = [claims, moved, predicted].map(|v| v.component(index));
            let bit = 1 << (index % COMPONENTS);
            let doubted = before & bit != 0;
            let claimed = if doubted { claims } else { predicted };
            let allowed = (claims - claimed).abs() + TOLERANCE * claims.abs();
            if (moved - 0.5 * (claims + claimed)).abs() <= allowed {
                return claims;
            }
            self.0 |= bit;
            match doubted {
                true => moved,
                // It fell short, perhaps at a wall, which the same step again would go through.
                false if (claims - moved) * claims > 0.0 => 0.0,
                false => claims,
            }
        })
    }
}
