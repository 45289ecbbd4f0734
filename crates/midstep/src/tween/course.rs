//! The way that a tween takes from one end to the other.
//!
//! A tween's value needs only [`Interpolate`], and that is all that is known of a type when it is
//! loaded. So a starting velocity is kept as a value to blend towards: the handle of a Bezier curve.

use core::f64::consts::TAU;
use core::time::Duration;

use crate::value::turning::is_turn;
use crate::value::vector;
use crate::{Displace, Error, Interpolate, Vector};

/// The most, in radians, that a blend is trusted to turn. From half a turn it goes the other way.
const SAFE_TURN: f64 = 3.0;

/// The most that a curve is shrunk by: some 30,000 turns.
const MOST_SHRINKING: f64 = 65_536.0;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Course<T> {
    #[default]
    Direct,
    /// With this many whole turns added.
    Turning(i64),
    /// The cubic Bezier curve with the points `from`, `handle`, `end` and `end` again. One that
    /// turns far is stored shrunk towards `from`, and is enlarged by `scale` as it is read.
    Launched { handle: T, end: T, scale: f64 },
}

impl<T> Course<T> {
    /// Whether the tween's easing sets the pace. A curve has its own.
    #[inline]
    pub(super) fn is_eased(&self) -> bool {
        !matches!(self, Self::Launched { .. })
    }

    #[cfg(feature = "serde")]
    pub(super) fn as_ref(&self) -> Course<&T> {
        match *self {
            Self::Direct => Course::Direct,
            Self::Turning(turns) => Course::Turning(turns),
            Self::Launched { ref handle, ref end, scale } => {
                Course::Launched { handle, end, scale }
            }
        }
    }
}

impl<T: Interpolate> Course<T> {
    /// Refuses a curve that cannot be followed.
    pub(super) fn checked(self) -> Result<Self, Error> {
        if let Self::Launched { handle, end, scale } = &self
            && !(handle.all_finite() && end.all_finite() && (1.0..=MOST_SHRINKING).contains(scale))
        {
            return Err(Error::invalid("velocity", "it carries the value too far in the duration"));
        }
        Ok(self)
    }

    #[inline]
    pub(super) fn value(&self, from: &T, to: &T, t: f64) -> T {
        match self {
            Self::Direct => from.interpolate(to, t),
            Self::Turning(turns) => from.interpolate(to, t).spun_in_plane(*turns as f64 * TAU * t),
            Self::Launched { handle, end, scale } => {
                // These two blends give the points their Bernstein weights.
                let coasting = from.interpolate(handle, 3.0 * t / (1.0 + 2.0 * t));
                let point = coasting.interpolate(end, t * t * (3.0 - 2.0 * t));
                if *scale == 1.0 { point } else { from.interpolate(&point, *scale) }
            }
        }
    }
}

impl<T: Displace> Course<T> {
    /// The curve that leaves `from` at `velocity` and comes to rest on `to`.
    pub(super) fn launched(
        from: &T,
        to: &T,
        velocity: T::Delta,
        duration: Duration,
    ) -> Result<Self, Error> {
        let reach = vector::scaled(velocity, duration.as_secs_f64() / 3.0);
        let turn = T::turn_angle(&reach) + T::turn_angle(&from.delta_to(to));
        let scale = libm::ceil(turn / SAFE_TURN).max(1.0);
        let handle = from.displaced(&vector::scaled(reach, 1.0 / scale));
        let end = if scale == 1.0 { to.clone() } else { from.interpolate(to, 1.0 / scale) };
        Self::Launched { handle, end, scale }.checked()
    }

    /// The velocity at `t`, if that changes by `rate` a second.
    pub(super) fn velocity(&self, from: &T, to: &T, t: f64, rate: f64) -> T::Delta {
        let whole = from.delta_to(to);
        let slope = |i: usize| match self {
            Self::Turning(turns) if is_turn::<T>(i) => whole.component(i) + *turns as f64 * TAU,
            Self::Direct | Self::Turning(_) => whole.component(i),
            Self::Launched { scale, .. } if is_turn::<T>(i) && t > 0.0 => {
                // Turns about different axes do not add, so this is measured: Richardson's
                // extrapolation from two chords, which is exact for a cubic.
                let chord = |step: f64| {
                    let [before, after] = [t - step, t + step].map(|t| self.value(from, to, t));
                    before.delta_to(&after).component(i) / (2.0 * step)
                };
                let step = 1.0 / (64.0 * scale);
                (4.0 * chord(step) - chord(2.0 * step)) / 3.0
            }
            Self::Launched { handle, scale, .. } => {
                let launch = 3.0 * scale * from.delta_to(handle).component(i);
                (1.0 - t) * (launch * (1.0 - 3.0 * t) + 6.0 * t * whole.component(i))
            }
        };
        // A span that overflows is infinite, and must not make a standstill NaN.
        Vector::from_components(|i| if rate == 0.0 { 0.0 } else { slope(i) * rate + 0.0 })
    }
}
