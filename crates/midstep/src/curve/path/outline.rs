//! A path's bounds, and polylines that follow it.

use alloc::vec::Vec;

use super::Path;
use super::piece::{Piece, Verb};
use super::segment::Segment;
use crate::value::vector::{convert, length};
use crate::{Error, Float, Vector, math};

/// Flattening gives at most this many points, and [`POINTS_A_PIECE`].
const SPARE_POINTS: f64 = 16e6;
const POINTS_A_PIECE: f64 = 64.0;

/// The lowest and highest corners of the box round one point or more.
pub(super) fn enclose<V: Vector>(points: &[V]) -> [V; 2] {
    let corner = |sign: f64| {
        V::from_components(|axis| {
            let values = points.iter().map(|point| sign * point.component(axis));
            sign * values.fold(f64::NEG_INFINITY, |most, x| if x > most { x } else { most })
        })
    };
    [corner(-1.0), corner(1.0)]
}

impl<V: Vector> Path<V> {
    /// The lowest and highest corners of the tightest box round the path. Control points may lie
    /// outside it. It takes O(n).
    ///
    /// ```
    /// let hill =
    ///     midstep::Path::builder([0.0, 0.0]).quadratic_to([5.0, 10.0], [10.0, 0.0]).build()?;
    /// assert_eq!(hill.bounds(), ([0.0, 0.0], [10.0, 5.0]));
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn bounds(&self) -> (V, V) {
        let [mut low, mut high] = [self.points[0]; 2];
        for piece in &self.pieces {
            let mut include = |t| [low, high] = enclose(&[low, high, self.point(piece.at(t))]);
            include(1.0);
            piece.segment(&self.points).extremes(include);
        }
        (low, high)
    }

    /// A polyline for each subpath, nowhere further than `tolerance` from it, in the path's units.
    ///
    /// Every point is on the path, and the end of every piece is among them. A closed subpath
    /// ends with its first point.
    ///
    /// ```
    /// let hill =
    ///     midstep::Path::builder([0.0, 0.0]).quadratic_to([5.0, 10.0], [10.0, 0.0]).build()?;
    /// assert_eq!(hill.flatten(2.0)?, [[[0.0, 0.0], [5.0, 5.0], [10.0, 0.0]]]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the tolerance is not above 0, or so small that there would be more than 16 million
    /// points and 64 a piece.
    pub fn flatten(&self, tolerance: impl Float) -> Result<Vec<Vec<V>>, Error> {
        let tolerance = tolerance.to_f64();
        let refuse =
            |reason| Error::invalid("tolerance", format_args!("{reason}, but is {tolerance:e}"));
        if tolerance.is_nan() || tolerance <= 0.0 {
            return Err(refuse("it must be above 0"));
        }
        let steps: Vec<f64> =
            self.pieces.iter().map(|piece| self.steps(piece, tolerance)).collect();
        if steps.iter().sum::<f64>() > SPARE_POINTS + POINTS_A_PIECE * steps.len() as f64 {
            return Err(refuse("it must be large enough to need under 16 million points"));
        }
        let mut polylines: Vec<Vec<V>> = Vec::new();
        for (piece, steps) in self.pieces.iter().zip(steps) {
            let points = (1..=steps as usize).map(|step| self.point(piece.at(step as f64 / steps)));
            match polylines.last_mut() {
                Some(polyline) if piece.verb != Verb::Move => polyline.extend(points),
                _ => polylines.push(alloc::vec![self.point(piece.at(1.0))]),
            }
        }
        Ok(polylines)
    }

    /// How many equal steps of the parameter keep a piece within the tolerance of its chords.
    fn steps(&self, piece: &Piece, tolerance: f64) -> f64 {
        let controls = piece.controls(&self.points);
        let segment = Segment::new(controls);
        if segment.is_point() {
            return 0.0;
        }
        let chord = Segment::new(&[controls[0], controls[controls.len() - 1]]);
        let is_near =
            |&point: &V| math::sqrt(chord.nearest(convert(point), [0.0, 1.0]).1) <= tolerance;
        if controls[1..controls.len() - 1].iter().all(is_near) {
            return 1.0;
        }
        // A chord over a step h strays by at most h^2 / 8 times the largest second derivative.
        let bend = length(segment.acceleration(0.0)).max(length(segment.acceleration(1.0)));
        libm::ceil(math::sqrt(bend / (8.0 * tolerance))).max(1.0)
    }
}
