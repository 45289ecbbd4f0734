//! glam's vectors and quaternions, and poses as its matrices.

use super::delegate::{quaternion_as, vector_as};
use super::precise_rotation::PreciseRotation;
use crate::value::vector;
use crate::{Float, Pose2, Pose3, Rotation};

/// Implements `From` a pose for matrix types, by way of the affine one.
macro_rules! matrices {
    ($pose:ty => $affine:ty $(, $matrix:ty)*; $columns:expr) => {
        impl From<$pose> for $affine {
            #[inline]
            fn from(pose: $pose) -> Self {
                Self::from_cols_array_2d(&$columns(pose))
            }
        }

        $(impl From<$pose> for $matrix {
            #[inline]
            fn from(pose: $pose) -> Self {
                <$affine>::from(pose).into()
            }
        })*
    };
}

macro_rules! version {
    ($feature:literal, $glam:ident) => {
        #[cfg(feature = $feature)]
        const _: () = {
            use $glam::{Affine2, Affine3A, DAffine2, DAffine3, DMat3, DMat4, Mat3, Mat4};
            use $glam::{DQuat, DVec2, DVec3, DVec4, Quat, Vec2, Vec3, Vec3A, Vec4};

    vector_as!([] Vec2 as [f32; 2]);
    vector_as!([] Vec3 as [f32; 3]);
    vector_as!([] Vec3A as [f32; 3]);
    vector_as!([] Vec4 as [f32; 4]);
    vector_as!([] DVec2 as [f64; 2]);
    vector_as!([] DVec3 as [f64; 3]);
    vector_as!([] DVec4 as [f64; 4]);
    quaternion_as!(Quat as Rotation, f32, delta Vec3, Into::into, Quat::from_array);
            quaternion_as!(
                DQuat as PreciseRotation, f64, delta DVec3, Into::into, DQuat::from_array
            );

    matrices!(Pose2 => Affine2, Mat3; columns2);
    matrices!(Pose3 => Affine3A, Mat4; columns3);
    matrices!(Pose2<f64> => DAffine2, DMat3; columns2);
    matrices!(Pose3<f64> => DAffine3, DMat4; columns3);
        };
    };
}
version!("glam-032", glam_032);
version!("glam-033", glam_033);
version!("glam-034", glam_034);

/// The axes and the position, which keeps its precision.
#[inline]
fn columns2<F: Float>(pose: Pose2<F>) -> [[F; 2]; 3] {
    let [x, y, _] = pose.to_matrix().map(vector::convert);
    [x, y, pose.position]
}

/// As [`columns2`].
#[inline]
fn columns3<F: Float>(pose: Pose3<F>) -> [[F; 3]; 4] {
    let rows = pose.to_matrix();
    let axis = |column: usize| rows.map(|row| F::from_f64(row[column].into()));
    [axis(0), axis(1), axis(2), pose.position]
}
