//! Bevy's transforms, isometries, 2D rotations and directions. Its vectors and `Quat` are glam's.

use bevy_math_020::{Dir2, Dir3, Dir3A, Dir4, Isometry2d, Isometry3d, Rot2};
use bevy_transform_020::components::Transform;
use glam_033::{Vec2, Vec3, Vec3A};

use super::delegate::value_as;
use crate::value::{quaternion, vector};
use crate::{Angle, Displace, Interpolate, Pose2, Pose3, Rotation, Vector, Velocity3};

value_as!([] Transform as Pose3, delta Velocity3, Into::into, Into::into);
value_as!([] Rot2 as Angle<f64>, delta f32, |turn| angle(turn.cos, turn.sin), rot2);
value_as!(
    [] Isometry2d as ([f32; 2], Angle<f64>), delta (Vec2, f32),
    |Isometry2d { rotation, translation }| (translation.into(), angle(rotation.cos, rotation.sin)),
    |(position, angle)| Self { rotation: rot2(angle), translation: position.into() }
);
value_as!(
    [] Isometry3d as ([f32; 3], Rotation), delta (Vec3, Vec3),
    |isometry| (isometry.translation.into(), isometry.rotation.into()),
    |(position, rotation)| Self { rotation: rotation.into(), translation: position.into() }
);

impl From<Transform> for Pose3 {
    #[inline]
    fn from(Transform { translation, rotation, scale }: Transform) -> Self {
        Self { position: translation.into(), rotation: rotation.into(), scale: scale.into() }
    }
}

impl From<Pose3> for Transform {
    #[inline]
    fn from(Pose3 { position, rotation, scale }: Pose3) -> Self {
        Self { translation: position.into(), rotation: rotation.into(), scale: scale.into() }
    }
}

impl From<Isometry2d> for Pose2 {
    #[inline]
    fn from(Isometry2d { rotation, translation }: Isometry2d) -> Self {
        Self::new(translation.into(), angle(rotation.cos, rotation.sin).0 as f32)
    }
}

impl From<Isometry3d> for Pose3 {
    #[inline]
    fn from(isometry: Isometry3d) -> Self {
        Self::new(isometry.translation.into(), isometry.rotation.into())
    }
}

/// NaN for a pair that is not finite, to which `atan2` could give an angle.
fn angle(cos: f32, sin: f32) -> Angle<f64> {
    Angle(if [cos, sin].all_finite() { libm::atan2(sin.into(), cos.into()) } else { f64::NAN })
}

fn rot2(angle: Angle<f64>) -> Rot2 {
    let (sin, cos) = libm::sincos(angle.0);
    Rot2 { cos: cos as f32, sin: sin as f32 }
}

/// Implements `Interpolate` for directions. Bevy allows none that is not finite, so a fraction or a
/// turn that would give one leaves the direction as it is.
macro_rules! directions {
    ($($direction:ty: $n:literal),*) => {$(
        impl Interpolate for $direction {
            fn interpolate(&self, to: &Self, t: f64) -> Self {
                if t == 0.0 || t == 1.0 {
                    return if t == 0.0 { *self } else { *to };
                }
                let arc = GreatCircle::<$n>::new(**self, **to);
                finite(arc.at(t)).map_or(*self, Self::new_unchecked)
            }

            #[inline]
            fn all_finite(&self) -> bool {
                (**self).all_finite()
            }
        }
    )*};
}
directions!(Dir2: 2, Dir3: 3, Dir3A: 3, Dir4: 4);

/// A change is an angle, from the x axis towards the y axis.
impl Displace for Dir2 {
    type Delta = f32;

    fn delta_to(&self, to: &Self) -> f32 {
        let GreatCircle { from, towards, angle } = GreatCircle::<2>::new(**self, **to);
        ((from[0] * towards[1] - from[1] * towards[0]) * angle) as f32
    }

    fn displaced(&self, by: &f32) -> Self {
        finite(turned(**self, [0.0, 0.0, *by])).map_or(*self, Self::new_unchecked)
    }

    #[inline]
    fn turn_angle(delta: &f32) -> f64 {
        delta.abs().into()
    }
}

/// Implements `Displace` for directions in space. A change is an axis times an angle.
macro_rules! turning {
    ($($direction:ty: $delta:ty),*) => {$(
        impl Displace for $direction {
            type Delta = $delta;

            fn delta_to(&self, to: &Self) -> $delta {
                let GreatCircle { from, towards, angle } = GreatCircle::new(**self, **to);
                vector::convert(vector::scaled(vector::cross(from, towards), angle))
            }

            fn displaced(&self, by: &$delta) -> Self {
                finite(turned(**self, *by)).map_or(*self, Self::new_unchecked)
            }

            #[inline]
            fn turn_angle(delta: &$delta) -> f64 {
                vector::length(*delta)
            }
        }
    )*};
}
turning!(Dir3: Vec3, Dir3A: Vec3A);

fn finite<V: Vector, const N: usize>(direction: [f64; N]) -> Option<V> {
    direction.all_finite().then(|| vector::convert(direction))
}

fn unit<const N: usize>(direction: [f64; N]) -> [f64; N] {
    vector::scaled(direction, 1.0 / vector::length(direction))
}

fn turned(direction: impl Vector, turn: impl Vector) -> [f64; 3] {
    let (direction, turn) = (vector::convert(direction), vector::convert(turn));
    if turn == [0.0; 3] {
        return direction;
    }
    unit(quaternion::rotate(quaternion::from_turn(turn), direction))
}

/// The shortest way from one direction to another.
struct GreatCircle<const N: usize> {
    from: [f64; N],
    /// The direction a quarter of a turn along the way.
    towards: [f64; N],
    angle: f64,
}

impl<const N: usize> GreatCircle<N> {
    fn new<V: Vector>(from: V, to: V) -> Self {
        let [from, to]: [[f64; N]; 2] = [from, to].map(|end| unit(vector::convert(end)));
        let across = |other: [f64; N]| {
            let along = vector::dot(from, other);
            core::array::from_fn::<f64, N, _>(|i| other[i] - along * from[i])
        };
        let sin = vector::length(across(to));
        // Equal or opposite directions differ by rounding alone. Any way round will do for them.
        let (sin, side) = if sin > 1e-9 {
            (sin, to)
        } else {
            let least = (0..N).min_by(|&a, &b| from[a].abs().total_cmp(&from[b].abs()));
            (0.0, core::array::from_fn(|i| f64::from(Some(i) == least)))
        };
        Self { from, towards: unit(across(side)), angle: libm::atan2(sin, vector::dot(from, to)) }
    }

    fn at(&self, t: f64) -> [f64; N] {
        let (sin, cos) = libm::sincos(t * self.angle);
        core::array::from_fn(|i| cos * self.from[i] + sin * self.towards[i])
    }
}
