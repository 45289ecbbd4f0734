//! The ways to draw a body between ticks.

use core::fmt;

/// How a body is drawn between ticks. No mode changes the simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Mode {
    /// The last tick as it is. It moves in steps.
    None,
    /// From the tick before last to the last. It is smooth, never a guess, and one tick behind.
    #[default]
    Interpolate,
    /// From the last tick to a prediction of the next. It has no lag, but overshoots at a
    /// collision and then snaps back.
    Extrapolate,
    /// From the previous tick's prediction to the new one. It overshoots as `Extrapolate` does, but
    /// works a wrong guess off over a tick and never snaps.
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
