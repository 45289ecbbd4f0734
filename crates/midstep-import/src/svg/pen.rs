//! Draws in an element's own coordinates, through its transform, into the library's path.

use std::f64::consts::TAU;

use kurbo::{Affine, Point, Vec2};
use midstep::{Path, PathBuilder};

use crate::Error;
use crate::room::afford;

const MAX_PIECES: usize = 5_000_000;

/// The least memory that a piece takes while a path is built and measured.
const PIECE_BYTES: u64 = 128;

/// What the library makes of an arc.
const CUBICS_A_TURN: f64 = 32.0;

/// The library's limit.
const MAX_COORDINATE: f64 = 1e100;

type Builder = PathBuilder<[f64; 2]>;

pub(super) struct Pen {
    pub(super) transform: Affine,
    /// A dry pen has none: it only checks and counts.
    builder: Option<Builder>,
    at: Point,
    home: Point,
    pieces: usize,
    after_arc: bool,
}

/// The part of an `A` command that picks the ellipse and one of its arcs.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub(super) radii: Vec2,
    pub(super) degrees: f64,
    pub(super) large: bool,
    pub(super) positive: bool,
}

impl Pen {
    pub(super) fn new() -> Self {
        Self { builder: Some(Path::builder([0.0; 2])), ..Self::dry() }
    }

    pub(super) fn dry() -> Self {
        let (transform, at) = (Affine::IDENTITY, Point::ZERO);
        Self { transform, builder: None, at, home: at, pieces: 0, after_arc: false }
    }

    /// Refuses if a path of as many pieces as were drawn could not fit in memory.
    pub(super) fn afford(&self) -> Result<(), Error> {
        afford(PIECE_BYTES * self.pieces as u64, &format!("the {} pieces", self.pieces))
    }

    /// The current point.
    pub(super) fn at(&self) -> Point {
        self.at
    }

    pub(super) fn pieces(&self) -> usize {
        self.pieces
    }

    pub(super) fn move_to(&mut self, point: Point) -> Result<(), Error> {
        let [placed] = self.advance([point], 0)?;
        self.home = point;
        self.add(|path| path.move_to(placed));
        Ok(())
    }

    pub(super) fn line_to(&mut self, end: Point) -> Result<(), Error> {
        // An arc ends within rounding of its end point. A line on to it would point anywhere.
        if !(self.after_arc && end == self.at) {
            let [end] = self.advance([end], 1)?;
            self.add(|path| path.line_to(end));
        }
        Ok(())
    }

    pub(super) fn quadratic_to(&mut self, control: Point, end: Point) -> Result<(), Error> {
        let [control, end] = self.advance([control, end], 1)?;
        self.add(|path| path.quadratic_to(control, end));
        Ok(())
    }

    pub(super) fn cubic_to(
        &mut self,
        first: Point,
        second: Point,
        end: Point,
    ) -> Result<(), Error> {
        let [first, second, end] = self.advance([first, second, end], 1)?;
        self.add(|path| path.cubic_to(first, second, end));
        Ok(())
    }

    /// An arc by its end point, with out-of-range radii mended as SVG 2 says in section 9.5.1.
    pub(super) fn arc_to(&mut self, arc: Arc, end: Point) -> Result<(), Error> {
        let (start, rx, ry) = (self.at, arc.radii.x.abs(), arc.radii.y.abs());
        if start == end {
            return Ok(());
        }
        // Work where the ellipse is a unit circle. The chord alone then fixes the arc.
        let turn = Affine::rotate((arc.degrees % 360.0).to_radians());
        let half = turn.inverse() * (0.5 * (end - start)).to_point();
        let half = Vec2::new(half.x / rx, half.y / ry);
        let sine = half.x.hypot(half.y);
        if rx == 0.0 || ry == 0.0 || sine == 0.0 {
            return self.line_to(end);
        }
        let (along, growth) = (half / sine, sine.max(1.0));
        // Within rounding of a half turn, the root would magnify that rounding a hundred million times.
        let cosine = if sine > 1.0 - 4.0 * f64::EPSILON {
            0.0
        } else {
            ((1.0 - sine) * (1.0 + sine)).sqrt()
        };
        let cosine = if arc.large { -cosine } else { cosine };
        let sense = if arc.positive { 1.0 } else { -1.0 };
        let inward = along * sine.min(1.0) + along.turn_90() * (sense * cosine);
        let forward = inward.turn_90() * -sense;
        let stretch = |v: Vec2| (turn * Point::new(v.x * rx * growth, v.y * ry * growth)).to_vec2();
        let centre = start + stretch(inward);
        self.arc_round(centre, centre + stretch(forward), 2.0 * sine.min(1.0).atan2(cosine), end)
    }

    /// An arc round `centre` that would reach `quarter` after a quarter turn, and ends at `end`.
    pub(super) fn arc_round(
        &mut self,
        centre: Point,
        quarter: Point,
        sweep: f64,
        end: Point,
    ) -> Result<(), Error> {
        let [centre, quarter, _] =
            self.advance([centre, quarter, end], 1 + (CUBICS_A_TURN * sweep / TAU) as usize)?;
        self.add(|path| path.arc(centre, quarter, sweep));
        self.after_arc = true;
        Ok(())
    }

    pub(super) fn close(&mut self) -> Result<(), Error> {
        self.advance([self.home], 1)?;
        self.add(PathBuilder::close);
        Ok(())
    }

    /// The path, or `if_empty` as an error.
    pub(super) fn finish(self, if_empty: &str) -> Result<Path<[f64; 2]>, Error> {
        let builder = self.builder.filter(|_| self.pieces > 0);
        builder.ok_or_else(|| Error::invalid(if_empty))?.build().map_err(Error::invalid)
    }

    fn add(&mut self, piece: impl FnOnce(&mut Builder) -> &mut Builder) {
        if let Some(builder) = &mut self.builder {
            piece(builder);
        }
    }

    /// Moves on to the last of the points, and returns them transformed.
    fn advance<const N: usize>(
        &mut self,
        points: [Point; N],
        pieces: usize,
    ) -> Result<[[f64; 2]; N], Error> {
        (self.at, self.after_arc) = (points[N - 1], false);
        self.pieces += pieces;
        if self.pieces > MAX_PIECES {
            return Err(Error::too_many("the drawing", MAX_PIECES, "pieces"));
        }
        let placed = points.map(|point| self.transform * point).map(|point| [point.x, point.y]);
        match placed.as_flattened().iter().find(|x| x.is_nan() || x.abs() > MAX_COORDINATE) {
            Some(x) => Err(Error::invalid(format_args!(
                "a coordinate comes to {x:e}, but must be within {MAX_COORDINATE:e}"
            ))),
            None => Ok(placed),
        }
    }
}
