//! The poses that batches work on.

use core::fmt::Debug;

use super::{Fraction, blend, blend_each};
use crate::simd::dispatch;
use crate::{Displace, Pose2, Pose3, Vector};

/// [`Pose2`] or [`Pose3`], with `f32` or `f64` positions. It cannot be implemented elsewhere.
pub trait Pose: Sealed + Displace + Copy + Debug + Default + PartialEq + Send + Sync {
    /// The type of the pose's position.
    type Position: Vector + Debug + PartialEq + Send + Sync;
}

pub trait Sealed: Sized {
    /// A pose at scale 0, which draws nothing.
    fn hidden() -> Self;

    fn carried(self, by: Self) -> Self;

    /// Blends slices of one length.
    fn blend(from: &[Self], to: &[Self], at: &Fraction, out: &mut [Self]);
}

macro_rules! pose {
    ($pose:ident<$float:ty>, $n:literal, $kernel:path) => {
        impl Pose for $pose<$float> {
            type Position = [$float; $n];
        }

        impl Sealed for $pose<$float> {
            fn hidden() -> Self {
                Self { scale: [0.0; $n], ..Self::default() }
            }

            #[inline]
            fn carried(self, by: Self) -> Self {
                by.compose(self)
            }

            fn blend(from: &[Self], to: &[Self], at: &Fraction, out: &mut [Self]) {
                let ((from, from_rest), (to, to_rest)) = (from.as_chunks(), to.as_chunks());
                let (out, out_rest) = out.as_chunks_mut();
                dispatch!(simd => {
                    // A copy that the kernel's stores cannot change, so that it stays in registers.
                    let at = *at;
                    for ((from, to), out) in from.iter().zip(to).zip(out) {
                        if !$kernel(simd, [from, to], &at, out) {
                            blend_each(from, to, at.t, out);
                        }
                    }
                });
                blend_each(from_rest, to_rest, at.t, out_rest);
            }
        }
    };
}
pose!(Pose2<f32>, 2, blend::plane);
pose!(Pose2<f64>, 2, blend::far_plane);
pose!(Pose3<f32>, 3, blend::space);
pose!(Pose3<f64>, 3, blend::far_space);
