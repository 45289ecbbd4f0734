//! Angles in the plane, which blend the short way round.

use core::f64::consts::PI;

use super::{Displace, Float, Interpolate, lerp};

/// An angle in radians that blends the short way round. Exactly half a turn goes in the positive
/// direction.
///
/// Results are not wrapped to any range: they continue from the starting angle, and at `t` = 1 are
/// the end angle as it was given.
///
/// ```
/// use midstep::{Angle, lerp};
///
/// let half_way = lerp(Angle(350_f32.to_radians()), Angle(30_f32.to_radians()), 0.5);
/// assert!((half_way.0.to_degrees() - 370.0).abs() < 1e-4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[repr(transparent)]
pub struct Angle<F = f32>(pub F);

/// [`lerp`] for angles in radians, the short way round, as [`Angle`] describes.
///
/// ```
/// assert_eq!(midstep::lerp_angle(-1.4, -2.1, 0.5), -1.75);
/// ```
#[inline]
pub fn lerp_angle<F: Float>(a: F, b: F, t: impl Float) -> F {
    lerp(Angle(a), Angle(b), t).0
}

/// The turn from `a` to `b`, above minus half a turn and up to half a turn.
///
/// Half a turn is pi as `F` rounds it, so that `PI` and `-PI` are the tie that users mean.
#[inline]
pub(crate) fn shortest_turn<F: Float>(a: F, b: F) -> F {
    #[cold]
    fn many_turns(a: f64, b: f64, whole: f64) -> f64 {
        libm::remainder(libm::remainder(b, whole) - libm::remainder(a, whole), whole)
    }

    let half = F::from_f64(PI);
    let whole = half + half;
    let mut turn = b - a;
    if turn.to_f64().abs() >= 3.0 * PI {
        turn = F::from_f64(many_turns(a.to_f64(), b.to_f64(), whole.to_f64()));
    }
    if turn > half {
        turn - whole
    } else if turn <= -half {
        turn + whole
    } else {
        turn
    }
}

impl<F: Float> Interpolate for Angle<F> {
    #[inline]
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        // An f64 fraction can be infinite as an f32, and infinity times 0 is NaN.
        let t = t.clamp(f32::MIN.into(), f32::MAX.into());
        let (t, turn) = (F::from_f64(t), shortest_turn(self.0, to.0));
        if t.to_f64() == 1.0 { *to } else { Self(self.0 + t * turn) }
    }

    #[inline]
    fn spun_in_plane(self, radians: f64) -> Self {
        Self(F::from_f64(self.0.to_f64() + radians))
    }

    #[inline]
    fn all_finite(&self) -> bool {
        self.0.all_finite()
    }
}

impl<F: Float> Displace for Angle<F> {
    type Delta = F;

    #[inline]
    fn delta_to(&self, to: &Self) -> F {
        shortest_turn(self.0, to.0)
    }

    #[inline]
    fn displaced(&self, by: &F) -> Self {
        Self(self.0 + *by)
    }

    #[inline]
    fn turn_angle(delta: &F) -> f64 {
        delta.to_f64().abs()
    }
}
