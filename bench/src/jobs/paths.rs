//! Measuring a path of random cubics, and finding points on it by distance.

use std::hint::black_box;

use super::calls::one_by_one;
use super::{Outcome, agree, fractions};
use crate::peers::path::Route;
use crate::timing::race;

pub fn at_distance() -> Outcome {
    let route = Route::new()?;
    let (ours, peer) = (&route.ours, route.measure_with_kurbo()?);
    let along = |fraction| f64::from(fraction) * ours.length();
    let distances = Vec::from_iter(fractions(5).into_iter().map(along));
    let peer = |at: &f64| <(f64, f64)>::from(peer.frame(*at).point).into();
    one_by_one(&distances, |at| ours.point_at(*at), peer, 1e-5)
}

/// An item is one cubic.
pub fn build() -> Outcome {
    let route = Route::new()?;
    let lengths = [route.ours.length(), route.measure_with_kurbo()?.length()];
    let error = agree([lengths[0] as f32], [lengths[1] as f32], 1e-5)?;
    let times = race(
        route.ours.pieces().len() - 1,
        || drop(black_box(black_box(&route).builder.build())),
        || drop(black_box(black_box(&route).measure_with_kurbo())),
    );
    Ok((times, error))
}
