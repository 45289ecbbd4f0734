//! The point of a path that is nearest to another, found through a tree of boxes.

use alloc::vec::Vec;

use super::Path;
use super::outline::enclose;
use super::piece::{Piece, Verb};
use super::room::listed;
use super::segment::Point;
use crate::value::float::sealed::Sealed;
use crate::value::vector;
use crate::{Error, Float, Vector};

/// Pieces in a leaf, and children of any other node. It is a power of two.
const FAN: usize = 4;

/// A query is brought within this, so that squares stay finite.
const FAR: f64 = 1e150;

/// The answer of [`Path::nearest`] and [`Path::nearest_within`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NearestPoint<V> {
    point: V,
    distance: f64,
    gap: f64,
}

impl<V: Vector> NearestPoint<V> {
    /// The point on the path.
    pub fn point(&self) -> V {
        self.point
    }

    /// Its distance along the path, for [`Path::point_at`].
    pub fn distance(&self) -> V::Scalar {
        Float::from_f64(self.distance)
    }

    /// How far it is, in a straight line, from the point that was asked about.
    pub fn gap(&self) -> V::Scalar {
        Float::from_f64(self.gap)
    }
}

/// Boxes round runs of pieces, from the leaves up. Neighbours on a path are neighbours in space,
/// so nothing needs sorting.
#[derive(Clone, Debug)]
pub(super) struct Tree<V>(Vec<Vec<[V; 2]>>);

impl<V: Vector> Tree<V> {
    pub(super) fn new(points: &[V], pieces: &[Piece]) -> Result<Self, Error> {
        let leaf = |run: &[Piece]| {
            let last = run[run.len() - 1];
            enclose(
                &points[run[0].first as usize..=last.first as usize + usize::from(last.degree())],
            )
        };
        let mut levels = Vec::new();
        let mut level = listed(pieces.chunks(FAN).map(leaf))?;
        while level.len() > 1 {
            let above = listed(level.chunks(FAN).map(|boxes| enclose(boxes.as_flattened())))?;
            levels.push(core::mem::replace(&mut level, above));
        }
        Ok(Self(levels))
    }
}

/// A stretch of a path: the piece and the parameter at each of its ends.
type Window = [(usize, f64); 2];

struct Best {
    piece: usize,
    t: f64,
    squared_gap: f64,
}

impl<V: Vector> Path<V> {
    /// The point of the path that is nearest to `to`, and its distance along the path.
    ///
    /// It is exact to rounding, never a merely local minimum, and does not allocate. It takes
    /// O(log n) unless many pieces are about equally near. A NaN coordinate counts as 0.
    ///
    /// ```
    /// let path =
    ///     midstep::Path::builder([0.0, 0.0]).line_to([8.0, 0.0]).line_to([8.0, 8.0]).build()?;
    /// let nearest = path.nearest([11.0, 2.0]);
    /// assert_eq!((nearest.point(), nearest.distance(), nearest.gap()), ([8.0, 2.0], 10.0, 3.0));
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn nearest(&self, to: V) -> NearestPoint<V> {
        self.search(to, [(0, 0.0), (self.pieces.len(), 1.0)])
    }

    /// The nearest point that is no more than `reach` along the path from `distance`, in either
    /// direction and across the seam of a loop. Give it the last answer's distance, and progress
    /// cannot leap to another part of a path that crosses itself or passes close by.
    ///
    /// Make `reach` more than the follower travels between calls. If the path crosses itself, keep
    /// `reach` shorter than the loop that the crossing makes, or the search can still leap. A
    /// negative or NaN `reach` counts as 0. In all else it is as [`nearest`](Self::nearest).
    ///
    /// ```
    /// let mut hairpin = midstep::Path::builder([0.0, 0.0]);
    /// let hairpin = hairpin.line_to([9.0, 0.0]).line_to([9.0, 1.0]).line_to([0.0, 1.0]).build()?;
    /// assert_eq!(hairpin.nearest([3.0, 0.75]).distance(), 16.0);
    /// assert_eq!(hairpin.nearest_within([3.0, 0.75], 2.5, 2.0).distance(), 3.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn nearest_within(
        &self,
        to: V,
        distance: impl Float,
        reach: impl Float,
    ) -> NearestPoint<V> {
        let (middle, length) = (self.locate(distance.to_f64()).0, self.table.length);
        let reach = reach.to_f64().max(0.0);
        if reach >= if self.closed { 0.5 * length } else { length } {
            return self.nearest(to);
        }
        let (low, high) = (middle - reach, middle + reach);
        let here = self.search_between(to, low.max(0.0), high.min(length));
        let across_seam = match self.closed {
            true if low < 0.0 => self.search_between(to, low + length, length),
            true if high > length => self.search_between(to, 0.0, high - length),
            _ => return here,
        };
        if across_seam.gap < here.gap { across_seam } else { here }
    }

    /// The distances are in order, and within a path that has a length.
    fn search_between(&self, to: V, low: f64, high: f64) -> NearestPoint<V> {
        let [first, last] = [low, high].map(|distance| {
            let place = self.locate(distance).1;
            (self.pieces.partition_point(|piece| piece.first <= place.first) - 1, place.t)
        });
        // The table is only as exact as the path's accuracy, so near places may be out of order.
        let found = self.search(to, [first, if last < first { first } else { last }]);
        NearestPoint { distance: found.distance.clamp(low, high), ..found }
    }

    fn search(&self, to: V, window: Window) -> NearestPoint<V> {
        let to = vector::convert::<V, Point>(to).map(|x| if x.is_nan() { 0.0 } else { x });
        let mut best = Best { piece: 0, t: 0.0, squared_gap: f64::INFINITY };
        self.descend(self.tree.0.len(), 0, to.map(|x| x.clamp(-FAR, FAR)), window, &mut best);
        let (point, distance) = match best.piece {
            0 => (self.point(self.table.end), 0.0),
            piece => (self.point(self.pieces[piece].at(best.t)), self.distance_on(piece, best.t)),
        };
        let gap = (0..3).fold(0.0, |gap, axis| libm::hypot(gap, to[axis] - point.component(axis)));
        NearestPoint { point, distance, gap }
    }

    /// Searches the children of a node, nearest box first. Those of level 0 are pieces.
    fn descend(&self, level: usize, node: usize, to: Point, window: Window, best: &mut Best) {
        let [(first, from), (last, until)] = window;
        let holding = |piece: usize| piece >> (FAN.ilog2() as usize * level);
        let bounds = |child: usize| match level {
            _ if child < holding(first) || child > holding(last) => None,
            0 => self.pieces.get(child).map(|piece| enclose(piece.controls(&self.points))),
            _ => self.tree.0[level - 1].get(child).copied(),
        };
        let mut children: [_; FAN] = core::array::from_fn(|index| {
            let child = FAN * node + index;
            (bounds(child).map_or(f64::INFINITY, |bounds| squared_gap(bounds, to)), child)
        });
        children.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for (at_least, child) in children {
            if at_least >= best.squared_gap {
                break;
            } else if level > 0 {
                self.descend(level - 1, child, to, window, best);
                continue;
            }
            let segment = self.pieces[child].segment(&self.points);
            if !segment.is_point() {
                let from = if child == first { from } else { 0.0 };
                let until = if child == last { until } else { 1.0 };
                let (t, squared_gap) = segment.nearest(to, [from, until]);
                if squared_gap < best.squared_gap {
                    *best = Best { piece: child, t, squared_gap };
                }
            }
        }
    }

    /// The distance of a point of a piece. Beside a move it is kept a rounding step clear of the
    /// jump, so that it leads back to the same subpath.
    fn distance_on(&self, index: usize, t: f64) -> f64 {
        let (before, piece) = (self.pieces[index - 1], self.pieces[index]);
        let distance = self.table.distance(piece.at(t), &piece.segment(&self.points));
        let distance = if t < 1.0 { distance.clamp(before.end, piece.end) } else { piece.end };
        let step = <V::Scalar as Sealed>::EPSILON;
        let (low, high) = (before.end * (1.0 + step), piece.end * (1.0 - step));
        let is_move = |piece: &Piece| piece.verb == Verb::Move;
        let mut earlier = self.pieces[..index].iter().rev().take_while(|p| p.end == before.end);
        let mut later = self.pieces[index..].iter().take_while(|p| p.end == piece.end);
        if distance > high && later.any(is_move) {
            high.max(before.end)
        } else if distance < low && earlier.any(is_move) {
            low.min(piece.end)
        } else {
            distance
        }
    }
}

fn squared_gap<V: Vector>([low, high]: [V; 2], to: Point) -> f64 {
    let outside = |axis: usize| {
        (low.component(axis) - to[axis]).max(to[axis] - high.component(axis)).max(0.0)
    };
    (0..V::LEN).map(|axis| outside(axis) * outside(axis)).sum()
}
