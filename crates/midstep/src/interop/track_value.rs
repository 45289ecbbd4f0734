//! Other crates' points and quaternions in saved tracks. Their vectors need nothing more.

use alloc::vec::Vec;

use crate::keyframe::file::value::stored_as;
use crate::value::quaternion::{Slack, validated};
use crate::{Error, Float, Key, Track, TrackValue, Vector};

macro_rules! glam {
    ($($feature:literal $glam:ident),*) => {$(
        #[cfg(feature = $feature)]
        stored_as!([] $glam::Quat, "rotation", [f32; 4], Into::into, $glam::Quat::from_array);
        #[cfg(feature = $feature)]
        stored_as!([] $glam::DQuat, "rotation", [f64; 4], Into::into, $glam::DQuat::from_array);
    )*};
}
glam!("glam-032" glam_032, "glam-033" glam_033, "glam-034" glam_034);

#[cfg(feature = "mint-05")]
const _: () = {
    use mint_05::{Point2, Point3, Quaternion};

    stored_as!([F: Float] Point2<F>, "vector", [F; 2], Into::into, From::from);
    stored_as!([F: Float] Point3<F>, "vector", [F; 3], Into::into, From::from);
    stored_as!([] Quaternion<f32>, "rotation", [f32; 4], Into::into, From::from);
    stored_as!([] Quaternion<f64>, "rotation", [f64; 4], Into::into, From::from);
};

#[cfg(feature = "nalgebra-035")]
const _: () = {
    use nalgebra_035::{Point, Quaternion, SVector, UnitQuaternion};

    fn xyzw<F: Float>(rotation: UnitQuaternion<F>) -> SVector<F, 4> {
        rotation.into_inner().coords
    }

    /// nalgebra relies on unit length, so a quaternion typed into a file is normalised.
    fn unit<F: Float>(coords: SVector<F, 4>) -> UnitQuaternion<F> {
        let coords = validated(coords.into(), Slack::Saved).into();
        UnitQuaternion::new_unchecked(Quaternion { coords })
    }

    stored_as!([F: Float, const N: usize] Point<F, N>, "vector", SVector<F, N>, |point| point.coords, From::from);
    stored_as!([] UnitQuaternion<f32>, "rotation", SVector<f32, 4>, xyzw, unit);
    stored_as!([] UnitQuaternion<f64>, "rotation", SVector<f64, 4>, xyzw, unit);
};
