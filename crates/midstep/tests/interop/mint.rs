use midstep::{Pose2, Pose3, Rotation};
use mint_05::{
    ColumnMatrix2x3, Point2, Point3, Quaternion, RowMatrix3x4, Vector2, Vector3, Vector4,
};

use crate::suite;

#[test]
fn vectors_points_and_quaternions_pass_the_suite() {
    suite::vector::<f32, 2, Vector2<f32>>(From::from, Into::into);
    suite::vector::<f64, 3, Vector3<f64>>(From::from, Into::into);
    suite::vector::<f32, 4, Vector4<f32>>(From::from, Into::into);
    suite::point::<f64, 2, Point2<f64>>(From::from, Into::into);
    suite::point::<f32, 3, Point3<f32>>(From::from, Into::into);
    suite::quaternion::<f32, Quaternion<f32>>(From::from, Into::into);
    suite::quaternion::<f64, Quaternion<f64>>(From::from, Into::into);
}

#[test]
fn a_poses_position_is_the_last_column_of_its_matrix() {
    assert_eq!(ColumnMatrix2x3::from(Pose2::new([3.0, 4.0], 0.0)).z, [3.0, 4.0].into());
    let matrix = RowMatrix3x4::from(Pose3::new([3.0, 4.0, 5.0], Rotation::IDENTITY));
    assert_eq!(matrix.y, [0.0, 1.0, 0.0, 4.0].into());
}
