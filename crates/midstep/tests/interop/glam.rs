macro_rules! version {
    ($feature:literal, $glam:ident) => {
        #[cfg(feature = $feature)]
        mod $glam {
            use ::$glam::{Affine2, Affine3A, DAffine2, DMat4, Mat3, Mat4};
            use ::$glam::{DQuat, DVec2, DVec3, DVec4, Quat, Vec2, Vec3, Vec3A, Vec4};
            use midstep::{Displace, Pose2, Pose3, Rotation, lerp};

            use crate::suite::{self, assert_near};

            #[test]
            fn vectors_pass_the_suite() {
                suite::vector(Vec2::from_array, Into::into);
                suite::vector(Vec3::from_array, Into::into);
                suite::vector(Vec3A::from_array, Into::into);
                suite::vector(Vec4::from_array, Into::into);
                suite::vector(DVec2::from_array, Into::into);
                suite::vector(DVec3::from_array, Into::into);
                suite::vector(DVec4::from_array, Into::into);
            }

            #[test]
            fn quaternions_pass_the_suite() {
                suite::quaternion(Quat::from_array, Into::into);
                suite::quaternion(DQuat::from_array, Into::into);
            }

            #[test]
            fn turns_are_in_the_worlds_frame_as_glam_works_them_out() {
                let (a, turn) = (DQuat::from_rotation_x(1.0), DVec3::new(0.3, -1.0, 0.6));
                let b = DQuat::from_scaled_axis(turn) * a;
                assert_near(a.delta_to(&b), turn, 1e-14);
                assert_near(a.displaced(&turn).to_array(), b.to_array(), 1e-14);
                assert_near(lerp(a, b, 0.3).to_array(), a.slerp(b, 0.3).to_array(), 1e-14);
            }

            #[test]
            fn poses_become_the_matrices_that_glam_would_build() {
                let (position, scale) = ([1.0, 2.0, 3.0], [2.0, -1.0, 0.5]);
                let rotation = Rotation::from_scaled_axis([0.4, 1.0, -2.0]);
                let right = Mat4::from_scale_rotation_translation(
                    scale.into(),
                    rotation.into(),
                    position.into(),
                );
                let pose = Pose3 { position, rotation, scale };
                assert_near(Mat4::from(pose).to_cols_array(), right.to_cols_array(), 1e-6);
                assert_eq!(Mat4::from(Affine3A::from(pose)), Mat4::from(pose));

                let right = Mat3::from_scale_angle_translation(Vec2::new(2.0, -1.0), 0.7, Vec2::X);
                let pose = Pose2 { position: [1.0, 0.0], angle: 0.7, scale: [2.0, -1.0] };
                assert_near(Mat3::from(pose).to_cols_array(), right.to_cols_array(), 1e-6);
                assert_eq!(Mat3::from(Affine2::from(pose)), Mat3::from(pose));

                let far = 1e9 + 0.25;
                assert_eq!(DMat4::from(Pose3::new([far; 3], rotation)).w_axis.z, far);
                assert_eq!(DAffine2::from(Pose2::new([far; 2], 0.7)).translation.y, far);
            }
        }
    };
}
version!("glam-032", glam_032);
version!("glam-033", glam_033);
version!("glam-034", glam_034);
