//! Whether a mark in a number is for decimals or for thousands: `1,250` could be either.
//!
//! Each column has one decimal mark. Its own numbers show it, or else those of the other columns,
//! or else the size of its other values.

use std::cell::{Cell, OnceCell};

use super::cell::{self, Mark, other_mark};
use super::records::Record;
use super::series::median;
use crate::error::quoted;
use crate::text::decode;

pub(super) struct Marks {
    separator: u8,
    /// The decimal mark that the user has named.
    given: Option<u8>,
    columns: Vec<Cell<Column>>,
    /// What to say of the first number whose value was a guess.
    guessed: OnceCell<String>,
}

#[derive(Clone, Copy, Default)]
struct Column {
    decimal: Option<u8>,
    /// Whether the numbers that could be either are in doubt.
    doubt: bool,
    /// Whether nothing in the table shows which they are.
    is_open: bool,
}

impl Marks {
    pub(super) fn new(
        sample: &[&Record],
        numeric: &[usize],
        separator: u8,
        given: Option<u8>,
    ) -> Self {
        let numbers = |at: usize| sample.iter().filter_map(move |row| cell::parse(row.cell(at)));
        let of_table = shown_mark(numeric.iter().flat_map(|&at| numbers(at)));
        let mut marks = Self { separator, given, columns: Vec::new(), guessed: OnceCell::new() };
        for at in 0..numeric.last().map_or(0, |last| last + 1) {
            let column = marks.column(&numbers(at).collect::<Vec<_>>(), of_table);
            marks.columns.push(column.into());
        }
        marks
    }

    fn column(&self, numbers: &[(f64, Mark)], of_table: Option<u8>) -> Column {
        let own = shown_mark(numbers.iter().copied());
        let either = numbers.iter().find_map(|number| match number.1 {
            Mark::Either(mark) => Some(mark),
            _ => None,
        });
        let Some(mark) = either else { return Column { decimal: own, ..Column::default() } };
        let (unsure, sure): (Vec<_>, Vec<_>) =
            numbers.iter().partition(|number| number.1 == Mark::Either(mark));
        let size = |numbers: &[&(f64, Mark)]| median(numbers.iter().map(|x| x.0.abs().log10()));
        // Thousands are three powers of ten larger. Which is nearer to the rest of the column?
        let fits_thousands =
            size(&sure).zip(size(&unsure)).map(|(sure, unsure)| sure > unsure + 1.5);
        // What writes 0 for zero does not write 1.250 for 1.25.
        let is_padded = || !sure.is_empty() && unsure.iter().any(|x| cell::grain(x.0) > 0.002);
        let decimals = Column { decimal: Some(mark), doubt: false, is_open: false };
        let thousands = |doubt| Column { decimal: Some(other_mark(mark)), doubt, is_open: false };
        match own.or(of_table) {
            Some(shown) if shown == mark => decimals,
            Some(_) => thousands(fits_thousands != Some(true)),
            None if !self.may_group(mark) => Column { is_open: true, ..decimals },
            None if fits_thousands.unwrap_or_else(is_padded) => thousands(true),
            None if fits_thousands.is_some() => decimals,
            // Semicolons between the cells go with decimal commas, and the rest with points.
            None => Column {
                doubt: (mark == b',') != (self.separator == b';'),
                is_open: true,
                ..decimals
            },
        }
    }

    /// Where a point sets thousands apart, commas and spaces do not separate the cells.
    fn may_group(&self, mark: u8) -> bool {
        mark == b',' || !b", ".contains(&self.separator)
    }

    /// A cell's value, or why it has none.
    pub(super) fn value(&self, row: &Record, at: usize) -> Result<f64, &'static str> {
        let (value, mark) = cell::parse(row.cell(at)).ok_or("expected a number")?;
        let (Mark::Sure(written) | Mark::Either(written)) = mark else { return Ok(value) };
        let unknown = Cell::default();
        let slot = self.columns.get(at).unwrap_or(&unknown);
        if slot.get().decimal.is_none() {
            // Only whole numbers have come before.
            let doubt =
                mark == Mark::Either(written) && self.may_group(written) && at < self.columns.len();
            let decimal = Some(if doubt { other_mark(written) } else { written });
            slot.set(Column { decimal, doubt, is_open: false });
        }
        let column = slot.get();
        let is_decimal = self.given.or(column.decimal) == Some(written);
        match mark {
            Mark::Sure(_) if is_decimal => Ok(value),
            Mark::Sure(b',') => Err("expected a decimal point, as elsewhere; see --decimal-mark"),
            Mark::Sure(_) => Err("expected a decimal comma, as elsewhere; see --decimal-mark"),
            _ => {
                let value = if is_decimal { value } else { (value * 1e3).round() };
                if column.doubt && self.given.is_none() {
                    self.guessed.get_or_init(|| {
                        let (line, text) = (row.line, quoted(&decode(row.cell(at))));
                        format!(
                            "line {line}: took {text} for {value}, but its mark could be for \
                             decimals or for thousands; --decimal-mark says which"
                        )
                    });
                }
                Ok(value)
            }
        }
    }

    /// A cell's value, or NaN, with nothing learnt from it.
    pub(super) fn peek(&self, row: &Record, at: usize) -> f64 {
        let decimal = self.given.or_else(|| self.columns.get(at)?.get().decimal);
        match cell::parse(row.cell(at)) {
            Some((value, Mark::Either(mark))) if decimal == Some(other_mark(mark)) => {
                (value * 1e3).round()
            }
            number => number.map_or(f64::NAN, |number| number.0),
        }
    }

    /// The warning about the first value that was a guess.
    pub(super) fn warning(&self) -> Option<String> {
        self.guessed.get().cloned()
    }

    /// Where nothing in the table tells what a column's marks are, lets the reader say from what it
    /// knows of the values.
    #[cfg(feature = "capture")]
    pub(super) fn settle(&self, at: usize, as_thousands: bool) {
        if let Some(slot) = self.columns.get(at).filter(|slot| slot.get().is_open) {
            let decimal = slot.get().decimal.map(|x| if as_thousands { other_mark(x) } else { x });
            slot.set(Column { decimal, ..Column::default() });
        }
    }
}

/// The decimal mark that most of the numbers show.
fn shown_mark(numbers: impl Iterator<Item = (f64, Mark)>) -> Option<u8> {
    let (mut points, mut commas) = (0, 0);
    for (_, mark) in numbers {
        points += usize::from(mark == Mark::Sure(b'.'));
        commas += usize::from(mark == Mark::Sure(b','));
    }
    (points + commas > 0).then_some(if commas > points { b',' } else { b'.' })
}
