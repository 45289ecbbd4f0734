//! The arithmetic that easings are written over: `f32` and its SIMD lanes, or `f64`.

use core::f64::consts::{FRAC_PI_4, TAU};
use core::ops::{Add, BitAnd, BitOr, Div, Mul, Not, Sub};

use fearless_simd::Simd;

use crate::math;
use crate::simd::{Lanes, Wide};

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
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Not<Output = Self::Mask>;

    /// Whether this is made of `f32`.
    const SINGLE: bool;

    /// `value` in this precision. `self` only supplies the instruction set.
    fn of(self, value: f64) -> Self;
    fn magnitude(self) -> Self;
    fn root(self) -> Self;
    fn below(self, other: Self) -> Self::Mask;
    fn up_to(self, other: Self) -> Self::Mask;
    fn pick(mask: Self::Mask, yes: Self, no: Self) -> Self;
    fn some(mask: Self::Mask) -> bool;
    fn sin_turns(self) -> Self;
    /// `1 - cos(self × 90°)`, from 0 to 1.
    fn versine(self) -> Self;
    fn two_to_the(self) -> Self;
    /// Evaluates `f` in `f64`, one lane at a time.
    fn each(at: Place<Self>, f: impl Fn(Place<f64>) -> f64) -> Self;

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

/// Lanes that can be visited one by one.
pub(super) trait Visit: Lanes {
    fn zip_lanes(self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self;
}

impl Visit for f32 {
    #[inline(always)]
    fn zip_lanes(self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self {
        f(self, other)
    }
}

impl<S: Simd> Visit for Wide<S> {
    #[inline(always)]
    fn zip_lanes(self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self {
        let mut lanes = self.to_array();
        for (lane, other) in lanes.iter_mut().zip(other.to_array()) {
            *lane = f(*lane, other);
        }
        Self::load(self.0.simd, &lanes)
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
    fn some(mask: <L as Lanes>::Mask) -> bool {
        L::any(mask)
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
        math::exp2(self)
    }
    #[inline(always)]
    fn each(at: Place<Self>, f: impl Fn(Place<f64>) -> f64) -> Self {
        at.t.zip_lanes(at.rest, |t, rest| {
            let (t, rest) = (f64::from(t), f64::from(rest));
            let (t, rest) = if t < rest { (t, 1.0 - t) } else { (1.0 - rest, rest) };
            f(Place { t, rest }) as f32
        })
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
    fn some(mask: bool) -> bool {
        mask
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
    fn each(at: Place<Self>, f: impl Fn(Place<f64>) -> f64) -> Self {
        f(at)
    }
}
