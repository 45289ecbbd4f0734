//! The forms in which drawn poses are written.

use core::array;

use super::matrix::{self, Parts};
use super::{Fraction, Pose, blend};
use crate::simd::dispatch;
use crate::{Float, Pose2, Pose3};

/// A form in which poses of type `P` can be drawn. It cannot be implemented elsewhere.
///
/// | From | To |
/// |---|---|
/// | any pose | the same type, or the same pose with `f32` positions |
/// | [`Pose3`] | `[[f32; 4]; 3]`: three rows, as [`Pose3::to_matrix`] |
/// | [`Pose3`] | `[[f32; 4]; 4]`: four columns, as `mat4` in GLSL, WGSL and glam |
/// | [`Pose2`] | `[[f32; 2]; 3]`: three columns, as [`Pose2::to_matrix`] |
pub trait PoseOutput<P: Pose>: Sealed<P> {}

pub trait Sealed<P: Pose>: Sized {
    /// One pose, relative to `origin`.
    fn from_pose(pose: &P, origin: P::Position) -> Self;

    /// [`from_pose`](Self::from_pose) for each of a slice.
    fn write(poses: &[P], origin: P::Position, out: &mut [Self]) {
        write_each(poses, origin, out);
    }

    /// Blends poses that have links straight into this form, where that is faster than blending
    /// and then writing, and says whether it did.
    #[inline]
    fn blend(_: [&[P]; 2], _: &[f32], _: &Fraction, _: P::Position, _: &mut [Self]) -> bool {
        false
    }

    /// The slice itself, if it holds `P` and so can be blended into directly.
    #[inline]
    fn as_poses(_: &mut [Self]) -> Option<&mut [P]> {
        None
    }
}

fn write_each<P: Pose, O: Sealed<P>>(poses: &[P], origin: P::Position, out: &mut [O]) {
    for (pose, out) in poses.iter().zip(out) {
        *out = O::from_pose(pose, origin);
    }
}

macro_rules! output {
    ($pose:ty => $output:ty, $convert:expr $(, $method:ident $arguments:tt)*) => {
        impl PoseOutput<$pose> for $output {}

        impl Sealed<$pose> for $output {
            #[inline(always)]
            fn from_pose(pose: &$pose, origin: <$pose as Pose>::Position) -> Self {
                let mut pose = *pose;
                pose.position = array::from_fn(|axis| pose.position[axis] - origin[axis]);
                $convert(pose)
            }

            $(output!(@$method $pose, $arguments);)*
        }
    };
    (@as_poses $pose:ty, ()) => {
        #[inline]
        fn as_poses(out: &mut [Self]) -> Option<&mut [$pose]> {
            Some(out)
        }
    };
    (@write $pose:ty, ($kernel:path)) => {
        fn write(poses: &[$pose], origin: <$pose as Pose>::Position, out: &mut [Self]) {
            let ((poses, poses_rest), (out, out_rest)) = (poses.as_chunks(), out.as_chunks_mut());
            dispatch!(simd => for (poses, out) in poses.iter().zip(out) {
                $kernel(simd, poses, origin, out);
            });
            write_each(poses_rest, origin, out_rest);
        }
    };
    (@blend $pose:ty, ($write:path)) => {
        fn blend([from, to]: [&[$pose]; 2], links: &[f32], at: &Fraction, origin: [f32; 3], out: &mut [Self]) -> bool {
            let (out, []) = out.as_chunks_mut() else { return false };
            let ends = from.as_chunks().0.iter().zip(to.as_chunks().0);
            dispatch!(simd => for (((from, to), links), out) in ends.zip(links.as_chunks().0).zip(out) {
                $write(blend::space_parts(simd, [from, to], links, at).relative_to(origin), out);
            });
            true
        }
    };
}

output!(Pose2<f32> => Pose2<f32>, Self::from, as_poses());
output!(Pose2<f64> => Pose2<f64>, Self::from, as_poses());
output!(Pose2<f64> => Pose2<f32>, narrow2);
output!(Pose2<f32> => [[f32; 2]; 3], Pose2::to_matrix, write(matrix::plane));
output!(Pose2<f64> => [[f32; 2]; 3], Pose2::to_matrix, write(matrix::plane));
output!(Pose3<f32> => Pose3<f32>, Self::from, as_poses());
output!(Pose3<f64> => Pose3<f64>, Self::from, as_poses());
output!(Pose3<f64> => Pose3<f32>, narrow3);
output!(Pose3<f32> => [[f32; 4]; 3], Pose3::to_matrix, write(matrix::rows), blend(Parts::rows));
output!(Pose3<f64> => [[f32; 4]; 3], Pose3::to_matrix, write(matrix::rows));
output!(Pose3<f32> => [[f32; 4]; 4], columns, write(matrix::columns), blend(Parts::columns));
output!(Pose3<f64> => [[f32; 4]; 4], columns, write(matrix::columns));

#[inline(always)]
fn narrow2(Pose2 { position, angle, scale }: Pose2<f64>) -> Pose2 {
    Pose2 { position: position.map(|x| x as f32), angle, scale }
}

#[inline(always)]
fn narrow3(Pose3 { position, rotation, scale }: Pose3<f64>) -> Pose3 {
    Pose3 { position: position.map(|x| x as f32), rotation, scale }
}

#[inline(always)]
fn columns<F: Float>(pose: Pose3<F>) -> [[f32; 4]; 4] {
    let [x, y, z] = pose.to_matrix();
    array::from_fn(|i| [x[i], y[i], z[i], if i == 3 { 1.0 } else { 0.0 }])
}
