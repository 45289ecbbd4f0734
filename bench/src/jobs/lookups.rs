//! Finding a place on a path or among keys.

use midstep::TrackCursor;

use super::calls::one_by_one;
use super::{ITEMS, Outcome, fractions};
use crate::peers::keys::Keys;
use crate::peers::path::Route;

pub fn path(pieces: usize) -> Outcome {
    let route = Route::new(pieces)?;
    let along = |fraction| f64::from(fraction) * route.ours.length();
    let distances = Vec::from_iter(fractions(5).into_iter().map(along));
    one_by_one(&distances, |at| route.ours.point_at(*at), |at| route.kurbo_point_at(*at), 1e-5)
}

pub fn playing() -> Outcome {
    let keys = Keys::random();
    let (track, peer, mut cursor) = (keys.track()?, keys.enterpolation()?, TrackCursor::default());
    let times = Vec::from_iter((0..ITEMS).map(|step| step as f32 / ITEMS as f32 * keys.end()));
    one_by_one(&times, |time| track.play(*time, &mut cursor), |time| peer(*time), 1e-6)
}

pub fn random() -> Outcome {
    let keys = Keys::random();
    let (track, peer) = (keys.track()?, keys.splines());
    let times = Vec::from_iter(fractions(6).iter().map(|fraction| fraction * keys.end()));
    one_by_one(&times, |time| track.sample(*time), |time| peer(*time), 1e-6)
}
