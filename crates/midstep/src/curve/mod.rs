//! Bezier curves, Catmull-Rom splines and paths addressed by distance.

mod bezier;
mod catmull_rom;
#[cfg(feature = "json")]
pub(crate) mod envelope;
mod path;

pub use bezier::{Bezier, DeCasteljau};
pub use catmull_rom::{CatmullRom, CatmullRomKind};
pub use path::{NearestPoint, OrientedPath, Path, PathBuilder, PathPiece};

use crate::value::float::sealed::Sealed;
use crate::{Float, Vector};

/// Whether lengths are given in `f32`.
fn is_single<V: Vector>() -> bool {
    <V::Scalar as Sealed>::EPSILON > f64::EPSILON
}

/// Refuses a point that is not finite, or so far out that a length or its square would not be.
fn check_point<V: Vector>(point: V) -> Result<(), alloc::string::String> {
    let limit = if is_single::<V>() { 1e25 } else { 1e100 };
    match (0..V::LEN).map(|axis| point.component(axis)).find(|x| x.is_nan() || x.abs() > limit) {
        None => Ok(()),
        Some(x) => {
            Err(alloc::format!("coordinates must be finite and within {limit:e}, but one is {x:e}"))
        }
    }
}

/// A parameter held to 0..`end`, with NaN at 0.
#[inline]
fn clamp_parameter(t: impl Float, end: f64) -> f64 {
    let t = t.to_f64();
    if t > 0.0 { t.min(end) } else { 0.0 }
}

fn same_point<V: Vector>(a: V, b: V) -> bool {
    (0..V::LEN).all(|axis| a.component(axis) == b.component(axis))
}

/// `x` less a whole number of periods, in 0..=`period`. Infinities give NaN.
fn wrapped(x: f64, period: f64) -> f64 {
    let rest = if (0.0..=period).contains(&x) { x } else { x % period };
    if rest < 0.0 { rest + period } else { rest }
}
