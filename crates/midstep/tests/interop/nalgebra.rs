use midstep::{Angle, Pose2, Pose3, Rotation};
use nalgebra_035::{
    Complex, Isometry2, Isometry3, Point2, Point3, Quaternion, Translation3, Unit, UnitComplex,
    UnitQuaternion, Vector2, Vector3, Vector6,
};

use crate::suite;

fn unit_quaternion<F: midstep::Float>([x, y, z, w]: [F; 4]) -> UnitQuaternion<F> {
    Unit::new_unchecked(Quaternion::new(w, x, y, z))
}

fn unit_complex(Angle(angle): Angle<f64>) -> UnitComplex<f64> {
    Unit::new_unchecked(Complex::new(angle.cos(), angle.sin()))
}

fn angle(rotation: UnitComplex<f64>) -> Angle<f64> {
    Angle(rotation.im.atan2(rotation.re))
}

#[test]
fn vectors_and_points_pass_the_suite() {
    suite::vector::<f32, 2, Vector2<f32>>(From::from, Into::into);
    suite::vector::<f64, 3, Vector3<f64>>(From::from, Into::into);
    suite::vector::<f32, 6, Vector6<f32>>(From::from, Into::into);
    suite::point::<f64, 2, Point2<f64>>(From::from, Into::into);
    suite::point::<f32, 3, Point3<f32>>(From::from, Into::into);
    suite::point::<f32, 3, Translation3<f32>>(From::from, Into::into);
}

#[test]
fn rotations_pass_the_suite() {
    suite::quaternion(unit_quaternion::<f32>, |q| q.coords.into());
    suite::quaternion(unit_quaternion::<f64>, |q| q.coords.into());
    suite::moves_as(Angle(0.0), unit_complex, angle, 1e-14);
}

#[test]
fn isometries_move_as_their_parts_and_convert_to_poses() {
    let flat = |(position, angle): ([f64; 2], _)| Isometry2 {
        translation: position.into(),
        rotation: unit_complex(angle),
    };
    let parts = |isometry: Isometry2<f64>| (isometry.translation.into(), angle(isometry.rotation));
    suite::moves_as(([0.0; 2], Angle(0.0)), flat, parts, 1e-14);
    assert_eq!(
        Pose2::from(flat(([1e9 + 0.25, 2.0], Angle(0.5)))),
        Pose2::new([1e9 + 0.25, 2.0], 0.5)
    );

    let solid = |(position, rotation): ([f32; 3], Rotation)| Isometry3 {
        translation: position.into(),
        rotation: unit_quaternion(rotation.to_xyzw()),
    };
    let parts = |isometry| {
        let pose = Pose3::<f32>::from(isometry);
        (pose.position, pose.rotation)
    };
    suite::moves_as(([0.0; 3], Rotation::IDENTITY), solid, parts, 0.0);
}
