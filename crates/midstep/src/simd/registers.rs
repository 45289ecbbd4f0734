//! Four, eight and sixteen lanes, each in as many of the machine's registers as it takes.
//!
//! An unoptimised build calls these operations. Inlined there, they make kernels of megabytes, which
//! take minutes to compile for WebAssembly.

use core::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, f32x16, mask32x4, mask32x8, mask32x16};

use super::lanes::{Lanes, ROUNDER};

/// The number of lanes in a [`Wide`], the same on every instruction set.
pub(crate) const WIDTH: usize = 16;

macro_rules! operators {
    ($name:ident: $($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for $name<S> {
            type Output = Self;
            #[cfg_attr(not(unoptimised), inline(always))]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl<S: Simd> $operator<f32> for $name<S> {
            type Output = Self;
            #[cfg_attr(not(unoptimised), inline(always))]
            fn $method(self, other: f32) -> Self {
                Self(self.0.$method(other))
            }
        }
    )*};
}

macro_rules! register {
    ($(#[$doc:meta])* $name:ident, $floats:ident, $mask:ident, $lanes:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name<S: Simd>(pub(crate) $floats<S>);

        impl<S: Simd> $name<S> {
            #[cfg_attr(not(unoptimised), inline(always))]
            pub(crate) fn load(simd: S, values: &[f32; $lanes]) -> Self {
                Self($floats::load_array_ref(simd, values))
            }

            #[cfg_attr(not(unoptimised), inline(always))]
            #[allow(dead_code, reason = "only x86 needs it at every width")]
            pub(crate) fn to_array(self) -> [f32; $lanes] {
                self.0.to_array()
            }
        }

        operators!($name: Add add, Sub sub, Mul mul, Div div);

        impl<S: Simd> Neg for $name<S> {
            type Output = Self;
            #[cfg_attr(not(unoptimised), inline(always))]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl<S: Simd> Lanes for $name<S> {
            type Mask = $mask<S>;

            #[cfg_attr(not(unoptimised), inline(always))]
            fn splat(self, value: f32) -> Self {
                Self($floats::splat(self.0.simd, value))
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn abs(self) -> Self {
                Self(self.0.abs())
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn sqrt(self) -> Self {
                Self(self.0.sqrt())
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn copysign(self, sign: Self) -> Self {
                Self(self.0.copysign(sign.0))
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn less(self, other: Self) -> Self::Mask {
                self.0.simd_lt(other.0)
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn less_or_equal(self, other: Self) -> Self::Mask {
                self.0.simd_le(other.0)
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn equal(self, other: Self) -> Self::Mask {
                self.0.simd_eq(other.0)
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
                Self(mask.select(yes.0, no.0))
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn any(mask: Self::Mask) -> bool {
                mask.any_true()
            }
            #[cfg_attr(not(unoptimised), inline(always))]
            fn exp2_whole(self) -> Self {
                Self($floats::from_bits((self.0 + (ROUNDER + 127.0)).to_bits() << 23))
            }

            // x86's instructions, unlike Arm's, are defined as exactly the comparison and selection.
            #[cfg(target_arch = "x86_64")]
            #[cfg_attr(not(unoptimised), inline(always))]
            fn at_least(self, floor: Self) -> Self {
                Self(self.0.max(floor.0))
            }
            #[cfg(target_arch = "x86_64")]
            #[cfg_attr(not(unoptimised), inline(always))]
            fn at_most(self, ceiling: Self) -> Self {
                Self(self.0.min(ceiling.0))
            }
        }
    };
}

register! {
    /// The four numbers of one quaternion.
    Four, f32x4, mask32x4, 4
}
register! {
    /// For kernels that hold so many values at once that [`Wide`] would run out of registers.
    Eight, f32x8, mask32x8, 8
}
register! {
    /// The usual width, which gives most processors two or four chains of work to overlap.
    Wide, f32x16, mask32x16, WIDTH
}
