//! Sixteen lanes, in one register or several.

use core::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};

use super::lanes::{Lanes, ROUNDER};

/// The number of lanes in a [`Wide`], the same on every instruction set.
pub(crate) const WIDTH: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Wide<S: Simd>(pub(crate) f32x16<S>);

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub(crate) fn load(simd: S, values: &[f32; WIDTH]) -> Self {
        Self(f32x16::load_array_ref(simd, values))
    }

    #[inline(always)]
    pub(crate) fn to_array(self) -> [f32; WIDTH] {
        self.0.to_array()
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Wide<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl<S: Simd> $operator<f32> for Wide<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                Self(self.0.$method(other))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl<S: Simd> Neg for Wide<S> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<S: Simd> Lanes for Wide<S> {
    type Mask = mask32x16<S>;

    #[inline(always)]
    fn splat(self, value: f32) -> Self {
        Self(f32x16::splat(self.0.simd, value))
    }
    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.0.abs())
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }
    #[inline(always)]
    fn copysign(self, sign: Self) -> Self {
        Self(self.0.copysign(sign.0))
    }
    #[inline(always)]
    fn less(self, other: Self) -> Self::Mask {
        self.0.simd_lt(other.0)
    }
    #[inline(always)]
    fn less_or_equal(self, other: Self) -> Self::Mask {
        self.0.simd_le(other.0)
    }
    #[inline(always)]
    fn equal(self, other: Self) -> Self::Mask {
        self.0.simd_eq(other.0)
    }
    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Self(mask.select(yes.0, no.0))
    }
    #[inline(always)]
    fn any(mask: Self::Mask) -> bool {
        mask.any_true()
    }
    #[inline(always)]
    fn exp2_whole(self) -> Self {
        Self(f32x16::from_bits((self.0 + (ROUNDER + 127.0)).to_bits() << 23))
    }
}
