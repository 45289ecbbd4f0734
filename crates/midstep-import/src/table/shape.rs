//! What a table's rows have in common, and how one row fits that.

use super::cell::{self, Kind};
use super::records::Record;

/// Columns past this can be read, but say nothing of the shape.
const COLUMNS_WATCHED: usize = 1024;

/// The lead is found in this many rows, which is before a summary can outnumber the data.
const FIRST_ROWS: usize = 10;

pub(super) struct Shape {
    /// The first column of numbers. A summary row has its label there, or nothing.
    pub(super) lead: usize,
    /// The columns in which most rows have a number.
    pub(super) numeric: Vec<usize>,
    /// The first column that lies beside the table.
    pub(super) end: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    Alike,
    /// It has the numbers that are needed, but a word or nothing in the lead.
    Labelled,
    /// It lacks numbers that are needed.
    Unlike,
    /// A comment, or a row with nothing in the table's columns.
    Aside,
}

impl Shape {
    /// The shape of a table from its first records. It takes in the columns that are `known`.
    pub(super) fn of<'a>(
        records: impl Iterator<Item = &'a Record> + Clone,
        names: &[String],
        known: &[usize],
    ) -> Self {
        let [first_known, last_known] =
            [known.iter().min(), known.iter().max()].map(|at| at.copied().unwrap_or(0));
        let first_rows = |comments: bool| {
            let rows = records.clone().filter(|row| comments || !row.looks_like_comment());
            rows.filter(|row| row.has_number()).take(FIRST_ROWS).collect::<Vec<_>>()
        };
        let (plain_rows, all_rows) = (first_rows(false), first_rows(true));
        // What stands left of an empty column, before a column that is known, is a note.
        let is_blank = |at: &usize| {
            names.get(*at).is_none_or(String::is_empty)
                && all_rows.iter().all(|row| row.cell(*at).is_empty())
        };
        let left = (0..first_known.min(COLUMNS_WATCHED)).rfind(is_blank).unwrap_or(0);
        let lead_in = |rows: &[&Record], on_end: usize| {
            let all_numbers =
                |rows: &[&Record], at| rows.iter().all(|x| x.kind(at) == Kind::Number);
            (left..widest(rows)).find(|&at| rows.windows(on_end).any(|rows| all_numbers(rows, at)))
        };
        let lead = (lead_in(&plain_rows, 2))
            .or_else(|| lead_in(&plain_rows, 1))
            .or_else(|| lead_in(&all_rows, 1));
        let mut shape = Self { lead: lead.unwrap_or(0), numeric: Vec::new(), end: usize::MAX };

        let rows: Vec<_> = shape.sample(records).collect();
        let width = widest(&rows);
        let count = |at, kind| rows.iter().filter(|row| row.kind(at) == kind).count();
        // An empty column ends the table, unless its numbers go on in every row.
        let is_gap = |at: usize| {
            names.get(at).is_none_or(String::is_empty)
                && count(at, Kind::Empty) == rows.len()
                && count(at + 1, Kind::Number) < rows.len()
        };
        shape.end =
            (shape.lead.max(last_known)..width).find(|&at| is_gap(at)).unwrap_or(usize::MAX);
        shape.numeric = (shape.lead..width.min(shape.end)).collect();
        shape.numeric.retain(|&at| {
            let numbers = count(at, Kind::Number);
            numbers > 0 && 2 * (numbers + count(at, Kind::Missing)) > rows.len()
        });
        shape
    }

    /// The records that are surely rows of the table, up to the first row of text below them.
    pub(super) fn sample<'a>(
        &self,
        records: impl Iterator<Item = &'a Record>,
    ) -> impl Iterator<Item = &'a Record> {
        let has_lead = |row: &&Record| self.has_lead(row);
        let rows =
            records.filter(|row| !self.is_comment(row)).skip_while(move |row| !has_lead(row));
        rows.take_while(|row| row.has_number() || row.count(Kind::Word) < 2).filter(has_lead)
    }

    /// A dash in the lead stands for a number, unless the row is one of words, such as `-,ms`.
    fn has_lead(&self, row: &Record) -> bool {
        match row.kind(self.lead) {
            Kind::Missing => row.has_number() || row.count(Kind::Word) == 0,
            kind => kind == Kind::Number,
        }
    }

    /// In a column of names, one may start with `#`. A space after it makes the row a comment.
    pub(super) fn is_comment(&self, row: &Record) -> bool {
        let is_name = || {
            matches!(row.cell(0), [b'#', next, ..] if *next != b' ')
                && self.lead > 0
                && row.kind(self.lead) == Kind::Number
        };
        row.looks_like_comment() && !is_name()
    }

    pub(super) fn fit(&self, row: &Record, needed: &[usize]) -> Fit {
        if self.is_comment(row) || row.cells().take(self.end).all(<[u8]>::is_empty) {
            Fit::Aside
        } else if needed.iter().any(|&at| row.cell(at).is_empty()) {
            Fit::Unlike
        } else if self.has_lead(row) {
            Fit::Alike
        } else if needed.iter().all(|&at| row.kind(at) == Kind::Number) {
            Fit::Labelled
        } else {
            Fit::Unlike
        }
    }

    /// Whether a row's other cells are of another pattern than those of the row before: `Total`
    /// after `p7`, but not `p8`. A row that carries on the count in the lead is never so.
    pub(super) fn is_set_apart(&self, row: &Record, before: &Record, needed: &[usize]) -> bool {
        let lead = |row: &Record| cell::value_of(row.cell(self.lead));
        let counts_on = !needed.contains(&self.lead)
            && lead(row).zip(lead(before)).is_some_and(|(now, before)| now == before + 1.0);
        let pattern = |row: &Record, at| {
            let mut word = crate::text::decode(row.cell(at)).replace(char::is_numeric, "");
            match row.kind(at) {
                Kind::Word if word.chars().count() < 2 => word = "a".into(),
                Kind::Number | Kind::Missing => word = "0".into(),
                _ => {}
            }
            word
        };
        let width = row.len().max(before.len()).min(self.end).min(COLUMNS_WATCHED);
        !counts_on && (0..width).any(|at| pattern(row, at) != pattern(before, at))
    }
}

fn widest(rows: &[&Record]) -> usize {
    rows.iter().map(|row| row.len()).max().unwrap_or(0).min(COLUMNS_WATCHED)
}
