//! Tells a summary row by its arithmetic, which is the same in every language.

use super::cell::grain;

/// A figure that a spreadsheet works out from a column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Statistic {
    Sum,
    Mean,
    Least,
    Greatest,
    Deviation,
    Count,
}

/// The running figures of some rows, in each of the columns that are read.
#[derive(Default)]
pub(super) struct Totals {
    pub(super) rows: usize,
    columns: Vec<Column>,
}

struct Column {
    sum: f64,
    squares: f64,
    least: f64,
    greatest: f64,
    first: f64,
    /// The last two values, the latest first.
    latest: [f64; 2],
}

impl Totals {
    pub(super) fn add(&mut self, values: &[f64]) {
        if self.rows == 0 {
            let column = |&x| Column {
                sum: 0.0,
                squares: 0.0,
                least: x,
                greatest: x,
                first: x,
                latest: [x; 2],
            };
            self.columns = values.iter().map(column).collect();
        }
        self.rows += 1;
        for (column, &x) in self.columns.iter_mut().zip(values) {
            column.sum += x;
            column.squares += x * x;
            (column.least, column.greatest) = (column.least.min(x), column.greatest.max(x));
            column.latest = [x, column.latest[0]];
        }
    }

    /// The figure that a row's values are, in every column, as nearly as they are written.
    pub(super) fn statistic(&self, values: &[f64]) -> Option<Statistic> {
        use Statistic::*;
        let rows = self.rows as f64;
        let is = |statistic| {
            self.all(values, |column, value| {
                let last_digit = grain(value).min(1.0);
                let rounding = (last_digit / 2.0).min(0.02 * value.abs()) + 1e-9 * value.abs();
                let near = |figure: f64, slack: f64| (figure - value).abs() <= rounding + slack;
                let scatter = (column.squares - column.sum * column.sum / rows).max(0.0);
                match statistic {
                    // A spreadsheet adds up digits that it does not show.
                    Sum => near(column.sum, last_digit.fract() * rows.sqrt() / 2.0),
                    Mean => near(column.sum / rows, 0.0),
                    Least => value == column.least,
                    Greatest => value == column.greatest,
                    Deviation => [rows, rows - 1.0].iter().any(|n| near((scatter / n).sqrt(), 0.0)),
                    Count => value == rows,
                }
            })
        };
        if self.rows < 2 || !values.iter().all(|value| value.is_finite()) {
            return None;
        }
        // Points round the origin add up to it.
        let is_zero = values.iter().all(|&value| value == 0.0);
        let figures = [Sum, Mean, Least, Greatest, Deviation, Count];
        figures.into_iter().find(|&x| !(is_zero && matches!(x, Sum | Mean)) && is(x))
    }

    /// Whether the values are the sums, and too far from the rest or too exact to be so by chance.
    pub(super) fn is_plain_sum(&self, values: &[f64]) -> bool {
        let is_near = |column: &Column, x: f64| x.abs() <= 2.0 * column.greatest.max(-column.least);
        let is_exact = || self.rows >= 4 && values.iter().any(|&x| x.abs() >= 1e3 * grain(x));
        // Most rows are nowhere near the sum, and that is quicker to see than their digits.
        self.all(values, |column, x| (x - column.sum).abs() <= 0.1 * x.abs() + 1.0)
            && (!self.all(values, is_near) || is_exact())
            && (self.rows >= 8 || self.varies())
            && self.statistic(values) == Some(Statistic::Sum)
    }

    pub(super) fn varies(&self) -> bool {
        self.columns.iter().any(|column| column.least < column.greatest)
    }

    /// Whether the values take the same step as the last did, as evenly spaced points do.
    pub(super) fn steps_on(&self, values: &[f64]) -> bool {
        self.all(values, |column, x| x - column.latest[0] == column.latest[0] - column.latest[1])
    }

    /// Whether the values are the first row's, as at the end of a loop.
    pub(super) fn returns(&self, values: &[f64]) -> bool {
        self.all(values, |column, x| x == column.first)
    }

    fn all(&self, values: &[f64], test: impl Fn(&Column, f64) -> bool) -> bool {
        self.columns.iter().zip(values).all(|(column, &value)| test(column, value))
    }
}
