//! Putting a path together.

use alloc::vec::Vec;
use core::f64::consts::TAU;
use core::fmt::Display;

use super::Path;
use super::piece::{Piece, Verb};
use super::room::{listed, reserve};
use crate::curve::{CatmullRom, check_point, same_point};
use crate::value::float::sealed::Sealed;
use crate::value::vector;
use crate::{Error, Float, Vector};

pub(super) const DEFAULT_ACCURACY: f64 = 1e-6;
const FINEST_ACCURACY: f64 = 1e-12;
const COARSEST_ACCURACY: f64 = 0.1;

/// Keeps the index of every point within 32 bits.
const MAX_PIECES: usize = 100_000_000;

/// A circle needs fewer; the tip of a thin ellipse needs this many for the default accuracy.
const CUBICS_A_TURN: f64 = 32.0;
const MAX_TURNS: f64 = 100.0;

/// Collects the pieces of a [`Path`]. Each starts where the one before it ended.
///
/// Adding never fails: [`build`](Self::build) reports the first bad piece by its number, which
/// counts the calls that added pieces, with the start as 0. Pieces of no length are harmless.
///
/// ```
/// let mut builder = midstep::Path::builder([0.0, 0.0]);
/// for corner in [[4.0, 0.0], [4.0, 3.0]] {
///     builder.line_to(corner);
/// }
/// assert_eq!(builder.close().build()?.length(), 12.0);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PathBuilder<V> {
    points: Vec<V>,
    pieces: Vec<Piece>,
    /// The start of the subpath.
    home: V,
    accuracy: f64,
    calls: usize,
    /// How far rounding may have moved the current point, if an arc computed it.
    slack: f64,
    fault: Option<Error>,
}

impl<V: Vector> PathBuilder<V> {
    pub(super) fn new(start: V) -> Self {
        let mut builder = Self {
            points: Vec::new(),
            pieces: Vec::new(),
            home: start,
            accuracy: DEFAULT_ACCURACY,
            calls: 0,
            slack: 0.0,
            fault: None,
        };
        builder.move_to(start);
        builder
    }

    /// Sets the relative accuracy, from 1e-12 to 0.1. The default is 1e-6.
    ///
    /// The path's length is right to within this fraction. A point that you ask for by distance
    /// always lies on the curve, but it may be slightly too far along, or not far enough. That
    /// error is at most this fraction of the length of its piece. Both promises hold even where the
    /// curve comes to a sharp point. Results in `f32` are rounded after that.
    ///
    /// A finer accuracy costs memory and time to build, but no time to query.
    pub fn accuracy(&mut self, accuracy: impl Float) -> &mut Self {
        self.accuracy = accuracy.to_f64();
        self
    }

    /// Starts a new subpath at `point`. The jump adds no length. A move that nothing is drawn
    /// from is dropped.
    pub fn move_to(&mut self, point: V) -> &mut Self {
        self.push(Verb::Move, &[point]).counted()
    }

    /// Adds a straight line.
    pub fn line_to(&mut self, end: V) -> &mut Self {
        self.push(Verb::Line, &[end]).counted()
    }

    /// Adds a quadratic Bezier curve.
    pub fn quadratic_to(&mut self, control: V, end: V) -> &mut Self {
        self.push(Verb::Quadratic, &[control, end]).counted()
    }

    /// Adds a cubic Bezier curve.
    pub fn cubic_to(&mut self, first_control: V, second_control: V, end: V) -> &mut Self {
        self.push(Verb::Cubic, &[first_control, second_control, end]).counted()
    }

    /// Adds an arc of a circle or an ellipse, from the current point round `centre`.
    ///
    /// `quarter` is the point that it reaches after a quarter of a turn, which sets its plane and
    /// its sense. With `start` the current point, the arc is
    /// `centre + (start - centre) cos(a) + (quarter - centre) sin(a)` for `a` from 0 to `sweep`
    /// radians. The sweep may be negative, and up to 100 turns. To transform an arc, skews
    /// included, transform its three points.
    ///
    /// An arc is not a piece of its own: it becomes 32 cubics a turn, whatever the path's accuracy.
    /// They are within 2e-9 of the ellipse, relative to its larger radius. Their length is within
    /// 1e-9 relative for a circle and 1e-6 for any ellipse.
    ///
    /// ```
    /// use std::f64::consts::TAU;
    ///
    /// let mut builder = midstep::Path::builder([2.0_f64, 0.0]);
    /// let circle = builder.arc([0.0, 0.0], [0.0, 2.0], TAU).close().build()?;
    /// assert!((circle.length() / (2.0 * TAU) - 1.0).abs() < 1e-9);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn arc(&mut self, centre: V, quarter: V, sweep: impl Float) -> &mut Self {
        let (start, sweep) = (self.current(), sweep.to_f64());
        self.check(&[centre, quarter]);
        let turns = sweep.abs() / TAU;
        if turns.is_nan() || turns > MAX_TURNS + 1e-4 {
            self.refuse(format_args!(
                "the sweep must be within 100 turns, but is {sweep:e} radians"
            ));
            return self.counted();
        }
        // The margin keeps a turn that was rounded up from gaining a cubic.
        let count = libm::ceil(turns * CUBICS_A_TURN - 1e-4).max(1.0);
        let reach = 4.0 / 3.0 * libm::tan(0.25 * sweep / count);
        // Measuring from the start keeps the digits of a short arc with a far centre.
        let at = |step: usize, along_tangent: f64| {
            let (half_sin, half_cos) = libm::sincos(0.5 * sweep * (step as f64 / count));
            let (sin, versine) = (2.0 * half_sin * half_cos, 2.0 * half_sin * half_sin);
            let inward = versine + along_tangent * sin;
            let forward = sin + along_tangent * (1.0 - versine);
            V::from_components(|axis| {
                let [start, centre, quarter] = [start, centre, quarter].map(|p| p.component(axis));
                start + ((centre - start) * inward + (quarter - centre) * forward)
            })
        };
        let slack = self.slack;
        for step in 0..count as usize {
            self.push(Verb::Cubic, &[at(step, reach), at(step + 1, -reach), at(step + 1, 0.0)]);
        }
        let size: f64 = [start, centre, quarter].map(vector::length).iter().sum();
        self.slack = slack + <V::Scalar as Sealed>::EPSILON * size * (2.0 + sweep.abs());
        self.counted()
    }

    /// Adds a spline, as a cubic from each waypoint to the next.
    ///
    /// An open spline that starts at the current point continues the subpath, and any other
    /// starts a new one. A closed spline is a closed subpath.
    pub fn spline(&mut self, spline: &CatmullRom<V>) -> &mut Self {
        let (start, count) = (spline.waypoints()[0], spline.waypoints().len());
        if spline.is_closed() || !same_point(start, self.current()) {
            self.push(Verb::Move, &[start]);
        }
        self.points.reserve(3 * count + 1);
        self.pieces.reserve(count + 1);
        for segment in spline.segments() {
            self.push(Verb::Cubic, &segment.0[1..]);
        }
        if spline.is_closed() {
            self.push(Verb::Close, &[start]);
        }
        self.counted()
    }

    /// Ends the subpath with a straight line back to its start. Whatever is added next starts a
    /// new subpath there, as in SVG.
    pub fn close(&mut self) -> &mut Self {
        // An arc that came home but for rounding would leave a tiny line in a random direction.
        if self.slack > 0.0 && vector::length(self.current().delta_to(&self.home)) <= self.slack {
            self.points.pop();
            self.points.push(self.home);
        }
        if self.last_verb() != Some(Verb::Close) {
            self.push(Verb::Close, &[self.home]);
        }
        self.counted()
    }

    /// Measures the path, in time and memory proportional to the number of pieces.
    ///
    /// # Errors
    /// - Nothing was drawn, or more than 100 million pieces were, or more than the memory holds.
    /// - A coordinate is not finite or is beyond 1e100 (1e25 in `f32`), or a sweep is out of range.
    /// - The accuracy is out of range, or so fine that the table would pass 256 MiB and 4 KiB a
    ///   piece.
    /// - The vector has more than three components.
    pub fn build(&self) -> Result<Path<V>, Error> {
        let (points, pieces) =
            (listed(self.points.iter().copied())?, listed(self.pieces.iter().copied())?);
        Self { points, pieces, fault: self.fault.clone(), ..*self }.finish()
    }

    pub(super) fn finish(mut self) -> Result<Path<V>, Error> {
        self.drop_idle_move();
        let Self { points, pieces, accuracy, fault, .. } = self;
        if !(1..=3).contains(&V::LEN) {
            let reason = format_args!("it can have 1 to 3 dimensions, but has {}", V::LEN);
            Err(Error::invalid("path", reason))
        } else if let Some(fault) = fault {
            Err(fault)
        } else if pieces.is_empty() {
            Err(Error::invalid(
                "path",
                "too few points: it needs a line or a curve after its start",
            ))
        } else if !(0.999 * FINEST_ACCURACY..=1.001 * COARSEST_ACCURACY).contains(&accuracy) {
            // The margins admit the limits as `f32` rounds them.
            let reason = format_args!("it must be from 1e-12 to 0.1, but is {accuracy:e}");
            Err(Error::invalid("accuracy", reason))
        } else {
            Path::new(points, pieces, accuracy)
        }
    }

    fn current(&self) -> V {
        *self.points.last().unwrap_or(&self.home)
    }

    fn last_verb(&self) -> Option<Verb> {
        self.pieces.last().map(|piece| piece.verb)
    }

    fn drop_idle_move(&mut self) {
        if self.last_verb() == Some(Verb::Move) {
            self.pieces.pop();
            self.points.pop();
        }
    }

    fn push(&mut self, verb: Verb, points: &[V]) -> &mut Self {
        self.check(points);
        if self.pieces.len() > MAX_PIECES {
            self.refuse("a path can have at most 100 million pieces");
        }
        if self.fault.is_none() {
            // With room for the move that follows a close.
            let room = reserve(&mut self.points, points.len() + 1);
            self.fault = room.and_then(|()| reserve(&mut self.pieces, 2)).err();
        }
        if self.fault.is_some() {
            return self;
        }
        if verb == Verb::Move {
            self.drop_idle_move();
            self.home = points[0];
        } else if self.last_verb() == Some(Verb::Close) {
            self.push(Verb::Move, &[self.home]);
        }
        let first = (self.points.len() - usize::from(verb != Verb::Move)) as u32;
        self.pieces.push(Piece { verb, first, end: 0.0 });
        self.points.extend_from_slice(points);
        self.slack = 0.0;
        self
    }

    fn counted(&mut self) -> &mut Self {
        self.calls += 1;
        self
    }

    fn check(&mut self, points: &[V]) {
        if let Err(reason) = points.iter().try_for_each(|&point| check_point(point)) {
            self.refuse(reason);
        }
    }

    fn refuse(&mut self, reason: impl Display) {
        let place = self.calls;
        self.fault.get_or_insert_with(|| Error::invalid(&alloc::format!("piece {place}"), reason));
    }
}
