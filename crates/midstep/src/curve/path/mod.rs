//! Lines and curves joined end to end and addressed by distance.

mod builder;
mod division;
#[cfg(feature = "serde")]
mod file;
mod fit;
mod nearest;
mod orientation;
mod outline;
mod piece;
mod room;
mod roots;
mod segment;
mod survey;
mod table;

use alloc::vec::Vec;
use core::fmt;

pub use builder::PathBuilder;
pub use nearest::NearestPoint;
use nearest::Tree;
pub use orientation::OrientedPath;
pub use piece::PathPiece;
use piece::{Piece, Verb};
use segment::Segment;
use table::{Place, Table};

use super::{CatmullRom, same_point, wrapped};
use crate::value::vector;
use crate::{Error, Float, Vector};

/// Lines and curves in up to three dimensions, addressed by the distance along them.
///
/// Make one with [`builder`](Self::builder) or [`from_spline`](Self::from_spline). It is measured
/// once, when built; after that no query by distance allocates, and each takes constant time on
/// most paths and O(log n) on any.
///
/// A distance outside 0..[`length`](Self::length) is clamped, or wrapped if the path
/// [is a loop](Self::is_closed). NaN counts as 0, and so does infinity on a loop. The distance of
/// a corner or a move belongs to the piece after it.
///
/// # Example: find the point at a distance
///
/// ```
/// use midstep::Path;
///
/// let path = Path::builder([0.0_f32, 0.0])
///     .cubic_to([0.0, 10.0], [10.0, 10.0], [10.0, 0.0])
///     .line_to([15.0, 0.0])
///     .build()?;
/// assert_eq!(path.length(), 25.0);
/// assert_eq!(path.point_at(22.0), [12.0, 0.0]);
/// assert_eq!(path.direction_at(0.0), [0.0, 1.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: patrol a loop at an even speed
///
/// ```
/// use midstep::Path;
///
/// let route = Path::builder([0.0_f32, 0.0])
///     .line_to([4.0, 0.0])
///     .line_to([4.0, 4.0])
///     .line_to([0.0, 4.0])
///     .close()
///     .build()?;
/// let (speed, seconds) = (2.0, 11.0);
/// assert_eq!(route.point_at(speed * seconds), [4.0, 2.0]); // On its second lap.
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Cost
///
/// Here n is the number of pieces.
///
/// | Call | Time |
/// |---|---|
/// | [`length`](Self::length), [`shortest_way`](Self::shortest_way) | O(1) |
/// | [`point_at`](Self::point_at), [`direction_at`](Self::direction_at) | Usually O(1), and O(log n) at worst |
/// | [`nearest`](Self::nearest), [`nearest_within`](Self::nearest_within) | O(log n), unless many pieces are about equally near |
/// | [`bounds`](Self::bounds), all of [`pieces`](Self::pieces) | O(n) |
/// | [`flatten`](Self::flatten) | Proportional to the points that it gives |
///
/// # How it works
///
/// A query has to turn a distance into a curve's parameter. To make that quick, each curve is cut
/// in half again and again when the path is built, until each part is simple enough for a
/// polynomial to do the conversion. A query then looks up the right part and evaluates its
/// polynomial, with no trial and error.
///
/// All of this is worked out in `f64`. Lengths are then given as `f32` or `f64`, to match the
/// points.
#[derive(Clone)]
pub struct Path<V> {
    /// Each piece's points follow the end of the piece before it.
    points: Vec<V>,
    pieces: Vec<Piece>,
    accuracy: f64,
    closed: bool,
    table: Table,
    /// The length as the caller is given it, where that is less: it must reach the very end.
    reach: f64,
    tree: Tree<V>,
}

impl<V: Vector> Path<V> {
    /// Begins a path at `start`.
    pub fn builder(start: V) -> PathBuilder<V> {
        PathBuilder::new(start)
    }

    /// The path along a spline, at the default accuracy. For another accuracy, or to join the
    /// spline to more, use [`PathBuilder::spline`].
    ///
    /// ```
    /// use midstep::{CatmullRom, CatmullRomKind, Path};
    ///
    /// let waypoints = [[0.0_f32, 0.0], [1.0, 0.0], [1.0, 0.0], [2.0, 0.0]];
    /// let path = Path::from_spline(&CatmullRom::open(&waypoints, CatmullRomKind::Centripetal)?)?;
    /// assert_eq!(path.length(), 2.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`PathBuilder::build`].
    pub fn from_spline(spline: &CatmullRom<V>) -> Result<Self, Error> {
        let mut builder = Self::builder(spline.waypoints()[0]);
        builder.spline(spline);
        builder.finish()
    }

    fn new(points: Vec<V>, mut pieces: Vec<Piece>, accuracy: f64) -> Result<Self, Error> {
        let table = Table::measure(&mut pieces, accuracy, &|piece| piece.segment(&points))?;
        let closed = pieces.last().is_some_and(|last| last.verb == Verb::Close)
            && pieces[1..].iter().all(|piece| piece.verb != Verb::Move);
        let reach = table.length.min(V::Scalar::from_f64(table.length).to_f64());
        let tree = Tree::new(&points, &pieces)?;
        Ok(Self { points, pieces, accuracy, closed, table, reach, tree })
    }

    /// The length of all that is drawn, within [`accuracy`](Self::accuracy). Moves add nothing.
    #[inline]
    pub fn length(&self) -> V::Scalar {
        V::Scalar::from_f64(self.table.length)
    }

    /// The relative accuracy of lengths and distances: see [`PathBuilder::accuracy`].
    pub fn accuracy(&self) -> f64 {
        self.accuracy
    }

    /// Whether the path is one loop: it has no move after its start, and ends with a close.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The point at a distance from the start. Both ends are exact.
    #[inline]
    pub fn point_at(&self, distance: impl Float) -> V {
        self.point(self.locate(distance.to_f64()).1)
    }

    /// The direction of travel at a distance from the start, as a unit vector.
    ///
    /// At a cusp it is the way out, and at the path's end the way in. A path of no length faces
    /// along the first axis.
    #[inline]
    pub fn direction_at(&self, distance: impl Float) -> V {
        let place = self.locate(distance.to_f64()).1;
        vector::convert(self.segment(place).direction(place.t))
    }

    /// How far to go along the path from one distance to another; negative is backwards. On a
    /// [loop](Self::is_closed) it is the short way round, and exactly half a lap goes forwards.
    ///
    /// Add it to `from` to get a target that a spring can follow across the seam. Either distance
    /// may be any number of laps on. That target grows with each lap, and a large float loses
    /// precision. So in a long game, subtract whole laps with
    /// [`Spring::carry`](crate::Spring::carry).
    ///
    /// ```
    /// let lap = midstep::Path::builder([0.0, 0.0]).line_to([50.0, 0.0]).close().build()?;
    /// assert_eq!(lap.shortest_way(98.0, 3.0), 5.0);
    /// assert_eq!(lap.shortest_way(203.0, 98.0), -5.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn shortest_way(&self, from: impl Float, to: impl Float) -> V::Scalar {
        let [from, to] = [from.to_f64(), to.to_f64()].map(|distance| {
            if self.closed || !distance.is_finite() { self.locate(distance).0 } else { distance }
        });
        let (way, lap) = (to - from, self.table.length);
        Float::from_f64(match self.closed {
            true if way > 0.5 * lap => way - lap,
            true if way <= -0.5 * lap => way + lap,
            _ => way,
        })
    }

    /// The pieces in order, each with the distance at its end. The first is the move to the start,
    /// so on a spline's path item `i` gives the distance of waypoint `i`.
    ///
    /// ```
    /// use midstep::{Path, PathPiece};
    ///
    /// let path = Path::builder([0.0, 0.0]).line_to([3.0, 4.0]).close().build()?;
    /// let pieces: Vec<_> = path.pieces().collect();
    /// assert_eq!(pieces[1..], [(PathPiece::Line([3.0, 4.0]), 5.0), (PathPiece::Close, 10.0)]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (PathPiece<V>, V::Scalar)> {
        self.pieces.iter().map(|piece| (piece.public(&self.points), Float::from_f64(piece.end)))
    }

    /// A distance brought to 0..=length, and its place.
    #[inline(always)]
    fn locate(&self, mut distance: f64) -> (f64, Place) {
        if !(0.0..self.reach).contains(&distance) {
            distance = self.brought_on(distance);
            if distance >= self.reach {
                return (self.table.length, self.table.end);
            }
        }
        (distance, self.table.place(distance))
    }

    #[cold]
    fn brought_on(&self, distance: f64) -> f64 {
        let lapped = self.closed && distance != self.length().to_f64();
        if lapped { wrapped(distance, self.table.length) } else { distance }.max(0.0)
    }

    #[inline(always)]
    fn controls(&self, place: Place) -> &[V] {
        let first = place.first as usize;
        &self.points[first..first + usize::from(place.degree) + 1]
    }

    #[inline]
    fn segment(&self, place: Place) -> Segment {
        Segment::new(self.controls(place))
    }

    /// Powers of `t` multiply differences, so a constant coordinate stays exact.
    #[inline(always)]
    fn point(&self, place: Place) -> V {
        let t = place.t;
        match *self.controls(place) {
            [.., end] if t >= 1.0 => end,
            [a, b, c, d] => by_axis([a, b, c, d], |[a, b, c, d]| {
                let (first, middle) = (3.0 * (b - a), 3.0 * (c - b));
                (a + first * t) + ((middle - first) + ((d - a) - middle) * t) * (t * t)
            }),
            [a, b, c] => by_axis([a, b, c], |[a, b, c]| {
                (a + 2.0 * (b - a) * t) + ((c - b) - (b - a)) * (t * t)
            }),
            ref line => by_axis([line[0], line[1]], |[a, b]| a + (b - a) * t),
        }
    }
}

#[inline(always)]
fn by_axis<V: Vector, const N: usize>(points: [V; N], blend: impl Fn([f64; N]) -> f64) -> V {
    V::from_components(|axis| blend(core::array::from_fn(|index| points[index].component(axis))))
}

/// Paths are equal if they have the same pieces and accuracy, and so give the same answers.
impl<V: Vector> PartialEq for Path<V> {
    fn eq(&self, other: &Self) -> bool {
        self.accuracy == other.accuracy
            && self.pieces == other.pieces
            && self.points.iter().zip(&other.points).all(|(&a, &b)| same_point(a, b))
    }
}

impl<V> fmt::Debug for Path<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Path")
            .field("pieces", &self.pieces.len())
            .field("length", &self.table.length)
            .field("closed", &self.closed)
            .field("accuracy", &self.accuracy)
            .finish_non_exhaustive()
    }
}
