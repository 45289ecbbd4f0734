//! `steps()`.

use super::number::{Number, Place};
use crate::Error;

/// Which ends of a [stepped easing](crate::Easing::steps) have a jump, as in CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepPosition {
    /// The first jump is at 0, and the last step is at the full value.
    JumpStart,
    /// The first step is at zero, and the last jump is at 1.
    #[default]
    JumpEnd,
    /// Neither end jumps: the first step is at zero and the last at the full value.
    JumpNone,
    /// Both ends jump.
    JumpBoth,
}

/// CSS's words for the positions. It prints `start` and `jump-start` as they were written.
pub(super) const POSITIONS: [(&str, StepPosition); 6] = [
    ("jump-start", StepPosition::JumpStart),
    ("jump-end", StepPosition::JumpEnd),
    ("jump-none", StepPosition::JumpNone),
    ("jump-both", StepPosition::JumpBoth),
    ("start", StepPosition::JumpStart),
    ("end", StepPosition::JumpEnd),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Steps {
    pub(super) count: u32,
    pub(super) position: StepPosition,
    /// Whether the position was written `start`.
    pub(super) short: bool,
}

impl Steps {
    pub(super) fn new(count: u32, position: StepPosition) -> Result<Self, Error> {
        match (count, position) {
            (0 | 1, StepPosition::JumpNone) => {
                Err(Error::invalid("count", "with jump-none there must be at least 2 steps"))
            }
            (0, _) => Err(Error::invalid("count", "there must be at least 1 step")),
            _ => Ok(Self { count, position, short: false }),
        }
    }

    #[inline(always)]
    pub(super) fn at<N: Number>(&self, Place { t, rest }: Place<N>) -> N {
        let count = f64::from(self.count);
        let (first, jumps) = match self.position {
            StepPosition::JumpStart => (1.0, count),
            StepPosition::JumpEnd => (0.0, count),
            StepPosition::JumpNone => (0.0, count - 1.0),
            StepPosition::JumpBoth => (1.0, count + 1.0),
        };
        let value = (floor(t * t.of(count)) + t.of(first)) / t.of(jumps);
        N::pick(rest.below(t.of(0.0)), value, value.or_less(t.of(1.0)))
    }
}

#[inline(always)]
fn floor<N: Number>(x: N) -> N {
    // From this size up every value is whole, so adding it rounds a smaller one.
    let large = x.of(1.0 / if N::SINGLE { f32::EPSILON as f64 } else { f64::EPSILON });
    let shift = N::pick(x.below(x.of(0.0)), x.of(0.0) - large, large);
    let nearest = N::pick(x.magnitude().below(large), (x + shift) - shift, x);
    N::pick(x.below(nearest), nearest - x.of(1.0), nearest)
}
