//! Finding a place among keys.

use midstep::TrackCursor;

use super::calls::one_by_one;
use super::{ITEMS, Outcome, fractions};
use crate::peers::keys::Keys;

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
