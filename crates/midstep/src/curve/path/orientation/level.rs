//! An orientation along a path that keeps the horizon level.
//!
//! It depends only on the direction, except where that is vertical and so has no heading.

use alloc::vec::Vec;

use super::axes::Axes;
use crate::Vector;
use crate::curve::path::Path;
use crate::curve::path::segment::Segment;
use crate::curve::path::table::Place;
use crate::value::quaternion::Quaternion;

/// Where a curve is vertical for an instant, its heading is read this far away in the parameter.
const BESIDE: f64 = 1.0 / 1024.0;

/// For each piece that is vertical throughout, its first control point and the heading to hold.
#[derive(Clone)]
pub(super) struct Level(Vec<(u32, Option<f64>)>);

impl Level {
    pub(super) fn new<V: Vector>(path: &Path<V>, axes: &Axes) -> Self {
        let segments = || {
            let all = path.pieces.iter().map(|piece| (piece.first, piece.segment(&path.points)));
            all.filter(|(_, segment)| !segment.is_point())
        };
        // A path that sets off vertically faces the way it will go, and a loop the way it came.
        let mut held = match path.closed {
            true => segments().rev().find_map(|(_, segment)| heading(axes, &segment, 1.0)),
            false => segments().find_map(|(_, segment)| heading(axes, &segment, 0.0)),
        };
        let mut vertical = Vec::new();
        for (first, segment) in segments() {
            match heading(axes, &segment, 1.0) {
                None => vertical.push((first, held)),
                at_end => held = at_end,
            }
        }
        Self(vertical)
    }

    pub(super) fn frame(&self, axes: &Axes, place: Place, segment: &Segment) -> Quaternion {
        let held = || self.0[self.0.binary_search_by_key(&place.first, |piece| piece.0).ok()?].1;
        axes.upright(segment.direction(place.t), heading(axes, segment, place.t).or_else(held))
    }
}

fn heading(axes: &Axes, segment: &Segment, t: f64) -> Option<f64> {
    let nearby = [t, (t - BESIDE).max(0.0), (t + BESIDE).min(1.0)];
    nearby.into_iter().find_map(|t| axes.heading(segment.direction(t)))
}
