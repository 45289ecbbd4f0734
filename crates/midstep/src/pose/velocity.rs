//! How fast a pose changes.

use crate::{Displace, Float, Interpolate, Vector};

/// A change in a [`Pose2`](crate::Pose2): a second's worth when it is a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Velocity2<F = f32> {
    /// The change in position.
    pub linear: [F; 2],
    /// The turn in radians, from the x axis towards the y axis.
    pub angular: f32,
    /// The change in scale.
    pub scale: [f32; 2],
}

impl<F: Float> Velocity2<F> {
    /// The velocity of a rigid body, whose scale does not change.
    #[inline]
    pub const fn new(linear: [F; 2], angular: f32) -> Self {
        Self { linear, angular, scale: [0.0; 2] }
    }
}

/// A change in a [`Pose3`](crate::Pose3): a second's worth when it is a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Velocity3<F = f32> {
    /// The change in position.
    pub linear: [F; 3],
    /// The axis of the turn times its angle in radians, in the world's frame.
    pub angular: [f32; 3],
    /// The change in scale.
    pub scale: [f32; 3],
}

impl<F: Float> Velocity3<F> {
    /// The velocity of a rigid body, whose scale does not change.
    #[inline]
    pub const fn new(linear: [F; 3], angular: [f32; 3]) -> Self {
        Self { linear, angular, scale: [0.0; 3] }
    }
}

/// Implements the traits for a velocity, as for the tuple of its three parts.
macro_rules! vector_of_parts {
    ($name:ident, $n:literal, $angular:ty) => {
        impl<F: Float> $name<F> {
            #[inline]
            fn parts(&self) -> ([F; $n], $angular, [f32; $n]) {
                (self.linear, self.angular, self.scale)
            }

            #[inline]
            fn from_parts((linear, angular, scale): ([F; $n], $angular, [f32; $n])) -> Self {
                Self { linear, angular, scale }
            }
        }

        impl<F: Float> Interpolate for $name<F> {
            #[inline]
            fn interpolate(&self, to: &Self, t: f64) -> Self {
                Self::from_parts(self.parts().interpolate(&to.parts(), t))
            }

            #[inline]
            fn all_finite(&self) -> bool {
                self.parts().all_finite()
            }
        }

        impl<F: Float> Displace for $name<F> {
            type Delta = Self;

            #[inline]
            fn delta_to(&self, to: &Self) -> Self {
                Self::from_parts(self.parts().delta_to(&to.parts()))
            }

            #[inline]
            fn displaced(&self, by: &Self) -> Self {
                Self::from_parts(self.parts().displaced(&by.parts()))
            }
        }

        impl<F: Float> Vector for $name<F> {
            type Scalar = F;
            const LEN: usize = 2 * $n + <$angular>::LEN;

            #[inline]
            fn component(&self, index: usize) -> f64 {
                self.parts().component(index)
            }

            #[inline]
            fn from_components(component: impl FnMut(usize) -> f64) -> Self {
                Self::from_parts(Vector::from_components(component))
            }
        }
    };
}

vector_of_parts!(Velocity2, 2, f32);
vector_of_parts!(Velocity3, 3, [f32; 3]);
