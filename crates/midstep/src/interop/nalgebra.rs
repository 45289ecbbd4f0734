//! nalgebra's fixed-size vectors and points, its rotations and its isometries.
//!
//! Only its storage is used. Its arithmetic needs `std` or `libm`, which are the user's to choose.

use nalgebra_035::{
    Complex, Isometry2, Isometry3, Point, Quaternion, SVector, Translation, Unit, UnitComplex,
    UnitQuaternion, Vector3,
};

use super::delegate::{quaternion_as, value_as, vector_as};
use super::precise_rotation::PreciseRotation;
use crate::{Angle, Float, Pose2, Pose3, Rotation};

vector_as!([F: Float, const N: usize] SVector<F, N> as [F; N]);
value_as!(
    [F: Float, const N: usize] Point<F, N> as [F; N], delta SVector<F, N>,
    |point| point.coords.into(), |array| SVector::from(array).into()
);
value_as!(
    [F: Float, const N: usize] Translation<F, N> as [F; N], delta SVector<F, N>,
    |translation| translation.vector.into(), translation
);
value_as!([F: Float] UnitComplex<F> as Angle<F>, delta F, angle, unit_complex);
value_as!(
    [F: Float] Isometry2<F> as ([F; 2], Angle<F>), delta (SVector<F, 2>, F),
    |isometry| (isometry.translation.vector.into(), angle(isometry.rotation)),
    |(position, angle)| Self { rotation: unit_complex(angle), translation: translation(position) }
);

macro_rules! in_three_dimensions {
    ($float:ty, $own:ty) => {
        quaternion_as!(
            UnitQuaternion<$float> as $own, $float, delta Vector3<$float>, xyzw, unit_quaternion
        );
        value_as!(
            [] Isometry3<$float> as ([$float; 3], $own), delta (Vector3<$float>, Vector3<$float>),
            |isometry| (isometry.translation.vector.into(), xyzw(isometry.rotation).into()),
            |(position, rotation)| Self {
                rotation: unit_quaternion(rotation.into()),
                translation: translation(position),
            }
        );

        impl From<Isometry3<$float>> for Pose3<$float> {
            #[inline]
            fn from(isometry: Isometry3<$float>) -> Self {
                Self::new(isometry.translation.vector.into(), isometry.rotation.into())
            }
        }
    };
}
in_three_dimensions!(f32, Rotation);
in_three_dimensions!(f64, PreciseRotation);

impl<F: Float> From<Isometry2<F>> for Pose2<F> {
    #[inline]
    fn from(isometry: Isometry2<F>) -> Self {
        Self::new(isometry.translation.vector.into(), angle(isometry.rotation).0.to_f64() as f32)
    }
}

#[inline]
fn translation<F: Float, const N: usize>(position: [F; N]) -> Translation<F, N> {
    Translation { vector: position.into() }
}

#[inline]
fn xyzw<F: Float>(rotation: UnitQuaternion<F>) -> [F; 4] {
    rotation.into_inner().coords.into()
}

#[inline]
fn unit_quaternion<F: Float>(xyzw: [F; 4]) -> UnitQuaternion<F> {
    Unit::new_unchecked(Quaternion { coords: xyzw.into() })
}

/// NaN for a number that is not finite, to which `atan2` could give an angle.
fn angle<F: Float>(rotation: UnitComplex<F>) -> Angle<F> {
    let Complex { re, im } = rotation.into_inner();
    let finite = re.all_finite() && im.all_finite();
    Angle(F::from_f64(if finite { libm::atan2(im.to_f64(), re.to_f64()) } else { f64::NAN }))
}

fn unit_complex<F: Float>(angle: Angle<F>) -> UnitComplex<F> {
    let (sin, cos) = libm::sincos(angle.0.to_f64());
    Unit::new_unchecked(Complex { re: F::from_f64(cos), im: F::from_f64(sin) })
}
