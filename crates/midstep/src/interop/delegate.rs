//! Macros that implement the traits for a foreign type by way of one of the library's.
//!
//! Each takes the impl's generics in brackets, the two types, and a conversion each way.

/// Implements `Interpolate` and `Displace`. The two types' deltas convert component by component.
macro_rules! value_as {
    (
        [$($generics:tt)*] $foreign:ty as $own:ty, delta $delta:ty, $into:expr, $from:expr
        $(, plain $plain:literal)?
    ) => {
        impl<$($generics)*> $crate::Interpolate for $foreign {
            #[inline]
            fn interpolate(&self, to: &Self, t: f64) -> Self {
                let into: fn(Self) -> $own = $into;
                let from: fn($own) -> Self = $from;
                from($crate::Interpolate::interpolate(&into(*self), &into(*to), t))
            }

            #[inline]
            fn interpolate_drawn(&self, to: &Self, t: f64) -> Self {
                let into: fn(Self) -> $own = $into;
                let from: fn($own) -> Self = $from;
                from($crate::Interpolate::interpolate_drawn(&into(*self), &into(*to), t))
            }

            #[inline]
            fn all_finite(&self) -> bool {
                let into: fn(Self) -> $own = $into;
                $crate::Interpolate::all_finite(&into(*self))
            }
        }

        impl<$($generics)*> $crate::Displace for $foreign {
            type Delta = $delta;
            $(const IS_PLAIN: bool = $plain;)?

            #[inline]
            fn delta_to(&self, to: &Self) -> $delta {
                let into: fn(Self) -> $own = $into;
                $crate::value::vector::convert($crate::Displace::delta_to(&into(*self), &into(*to)))
            }

            #[inline]
            fn displaced(&self, by: &$delta) -> Self {
                let into: fn(Self) -> $own = $into;
                let from: fn($own) -> Self = $from;
                let by = $crate::value::vector::convert(*by);
                from($crate::Displace::displaced(&into(*self), &by))
            }

            #[inline]
            fn turn_angle(delta: &$delta) -> f64 {
                <$own as $crate::Displace>::turn_angle(&$crate::value::vector::convert(*delta))
            }
        }
    };
}
pub(super) use value_as;

/// Implements all three traits for a vector, by way of an array. The conversions default to `From`.
macro_rules! vector_as {
    ([$($generics:tt)*] $foreign:ty as $own:ty) => {
        vector_as!([$($generics)*] $foreign as $own, Into::into, From::from);
    };
    ([$($generics:tt)*] $foreign:ty as $own:ty, $into:expr, $from:expr) => {
        $crate::interop::delegate::value_as!(
            [$($generics)*] $foreign as $own, delta Self, $into, $from, plain true
        );

        impl<$($generics)*> $crate::Vector for $foreign {
            type Scalar = <$own as $crate::Vector>::Scalar;
            const LEN: usize = <$own as $crate::Vector>::LEN;

            #[inline]
            fn component(&self, index: usize) -> f64 {
                let into: fn(Self) -> $own = $into;
                $crate::Vector::component(&into(*self), index)
            }

            #[inline]
            fn from_components(component: impl FnMut(usize) -> f64) -> Self {
                let from: fn($own) -> Self = $from;
                from($crate::Vector::from_components(component))
            }
        }
    };
}
pub(super) use vector_as;

/// Implements the traits for a quaternion, and `From` to and from [`Rotation`](crate::Rotation).
/// The conversions are to and from an xyzw array of `$float`.
macro_rules! quaternion_as {
    ($foreign:ty as $own:ty, $float:ty, delta $delta:ty, $into:expr, $from:expr) => {
        const _: () = {
            const INTO: fn($foreign) -> [$float; 4] = $into;
            const FROM: fn([$float; 4]) -> $foreign = $from;

            $crate::interop::delegate::value_as!(
                [] $foreign as $own, delta $delta,
                |quaternion| <$own>::from(INTO(quaternion)), |own| FROM(own.into())
            );

            impl From<$foreign> for $crate::Rotation {
                #[inline]
                fn from(quaternion: $foreign) -> Self {
                    let unit: [$float; 4] = <$own>::from(INTO(quaternion)).into();
                    Self($crate::value::vector::convert(unit))
                }
            }

            impl From<$crate::Rotation> for $foreign {
                #[inline]
                fn from(rotation: $crate::Rotation) -> Self {
                    FROM(<$own>::from(rotation).into())
                }
            }
        };
    };
}
pub(super) use quaternion_as;
