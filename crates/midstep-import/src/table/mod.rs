//! The one table reader: delimited text as programs write it and as people save it, row by row.

mod layout;
mod number;
mod reading;
mod row;
mod unit;

use std::cell::Cell;
use std::io::{self, Read};

#[cfg(feature = "capture")]
pub(crate) use self::{layout::name_key, number::value_of};
pub(crate) use layout::{Line, Preamble};
pub use reading::Reading;
pub(crate) use row::Row;
pub use unit::TimeUnit;

use crate::text::Text;
use crate::{Error, ErrorKind};

pub(crate) const MAX_ROWS: usize = 10_000_000;

/// The most text from one row to the next, blank lines and comments included.
const MAX_ROW_BYTES: usize = 4 << 20;

/// How many rows must agree on their decimals before a last row with fewer is taken as cut.
const ROWS_THAT_FIX_DECIMALS: usize = 8;

/// Who wrote a table, which decides how a last row that was cut short is told from a whole one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Writer {
    /// Rows may leave out the columns that are not needed, and numbers are of any length.
    Person,
    /// Every row has the same form.
    #[cfg(feature = "capture")]
    Program,
}

/// The rows under a header, or from a first row on.
pub(crate) struct Table<'a> {
    reader: csv::Reader<Metered<'a>>,
    separator: u8,
    lines_before: u64,
    names: Vec<String>,
}

impl<'a> Table<'a> {
    pub(crate) fn under(header: Line, text: Text<'a>) -> Self {
        let table = Self::new(text, header.separator, header.span.end, header.number);
        Self { names: header.cells, ..table }
    }

    pub(crate) fn starting_at(row: &Line, text: Text<'a>) -> Self {
        Self::new(text, row.separator, row.span.start, row.number - 1)
    }

    fn new(mut text: Text<'a>, separator: u8, offset: usize, lines_before: u64) -> Self {
        text.skip_to(offset);
        let metered = Metered { text, since_row: 0, ended: false };
        let reader = csv_builder(separator).buffer_capacity(64 << 10).from_reader(metered);
        Self { reader, separator, lines_before, names: Vec::new() }
    }

    /// Hands each row to `visit`, holding two at a time. `needed` is how many cells a row must have
    /// to be of use. Returns a warning if the last row was skipped.
    pub(crate) fn read(
        mut self,
        needed: usize,
        writer: Writer,
        mut visit: impl FnMut(&Row) -> Result<(), Error>,
    ) -> Result<Option<String>, Error> {
        let (mut record, mut ahead) = (csv::ByteRecord::new(), csv::ByteRecord::new());
        let decimal_mark = Cell::new(None);
        let mut form = Form::default();
        let mut next = self.next_row(&mut record)?;
        if next.is_some()
            && !self.names.is_empty()
            && layout::is_units(record.iter().map(layout::trim))
        {
            next = self.next_row(&mut record)?;
        }
        while let Some(line) = next {
            let has_line_end = !self.reader.get_ref().ended;
            next = self.next_row(&mut ahead)?;
            if next.is_none() && form.is_cut(&record, needed, writer, has_line_end) {
                return Ok(Some(format!("line {line}: the last row is cut short and was skipped")));
            }
            if next.is_none() && layout::is_summary(&record[0]) {
                return Ok(Some(format!("line {line}: the last row is a summary and was skipped")));
            }
            if form.rows == MAX_ROWS {
                return Err(Error::too_many("the table", MAX_ROWS, "rows").on_line(line));
            }
            form.learn(&record);
            self.check_commas(&record).map_err(|error| error.on_line(line))?;
            visit(&Row { record: &record, line, names: &self.names, decimal_mark: &decimal_mark })?;
            std::mem::swap(&mut record, &mut ahead);
        }
        Ok(None)
    }

    /// Reads the next row that holds something, and returns the line on which it starts.
    fn next_row(&mut self, record: &mut csv::ByteRecord) -> Result<Option<u64>, Error> {
        loop {
            let from = self.lines_before + self.reader.position().line();
            let found =
                self.reader.read_byte_record(record).map_err(|error| match error.kind() {
                    csv::ErrorKind::Io(error) => Error::from_io(error).on_line(from),
                    _ => Error::invalid(&error).on_line(from),
                })?;
            if !found {
                return Ok(None);
            }
            let ended = self.reader.get_ref().ended;
            let last = self.lines_before + self.reader.position().line() - u64::from(!ended);
            let mut line = last;
            if last > from {
                line -= record.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64;
            }
            if ended && record.iter().next_back().is_some_and(|cell| cell.contains(&b'\n')) {
                return Err(Error::invalid("a quote is opened and never closed").on_line(line));
            }
            drop_padding(record, self.separator);
            // A file that was being written when the power went may end in zeros.
            let blank = record.as_slice().iter().all(|byte| b" \t\"\0\x1a".contains(byte));
            if !blank && !layout::is_comment(layout::trim(&record[0])) {
                self.reader.get_mut().since_row = 0;
                return Ok(Some(line));
            }
        }
    }

    /// Refuses a row in which decimal commas have split the numbers and shifted the columns.
    fn check_commas(&self, record: &csv::ByteRecord) -> Result<(), Error> {
        let width = self.names.len();
        let spills = self.separator == b','
            && width > 0
            && record.get(width).is_some_and(|cell| number::parse(layout::trim(cell)).is_some())
            && !record.iter().any(|cell| matches!(number::parse(cell), Some((_, Some(_)))));
        if spills {
            return Err(Error::invalid(format_args!(
                "the row has {} cells and the header {width}; name every column, or if the commas \
                 are decimal marks, separate the columns with semicolons",
                record.len()
            )));
        }
        Ok(())
    }
}

/// What the rows so far have in common.
#[derive(Default)]
struct Form {
    rows: usize,
    narrowest: usize,
    /// The decimals of the last cell, and for how many rows on end it has had that many.
    decimals: (Option<usize>, usize),
}

impl Form {
    fn learn(&mut self, record: &csv::ByteRecord) {
        self.narrowest =
            if self.rows == 0 { record.len() } else { self.narrowest.min(record.len()) };
        self.rows += 1;
        let decimals = last_decimals(record);
        let run = if decimals == self.decimals.0 { self.decimals.1 + 1 } else { 1 };
        self.decimals = (decimals, run);
    }

    fn is_cut(&self, last: &csv::ByteRecord, needed: usize, writer: Writer, ended: bool) -> bool {
        let regular = writer != Writer::Person;
        let narrow = last.len() < self.narrowest && (regular || !ended || last.len() < needed);
        let stops_at_cell = last.len() == needed && layout::trim(&last[needed - 1]).is_empty();
        let stops_in_number = regular
            && self.decimals.1 >= ROWS_THAT_FIX_DECIMALS.max(self.rows - self.rows.min(1))
            && matches!((last_decimals(last), self.decimals.0), (Some(a), Some(b)) if a < b);
        narrow || (!ended && (stops_at_cell || stops_in_number))
    }
}

fn last_decimals(record: &csv::ByteRecord) -> Option<usize> {
    number::decimals(layout::trim(record.iter().next_back()?))
}

fn csv_builder(separator: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder
}

/// A run of spaces is one separator.
fn drop_padding(record: &mut csv::ByteRecord, separator: u8) {
    if separator == b' ' {
        let words = record.iter().flat_map(|cell| cell.split(|&byte| byte == b'\t'));
        *record = words.filter(|word| !word.is_empty()).collect();
    }
}

/// Stops a row that never ends, and notes when the text does.
struct Metered<'a> {
    text: Text<'a>,
    since_row: usize,
    ended: bool,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.since_row > MAX_ROW_BYTES {
            let limit = MAX_ROW_BYTES >> 20;
            let message = format_args!("no row ends within {limit} MB; is a quote left open?");
            return Err(io::Error::other(Error::new(ErrorKind::TooLarge, message)));
        }
        let count = self.text.read(buffer)?;
        self.since_row += count;
        self.ended = count == 0;
        Ok(count)
    }
}
