//! `f32` and `f64` as blendable values.

use core::array;
use core::fmt::{Debug, Display};
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Displace, Interpolate, Vector};

pub(crate) mod sealed {
    pub trait Sealed {
        /// The gap between 1 and the next larger value.
        const EPSILON: f64;
    }
}

/// `f32` or `f64`. An argument of this type takes either, with no cast.
pub trait Float:
    sealed::Sealed
    + Vector<Scalar = Self>
    + Debug
    + Default
    + Display
    + PartialOrd
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// The same value as an `f64`.
    fn to_f64(self) -> f64;

    /// The nearest value of this type.
    fn from_f64(value: f64) -> Self;
}

macro_rules! float {
    ($($float:ident),*) => {$(
        impl sealed::Sealed for $float {
            const EPSILON: f64 = $float::EPSILON as f64;
        }

        impl Float for $float {
            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn from_f64(value: f64) -> Self {
                value as $float
            }
        }

        impl Interpolate for $float {
            // `a + t (b - a)` is monotonic and keeps a constant. For t below 1 the rounded product
            // is at least one step short of the rounded difference, so no more than the true one,
            // and the sum cannot pass `b`; likewise above 1. That leaves t = 1 and overflow.
            #[inline]
            fn interpolate(&self, to: &Self, t: f64) -> Self {
                #[cold]
                fn careful(a: $float, b: $float, t: $float) -> $float {
                    // An f64 fraction can be infinite as an f32, and infinity times 0 is NaN.
                    let t = t.clamp($float::MIN, $float::MAX);
                    let plain = a + t * (b - a);
                    if t == 1.0 {
                        b
                    } else if plain.is_finite() {
                        plain
                    } else {
                        (0.5 * a + t * (0.5 * b - 0.5 * a)) * 2.0
                    }
                }

                let (a, b, t) = (*self, *to, t as $float);
                let plain = a + t * (b - a);
                // Bits are compared on the integer units, which are idle here.
                let is_end = t.to_bits() == $float::to_bits(1.0);
                if is_end || !plain.is_finite() { careful(a, b, t) } else { plain }
            }

            #[inline]
            fn interpolate_array<const N: usize>(a: &[Self; N], b: &[Self; N], t: f64) -> [Self; N] {
                #[cold]
                fn one_by_one<const N: usize>(a: [$float; N], b: [$float; N], t: f64) -> [$float; N] {
                    array::from_fn(|i| a[i].interpolate(&b[i], t))
                }

                let fraction = t as $float;
                // A loop, since not every build inlines `array::from_fn`.
                let mut plain = *a;
                for i in 0..N {
                    plain[i] += fraction * (b[i] - a[i]);
                }
                // This is `t` if all are finite and otherwise NaN, so one comparison asks both.
                let probe = plain.iter().sum::<Self>() * 0.0 + fraction;
                if (probe - 1.0).abs() > 0.0 { plain } else { one_by_one(*a, *b, t) }
            }

            #[inline]
            fn all_finite(&self) -> bool {
                self.is_finite()
            }
        }

        impl Displace for $float {
            type Delta = Self;
            const IS_PLAIN: bool = true;

            #[inline]
            fn delta_to(&self, to: &Self) -> Self {
                to - self
            }

            #[inline]
            fn displaced(&self, by: &Self) -> Self {
                self + by
            }
        }

        impl Vector for $float {
            type Scalar = Self;
            const LEN: usize = 1;

            #[inline]
            fn component(&self, index: usize) -> f64 {
                if index == 0 { self.to_f64() } else { 0.0 }
            }

            #[inline]
            fn from_components(mut component: impl FnMut(usize) -> f64) -> Self {
                Self::from_f64(component(0))
            }
        }
    )*};
}
float!(f32, f64);
