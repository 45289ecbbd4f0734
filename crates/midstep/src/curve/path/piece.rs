//! The pieces of a path, as callers see them and as they are stored.

use super::segment::Segment;
use super::table::Place;
use crate::Vector;

/// One step of a [`Path`](crate::Path). It starts where the one before it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PathPiece<V> {
    /// A jump to the start of a subpath. It has no length.
    Move(V),
    /// A straight line to a point.
    Line(V),
    /// A quadratic Bezier curve: the control point and the end.
    Quadratic(V, V),
    /// A cubic Bezier curve: the two control points and the end.
    Cubic(V, V, V),
    /// A straight line back to the start of the subpath, which ends there.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Move,
    Line,
    Quadratic,
    Cubic,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Piece {
    pub(super) verb: Verb,
    /// The index of the point at which it starts. A move has only the point that it goes to.
    pub(super) first: u32,
    /// The distance along the path at its end.
    pub(super) end: f64,
}

impl Piece {
    pub(super) fn degree(&self) -> u8 {
        match self.verb {
            Verb::Move => 0,
            Verb::Line | Verb::Close => 1,
            Verb::Quadratic => 2,
            Verb::Cubic => 3,
        }
    }

    pub(super) fn at(&self, t: f64) -> Place {
        Place { first: self.first, degree: self.degree(), t }
    }

    pub(super) fn controls<'a, V>(&self, points: &'a [V]) -> &'a [V] {
        &points[self.first as usize..][..=usize::from(self.degree())]
    }

    pub(super) fn segment<V: Vector>(&self, points: &[V]) -> Segment {
        Segment::new(self.controls(points))
    }

    pub(super) fn public<V: Copy>(&self, points: &[V]) -> PathPiece<V> {
        let p = self.controls(points);
        match self.verb {
            Verb::Move => PathPiece::Move(p[0]),
            Verb::Line => PathPiece::Line(p[1]),
            Verb::Quadratic => PathPiece::Quadratic(p[1], p[2]),
            Verb::Cubic => PathPiece::Cubic(p[1], p[2], p[3]),
            Verb::Close => PathPiece::Close,
        }
    }
}
