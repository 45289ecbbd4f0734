//! Which way round a tween turns.

use core::f64::consts::TAU;

use crate::Float;
use crate::value::angle::shortest_turn;

/// How a [`Tween`](crate::Tween) of an [`Angle`](crate::Angle) or a [`Pose2`](crate::Pose2) gets
/// from one angle to the other. An increasing angle turns from the x axis towards the y axis, which
/// is anticlockwise if y points up and clockwise if it points down.
///
/// ```
/// use core::f32::consts::{FRAC_PI_2, TAU};
/// use core::time::Duration;
/// use midstep::{Angle, Turn, Tween};
///
/// let mut spin = Tween::new(Angle(0.0), Angle(TAU), Duration::from_secs(4))?.with_turn(Turn::AsWritten);
/// spin.advance(Duration::from_secs(1));
/// assert_eq!(spin.value(), Angle(FRAC_PI_2));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Turn {
    /// The short way round: half a turn at most.
    #[default]
    Shortest,
    /// Through the whole difference between the two numbers, so 0 to 4π is two turns.
    AsWritten,
    /// With the angle increasing: this many whole turns, and then on to the end.
    Increasing(u32),
    /// With the angle decreasing: this many whole turns, and then on to the end.
    Decreasing(u32),
}

impl Turn {
    /// The whole turns to add to the short way round.
    pub(super) fn extra_turns<F: Float>(self, from: F, to: F) -> i64 {
        let short = shortest_turn(from, to).to_f64();
        let (from, to) = (from.to_f64(), to.to_f64());
        // Ends that are a whole turn apart but for rounding face the same way.
        let rounding = 2.0 * F::EPSILON * from.abs().max(to.abs());
        match self {
            Self::Shortest => 0,
            Self::AsWritten => libm::round((to - from - short) / TAU) as i64,
            Self::Increasing(turns) => i64::from(turns) + i64::from(short < -rounding),
            Self::Decreasing(turns) => -i64::from(turns) - i64::from(short > rounding),
        }
    }
}
