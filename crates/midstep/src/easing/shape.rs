//! The curves that an easing is made from, before it is reversed or mirrored.

use super::bezier::Bezier;
use super::penner::Elastic;
use super::points::Points;
use super::steps::Steps;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Smoothstep,
    Smootherstep,
    Sine,
    Quad,
    Cubic,
    Quart,
    Quint,
    Expo,
    Circ,
    Back(f64),
    Elastic(Elastic),
    Bounce,
    Linear,
    /// CSS prints a keyword as itself, and the same curve written out as a function.
    Bezier {
        curve: Bezier,
        keyword: bool,
    },
    Steps(Steps),
    Points(Points),
}

impl Shape {
    /// Whether CSS defines it, and so gives it values outside 0..=1.
    #[inline(always)]
    pub(super) fn is_css(&self) -> bool {
        matches!(self, Self::Linear | Self::Bezier { .. } | Self::Steps(_) | Self::Points(_))
    }
}
