//! `linear()`: straight lines between points.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::argument::{saturated, shifted};
use super::number::{Number, Place};
use crate::{Error, lerp};

pub(super) const MOST_POINTS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) output: f64,
    /// The input as it is printed.
    pub(super) percentage: f64,
    input: f64,
}

/// Two or more points, in order of input.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Points(pub(super) Box<[Point]>);

impl Points {
    /// Refuses a number of points that is out of range.
    pub(super) fn check_count(count: usize) -> Result<(), Error> {
        match count {
            0 | 1 => Err(Error::invalid("points", "there must be at least 2")),
            2..=MOST_POINTS => Ok(()),
            _ => Err(Error::invalid("points", format_args!("the limit is {MOST_POINTS}"))),
        }
    }

    /// From two or more outputs with optional percentages, by the rules of CSS: the ends default
    /// to 0% and 100%, none is less than one before it, and those left out are spread evenly.
    pub(super) fn new(stops: &[(f64, Option<f64>)]) -> Self {
        let mut percentages = Vec::with_capacity(stops.len());
        for (index, &(_, given)) in stops.iter().enumerate() {
            let default = if index == 0 { 0.0 } else { 100.0 };
            let at_an_end = index == 0 || index + 1 == stops.len();
            let Some(given) = given.or(at_an_end.then_some(default)) else { continue };
            let before = percentages.last().copied().unwrap_or(given);
            let next = given.max(before);
            let gaps = index + 1 - percentages.len();
            // CSS prints six decimals. Keeping no more makes the printed text the same easing.
            percentages.extend((1..gaps).map(|gap| {
                let even = lerp(before, next, gap as f64 / gaps as f64);
                (libm::round(even * 1e6) / 1e6).clamp(before, next) + 0.0
            }));
            percentages.push(next);
        }
        let point = |(&(output, _), percentage)| Point {
            output,
            percentage,
            input: shifted(percentage, -2),
        };
        Self(stops.iter().zip(percentages).map(point).collect())
    }

    #[inline(always)]
    pub(super) fn at<N: Number>(&self, at: Place<N>) -> N {
        at.t.of(f64::NAN).or_each(at, |at| self.value(at.t, N::SINGLE))
    }

    #[inline(never)]
    fn value(&self, t: f64, single: bool) -> f64 {
        // 0.7_f32 is a little under 70%, but has reached a jump that is there.
        let reached = |point: &Point| {
            if single { point.input as f32 <= t as f32 } else { point.input <= t }
        };
        let next = self.0.partition_point(reached).clamp(1, self.0.len() - 1);
        let (a, b) = (&self.0[next - 1], &self.0[next]);
        if a.input == b.input {
            return b.output;
        }
        let fraction = (t - a.input) / (b.input - a.input);
        saturated(lerp(a.output, b.output, if reached(a) { fraction.max(0.0) } else { fraction }))
    }
}
