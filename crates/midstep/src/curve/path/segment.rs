//! The geometry of one piece, as a cubic in three dimensions and `f64`.
//!
//! Every kind of piece and vector reduces to this, so the numerical code is compiled once.

use super::roots;
use crate::Vector;
use crate::value::vector::{convert, dot, length, scaled};

pub(super) type Point = [f64; 3];

/// A piece that is smaller than this has no length: its square could vanish.
const SMALLEST: f64 = 1e-120;

/// A derivative below this fraction of the piece's size is rounding error, and has no direction.
const STALLED: f64 = 1e-11;

#[inline]
pub(super) fn difference(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub(super) start: Point,
    /// From the start to the end.
    pub(super) chord: Point,
    /// The control points of the derivative, which is a quadratic.
    pub(super) hodograph: [Point; 3],
}

impl Segment {
    /// The Bezier curve of one to four points.
    #[inline]
    pub(super) fn new<V: Vector>(controls: &[V]) -> Self {
        let at = |index: usize| convert::<V, Point>(controls[index]);
        let leg = |index: usize| difference(at(index + 1), at(index));
        let chord = difference(at(controls.len() - 1), at(0));
        let hodograph = match controls.len() {
            4 => [scaled(leg(0), 3.0), scaled(leg(1), 3.0), scaled(leg(2), 3.0)],
            3 => [scaled(leg(0), 2.0), chord, scaled(leg(1), 2.0)],
            _ => [chord; 3],
        };
        Self { start: at(0), chord, hodograph }
    }

    /// The largest component that the derivative can have.
    #[inline]
    fn size(&self) -> f64 {
        let larger = |size: f64, x: &f64| if x.abs() > size { x.abs() } else { size };
        self.hodograph.as_flattened().iter().fold(0.0, larger)
    }

    pub(super) fn is_point(&self) -> bool {
        self.size() < SMALLEST
    }

    #[inline]
    pub(super) fn velocity(&self, t: f64) -> Point {
        let ([a, b, c], s) = (self.hodograph, 1.0 - t);
        let axis = |i: usize| a[i] * (s * s) + b[i] * (2.0 * s * t) + c[i] * (t * t);
        [axis(0), axis(1), axis(2)]
    }

    pub(super) fn acceleration(&self, t: f64) -> Point {
        let [a, b, c] = self.hodograph;
        [0, 1, 2].map(|i| 2.0 * ((b[i] - a[i]) * (1.0 - t) + (c[i] - b[i]) * t))
    }

    /// The unit tangent. Where the curve stops it is the limit from after `t`, or at 1 from before.
    #[inline]
    pub(super) fn direction(&self, t: f64) -> Point {
        let floor = STALLED * self.size().max(SMALLEST);
        let unit = |v: Point| Some(length(v)).filter(|&n| n > floor).map(|n| v.map(|x| x / n));
        unit(self.velocity(t))
            .or_else(|| unit(scaled(self.acceleration(t), if t < 1.0 { 1.0 } else { -1.0 })))
            .or_else(|| unit(self.powers()[2]))
            .unwrap_or([1.0, 0.0, 0.0])
    }

    /// The coefficients of t, t^2 and t^3 in the offset from the start.
    fn powers(&self) -> [Point; 3] {
        let [a, b, c] = self.hodograph;
        [a, difference(b, a), difference(difference(c, b), difference(b, a)).map(|x| x / 3.0)]
    }

    /// Calls `found` with each `t` inside 0..1 at which a coordinate turns back.
    pub(super) fn extremes(&self, mut found: impl FnMut(f64)) {
        let [a, b, c] = self.powers();
        for axis in 0..3 {
            roots::crossings(&[a[axis], 2.0 * b[axis], 3.0 * c[axis]]).for_each(&mut found);
        }
    }

    /// The `t` of the point from `first` to `last` that is nearest to `to`, and the square of the gap.
    pub(super) fn nearest(&self, to: Point, [first, last]: [f64; 2]) -> (f64, f64) {
        let ([a, b, c], from) = (self.powers(), difference(self.start, to));
        let gap = |t: f64| {
            let offset: Point = [0, 1, 2].map(|i| from[i] + t * (a[i] + t * (b[i] + t * c[i])));
            (t, dot(offset, offset))
        };
        // Half the derivative of the squared gap.
        let slope = [
            dot(from, a),
            dot(a, a) + 2.0 * dot(from, b),
            3.0 * (dot(a, b) + dot(from, c)),
            4.0 * dot(a, c) + 2.0 * dot(b, b),
            5.0 * dot(b, c),
            3.0 * dot(c, c),
        ];
        let candidates = roots::crossings(&slope).filter(|t| (first..=last).contains(t));
        candidates
            .chain([last])
            .map(gap)
            .fold(gap(first), |best, next| if next.1 < best.1 { next } else { best })
    }
}
