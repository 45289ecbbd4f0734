//! Arrays and tuples, blended part by part.

use core::array;

use super::{Displace, Interpolate, Vector};

impl<T: Interpolate, const N: usize> Interpolate for [T; N] {
    #[inline]
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        T::interpolate_array(self, to, t)
    }

    #[inline]
    fn interpolate_drawn(&self, to: &Self, t: f64) -> Self {
        array::from_fn(|i| self[i].interpolate_drawn(&to[i], t))
    }

    #[inline]
    fn all_finite(&self) -> bool {
        self.iter().fold(true, |all, part| all & part.all_finite())
    }
}

impl<T: Displace, const N: usize> Displace for [T; N] {
    type Delta = [T::Delta; N];
    const IS_PLAIN: bool = T::IS_PLAIN;

    #[inline]
    fn delta_to(&self, to: &Self) -> Self::Delta {
        array::from_fn(|i| self[i].delta_to(&to[i]))
    }

    #[inline]
    fn displaced(&self, by: &Self::Delta) -> Self {
        array::from_fn(|i| self[i].displaced(&by[i]))
    }

    #[inline]
    fn turn_angle(delta: &Self::Delta) -> f64 {
        delta.iter().map(T::turn_angle).fold(0.0, f64::max)
    }
}

impl<V: Vector, const N: usize> Vector for [V; N] {
    type Scalar = V::Scalar;
    const LEN: usize = N * V::LEN;

    #[inline]
    fn component(&self, index: usize) -> f64 {
        let part = index.checked_div(V::LEN).and_then(|part| self.get(part));
        part.map_or(0.0, |part| part.component(index % V::LEN))
    }

    #[inline]
    fn from_components(mut component: impl FnMut(usize) -> f64) -> Self {
        array::from_fn(|part| V::from_components(|index| component(part * V::LEN + index)))
    }
}

macro_rules! tuple {
    ($scalar:ty; $($part:ident $i:tt),*) => {
        #[allow(unused, clippy::unused_unit, reason = "the empty tuple has no parts")]
        impl<$($part: Interpolate),*> Interpolate for ($($part,)*) {
            #[inline]
            fn interpolate(&self, to: &Self, t: f64) -> Self {
                ($(self.$i.interpolate(&to.$i, t),)*)
            }

            #[inline]
            fn interpolate_drawn(&self, to: &Self, t: f64) -> Self {
                ($(self.$i.interpolate_drawn(&to.$i, t),)*)
            }

            #[inline]
            fn all_finite(&self) -> bool {
                true $(& self.$i.all_finite())*
            }
        }

        #[allow(unused, clippy::unused_unit, reason = "the empty tuple has no parts")]
        impl<$($part: Displace),*> Displace for ($($part,)*) {
            type Delta = ($($part::Delta,)*);
            const IS_PLAIN: bool = true $(& $part::IS_PLAIN)*;

            #[inline]
            fn delta_to(&self, to: &Self) -> Self::Delta {
                ($(self.$i.delta_to(&to.$i),)*)
            }

            #[inline]
            fn displaced(&self, by: &Self::Delta) -> Self {
                ($(self.$i.displaced(&by.$i),)*)
            }

            #[inline]
            fn turn_angle(delta: &Self::Delta) -> f64 {
                0.0_f64 $(.max($part::turn_angle(&delta.$i)))*
            }
        }

        #[allow(unused, clippy::unused_unit, reason = "the empty tuple has no parts")]
        impl<$($part: Vector),*> Vector for ($($part,)*) {
            type Scalar = $scalar;
            const LEN: usize = 0 $(+ $part::LEN)*;

            #[inline]
            fn component(&self, mut index: usize) -> f64 {
                $(
                    if index < $part::LEN {
                        return self.$i.component(index);
                    }
                    index -= $part::LEN;
                )*
                0.0
            }

            #[inline]
            fn from_components(mut component: impl FnMut(usize) -> f64) -> Self {
                let mut first = 0;
                ($({
                    let part = $part::from_components(|index| component(first + index));
                    first += $part::LEN;
                    part
                },)*)
            }
        }
    };
}
tuple!(f32;);
tuple!(A::Scalar; A 0);
tuple!(A::Scalar; A 0, B 1);
tuple!(A::Scalar; A 0, B 1, C 2);
tuple!(A::Scalar; A 0, B 1, C 2, D 3);
tuple!(A::Scalar; A 0, B 1, C 2, D 3, E 4);
tuple!(A::Scalar; A 0, B 1, C 2, D 3, E 4, F 5);
tuple!(A::Scalar; A 0, B 1, C 2, D 3, E 4, F 5, G 6);
tuple!(A::Scalar; A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
