//! mint's vectors, points and quaternions, and poses as its matrices.

use mint_05::{
    ColumnMatrix2x3, Point2, Point3, Quaternion, RowMatrix3x4, Vector2, Vector3, Vector4,
};

use super::delegate::{quaternion_as, value_as, vector_as};
use super::precise_rotation::PreciseRotation;
use crate::{Float, Pose2, Pose3, Rotation};

vector_as!([F: Float] Vector2<F> as [F; 2]);
vector_as!([F: Float] Vector3<F> as [F; 3]);
vector_as!([F: Float] Vector4<F> as [F; 4]);
value_as!([F: Float] Point2<F> as [F; 2], delta Vector2<F>, Into::into, From::from);
value_as!([F: Float] Point3<F> as [F; 3], delta Vector3<F>, Into::into, From::from);
quaternion_as!(Quaternion<f32> as Rotation, f32, delta Vector3<f32>, Into::into, From::from);
quaternion_as!(Quaternion<f64> as PreciseRotation, f64, delta Vector3<f64>, Into::into, From::from);

impl From<Pose2> for ColumnMatrix2x3<f32> {
    #[inline]
    fn from(pose: Pose2) -> Self {
        pose.to_matrix().into()
    }
}

impl From<Pose3> for RowMatrix3x4<f32> {
    #[inline]
    fn from(pose: Pose3) -> Self {
        pose.to_matrix().into()
    }
}
