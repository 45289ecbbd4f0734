//! The one table reader: delimited text as programs write it and as people save it.
//!
//! [`Table::open`] finds the table (`head`), and learns its shape (`shape`) and its decimal marks
//! (`marks`) from the first rows. The reader of a format chooses columns from their names and from
//! those rows. [`Table::read`] then streams the data to it, less what is not data (`sieve`).

// Some of this serves only one of the readers.
#![cfg_attr(not(all(feature = "capture", feature = "waypoints")), allow(dead_code, unused_imports))]

mod cell;
mod head;
mod marks;
mod notices;
mod overrides;
mod reading;
mod records;
mod row;
mod series;
mod shape;
mod sieve;
mod spill;
mod totals;
mod unit;

use std::fmt;

pub(crate) use cell::{grain, is_absent, name_key, value_of};
use marks::Marks;
use notices::Notice;
pub use overrides::Overrides;
pub use reading::Reading;
use records::{Lines, Record, Records};
pub(crate) use row::Row;
pub(crate) use series::{counts_up, median, steps};
use shape::Shape;
use sieve::{Sieve, Verdict};
use spill::Spill;
pub use unit::TimeUnit;

use crate::error::quoted;
use crate::text::{Text, decode};
use crate::{Error, ErrorKind};

pub(crate) const MAX_ROWS: usize = 10_000_000;

/// What a reader is looking for.
pub(crate) struct Search<'a> {
    /// Given a row's cells, the columns that must hold numbers if it is a header of the format.
    pub(crate) recognise: fn(&[String]) -> Option<Vec<usize>>,
    /// Whether `16,5` on a line of its own may be one number.
    pub(crate) may_be_one_column: bool,
    /// What a message says that the file should hold.
    pub(crate) expected: &'static str,
    pub(crate) overrides: &'a Overrides,
}

impl Search<'_> {
    fn columns_in(&self, names: &[String]) -> Option<Vec<usize>> {
        let given = &self.overrides.columns;
        match given.iter().any(|column| column.trim().parse::<usize>().is_err()) {
            true => given.iter().map(|column| position(names, column)).collect(),
            false => (self.recognise)(names),
        }
    }
}

/// The index of a column that the user gave by name or by number.
fn position(names: &[String], column: &str) -> Option<usize> {
    let (column, key) = (column.trim(), name_key(column));
    match column.parse::<usize>() {
        Ok(number) => number.checked_sub(1),
        Err(_) => (names.iter().position(|name| name == column))
            .or_else(|| names.iter().position(|name| name_key(name) == key))
            .filter(|_| !column.is_empty()),
    }
}

fn name_of(names: &[String], column: usize) -> Option<&str> {
    names
        .get(column)
        .map(|name| name.trim_start_matches(['#', ' ']))
        .filter(|name| !name.is_empty())
}

/// Who wrote a table, which decides how regular its rows can be expected to be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Writer {
    /// Rows may leave out the columns that are not needed, and numbers are of any length.
    Person,
    /// Every row has the same form, and what stands above the header is the tool's own.
    Tool,
}

/// Which rows a reader wants.
pub(crate) struct Request<'a> {
    /// The columns in which each must have a number; at least one.
    pub(crate) needed: &'a [usize],
    /// How many cells each must have.
    pub(crate) cells: usize,
    pub(crate) writer: Writer,
    /// The first cell of a row that the tool writes below its data.
    pub(crate) closing_row: Option<&'static str>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(needed: &'a [usize], writer: Writer) -> Self {
        let cells = needed.iter().max().map_or(0, |last| last + 1);
        Self { needed, cells, writer, closing_row: None }
    }
}

/// A table that has been found, and whose first rows can be looked at.
pub(crate) struct Table<'a> {
    records: Records<'a>,
    start: head::Start,
    names: Vec<String>,
    shape: Shape,
    marks: Marks,
    expected: &'static str,
    overrides: &'a Overrides,
}

impl<'a> Table<'a> {
    pub(crate) fn open(text: Text<'a>, search: &Search<'a>) -> Result<Self, Error> {
        let Search { overrides, expected, .. } = *search;
        let decimal_mark = match overrides.decimal_mark {
            Some(mark @ ('.' | ',')) => Some(mark as u8),
            Some(mark) => {
                return Err(Error::invalid(format_args!(
                    "the decimal mark is . or , and not {mark:?}"
                )));
            }
            None => None,
        };
        let lines = Lines::new(text)?;
        let start = head::find(lines.head(), search)?;
        let wanted = overrides.lines.clone().unwrap_or(0..=u64::MAX);
        let records = Records::new(lines, start.separator, start.place, wanted)?;
        let names = start.header.clone().map_or(Vec::new(), |header| header.1);
        let given = overrides.columns.iter().filter_map(|column| position(&names, column));
        let known: Vec<_> = search.columns_in(&names).into_iter().flatten().chain(given).collect();
        let shape = Shape::of(records.ahead(), &names, &known);
        let sample: Vec<_> = shape.sample(records.ahead()).collect();
        let marks = Marks::new(&sample, &shape.numeric, start.separator, decimal_mark);
        Ok(Self { records, start, names, shape, marks, expected, overrides })
    }

    /// The header's cells; none if there is no header.
    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// A column's name, or else its number from 1.
    pub(crate) fn title(&self, column: usize) -> String {
        name_of(&self.names, column).map_or((column + 1).to_string(), str::to_owned)
    }

    /// A column's name, and after it what a row of units below the header gives for it.
    pub(crate) fn heading(&self, column: usize) -> String {
        let first = self.records.ahead().find(|row| !self.shape.is_comment(row));
        let units = first.filter(|row| !row.has_number() && row.kind(column) == cell::Kind::Word);
        let unit = units.map(|row| decode(row.cell(column))).unwrap_or_default();
        format!("{} {unit}", name_of(&self.names, column).unwrap_or_default()).trim().to_owned()
    }

    /// The columns in which most rows have a number.
    pub(crate) fn numeric(&self) -> &[usize] {
        &self.shape.numeric
    }

    /// A column's values in the first rows, with NaN for a cell that has none.
    pub(crate) fn sample(&self, column: usize) -> Vec<f64> {
        self.sample_rows().map(|row| self.marks.peek(row, column)).collect()
    }

    fn sample_rows(&self) -> impl Iterator<Item = &Record> {
        self.shape.sample(self.records.ahead())
    }

    /// Says whether numbers such as `16,500` are thousands, in a column that cannot show it itself.
    #[cfg(feature = "capture")]
    pub(crate) fn settle_marks(&self, column: usize, as_thousands: bool) {
        self.marks.settle(column, as_thousands);
    }

    /// The columns that the user has named, if any. There must be so many as `counts` allows.
    pub(crate) fn given_columns(&self, counts: &[usize]) -> Result<Option<Vec<usize>>, Error> {
        let given = &self.overrides.columns;
        if !given.is_empty() && !counts.contains(&given.len()) {
            let counts: Vec<_> = counts.iter().map(usize::to_string).collect();
            let (counts, count) = (counts.join(" or "), given.len());
            return Err(Error::invalid(format_args!(
                "expected {counts} of the columns, not {count}"
            )));
        }
        let width = self.sample_rows().map(Record::len).fold(self.names.len(), usize::max);
        let mut columns = Vec::new();
        for column in given {
            let fault = match position(&self.names, column).filter(|&at| at < width) {
                Some(at) if !columns.contains(&at) => {
                    columns.push(at);
                    continue;
                }
                Some(_) => "is given twice".to_owned(),
                None if self.names.is_empty() => {
                    format!("is not there; with no header, give 1 to {width}")
                }
                None => format!(
                    "is not there; give 1 to {width} or one of {}",
                    head::listed(&self.names)
                ),
            };
            return Err(self.refuse(format_args!("column {} {fault}", quoted(column))));
        }
        Ok((!columns.is_empty()).then_some(columns))
    }

    /// An error on the table's first line.
    pub(crate) fn refuse(&self, message: impl fmt::Display) -> Error {
        Error::invalid(message).on_line(self.line())
    }

    /// The error for a table whose columns cannot be told apart, which names the flag that does.
    pub(crate) fn unknown(&self, flag: &str) -> Error {
        let found = match self.names.is_empty() {
            true => format!("no header, and numbers in {} of the columns", self.numeric().len()),
            false => head::listed(&self.names),
        };
        let expected = self.expected;
        let message =
            format_args!("unknown format: found {found}; expected {expected}, or {flag} to choose");
        Error::new(ErrorKind::UnknownFormat, message).on_line(self.line())
    }

    /// The line of the header, or else of the first row.
    pub(crate) fn line(&self) -> u64 {
        self.start.header.as_ref().map_or(self.start.place.1 + 1, |header| header.0)
    }

    /// Hands each row of data to `visit`, and adds to the `warnings` what it left out or doubts.
    /// The reading that it returns has the columns that are needed, and no unit.
    pub(crate) fn read(
        mut self,
        request: &Request,
        warnings: &mut Vec<String>,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<Reading, Error> {
        let guesses_rows = self.overrides.lines.is_none();
        let spill = self.spill(request);
        let columns = request.needed.iter().map(|&column| self.title(column)).collect();
        let mut sieve = Sieve::new(&self.shape, &self.marks, &self.names, request);
        if guesses_rows && request.writer == Writer::Person {
            self.start
                .numbers_above
                .iter()
                .for_each(|&line| sieve.notices.add(Notice::Above, line));
        }
        let mut lines = None;
        while let Some(record) = self.records.next()? {
            let verdict = match sieve.admit(&record) {
                None => Verdict::Skip,
                Some(fit) if guesses_rows => sieve.judge(&record, fit, self.records.rest()),
                Some(_) => Verdict::Take,
            };
            match verdict {
                Verdict::Take => {}
                Verdict::Skip => continue,
                Verdict::Stop => break,
            }
            spill.as_ref().map_or(Ok(()), |spill| spill.check(&record))?;
            visit(&Row { record: &record, names: &self.names, marks: &self.marks })?;
            lines.get_or_insert([record.line; 2])[1] = record.line;
            if let Some(used) = sieve.learn(record) {
                self.records.recycle(used);
            }
        }
        warnings.extend(sieve.notices.warnings().chain(self.marks.warning()));
        Ok(Reading { columns, unit: None, lines: lines.map(|[first, last]| first..=last) })
    }

    fn spill(&self, request: &Request) -> Option<Spill> {
        let decimal_commas = self.overrides.decimal_mark != Some('.');
        let last_needed = request.cells - 1;
        (self.start.separator == b',').then(|| {
            Spill::watch(
                &self.names,
                self.numeric(),
                last_needed,
                decimal_commas,
                self.sample_rows(),
            )
        })?
    }
}

/// Adds a row's item to a list, or refuses if there is not the memory.
pub(crate) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Error> {
    if list.len() == list.capacity() {
        // Doubling would take a gigabyte before the limit on rows is reached.
        list.try_reserve_exact(list.len() / 8 + 1).map_err(|_| out_of_memory(list.len()))?;
    }
    list.push(item);
    Ok(())
}

#[cold]
pub(crate) fn out_of_memory(rows: usize) -> Error {
    Error::new(ErrorKind::TooLarge, format_args!("there is not enough memory for {rows} rows"))
}

/// The error for a table with too few rows, of which the warnings may give the cause.
pub(crate) fn too_few(what: &str, count: usize, warnings: &[String]) -> Error {
    let cause = warnings.first().map(|warning| format!(" ({warning})")).unwrap_or_default();
    Error::invalid(format_args!("too few {what}: found {count}, but 2 are needed{cause}"))
}
