//! `lerp` and its family.

use super::{Float, Interpolate, Vector, vector};

/// The value a fraction `t` of the way from `a` to `b`. It does not clamp `t`, which may be an
/// `f32` or an `f64`. Angles and rotations take the short way round at constant speed.
///
/// For finite floats it makes four promises. It gives exactly `a` at 0 and exactly `b` at 1. It
/// never moves backwards as `t` grows. It gives `a` whenever the two ends are equal. And it does
/// not overflow between the ends. Each of the two textbook formulas breaks some of these.
///
/// | In `f32` | midstep | `a + t (b - a)` | `(1 - t) a + t b` |
/// |---|---|---|---|
/// | `lerp(1e8, 1, 1)` | 1 | 0 | 1 |
/// | `lerp(3, 3, 0.1)` | 3 | 3 | 2.9999998 |
/// | `lerp(3e38, -3e38, 0.5)` | 0 | infinite | 0 |
///
/// ```
/// use midstep::lerp;
///
/// assert_eq!(lerp(0.0, 10.0, 0.25), 2.5);
/// assert_eq!(lerp([0.0, 4.0], [10.0, 8.0], 1.5), [15.0, 10.0]);
/// assert_eq!(lerp(1e8_f32, 1.0, 1.0), 1.0);
/// ```
#[inline]
pub fn lerp<T: Interpolate>(a: T, b: T, t: impl Float) -> T {
    a.interpolate(&b, t.to_f64())
}

/// [`lerp`] with `t` held to 0..=1. A NaN `t` counts as 0.
///
/// ```
/// assert_eq!(midstep::lerp_clamped(0.0, 10.0, 1.5), 10.0);
/// ```
#[inline]
pub fn lerp_clamped<T: Interpolate>(a: T, b: T, t: impl Float) -> T {
    lerp(a, b, clamp01(t))
}

/// Holds each component to 0..=1. NaN becomes 0.
///
/// ```
/// assert_eq!(midstep::clamp01([-0.5, 0.25, 1.5]), [0.0, 0.25, 1.0]);
/// ```
#[inline]
pub fn clamp01<V: Vector>(value: V) -> V {
    vector::map(value, unit)
}

/// The fraction at which `value` lies between `a` and `b`, for each component. It does not clamp,
/// and it is 0 where `a` equals `b`.
///
/// ```
/// assert_eq!(midstep::inverse_lerp(100.0, 200.0, 150.0), 0.5);
/// assert_eq!(midstep::inverse_lerp(5.0, 5.0, 7.0), 0.0);
/// ```
#[inline]
pub fn inverse_lerp<V: Vector>(a: V, b: V, value: V) -> V {
    V::from_components(|i| fraction(a.component(i), b.component(i), value.component(i)))
}

/// [`inverse_lerp`], or `None` if `a` equals `b` in any component.
///
/// ```
/// assert_eq!(midstep::checked_inverse_lerp(5.0, 5.0, 7.0), None);
/// ```
#[inline]
pub fn checked_inverse_lerp<V: Vector>(a: V, b: V, value: V) -> Option<V> {
    let empty = (0..V::LEN).any(|i| a.component(i) == b.component(i));
    (!empty).then(|| inverse_lerp(a, b, value))
}

/// Maps each component of `value` from one range to another. It does not clamp; either range may
/// run backwards, and an empty `from` range gives `to_start`.
///
/// ```
/// assert_eq!(midstep::remap(0.5, -1.0, 1.0, -90.0, 90.0), 45.0);
/// ```
#[inline]
pub fn remap<V: Vector>(value: V, from_start: V, from_end: V, to_start: V, to_end: V) -> V {
    remap_with(value, [from_start, from_end], [to_start, to_end], |t| t)
}

/// [`remap`] with the result held between `to_start` and `to_end`.
///
/// ```
/// assert_eq!(midstep::remap_clamped(3.0, -1.0, 1.0, 90.0, -90.0), -90.0);
/// ```
#[inline]
pub fn remap_clamped<V: Vector>(value: V, from_start: V, from_end: V, to_start: V, to_end: V) -> V {
    remap_with(value, [from_start, from_end], [to_start, to_end], unit)
}

/// `3t² - 2t³` for each component, held to 0..=1: it starts and ends at zero speed.
///
/// For the shader form with two edges, pass it the result of [`inverse_lerp`].
///
/// ```
/// assert_eq!(midstep::smoothstep(0.25), 0.15625);
/// ```
#[inline]
pub fn smoothstep<V: Vector>(t: V) -> V {
    vector::map(t, |t| symmetric(t, |t| t * t * (3.0 - 2.0 * t)))
}

/// `6t⁵ - 15t⁴ + 10t³` for each component, held to 0..=1: it starts and ends at zero speed and
/// zero acceleration.
///
/// ```
/// assert_eq!(midstep::smootherstep(0.25), 0.103515625);
/// ```
#[inline]
pub fn smootherstep<V: Vector>(t: V) -> V {
    vector::map(t, |t| symmetric(t, |t| t * t * t * (10.0 + t * (6.0 * t - 15.0))))
}

/// Evaluates a curve from its nearer end, where rounding cannot carry it past 1.
#[inline]
fn symmetric(t: f64, curve: impl Fn(f64) -> f64) -> f64 {
    let t = unit(t);
    let near = curve(t.min(1.0 - t));
    if t <= 0.5 { near } else { 1.0 - near }
}

#[inline]
fn unit(t: f64) -> f64 {
    if t > 0.0 { t.min(1.0) } else { 0.0 }
}

#[inline]
fn fraction(a: f64, b: f64, value: f64) -> f64 {
    let (part, whole) = (value - a, b - a);
    if whole == 0.0 {
        0.0
    } else if part.is_finite() && whole.is_finite() {
        part / whole
    } else {
        (0.5 * value - 0.5 * a) / (0.5 * b - 0.5 * a)
    }
}

#[inline]
fn remap_with<V: Vector>(value: V, from: [V; 2], to: [V; 2], limit: impl Fn(f64) -> f64) -> V {
    V::from_components(|i| {
        let t = fraction(from[0].component(i), from[1].component(i), value.component(i));
        lerp(to[0].component(i), to[1].component(i), limit(t))
    })
}
