//! Values of every kind, which C passes as arrays of floats.

use std::ptr::NonNull;

use midstep::{Angle, Displace, Pose2, Pose3, Rotation, Vector, Velocity2, Velocity3};

use crate::boundary::{Outcome, pointer};
use crate::pose::{PlainPose, midstep_pose2, midstep_pose3};

/// A type that C holds as floats.
pub(crate) trait Value: Displace {
    /// Floats and nothing else, in C's order.
    type Floats: Copy;

    fn from_floats(floats: Self::Floats) -> Self;
    fn floats(self) -> Self::Floats;
}

macro_rules! value {
    ($([$($generics:tt)*] $value:ty, $floats:ty, $from:expr, $to:expr;)*) => {$(
        impl<$($generics)*> Value for $value {
            type Floats = $floats;

            fn from_floats(floats: $floats) -> Self {
                $from(floats)
            }

            fn floats(self) -> $floats {
                $to(self)
            }
        }
    )*};
}

value! {
    [] f32, Self, Self::from, Self::from;
    [const N: usize] [f32; N], Self, Self::from, Self::from;
    [] Angle, f32, Angle, |angle: Angle| angle.0;
    [] Rotation, [f32; 4], Rotation::from_xyzw, Rotation::to_xyzw;
    [] Pose2, midstep_pose2, midstep_pose2::read, midstep_pose2::written;
    [] Pose3, midstep_pose3, midstep_pose3::read, midstep_pose3::written;
    [] Velocity2, Self, Self::from, Self::from;
    [] Velocity3, Self, Self::from, Self::from;
}

/// The vector at the start of an array that is long enough for any.
pub(crate) fn leading<V: Vector>(floats: &[f32]) -> V {
    V::from_components(|index| floats[index].into())
}

/// # Safety
/// `floats` is null or points to the floats of a `T`.
pub(crate) unsafe fn read<T: Value>(argument: &str, floats: *const f32) -> Outcome<T> {
    // SAFETY: passed on from the caller.
    Ok(T::from_floats(unsafe { pointer(argument, floats)?.cast().read_unaligned() }))
}

/// The place for a value, checked before the call changes anything.
pub(crate) struct Out(NonNull<f32>);

impl Out {
    /// # Safety
    /// `out` is null or has room for the floats of the value that will be written.
    pub(crate) unsafe fn new(out: *mut f32) -> Outcome<Self> {
        pointer("out", out).map(Self)
    }

    pub(crate) fn write<T: Value>(self, value: T) {
        // SAFETY: promised to `new`.
        unsafe { self.0.cast().write_unaligned(value.floats()) }
    }
}
