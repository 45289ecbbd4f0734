//! The table that turns a distance into a piece and a parameter.
//!
//! Each line, and each part of a curve's [`Division`], is a span. An even grid over distance then
//! says which few spans to look among.

use alloc::vec::Vec;

use super::division::Division;
use super::fit::Fit;
use super::piece::Piece;
use super::room::reserve;
use super::segment::Segment;
use super::survey::Stretch;
use crate::Error;
use crate::value::vector::length;

/// This many pieces are divided together.
const BATCH: usize = 32;

/// Spans are limited to this many (256 MiB) and [`SPANS_A_PIECE`], so that a small file which
/// asks for a fine accuracy cannot take all memory. The default accuracy stays well under both.
const SPARE_SPANS: usize = 1 << 22;
const SPANS_A_PIECE: usize = 64;

/// A point of a path: the piece, by its first control point and degree, and the parameter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) first: u32,
    pub(super) degree: u8,
    pub(super) t: f64,
}

/// 64 bytes: the size of a cache line.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: f64,
    /// A curve multiplies distances by this, to make them 0 to 2. For a line it is the length,
    /// since dividing gives round numbers where they are due.
    scale: f64,
    /// The parameter runs from `from` to `from + 2 half`.
    from: f32,
    half: f32,
    first: u32,
    degree: u8,
    fit: Fit,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    spans: Vec<Span>,
    /// For each cell of the grid, the span at its centre.
    cells: Vec<u32>,
    cells_a_unit: f64,
    pub(super) length: f64,
    /// The end of the last piece that has a length.
    pub(super) end: Place,
}

/// A sum that carries its rounding error (Kahan), so that a million pieces lose no accuracy.
#[derive(Default)]
struct Odometer {
    total: f64,
    excess: f64,
}

impl Odometer {
    /// Adds a length and returns the total from before. The total never falls.
    fn advance(&mut self, length: f64) -> f64 {
        let (before, step) = (self.total, length - self.excess);
        self.total += step.max(0.0);
        self.excess = (self.total - before) - step;
        before
    }
}

impl Table {
    /// Measures pieces, of which the second is not a move, and sets the distance at each's end.
    pub(super) fn measure(
        pieces: &mut [Piece],
        accuracy: f64,
        segment_of: &dyn Fn(&Piece) -> Segment,
    ) -> Result<Self, Error> {
        let most = pieces.len().saturating_mul(SPANS_A_PIECE).saturating_add(SPARE_SPANS);
        let (mut spans, mut room) = (Vec::new(), Ok(()));
        reserve(&mut spans, pieces.len())?;
        let (mut odometer, mut end) = (Odometer::default(), pieces[1].at(1.0));
        let (mut division, mut curve) = (Division::default(), 0);
        for index in 0..pieces.len() {
            if index % BATCH == 0 {
                let curves = pieces[index..].iter().take(BATCH).filter(|piece| piece.degree() > 1);
                division.divide(curves.map(segment_of).filter(|curve| !curve.is_point()), accuracy);
                reserve(&mut spans, division.final_parts())?;
                curve = 0;
            }
            let piece = &mut pieces[index];
            let (segment, first, degree) = (segment_of(piece), piece.first, piece.degree());
            let mut add = |from, half, length: f64, fit| {
                let scale = if degree == 1 { length } else { 2.0 / length.max(f64::MIN_POSITIVE) };
                let start = odometer.advance(length);
                match reserve(&mut spans, 1) {
                    Ok(()) => spans.push(Span { start, scale, from, half, first, degree, fit }),
                    refusal => room = refusal,
                }
            };
            if !segment.is_point() {
                end = piece.at(1.0);
                if degree == 1 {
                    add(0.0, 0.5, length(segment.chord), Fit::default());
                } else {
                    division.for_each_part(curve, &mut add);
                    curve += 1;
                }
            }
            room.clone()?;
            piece.end = odometer.total;
            if spans.len() > most.min(1 << 30) {
                let reason = format_args!("{accuracy:e} is too fine for a path of so many curves");
                return Err(Error::invalid("accuracy", reason));
            }
        }
        spans.shrink_to_fit();
        let mut table =
            Self { spans, cells: Vec::new(), cells_a_unit: 0.0, length: odometer.total, end };
        table.lay_grid()?;
        Ok(table)
    }

    fn lay_grid(&mut self) -> Result<(), Error> {
        // A short path can afford cells so fine that few hold the start of a span.
        let count = (2 * self.spans.len()).max(16 * self.spans.len().min(1024));
        if count == 0 {
            return Ok(());
        }
        self.cells_a_unit = count as f64 / self.length;
        reserve(&mut self.cells, count + 2)?;
        for (index, next) in self.spans[1..].iter().enumerate() {
            // This span has the cells whose centres come before the next one starts.
            let edge = next.start * self.cells_a_unit;
            let before = edge as u32 as usize + usize::from(f64::from(edge as u32) < edge);
            self.cells.resize(before.min(count + 2), index as u32);
        }
        self.cells.resize(count + 2, self.spans.len() as u32 - 1);
        Ok(())
    }

    /// Adding 2^52 rounds to a whole number in the low bits, sooner than a cast would.
    #[inline(always)]
    fn cell(&self, distance: f64) -> usize {
        (distance * self.cells_a_unit + (1_u64 << 52) as f64).to_bits() as u32 as usize
    }

    /// The place at a distance from 0 up to, but not including, the length.
    ///
    /// Its time is that of its longest chain of dependent steps. So the cell's central span is
    /// taken on trust and checked by a branch, which the processor need not wait for.
    #[inline(always)]
    pub(super) fn place(&self, distance: f64) -> Place {
        let cell = self.cell(distance);
        let span = match &self.spans[self.cells[cell] as usize..] {
            [span, next, ..] if (span.start..next.start).contains(&distance) => span,
            [last] if last.start <= distance => last,
            _ => self.search(cell, distance),
        };
        let along = distance - span.start;
        let t = match span.degree {
            1 => along / span.scale,
            _ => span.fit.parameter(along * span.scale, span.from.into(), span.half.into()),
        };
        Place { first: span.first, degree: span.degree, t: if t > 0.0 { t } else { 0.0 } }
    }

    #[cold]
    fn search(&self, cell: usize, distance: f64) -> &Span {
        let first = cell.checked_sub(1).map_or(0, |before| self.cells[before]);
        let spans = &self.spans[first as usize..=self.cells[cell + 1] as usize];
        &spans[spans[1..].partition_point(|span| span.start <= distance)]
    }

    /// The distance of a place on `segment`, which has a length.
    pub(super) fn distance(&self, place: Place, segment: &Segment) -> f64 {
        let begun = |span: &Span| (span.first, f64::from(span.from)) <= (place.first, place.t);
        let span = &self.spans[self.spans.partition_point(begun) - 1];
        let from = f64::from(span.from);
        span.start
            + match span.degree {
                1 => span.scale * place.t,
                _ => Stretch { segment, from, half: 0.5 * (place.t - from) }.length(),
            }
    }
}
