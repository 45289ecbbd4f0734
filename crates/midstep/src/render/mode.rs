//! The ways to draw a body between ticks.

use core::fmt;

/// How a body is drawn between ticks. No mode changes the simulation.
///
/// [`Extrapolate`](Self::Extrapolate) and [`Converge`](Self::Converge) predict one tick ahead, and
/// never further. The prediction depends on how you record the body.
///
/// | If you call | The body is expected to |
/// |---|---|
/// | [`record`](crate::Tracked::record) | repeat its last step. |
/// | [`record_moving`](crate::Tracked::record_moving) | carry on at the velocity that you give. |
/// | [`record_predicted`](crate::Tracked::record_predicted) | reach the value that you predict. |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Mode {
    /// The last tick as it is. It moves in steps, and lags by up to a tick.
    None,
    /// From the tick before last to the last. It is smooth, never a guess, and one tick behind.
    #[default]
    Interpolate,
    /// From the last tick to a prediction of the next. It has no lag, but overshoots at a
    /// collision and then snaps back.
    Extrapolate,
    /// The same as `Extrapolate` while the predictions are right, so it has no lag in steady
    /// motion. After a wrong prediction, the body glides back to its true path over one tick, and
    /// never snaps.
    Converge,
    /// As `Interpolate`, but on a curve that follows the velocities given to `record_moving`, so
    /// that a thrown body flies on an arc even at 10 ticks a second. With no velocities it is
    /// straight.
    Hermite,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] =
        &[Self::None, Self::Interpolate, Self::Extrapolate, Self::Converge, Self::Hermite];

    /// Whether it draws ahead of the last tick.
    pub(super) fn predicts(self) -> bool {
        matches!(self, Self::Extrapolate | Self::Converge)
    }
}

impl fmt::Display for Mode {
    /// The name in lower case.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::None => "none",
            Self::Interpolate => "interpolate",
            Self::Extrapolate => "extrapolate",
            Self::Converge => "converge",
            Self::Hermite => "hermite",
        })
    }
}
