//! The poses that batches work on.

use core::fmt::Debug;

use fearless_simd::Simd;

use super::{blend_each, kernel2, kernel3};
use crate::simd::{WIDTH, dispatch};
use crate::value::slerp::Slerp;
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

    /// Blends slices of one length at a fraction that is at least 0 and, as an `f32`, below 1.
    fn blend(from: &[Self], to: &[Self], t: f64, out: &mut [Self]);
}

/// Runs a kernel on each whole register of poses. It returns `false` for those it cannot do.
#[inline(always)]
fn by_registers<S: Simd, P: Pose>(
    _: S,
    (from, to, t, out): (&[P], &[P], f64, &mut [P]),
    kernel: impl Fn(&[P; WIDTH], &[P; WIDTH], &mut [P; WIDTH]) -> bool,
) {
    let ((from, from_rest), (to, to_rest)) = (from.as_chunks(), to.as_chunks());
    let (out, out_rest) = out.as_chunks_mut();
    for ((from, to), out) in from.iter().zip(to).zip(out) {
        if !kernel(from, to, out) {
            blend_each(from, to, t, out);
        }
    }
    if !out_rest.is_empty() {
        blend_each(from_rest, to_rest, t, out_rest);
    }
}

macro_rules! pose {
    ($pose:ident<$float:ty>, $n:literal, $prepare:expr, $kernel:path) => {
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

            fn blend(from: &[Self], to: &[Self], t: f64, out: &mut [Self]) {
                dispatch!(simd => {
                    let prepared = $prepare(t as f32);
                    by_registers(
                        simd,
                        (from, to, t, out),
                        #[inline(always)]
                        |from, to, out| $kernel(simd, from, to, t as $float, &prepared, out),
                    )
                })
            }
        }
    };
}
pose!(Pose2<f32>, 2, f32::from, kernel2::blend);
pose!(Pose2<f64>, 2, f32::from, kernel2::blend);
pose!(Pose3<f32>, 3, Slerp::new, kernel3::blend);
pose!(Pose3<f64>, 3, Slerp::new, kernel3::blend);
