//! The poses that batches work on.

use core::fmt::Debug;
use core::hint::black_box;

use super::{Fraction, blend, blend_each, link};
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

    /// The link from this pose to another.
    fn link(&self, to: &Self) -> Option<f32>;

    /// The links of slices of one length, or `false` if any may have none.
    fn link_all(from: &[Self], to: &[Self], links: &mut [f32]) -> bool {
        link_each(from, to, links)
    }

    /// Copies a short slice to another of the same length.
    fn copy(from: &[Self], to: &mut [Self]);

    /// Blends slices of one length. A pose with no link gives nonsense.
    fn blend(ends: [&[Self]; 2], links: &[f32], at: &Fraction, out: &mut [Self]);
}

fn link_each<P: Sealed>(from: &[P], to: &[P], links: &mut [f32]) -> bool {
    from.iter()
        .zip(to)
        .zip(links)
        .all(|((from, to), link)| from.link(to).map(|new| *link = new).is_some())
}

macro_rules! pose {
    ($pose:ident<$float:ty>, $n:literal, $blend:path, $link:path $(, $links:path)?) => {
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

            #[inline]
            fn link(&self, to: &Self) -> Option<f32> {
                $link(self, to)
            }

            $(fn link_all(from: &[Self], to: &[Self], links: &mut [f32]) -> bool {
                let ((from, from_rest), (to, to_rest)) = (from.as_chunks(), to.as_chunks());
                let (links, links_rest) = links.as_chunks_mut();
                let linked = dispatch!(simd => {
                    for ((from, to), links) in from.iter().zip(to).zip(links) {
                        match $links(simd, [from, to]) {
                            Some(new) => *links = new.to_array(),
                            None => return false,
                        }
                    }
                    true
                });
                linked && (links_rest.is_empty() || link_each(from_rest, to_rest, links_rest))
            })?

            fn copy(from: &[Self], to: &mut [Self]) {
                let ((from, from_rest), (to, to_rest)) = (from.as_chunks::<2>(), to.as_chunks_mut());
                dispatch!(_ => for (from, to) in from.iter().zip(to) {
                    *to = *from;
                    // Or the loop becomes a call to `memcpy`, which is slow at a block's length.
                    black_box(());
                });
                if !to_rest.is_empty() {
                    to_rest.copy_from_slice(from_rest);
                }
            }

            fn blend([from, to]: [&[Self]; 2], links: &[f32], at: &Fraction, out: &mut [Self]) {
                let ((from, from_rest), (to, to_rest)) = (from.as_chunks(), to.as_chunks());
                let (out, out_rest) = out.as_chunks_mut();
                dispatch!(simd => {
                    // A copy that the kernel's stores cannot change, so that it stays in registers.
                    let at = *at;
                    for (((from, to), links), out) in from.iter().zip(to).zip(links.as_chunks().0).zip(out) {
                        $blend(simd, [from, to], links, &at, out);
                    }
                });
                if !out_rest.is_empty() {
                    blend_each(from_rest, to_rest, at.t, out_rest);
                }
            }
        }
    };
}
pose!(Pose2<f32>, 2, blend::plane, link::plane, link::planes);
pose!(Pose2<f64>, 2, blend::far_plane, link::plane);
pose!(Pose3<f32>, 3, blend::space, link::space, link::spaces);
pose!(Pose3<f64>, 3, blend::far_space, link::space);
