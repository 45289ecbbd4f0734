//! Catmull-Rom splines: smooth curves through waypoints.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Bezier, check_point, clamp_parameter, same_point, wrapped};
use crate::{Error, ErrorKind, Float, Vector, math};

/// How a [`CatmullRom`] spline weighs the gaps between its waypoints.
///
/// It prints and parses as `uniform`, `centripetal` or `chordal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum CatmullRomKind {
    /// All alike. It can overshoot and loop where a short gap lies between long ones.
    Uniform,
    /// By the square root of their length. No segment has a loop or a cusp inside it.
    #[default]
    Centripetal,
    /// By their length. It swings widest.
    Chordal,
}

impl CatmullRomKind {
    fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Centripetal => "centripetal",
            Self::Chordal => "chordal",
        }
    }

    /// The gap between the knots of two different waypoints, which is above 0.
    fn interval<V: Vector>(self, from: V, to: V) -> f64 {
        let length = || {
            // Dividing by the largest difference keeps the squares from vanishing.
            let gaps = || (0..V::LEN).map(|axis| (to.component(axis) - from.component(axis)).abs());
            let largest = gaps().fold(0.0, f64::max);
            largest * math::sqrt(gaps().map(|gap| (gap / largest) * (gap / largest)).sum())
        };
        match self {
            Self::Uniform => 1.0,
            Self::Centripetal => math::sqrt(length()),
            Self::Chordal => length(),
        }
    }
}

impl fmt::Display for CatmullRomKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for CatmullRomKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut kinds = [Self::Uniform, Self::Centripetal, Self::Chordal].into_iter();
        kinds.find(|kind| kind.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let reason = format_args!("expected uniform, centripetal or chordal, not {text:?}");
            Error::new(ErrorKind::Syntax, "kind", reason)
        })
    }
}

/// A smooth curve that passes exactly through every waypoint, the first and last included.
///
/// The parameter `t` counts segments: waypoint `i` is at `t = i`. The same waypoint twice in a
/// row counts once. For constant speed use [`Path::from_spline`](crate::Path::from_spline).
///
/// ```
/// use midstep::{CatmullRom, CatmullRomKind};
///
/// let waypoints = [[0.0_f32, 0.0], [2.0, 0.0], [4.0, 2.0], [6.0, 2.0]];
/// let spline = CatmullRom::open(&waypoints, CatmullRomKind::Uniform)?;
/// assert_eq!(spline.point(1.0), [2.0, 0.0]);
/// assert_eq!(spline.point(3.0), [6.0, 2.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct CatmullRom<V> {
    waypoints: Vec<V>,
    kind: CatmullRomKind,
    closed: bool,
}

impl<V: Vector> CatmullRom<V> {
    /// The spline from the first waypoint to the last.
    ///
    /// If it ends with waypoints A and B, it behaves as if there were one more, straight on from B
    /// and as far from B as A is. The start works in the same way.
    ///
    /// # Errors
    /// If fewer than two waypoints differ, or a coordinate is not finite or is beyond 1e100 (1e25
    /// in `f32`). The error gives that waypoint's index.
    pub fn open(waypoints: &[V], kind: CatmullRomKind) -> Result<Self, Error> {
        Self::new(waypoints, kind, false)
    }

    /// The loop through the waypoints and smoothly back to the first, which need not be repeated.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn closed(waypoints: &[V], kind: CatmullRomKind) -> Result<Self, Error> {
        Self::new(waypoints, kind, true)
    }

    fn new(given: &[V], kind: CatmullRomKind, closed: bool) -> Result<Self, Error> {
        for (index, &waypoint) in given.iter().enumerate() {
            check_point(waypoint)
                .map_err(|reason| Error::invalid(&alloc::format!("waypoint {index}"), reason))?;
        }
        let mut waypoints = given.to_vec();
        waypoints.dedup_by(|a, b| same_point(*a, *b));
        if let [first, .., last] = waypoints[..]
            && closed
            && same_point(first, last)
        {
            waypoints.pop();
        }
        match waypoints.len() {
            2.. => Ok(Self { waypoints, kind, closed }),
            count => Err(Error::invalid(
                "waypoints",
                format_args!("a spline needs at least 2 different points, but has {count}"),
            )),
        }
    }

    /// The waypoints, without repeats.
    pub fn waypoints(&self) -> &[V] {
        &self.waypoints
    }

    /// How the gaps between waypoints are weighed.
    pub fn kind(&self) -> CatmullRomKind {
        self.kind
    }

    /// Whether it is a loop.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The cubic from each waypoint to the next. Their number is the largest `t`.
    pub fn segments(&self) -> impl ExactSizeIterator<Item = Bezier<V, 4>> {
        (0..self.segment_count()).map(|index| self.segment(index))
    }

    /// The point at `t`. Outside its range an open spline clamps `t` and a loop wraps it. NaN
    /// counts as 0.
    pub fn point(&self, t: impl Float) -> V {
        let (segment, t) = self.locate(t.to_f64());
        segment.point(t)
    }

    /// The change in the point for a unit of `t`. At a waypoint its direction is continuous; its
    /// size is only for the uniform kind, and is that of the segment which starts there.
    pub fn derivative(&self, t: impl Float) -> V {
        let (segment, t) = self.locate(t.to_f64());
        segment.derivative(t)
    }

    fn segment_count(&self) -> usize {
        self.waypoints.len() - usize::from(!self.closed)
    }

    fn locate(&self, t: f64) -> (Bezier<V, 4>, f64) {
        let count = self.segment_count();
        let t = if self.closed { wrapped(t, count as f64) } else { t };
        let t = clamp_parameter(t, count as f64);
        let index = (t as usize).min(count - 1);
        (self.segment(index), t - index as f64)
    }

    fn segment(&self, index: usize) -> Bezier<V, 4> {
        let count = self.waypoints.len();
        let at = |index: usize| self.waypoints[if index < count { index } else { index % count }];
        let (start, end) = (at(index), at(index + 1));
        let before = (self.closed || index > 0).then(|| at(index + count - 1));
        let after = (self.closed || index + 2 < count).then(|| at(index + 2));
        let inner = self.kind.interval(start, end);
        // The tangent at `near` is that of the parabola through it and its two neighbours.
        let handle = |outside: Option<V>, near: V, far: V| {
            let outer = outside.map_or(inner, |outside| self.kind.interval(outside, near));
            let (inner_share, outer_share) = (inner / (inner + outer), outer / (inner + outer));
            V::from_components(|axis| {
                let here = near.component(axis);
                let ahead = far.component(axis) - here;
                let tangent = outside.map_or(ahead, |outside| {
                    let behind = (here - outside.component(axis)) / outer * inner;
                    behind * inner_share + ahead * outer_share
                });
                here + tangent / 3.0
            })
        };
        Bezier([start, handle(before, start, end), handle(after, end, start), end])
    }
}
