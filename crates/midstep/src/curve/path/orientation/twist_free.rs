//! An orientation along a path that does not twist: the rotation-minimising frame.
//!
//! A frame is carried from one tangent to the next by the shortest turn. That misses a twist equal
//! to the area, on the unit sphere, between the tangent's true track and the great circle. Over a
//! short stretch the area is 4/3 of the triangle through the midpoint, as for a parabola, and it
//! grows with the cube of the parameter; so it is measured once and added back.

use alloc::vec::Vec;

use super::axes::Axes;
use crate::Vector;
use crate::curve::path::Path;
use crate::curve::path::segment::{Point, Segment};
use crate::curve::path::table::Place;
use crate::value::quaternion::{self, Quaternion};
use crate::value::vector::{convert, cross, dot};

/// The cosine of the most that the tangent may turn in half a stretch: 0.1 rad.
const GENTLE: f64 = 0.995;

/// The narrowest stretch. A hairpin that is tighter is a corner.
const NARROWEST: f32 = 1.0 / 4096.0;

#[derive(Clone)]
pub(super) struct TwistFree {
    stretches: Vec<Stretch>,
    /// Radians of roll for a unit of distance, to close a loop.
    roll_rate: f64,
}

#[derive(Clone, Copy)]
struct Stretch {
    first: u32,
    from: f32,
    width: f32,
    /// The frame at `from`.
    frame: [f32; 4],
    /// The roll, in radians, that the shortest turn over the whole stretch misses.
    twist: f32,
}

impl TwistFree {
    pub(super) fn new<V: Vector>(path: &Path<V>, axes: &Axes) -> Self {
        let direction = path.segment(path.locate(0.0).1).direction(0.0);
        let start = axes.upright(direction, axes.heading(direction));
        let (mut stretches, mut frame) = (Vec::new(), start);
        for piece in &path.pieces {
            let segment = piece.segment(&path.points);
            if !segment.is_point() {
                let whole = Stretch {
                    first: piece.first,
                    from: 0.0,
                    width: 1.0,
                    frame: [0.0; 4],
                    twist: 0.0,
                };
                frame = sweep(axes, frame, &segment, whole, &mut stretches);
            }
        }
        stretches.shrink_to_fit();
        let mut roll_rate = 0.0;
        if path.closed && path.table.length > 0.0 {
            let home = axes.facing(frame, quaternion::rotate(start, axes.forward));
            roll_rate = axes.roll_between(home, start) / path.table.length;
        }
        Self { stretches, roll_rate }
    }

    /// The frame at a place, which is `distance` along and heads in `direction`.
    pub(super) fn frame(
        &self,
        axes: &Axes,
        place: Place,
        distance: f64,
        direction: Point,
    ) -> Quaternion {
        let begun = |s: &Stretch| (s.first, f64::from(s.from)) <= (place.first, place.t);
        let Some(stretch) = self.stretches[..self.stretches.partition_point(begun)].last() else {
            return axes.upright(direction, axes.heading(direction));
        };
        let part = (place.t - f64::from(stretch.from)) / f64::from(stretch.width);
        let roll = f64::from(stretch.twist) * part * part * part + self.roll_rate * distance;
        axes.rolled(axes.facing(convert(stretch.frame), direction), roll)
    }
}

/// Carries a frame over a stretch, halving that until it is gentle, and returns it at the end.
fn sweep(
    axes: &Axes,
    frame: Quaternion,
    segment: &Segment,
    stretch: Stretch,
    out: &mut Vec<Stretch>,
) -> Quaternion {
    let Stretch { from, width, .. } = stretch;
    // The quarters are looked at too, since an S can face one way at its ends and middle.
    let [start, early, middle, late, end] = [0.0, 0.25, 0.5, 0.75, 1.0]
        .map(|part| segment.direction(f64::from(from) + part * f64::from(width)));
    let gentle = [start, early, late, end].iter().all(|&other| dot(middle, other) > GENTLE);
    if !gentle && width > NARROWEST {
        let width = 0.5 * width;
        let frame = sweep(axes, frame, segment, Stretch { width, ..stretch }, out);
        return sweep(axes, frame, segment, Stretch { from: from + width, width, ..stretch }, out);
    }
    let frame = axes.facing(frame, start);
    let triangle = dot(start, cross(middle, end))
        / (1.0 + dot(start, middle) + dot(middle, end) + dot(end, start));
    // `triangle` is the tangent of half the area (Van Oosterom and Strackee), which is small.
    let twist = if gentle { 4.0 / 3.0 * 2.0 * triangle } else { 0.0 };
    out.push(Stretch { frame: convert(frame), twist: twist as f32, ..stretch });
    axes.rolled(axes.facing(frame, end), twist)
}
