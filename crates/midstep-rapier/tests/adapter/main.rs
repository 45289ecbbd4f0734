//! One suite, run against rapier2d and rapier3d. Its scenes lie in the xy plane.

mod in_2d {
    use rapier2d::prelude::*;

    type Drawn = midstep::Pose2;

    fn xy(x: f32, y: f32) -> Vector {
        Vector::new(x, y)
    }

    fn about_z(angle: f32) -> f32 {
        angle
    }

    fn angle_of(pose: Drawn) -> f32 {
        pose.angle
    }

    include!("suite.rs");
}

mod in_3d {
    use rapier3d::prelude::*;

    type Drawn = midstep::Pose3;

    fn xy(x: f32, y: f32) -> Vector {
        Vector::new(x, y, 0.0)
    }

    fn about_z(angle: f32) -> Vector {
        Vector::Z * angle
    }

    fn angle_of(pose: Drawn) -> f32 {
        let [_, _, z, w] = pose.rotation.to_xyzw();
        2.0 * z.atan2(w)
    }

    include!("suite.rs");
}
