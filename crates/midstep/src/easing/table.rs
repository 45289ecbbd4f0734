//! A Bezier easing as short cubics, so that an `f32` input needs no solving.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::bezier::Bezier;
use super::number::{Number, Place};
use crate::simd::ROUNDER;

const PIECES: usize = 64;

/// A piece may miss by this much where it is checked. The rest of 1e-6 is left for rounding.
const TOLERANCE: f64 = 3e-7;

/// The coefficients of a cubic on 0..=1, lowest first; NaN where no cubic is close enough.
type Piece = [f32; 4];

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) curve: Bezier,
    /// Borrowed exactly when the curve is a keyword.
    pieces: Cow<'static, [Piece]>,
}

/// CSS prints a keyword as itself, and the same curve written out as a function.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        let is_keyword = |table: &Self| matches!(table.pieces, Cow::Borrowed(_));
        self.curve == other.curve && is_keyword(self) == is_keyword(other)
    }
}

impl Table {
    pub(super) fn new(curve: Bezier) -> Self {
        Self { curve, pieces: Cow::Owned(Vec::from(Self::fit(curve))) }
    }

    /// `pieces` must be [`fit`](Self::fit) of the curve.
    pub(super) const fn keyword(curve: Bezier, pieces: &'static [Piece]) -> Self {
        Self { curve, pieces: Cow::Borrowed(pieces) }
    }

    /// The pieces, and then one of NaN that stands for all that is outside 0..1.
    pub(super) const fn fit(curve: Bezier) -> [Piece; PIECES + 1] {
        let (mut pieces, mut index) = ([[f32::NAN; 4]; PIECES + 1], 0);
        while index < PIECES {
            if let Some(piece) = fit_piece(&curve, index) {
                pieces[index] = piece;
            }
            index += 1;
        }
        pieces
    }

    #[inline(always)]
    pub(super) fn at<N: Number>(&self, at: Place<N>) -> N {
        let (t, pieces) = (at.t, &self.pieces[..=PIECES]);
        let scaled = t * t.of(PIECES as f64);
        // This leaves the number of the piece in the low bits.
        let marked = (scaled - t.of(0.5)) + t.of(ROUNDER.into());
        let u = scaled - (marked - t.of(ROUNDER.into()));
        let [c0, c1, c2, c3] = marked.gather(
            #[inline(always)]
            |marked| {
                pieces[(marked.to_bits().wrapping_sub(ROUNDER.to_bits()) as usize).min(PIECES)]
            },
        );
        // The curve stays within its handles, and so must the fit. This order lets NaN through.
        let Bezier { y1, y2, .. } = self.curve;
        let (low, high) = (t.of(y1.min(y2).min(0.0)), t.of(y1.max(y2).max(1.0)));
        let value = high.or_less(low.or_more(c0 + u * (c1 + u * (c2 + u * c3))));
        value.or_each(at, |at| self.curve.value(at))
    }
}

/// The cubic through the Chebyshev points 0, 1/4, 3/4 and 1 of a piece. It is checked where its
/// error peaks, between them.
const fn fit_piece(curve: &Bezier, index: usize) -> Option<Piece> {
    const fn y(curve: &Bezier, index: usize, u: f64) -> f64 {
        let t = (index as f64 + u) / PIECES as f64;
        curve.value(Place { t, rest: 1.0 - t })
    }
    let c0 = y(curve, index, 0.0);
    let (p, q) = (y(curve, index, 0.25) - c0, y(curve, index, 0.75) - c0);
    let rise = y(curve, index, 1.0) - c0;
    let c1 = 8.0 * p - 8.0 / 3.0 * q + rise;
    let c3 = (32.0 * (p - q) + 16.0 * rise) / 3.0;
    let c2 = rise - c1 - c3;

    // A large value rounds too coarsely. So does `1 - t` for a reversed easing, if it is steep.
    if c0.abs() > 2.0 || (index >= PIECES / 2 && rise.abs() > 10.0 / PIECES as f64) {
        return None;
    }
    let mut checks: &[f64] = &[0.1, 0.5, 0.9];
    while let &[u, ref others @ ..] = checks {
        if (c0 + u * (c1 + u * (c2 + u * c3)) - y(curve, index, u)).abs() > TOLERANCE {
            return None;
        }
        checks = others;
    }
    Some([c0 as f32, c1 as f32, c2 as f32, c3 as f32])
}
