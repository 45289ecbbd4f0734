//! The arithmetic that easings are written over: `f32` and its SIMD lanes, or `f64`.

use core::f64::consts::{FRAC_PI_4, TAU};
use core::ops::{Add, Div, Mul, Sub};

use super::visit::Visit;
use crate::math;
use crate::simd::Lanes;

/// A place along an easing, measured from both ends. The nearer measure is exact, which matters
/// beside a vertical tangent.
#[derive(Clone, Copy)]
pub(super) struct Place<N> {
    pub(super) t: N,
    /// `1 - t`.
    pub(super) rest: N,
}

pub(super) trait Number:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    type Mask;

    /// Whether this is made of `f32`.
    const SINGLE: bool;

    /// `value` in this precision. `self` only supplies the instruction set.
    fn of(self, value: f64) -> Self;
    fn magnitude(self) -> Self;
    fn root(self) -> Self;
    fn below(self, other: Self) -> Self::Mask;
    fn up_to(self, other: Self) -> Self::Mask;
    fn pick(mask: Self::Mask, yes: Self, no: Self) -> Self;
    fn sin_turns(self) -> Self;
    /// `1 - cos(self × 90°)`, from 0 to 1.
    fn versine(self) -> Self;
    fn two_to_the(self) -> Self;
    /// The four numbers that `row` gives for each lane. `f64` has no use for them, and gets NaN.
    fn gather(self, row: impl Fn(f32) -> [f32; 4]) -> [Self; 4];
    /// Puts `exact` of its place in each lane that is NaN, one lane at a time.
    fn or_each(self, at: Place<Self>, exact: impl Fn(Place<f64>) -> f64) -> Self;

    /// The larger of the two; `floor` if `self` is NaN.
    #[inline(always)]
    fn or_more(self, floor: Self) -> Self {
        Self::pick(floor.below(self), self, floor)
    }

    /// The smaller of the two; `ceiling` if `self` is NaN.
    #[inline(always)]
    fn or_less(self, ceiling: Self) -> Self {
        Self::pick(self.below(ceiling), self, ceiling)
    }
}

impl Place<f32> {
    /// The same place, with the farther measure worked out again from the nearer.
    #[inline]
    fn widened(self) -> Place<f64> {
        let (t, rest) = (f64::from(self.t), f64::from(self.rest));
        if t < rest { Place { t, rest: 1.0 - t } } else { Place { t: 1.0 - rest, rest } }
    }
}

impl<L: Visit> Number for L {
    type Mask = <L as Lanes>::Mask;
    const SINGLE: bool = true;

    #[inline(always)]
    fn of(self, value: f64) -> Self {
        self.splat(value as f32)
    }
    #[inline(always)]
    fn magnitude(self) -> Self {
        self.abs()
    }
    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }
    #[inline(always)]
    fn below(self, other: Self) -> <L as Lanes>::Mask {
        self.less(other)
    }
    #[inline(always)]
    fn up_to(self, other: Self) -> <L as Lanes>::Mask {
        self.less_or_equal(other)
    }
    #[inline(always)]
    fn pick(mask: <L as Lanes>::Mask, yes: Self, no: Self) -> Self {
        L::select(mask, yes, no)
    }
    #[inline(always)]
    fn or_more(self, floor: Self) -> Self {
        self.at_least(floor)
    }
    #[inline(always)]
    fn or_less(self, ceiling: Self) -> Self {
        self.at_most(ceiling)
    }
    #[inline(always)]
    fn sin_turns(self) -> Self {
        math::sin_turns(self)
    }
    #[inline(always)]
    fn versine(self) -> Self {
        math::versine_right_angles(self)
    }
    #[inline(always)]
    fn two_to_the(self) -> Self {
        math::exp2_in_range(self)
    }
    #[inline(always)]
    fn gather(self, row: impl Fn(f32) -> [f32; 4]) -> [Self; 4] {
        self.columns(row)
    }
    #[inline(always)]
    fn or_each(self, at: Place<Self>, exact: impl Fn(Place<f64>) -> f64) -> Self {
        if !L::any(!self.equal(self)) {
            return self;
        }
        self.fill_nan(at, |at| exact(at.widened()) as f32)
    }
}

impl Number for f64 {
    type Mask = bool;
    const SINGLE: bool = false;

    #[inline(always)]
    fn of(self, value: f64) -> Self {
        value
    }
    #[inline(always)]
    fn magnitude(self) -> Self {
        self.abs()
    }
    #[inline(always)]
    fn root(self) -> Self {
        math::sqrt(self)
    }
    #[inline(always)]
    fn below(self, other: Self) -> bool {
        self < other
    }
    #[inline(always)]
    fn up_to(self, other: Self) -> bool {
        self <= other
    }
    #[inline(always)]
    fn pick(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }
    #[inline(always)]
    fn sin_turns(self) -> Self {
        libm::sin(self * TAU)
    }
    #[inline(always)]
    fn versine(self) -> Self {
        let half = libm::sin(self * FRAC_PI_4);
        2.0 * half * half
    }
    #[inline(always)]
    fn two_to_the(self) -> Self {
        libm::exp2(self)
    }
    #[inline(always)]
    fn gather(self, _: impl Fn(f32) -> [f32; 4]) -> [Self; 4] {
        [f64::NAN; 4]
    }
    #[inline(always)]
    fn or_each(self, at: Place<Self>, exact: impl Fn(Place<f64>) -> f64) -> Self {
        if self.is_nan() { exact(at) } else { self }
    }
}
