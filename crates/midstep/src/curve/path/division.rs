//! Halving curves until a [`Fit`] holds on every part.
//!
//! Several curves are divided together, widest parts first, so that a [`Survey`] nearly always has
//! four stretches to work on.

use alloc::vec::Vec;
use core::array::from_fn;

use fearless_simd::Simd;

use super::fit::{Fit, Fits};
use super::segment::Segment;
use super::survey::{LANES, Stretch, Survey};
use crate::simd::dispatch;

/// Half the width of the narrowest part. Multiples of the width are exact in `f32`, and a cusp's
/// part of that width is shorter than the finest accuracy.
const NARROWEST: f32 = 1.0 / (1 << 25) as f32;

/// Room is made at first for this many parts a curve, which a sharply turning one needs.
const USUAL_PARTS: usize = 24;

/// Where a curve's parameter runs from `from` to `from + 2 half`.
#[derive(Clone, Copy)]
struct Part {
    curve: usize,
    from: f32,
    half: f32,
}

enum Outcome {
    Fitted(Fit),
    /// The index of the first half, which the second follows.
    Halved(usize),
}

/// Some curves and their parts. It is kept from one batch to the next for its memory.
#[derive(Default)]
pub(super) struct Division {
    curves: Vec<Segment>,
    /// The whole curves come first.
    parts: Vec<Part>,
    /// The length of each part that has been surveyed, and what became of it.
    outcomes: Vec<(f64, Outcome)>,
}

impl Division {
    /// Divides `curves`, in place of any earlier ones.
    pub(super) fn divide(&mut self, curves: impl Iterator<Item = Segment>, accuracy: f64) {
        self.curves.clear();
        self.curves.extend(curves);
        self.parts.clear();
        self.parts.extend((0..self.curves.len()).map(|curve| Part { curve, from: 0.0, half: 0.5 }));
        self.outcomes.clear();
        self.parts.reserve(USUAL_PARTS * self.curves.len());
        self.outcomes.reserve(self.parts.capacity());
        dispatch!(simd => while self.outcomes.len() < self.parts.len() {
            self.settle_next(simd, accuracy);
        });
    }

    /// Fits or halves the next four parts, or as many as are waiting.
    #[inline(always)]
    fn settle_next<S: Simd>(&mut self, simd: S, accuracy: f64) {
        let waiting = &self.parts[self.outcomes.len()..];
        let count = waiting.len().min(LANES);
        let parts: [Part; LANES] = from_fn(|lane| waiting[lane.min(count - 1)]);
        let stretches = parts.map(|Part { curve, from, half }| Stretch {
            segment: &self.curves[curve],
            from: from.into(),
            half: half.into(),
        });
        let survey = Survey::new(simd, stretches);
        let lengths = survey.lengths();

        // A part that is a whole curve has no outcome yet, and has just been measured.
        let mut wholes = lengths;
        for (whole, part) in wholes.iter_mut().zip(&parts) {
            *whole = self.outcomes.get(part.curve).map_or(*whole, |&(length, _)| length);
        }
        // Half is kept back for error between the check points, and in the lengths.
        let tolerances = wholes * (0.5 * accuracy);
        let fits = Fits::new(&survey, tolerances);

        for (lane, &Part { curve, from, half }) in parts[..count].iter().enumerate() {
            // No polynomial fits at a cusp, but a short enough part is right whatever its parameter.
            let tiny = lengths[lane] <= tolerances[lane] || half <= NARROWEST;
            let outcome = match if tiny { Some(Fit::default()) } else { fits.get(lane) } {
                Some(fit) => Outcome::Fitted(fit),
                None => {
                    let halves =
                        [from, from + half].map(|from| Part { curve, from, half: 0.5 * half });
                    self.parts.extend(halves);
                    Outcome::Halved(self.parts.len() - 2)
                }
            };
            self.outcomes.push((lengths[lane], outcome));
        }
    }

    /// How many parts were not halved again.
    pub(super) fn final_parts(&self) -> usize {
        (self.parts.len() + self.curves.len()) / 2
    }

    /// Gives `add` the `from`, `half`, length and fit of each final part of a curve, in order.
    pub(super) fn for_each_part(&self, index: usize, add: &mut impl FnMut(f32, f32, f64, Fit)) {
        match self.outcomes[index] {
            (length, Outcome::Fitted(fit)) => {
                add(self.parts[index].from, self.parts[index].half, length, fit);
            }
            (_, Outcome::Halved(first)) => {
                self.for_each_part(first, add);
                self.for_each_part(first + 1, add);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;
    use crate::simd::testing::for_each_level;

    #[test]
    fn a_curve_has_the_same_parts_on_every_level_and_in_any_company() {
        let mut random = fastrand::Rng::with_seed(5);
        let curves: [Segment; 7] =
            from_fn(|_| Segment::new(&[(); 4].map(|()| [random.f64(), random.f64()])));
        let parts = |curves: &[Segment], index| {
            let (mut division, mut parts) = (Division::default(), Vec::new());
            division.divide(curves.iter().copied(), 1e-6);
            division.for_each_part(index, &mut |a, b, c, d| parts.push((a, b, c, d)));
            format!("{parts:?}")
        };
        let alone = curves.map(|curve| parts(&[curve], 0));
        for_each_level(|| assert_eq!(from_fn(|index| parts(&curves, index)), alone));
    }
}
