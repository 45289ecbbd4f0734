//! A table's text, cut into records that know their lines.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::ops::RangeInclusive;

use super::MAX_ROWS;
use super::cell::{self, Kind};
use crate::text::{HEAD_BYTES, Text, read_up_to};
use crate::{Error, ErrorKind};

/// The most text from one row to the next, blank lines included.
const MAX_ROW_BYTES: usize = 4 << 20;

/// The most records that are read ahead, and the most memory that they take.
const AHEAD: usize = 1000;
const AHEAD_BYTES: usize = 8 << 20;

/// The cells of a row that is not blank.
#[derive(Default)]
pub(super) struct Record {
    cells: csv::ByteRecord,
    /// Where it starts, counted from 1.
    pub(super) line: u64,
    pub(super) after_blank: bool,
    pub(super) has_line_end: bool,
}

impl Record {
    /// One physical line, whatever quotes it leaves open.
    pub(super) fn of_line(text: &[u8], separator: u8, line: u64, after_blank: bool) -> Self {
        let mut cells = csv::ByteRecord::new();
        let text = text.strip_suffix(b"\n").unwrap_or(text);
        if text.starts_with(b"\"") || text.windows(2).any(|pair| pair == [separator, b'"']) {
            let mut reader = csv_builder(separator).buffer_capacity(256).from_reader(text);
            // Reading from memory with no fixed width cannot fail.
            let _ = reader.read_byte_record(&mut cells);
        } else {
            // Setting up a reader costs far more than this, and every line is split five ways.
            cells.extend(text.split(|&byte| byte == separator));
        }
        drop_padding(&mut cells, separator);
        Self { cells, line, after_blank, has_line_end: true }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// A cell, trimmed. Past the end of the row it is empty.
    pub(super) fn cell(&self, column: usize) -> &[u8] {
        self.cells.get(column).map_or(&[], cell::trim)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.iter().map(cell::trim)
    }

    pub(super) fn kind(&self, column: usize) -> Kind {
        Kind::of(self.cell(column))
    }

    /// How many of its cells are of a kind.
    pub(super) fn count(&self, kind: Kind) -> usize {
        self.cells().filter(|cell| Kind::of(cell) == kind).count()
    }

    pub(super) fn has_number(&self) -> bool {
        self.cells().any(|cell| Kind::of(cell) == Kind::Number)
    }

    /// Whether it starts as a comment does, unless that is a spreadsheet's error before numbers.
    pub(super) fn looks_like_comment(&self) -> bool {
        cell::opens_comment(self.cell(0)) && !(self.kind(0) == Kind::Missing && self.has_number())
    }

    fn bytes(&self) -> usize {
        self.cells.as_slice().len() + size_of::<usize>() * self.len()
    }
}

/// Text in which every line ends in `\n`, so that lines are counted as an editor counts them.
pub(super) struct Lines<'a> {
    head: Cursor<Vec<u8>>,
    rest: LineEnds<Text<'a>>,
    since_row: usize,
    ended: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: Text<'a>) -> Result<Self, Error> {
        let mut rest = LineEnds { inner: text, after_return: false };
        let head = Cursor::new(read_up_to(&mut rest, HEAD_BYTES)?);
        Ok(Self { head, rest, since_row: 0, ended: false })
    }

    pub(super) fn head(&self) -> &[u8] {
        self.head.get_ref()
    }
}

impl Read for Lines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.since_row > MAX_ROW_BYTES {
            let limit = MAX_ROW_BYTES >> 20;
            let message = format_args!("no row ends within {limit} MB; is a quote left open?");
            return Err(io::Error::other(Error::new(ErrorKind::TooLarge, message)));
        }
        let count = self.head.by_ref().chain(&mut self.rest).read(buffer)?;
        self.since_row += count;
        self.ended = count == 0;
        Ok(count)
    }
}

struct LineEnds<R> {
    inner: R,
    after_return: bool,
}

impl<R: Read> Read for LineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = match self.inner.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if !self.after_return && !buffer[..count].contains(&b'\r') {
                return Ok(count);
            }
            let mut kept = 0;
            for index in 0..count {
                let byte = buffer[index];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_return && byte == b'\n'));
                self.after_return = byte == b'\r';
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

/// A stream of records that keeps the next ones in view. At first they are a sample of the table,
/// and at last they show where it ends.
pub(super) struct Records<'a> {
    reader: csv::Reader<Lines<'a>>,
    separator: u8,
    lines_before: u64,
    wanted: RangeInclusive<u64>,
    /// How many records have been parsed, and the line on which the last ended.
    count: usize,
    last_line: u64,
    ahead: VecDeque<Record>,
    ahead_bytes: usize,
    spare: Record,
    ended: bool,
}

impl<'a> Records<'a> {
    /// The records on the `wanted` lines, from a byte of the head that has `lines_before` it.
    pub(super) fn new(
        mut lines: Lines<'a>,
        separator: u8,
        (offset, lines_before): (usize, u64),
        wanted: RangeInclusive<u64>,
    ) -> Result<Self, Error> {
        lines.head.set_position(offset as u64);
        let mut records = Self {
            reader: csv_builder(separator).buffer_capacity(64 << 10).from_reader(lines),
            separator,
            lines_before,
            wanted,
            count: 0,
            last_line: lines_before,
            ahead: VecDeque::new(),
            ahead_bytes: 0,
            spare: Record::default(),
            ended: false,
        };
        records.fill()?;
        Ok(records)
    }

    pub(super) fn ahead(&self) -> impl Iterator<Item = &Record> + Clone {
        self.ahead.iter()
    }

    /// All that is left, once the end is in view.
    pub(super) fn rest(&self) -> Option<impl Iterator<Item = &Record> + Clone> {
        self.ended.then(|| self.ahead())
    }

    pub(super) fn next(&mut self) -> Result<Option<Record>, Error> {
        let record = self.ahead.pop_front();
        self.ahead_bytes -= record.as_ref().map_or(0, Record::bytes);
        self.fill()?;
        Ok(record)
    }

    /// Takes a record back to use its memory again, unless that is a lot to hold on to.
    pub(super) fn recycle(&mut self, record: Record) {
        if record.bytes() < AHEAD_BYTES / AHEAD {
            self.spare = record;
        }
    }

    fn fill(&mut self) -> Result<(), Error> {
        while !self.ended && self.ahead.len() < AHEAD && self.ahead_bytes < AHEAD_BYTES {
            let mut record = std::mem::take(&mut self.spare);
            self.ended = !self.parse(&mut record)? || record.line > *self.wanted.end();
            if !self.ended && self.wanted.contains(&record.line) {
                self.ahead_bytes += record.bytes();
                self.ahead.push_back(record);
            }
        }
        Ok(())
    }

    /// Reads the next record that holds something, if there is one.
    fn parse(&mut self, record: &mut Record) -> Result<bool, Error> {
        let cells = &mut record.cells;
        loop {
            let from = self.lines_before + self.reader.position().line();
            let found =
                self.reader.read_byte_record(cells).map_err(|error| match error.kind() {
                    csv::ErrorKind::Io(error) => Error::from_io(error).on_line(from),
                    _ => Error::invalid(&error).on_line(from),
                })?;
            if !found {
                return Ok(false);
            }
            let ended = self.reader.get_ref().ended;
            let last = self.lines_before + self.reader.position().line() - u64::from(!ended);
            let mut line = last;
            if last > from {
                line -= cells.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64;
            }
            if ended && cells.iter().next_back().is_some_and(|cell| cell.contains(&b'\n')) {
                return Err(Error::invalid("a quote is opened and never closed").on_line(line));
            }
            drop_padding(cells, self.separator);
            // A file that was being written when the power went may end in zeros.
            if cells.as_slice().iter().all(|byte| b" \t\"\0\x1a".contains(byte)) {
                continue;
            }
            if self.count == MAX_ROWS {
                return Err(Error::too_many("the table", MAX_ROWS, "rows").on_line(line));
            }
            (record.line, record.has_line_end) = (line, !ended);
            record.after_blank = line > self.last_line + 1;
            (self.count, self.last_line) = (self.count + 1, last);
            self.reader.get_mut().since_row = 0;
            return Ok(true);
        }
    }
}

fn csv_builder(separator: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder
}

/// A run of spaces is one separator.
fn drop_padding(cells: &mut csv::ByteRecord, separator: u8) {
    if separator == b' ' {
        let words = cells.iter().flat_map(|cell| cell.split(|&byte| byte == b'\t'));
        *cells = words.filter(|word| !word.is_empty()).collect();
    }
}
