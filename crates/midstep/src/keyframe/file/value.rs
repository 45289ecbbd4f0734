//! The values that a saved track can hold.

use alloc::vec::Vec;

use crate::value::vector;
use crate::{Angle, Error, Float, Interpolate, Key, Pose2, Pose3, Rotation, Track, Vector};

/// A value that a saved [`Track`] can hold, as a list of numbers: in a track file, or through serde.
///
/// Every [`Vector`] implements it, and so do [`Angle`], [`Rotation`], the poses and other crates'
/// points and quaternions.
///
/// ```
/// use midstep::{Error, Interpolate, Key, Span, Track, TrackValue, lerp};
///
/// #[derive(Clone, Debug, PartialEq)]
/// struct Zoom(f64);
///
/// impl Interpolate for Zoom {
///     fn interpolate(&self, to: &Self, t: f64) -> Self {
///         Zoom(lerp(self.0.ln(), to.0.ln(), t).exp())
///     }
/// }
///
/// impl TrackValue for Zoom {
///     const KIND: &str = "my_game::Zoom";
///     const NUMBERS: usize = 1;
///
///     fn to_numbers(&self) -> Vec<f64> {
///         vec![self.0]
///     }
///
///     fn from_numbers(numbers: &[f64]) -> Self {
///         Zoom(numbers[0])
///     }
///
///     fn track(keys: Vec<Key<Self>>) -> Result<Track<Self>, Error> {
///         Track::without_tangents(keys)
///     }
/// }
///
/// let track = Track::without_tangents([Key::new(0.0, Zoom(2.0), Span::Linear)])?;
/// let text = serde_json::to_string(&track).unwrap();
/// assert_eq!(serde_json::from_str::<Track<Zoom>>(&text).unwrap(), track);
/// # Ok::<(), Error>(())
/// ```
pub trait TrackValue: Interpolate {
    /// The file's `kind`, which says how the numbers blend. The library's own are `vector`,
    /// `angle`, `rotation`, `pose2` and `pose3`; give yours a prefix.
    const KIND: &str;

    /// How many numbers make a value.
    const NUMBERS: usize;

    /// The value's [`NUMBERS`](Self::NUMBERS) numbers, which must be finite if it is.
    fn to_numbers(&self) -> Vec<f64>;

    /// The value of some numbers. A file always gives exactly [`NUMBERS`](Self::NUMBERS), and is
    /// refused if the result is not [`all_finite`](Interpolate::all_finite).
    fn from_numbers(numbers: &[f64]) -> Self;

    /// Makes the loaded keys into a track: [`Track::new`] if the type implements
    /// [`Displace`](crate::Displace), and otherwise [`Track::without_tangents`].
    fn track(keys: Vec<Key<Self>>) -> Result<Track<Self>, Error>;
}

/// Implements the trait for a type by way of a [`Vector`] and a conversion each way.
macro_rules! stored_as {
    ([$($generics:tt)*] $value:ty, $kind:literal, $vector:ty, $into:expr, $from:expr) => {
        impl<$($generics)*> TrackValue for $value {
            const KIND: &str = $kind;
            const NUMBERS: usize = <$vector>::LEN;

            fn to_numbers(&self) -> Vec<f64> {
                let into: fn(Self) -> $vector = $into;
                let vector = into(*self);
                (0..Self::NUMBERS).map(|index| vector.component(index)).collect()
            }

            fn from_numbers(numbers: &[f64]) -> Self {
                let from: fn($vector) -> Self = $from;
                from(Vector::from_components(|index| numbers.get(index).copied().unwrap_or(0.0)))
            }

            fn track(keys: Vec<Key<Self>>) -> Result<Track<Self>, Error> {
                Track::new(keys)
            }
        }
    };
}

stored_as!([V: Vector] V, "vector", V, |vector| vector, |vector| vector);
stored_as!([F: Float] Angle<F>, "angle", F, |angle| angle.0, Angle);
stored_as!([] Rotation, "rotation", [f32; 4], Rotation::to_xyzw, rotation);
stored_as!(
    [F: Float] Pose2<F>, "pose2", ([F; 2], f32, [f32; 2]),
    |pose| (pose.position, pose.angle, pose.scale),
    |(position, angle, scale)| Pose2 { position, angle, scale }
);
stored_as!(
    [F: Float] Pose3<F>, "pose3", ([F; 3], [f32; 4], [f32; 3]),
    |pose| (pose.position, pose.rotation.into(), pose.scale),
    |(position, xyzw, scale)| Pose3 { position, rotation: rotation(xyzw), scale }
);

/// A blended rotation can be a few roundings further from unit length than
/// [`Rotation::from_xyzw`] leaves alone, and must still load back unchanged.
fn rotation(xyzw: [f32; 4]) -> Rotation {
    if (vector::length(xyzw) - 1.0).abs() < 1e-6 { Rotation(xyzw) } else { xyzw.into() }
}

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
        let near_enough = (vector::length(coords) - 1.0).abs() < 8.0 * F::EPSILON;
        let normalized =
            vector::convert(crate::value::quaternion::normalized(vector::convert(coords)));
        UnitQuaternion::new_unchecked(Quaternion {
            coords: if near_enough { coords } else { normalized },
        })
    }

    stored_as!([F: Float, const N: usize] Point<F, N>, "vector", SVector<F, N>, |point| point.coords, From::from);
    stored_as!([] UnitQuaternion<f32>, "rotation", SVector<f32, 4>, xyzw, unit);
    stored_as!([] UnitQuaternion<f64>, "rotation", SVector<f64, 4>, xyzw, unit);
};
