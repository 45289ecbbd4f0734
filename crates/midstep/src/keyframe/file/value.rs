//! The values that a saved track can hold.

use alloc::vec::Vec;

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

/// Implements the trait for a type by way of a [`Vector`] and a conversion each way. It uses the
/// names that this file imports.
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
#[allow(unused_imports, reason = "only other crates' features use it")]
pub(crate) use stored_as;

stored_as!([V: Vector] V, "vector", V, |vector| vector, |vector| vector);
stored_as!([F: Float] Angle<F>, "angle", F, |angle| angle.0, Angle);
stored_as!([] Rotation, "rotation", [f32; 4], Rotation::to_xyzw, Rotation::restored);
stored_as!(
    [F: Float] Pose2<F>, "pose2", ([F; 2], f32, [f32; 2]),
    |pose| (pose.position, pose.angle, pose.scale),
    |(position, angle, scale)| Pose2 { position, angle, scale }
);
stored_as!(
    [F: Float] Pose3<F>, "pose3", ([F; 3], [f32; 4], [f32; 3]),
    |pose| (pose.position, pose.rotation.into(), pose.scale),
    |(position, xyzw, scale)| Pose3 { position, rotation: Rotation::restored(xyzw), scale }
);
