//! Arithmetic on any [`Vector`], done in `f64` and rounded once.

use super::Vector;
use crate::math;

#[inline]
pub(crate) fn zero<V: Vector>() -> V {
    V::from_components(|_| 0.0)
}

#[inline]
pub(crate) fn map<V: Vector>(v: V, mut f: impl FnMut(f64) -> f64) -> V {
    V::from_components(|index| f(v.component(index)))
}

#[inline]
pub(crate) fn scaled<V: Vector>(v: V, factor: f64) -> V {
    map(v, |x| x * factor)
}

#[inline]
pub(crate) fn dot<V: Vector>(a: V, b: V) -> f64 {
    (0..V::LEN).fold(0.0, |sum, index| sum + a.component(index) * b.component(index))
}

#[inline]
pub(crate) fn length<V: Vector>(v: V) -> f64 {
    math::sqrt(dot(v, v))
}

#[inline]
pub(crate) fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// The same components in another type, padded with zeros or cut short.
#[inline]
pub(crate) fn convert<V: Vector, W: Vector>(v: V) -> W {
    W::from_components(|index| v.component(index))
}

/// An infinity as the largest `f32` of its sign, which is finite in either precision.
#[inline]
pub(crate) fn finite_in_f32(x: f64) -> f64 {
    if x.is_infinite() { f64::from(f32::MAX).copysign(x) } else { x }
}
