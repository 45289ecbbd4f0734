//! The curves that an easing is made from, before it is reversed or mirrored.

use alloc::boxed::Box;

use super::penner::Elastic;
use super::points::Points;
use super::spring::SpringCurve;
use super::steps::Steps;
use super::table::Table;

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
    GsapExpo,
    Circ,
    Back(f64),
    Elastic(Elastic),
    /// Not rescaled to start from 0, so it jumps there.
    GsapElastic(Elastic),
    Bounce,
    Spring(Box<SpringCurve>),
    Linear,
    Bezier(Table),
    Steps(Steps),
    Points(Points),
}

impl Shape {
    /// Whether CSS defines it, and so gives it values outside 0..=1.
    #[inline(always)]
    pub(super) fn is_css(&self) -> bool {
        matches!(self, Self::Linear | Self::Bezier(_) | Self::Steps(_) | Self::Points(_))
    }
}
