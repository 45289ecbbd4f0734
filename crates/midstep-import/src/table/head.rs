//! Finds where a table starts: its separator, its header and its first row.
//!
//! A header that the reader knows, with numbers under it, settles that. Otherwise the table is the
//! largest block of numbers, and its header is the row above.

use std::cmp::Reverse;
use std::ops::Range;

use super::Search;
use super::cell::{self, Kind, name_key};
use super::records::Record;
use super::series::counts_up;
use super::unit::TimeUnit;
use crate::error::quoted;
use crate::text::decode;
use crate::{Error, ErrorKind};

/// In order of preference. The last two come last because they may also stand inside a number.
const SEPARATORS: [u8; 5] = *b"\t;|, ";

/// The table must start within this many lines that are not blank.
const LINES_SEARCHED: usize = 1000;

pub(super) struct Start {
    pub(super) separator: u8,
    /// The header's line and its names.
    pub(super) header: Option<(u64, Vec<String>)>,
    /// The byte of the text at which the rows begin, and the lines before it.
    pub(super) place: (usize, u64),
    /// The lines above that hold numbers.
    pub(super) numbers_above: Vec<u64>,
}

/// The first lines that are not blank, split at one separator.
struct Split<'a> {
    separator: u8,
    rows: Vec<Record>,
    lines: &'a [Line<'a>],
}

struct Line<'a> {
    number: u64,
    offset: usize,
    text: &'a [u8],
}

/// One place where the table may be. The numbers are indices of [`Split::rows`].
struct Candidate<'a> {
    split: &'a Split<'a>,
    header: Option<usize>,
    rows: Range<usize>,
    /// How many of the rows bear it out.
    evidence: usize,
}

pub(super) fn find(head: &[u8], search: &Search) -> Result<Start, Error> {
    let mut end = 0;
    let lines = (1..).zip(head.split_inclusive(|&byte| byte == b'\n')).map(|(number, text)| {
        end += text.len();
        Line { number, offset: end - text.len(), text }
    });
    let has_content = |line: &Line| line.text.iter().any(|byte| !b"\t;|, \"\n".contains(byte));
    let lines: Vec<_> = lines.filter(has_content).take(LINES_SEARCHED).collect();
    let splits = SEPARATORS.map(|separator| Split::new(&lines, separator));

    let mut found = best(&splits, search);
    if search.may_be_one_column && found.as_ref().is_some_and(Candidate::splits_numbers) {
        found = best(&splits[..3], search);
    }
    found.map(Candidate::start).ok_or_else(|| {
        let first = splits[3].rows.iter().find(|row| !row.looks_like_comment());
        let text = first.map_or("only comments".to_owned(), |row| listed(&splits[3].names(row)));
        let message = format_args!("unknown format: found {text}; expected {}", search.expected);
        Error::new(ErrorKind::UnknownFormat, message).on_line(first.map_or(1, |row| row.line))
    })
}

/// A row's cells as a message lists them.
pub(super) fn listed(names: &[String]) -> String {
    let filled: Vec<_> = names.iter().map(String::as_str).filter(|x| !x.is_empty()).collect();
    quoted(&filled.join(", "))
}

fn best<'a>(splits: &'a [Split<'a>], search: &Search) -> Option<Candidate<'a>> {
    let named = by_name(splits, search);
    if named.as_ref().is_some_and(|named| named.evidence >= 2) {
        return named;
    }
    // Rows that all start with # are data if there is nothing else.
    let shaped = by_shape(splits, search, false).or_else(|| by_shape(splits, search, true));
    match (named, shaped) {
        (Some(named), Some(shaped)) if shaped.evidence < 2 || shaped.header.is_none() => {
            Some(named)
        }
        (named, shaped) => shaped.or(named),
    }
}

/// The known header with the most rows of numbers under it. A title may use the same words.
fn by_name<'a>(splits: &'a [Split<'a>], search: &Search) -> Option<Candidate<'a>> {
    let mut headers: Vec<Candidate> = Vec::new();
    for (at, line) in splits[0].lines.iter().enumerate() {
        // Most lines are plainly data, and looking for names in them would take most of the time.
        if line.text.iter().filter(|byte| byte.is_ascii_digit()).count() > 20 + line.text.len() / 8
        {
            continue;
        }
        let readings = splits.iter().rev().filter_map(|split| split.under_header(at, search));
        let merit = |Candidate { split, evidence, .. }: &Candidate| {
            (*evidence > 0, split.separator != b' ', split.rows[at].count(Kind::Word), *evidence)
        };
        let Some(found) = readings.max_by_key(merit) else {
            continue;
        };
        let follows_header = headers.last().is_some_and(|above| above.rows.start == at);
        if !(follows_header && gives_units(&found.split.rows[at])) {
            headers.push(found);
        }
    }
    // The same header again, as in files that were joined, does not start another table.
    let text = |found: &Candidate<'a>| found.split.lines[found.rows.start - 1].text.trim_ascii();
    headers.dedup_by(|again, first| {
        let is_repeat = text(again) == text(first);
        first.evidence += if is_repeat { again.evidence } else { 0 };
        is_repeat
    });
    let header_row = |found: &Candidate<'a>| &found.split.rows[found.rows.start - 1];
    match &search.overrides.lines {
        Some(lines) => {
            let mut above = headers.into_iter().filter(|x| header_row(x).line <= *lines.start());
            above.rfind(|found| found.evidence > 0)
        }
        None => {
            headers.into_iter().max_by_key(|x| (x.evidence, !header_row(x).looks_like_comment()))
        }
    }
}

/// Whether a row under a header could be its units: `-,ms`.
fn gives_units(row: &Record) -> bool {
    let is_unit = |key: String| key.is_empty() || TimeUnit::spelled(&key).is_some();
    row.cells().all(|cell| is_unit(name_key(&decode(cell))))
}

/// The run of rows with the most numbers, of which the first is in the same column in each.
fn by_shape<'a>(splits: &'a [Split<'a>], search: &Search, hashes: bool) -> Option<Candidate<'a>> {
    let mut runs = Vec::new();
    for (rank, split) in splits.iter().enumerate() {
        let rows = split.rows.iter().enumerate().filter(|(_, row)| match row.cell(0) {
            [b'#', next, ..] if hashes => *next != b' ',
            _ => !row.looks_like_comment(),
        });
        let blocks: Vec<_> = rows.map(|(at, _)| (at, block(&splits[..=rank], at))).collect();
        let first_column = |block: &Option<Range<usize>>| block.as_ref().map(|block| block.start);
        for run in blocks.chunk_by(|a, b| first_column(&a.1) == first_column(&b.1)) {
            let Some(columns) = run[0].1.clone() else { continue };
            let numbers: usize = run.iter().flat_map(|row| &row.1).map(Range::len).sum();
            let rows = run[0].0..run[run.len() - 1].0 + 1;
            let is_wanted = search.overrides.lines.as_ref().is_some_and(|lines| {
                split.rows[rows.start].line <= *lines.end()
                    && split.rows[rows.end - 1].line >= *lines.start()
            });
            let found = Candidate { split, header: None, rows, evidence: run.len() };
            runs.push((Reverse((is_wanted, numbers)), found, columns));
        }
    }
    let (_, found, columns) = runs.into_iter().min_by_key(|run| run.0)?;
    Some(found.extended_upwards(columns))
}

/// The first columns on end in which a row has numbers, as the last of `splits` has it.
fn block(splits: &[Split], at: usize) -> Option<Range<usize>> {
    let (split, preferred) = splits.split_last()?;
    let row = &split.rows[at];
    let numbers = row.count(Kind::Number);
    // Commas and spaces are found in numbers and sentences too.
    let is_split_better =
        |other: &Split| other.rows[at].len() > 1 && other.rows[at].count(Kind::Number) >= numbers;
    if (numbers == 0 && row.len() > 1)
        || (split.separator == b' ' && row.count(Kind::Word) > 0)
        || (b", ".contains(&split.separator) && preferred.iter().any(is_split_better))
    {
        return None;
    }
    let start = (0..row.len()).find(|&column| row.kind(column).is_numeric())?;
    Some(start..(start..).find(|&column| !row.kind(column).is_numeric())?)
}

impl<'a> Split<'a> {
    fn new(lines: &'a [Line<'a>], separator: u8) -> Self {
        let mut last = 0;
        let rows = lines.iter().map(|line| {
            let after_blank = line.number > std::mem::replace(&mut last, line.number) + 1;
            Record::of_line(line.text, separator, line.number, after_blank)
        });
        Self { separator, rows: rows.collect(), lines }
    }

    fn names(&self, row: &Record) -> Vec<String> {
        // A figure after an empty cell is in a note beside the table.
        let figure = (0..row.len()).find(|&at| row.kind(at) == Kind::Number);
        let gap = figure.and_then(|figure| (1..figure).rfind(|&at| row.cell(at).is_empty()));
        let names =
            row.cells().take(gap.unwrap_or(usize::MAX)).map(|cell| decode(cell).into_owned());
        // Between spaces, the # of a header that is written as a comment is no column.
        names.filter(|name| self.separator != b' ' || !name_key(name).is_empty()).collect()
    }

    /// The rows under a line, if the reader knows it for a header.
    fn under_header(&'a self, at: usize, search: &Search) -> Option<Candidate<'a>> {
        let header = &self.rows[at];
        let first = header.cells().find(|cell| !cell.is_empty())?;
        if Kind::of(first) == Kind::Number {
            return None;
        }
        let names = self.names(header);
        let columns = search.columns_in(&names)?;
        // "Frame time,16.7" gives a figure, and heads nothing.
        if header.kind(columns[0].saturating_add(1)) == Kind::Number {
            return None;
        }
        let is_data = |row: &Record| columns.iter().all(|&at| row.kind(at) == Kind::Number);
        let is_text = |row: &Record| {
            !row.looks_like_comment()
                && columns.iter().any(|&at| row.kind(at) == Kind::Word)
                && (0..=columns[0]).all(|at| row.kind(at) != Kind::Number)
        };
        // One row of text may come first, to give the units.
        let units = self
            .rows
            .get(at + 1)
            .filter(|row| is_text(row) && row.count(Kind::Word) <= header.count(Kind::Word));
        let first = at + 1 + usize::from(units.is_some());
        let count = self.rows[first..].iter().take_while(|row| !is_text(row)).count();
        let mut data = self.rows[first..first + count].iter().filter(|row| is_data(row));
        // Any sentence splits at spaces, so the row below must bear the reading out.
        if self.separator == b' ' && data.clone().next()?.len() != names.len() {
            return None;
        }
        let (rows, evidence) = (at + 1..first + count, data.by_ref().count());
        Some(Candidate { split: self, header: Some(at), rows, evidence })
    }
}

impl Candidate<'_> {
    /// Takes in the rows that a spoilt one has cut off from a run, and then the header.
    fn extended_upwards(mut self, columns: Range<usize>) -> Self {
        let rows = &self.split.rows;
        let has_none = |row: &Record| !columns.clone().any(|at| row.kind(at).is_numeric());
        let starts_alike = |row: &Record| {
            (0..row.len()).position(|at| row.kind(at).is_numeric()) == Some(columns.start)
        };
        for at in (0..self.rows.start).rev() {
            let row = &rows[at];
            let is_header = has_none(row) && row.count(Kind::Word) > 1;
            if row.looks_like_comment() {
                // Whether it is a comment after all is decided with the other rows.
                let is_next = at + 1 == self.rows.start && row.cell(0).starts_with(b"#");
                self.rows.start -= usize::from(is_next && columns.start > 0 && starts_alike(row));
            } else if starts_alike(row) {
                self.rows.start = at;
            } else if is_header || row.after_blank || rows[at + 1].after_blank {
                break;
            }
        }
        let above = rows[..self.rows.start].iter().rposition(|row| !row.looks_like_comment());
        self.header = above.filter(|&at| {
            let row = &rows[at];
            // One cell at the left of several columns is a title.
            let is_title = columns.end > 1 && (1..columns.end).all(|at| row.cell(at).is_empty());
            has_none(row) && !is_title
        });
        self
    }

    /// Whether its separator only cuts the numbers of one column in two, as in `16,5`.
    fn splits_numbers(&self) -> bool {
        let Split { separator, rows, lines } = self.split;
        let pieces = |at: usize| lines[at].text.split(|byte| SEPARATORS[..3].contains(byte));
        let data = self.rows.clone().filter(|&at| rows[at].kind(0) == Kind::Number);
        let firsts: Vec<_> =
            data.clone().filter_map(|at| cell::value_of(rows[at].cell(0))).collect();
        // A heading may give its unit after a comma: "Frame time, ms".
        let is_one_name = |at: usize| {
            let has_unit = || TimeUnit::spelled(&name_key(&decode(rows[at].cell(1)))).is_some();
            rows[at].count(Kind::Word) < 2
                || pieces(at).count() > 1
                || *separator == b' ' && rows[at].len() != 2
                || has_unit() && lines[at].text.windows(2).any(|pair| pair == b", ")
        };
        b", ".contains(separator)
            && self.header.is_none_or(is_one_name)
            && !firsts.is_empty()
            && !(counts_up(&firsts) && (firsts[0] <= 1.0 || firsts.len() >= 8))
            && data.into_iter().all(|at| {
                pieces(at).next().is_some_and(|whole| Kind::of(whole.trim_ascii()) == Kind::Number)
            })
    }

    fn start(self) -> Start {
        let Split { separator, rows, lines } = self.split;
        let top = &lines[self.header.unwrap_or(self.rows.start)];
        let above = rows.iter().take_while(|row| row.line < top.number);
        let above = above.filter(|row| row.has_number() && !row.looks_like_comment());
        Start {
            separator: *separator,
            header: self.header.map(|at| (top.number, self.split.names(&rows[at]))),
            place: match self.header {
                Some(_) => (top.offset + top.text.len(), top.number),
                None => (top.offset, top.number - 1),
            },
            numbers_above: above.map(|row| row.line).collect(),
        }
    }
}
