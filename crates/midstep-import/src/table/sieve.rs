//! Decides, row by row, what is data and what lies above, below or among it.
//!
//! No word is looked up. A row is a summary if its shape differs from the data's, or if it is set
//! apart in some smaller way and its numbers are the sums, means or bounds of the rows above.

use super::cell::{self, Kind};
use super::notices::{Notice, Notices};
use super::records::Record;
use super::shape::{Fit, Shape};
use super::totals::{Statistic, Totals};
use super::{Marks, Request, Writer};
use crate::text::decode;

/// The most rows of figures that a summary has.
const SUMMARY_ROWS: usize = 20;

/// How many rows must agree on their decimals before a last row with fewer is taken as cut.
const ROWS_THAT_FIX_DECIMALS: usize = 8;

#[derive(PartialEq)]
pub(super) enum Verdict {
    Take,
    Skip,
    /// Neither this row nor any below it is data.
    Stop,
}

pub(super) struct Sieve<'a> {
    shape: &'a Shape,
    marks: &'a Marks,
    names: &'a [String],
    request: &'a Request<'a>,
    pub(super) notices: Notices,
    seen: Seen,
    /// Once the end is in view, the line above which too many rows follow for a summary to start.
    first_summary_line: Option<u64>,
}

/// What the rows taken so far were like.
#[derive(Default)]
struct Seen {
    last: Option<Record>,
    totals: Totals,
    /// The rows since the last subtotal, and whether one has just been passed.
    section: Totals,
    section_is_closed: bool,
    repeated_header: Option<u64>,
    has_blanks: bool,
    has_empty_leads: bool,
    has_varied_labels: bool,
    narrowest: Option<usize>,
    /// The decimals of the last cell, and for how many rows on end it has had that many.
    decimals: (Option<usize>, usize),
    values: Vec<f64>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(
        shape: &'a Shape,
        marks: &'a Marks,
        names: &'a [String],
        request: &'a Request<'a>,
    ) -> Self {
        Self {
            shape,
            marks,
            names,
            request,
            notices: Notices::default(),
            seen: Seen::default(),
            first_summary_line: None,
        }
    }

    /// How a row fits, unless it is a comment or one that a tool writes around its data.
    pub(super) fn admit(&mut self, row: &Record) -> Option<Fit> {
        if self.shape.end < row.len()
            && row.cells().skip(self.shape.end).any(|x| cell::value_of(x).is_some())
        {
            self.notices.add(Notice::Beside, row.line);
        }
        let fit = self.fit(row);
        if fit != Fit::Aside {
            return Some(fit);
        }
        if self.repeats_header(row) {
            self.seen.repeated_header = self.seen.last.as_ref().map(|_| row.line);
        } else if self.shape.is_comment(row) {
            let is_value = |&at: &usize| match row.cell(at) {
                [b'#', rest @ ..] if row.kind(at) == Kind::Word => Kind::of(rest.trim_ascii()),
                _ => row.kind(at),
            };
            if self.request.needed.iter().map(is_value).all(Kind::is_numeric) {
                self.notices.add(Notice::Comment, row.line);
            }
        }
        None
    }

    /// Judges a row that was [admitted](Self::admit). `rest` is all that follows, if it is in view.
    pub(super) fn judge<'r>(
        &mut self,
        row: &'r Record,
        fit: Fit,
        rest: Option<impl Iterator<Item = &'r Record> + Clone>,
    ) -> Verdict {
        if let (None, Some(rest)) = (self.first_summary_line, &rest) {
            let with_numbers =
                rest.clone().filter(|row| matches!(self.fit(row), Fit::Alike | Fit::Labelled));
            let lines: Vec<_> = with_numbers.map(|row| row.line).collect();
            self.first_summary_line =
                Some(lines.iter().rev().nth(SUMMARY_ROWS).copied().unwrap_or(0));
        }
        let Some(last) = &self.seen.last else { return self.judge_first(row, fit) };
        let is_near_end = fit == Fit::Unlike || self.first_summary_line <= Some(row.line);
        if let Some(rest) = rest.filter(|_| is_near_end) {
            let rest = rest.filter(|row| self.fit(row) != Fit::Aside);
            let below = rest.clone().take(SUMMARY_ROWS).count();
            if below == 0 && self.is_cut(row) {
                self.notices.add(Notice::CutShort, row.line);
                return Verdict::Stop;
            }
            if self.is_below_table(row, rest.clone(), last) {
                let lines: Vec<_> = [row].into_iter().chain(rest).map(|row| row.line).collect();
                lines.into_iter().for_each(|line| self.notices.add(Notice::Below, line));
                return Verdict::Stop;
            }
            if below < SUMMARY_ROWS {
                let (doubt, is_apart) =
                    (self.may_be_summary(row, last, below), self.is_set_apart(row, last));
                self.seen.has_varied_labels |= is_apart;
                if doubt && fit == Fit::Alike {
                    self.notices.add(Notice::MaybeSummary, row.line);
                }
            }
        }
        if self.is_subtotal(row, fit) {
            self.seen.section_is_closed = true;
            self.notices.add(Notice::Subtotal, row.line);
            return Verdict::Skip;
        }
        self.take(row, fit)
    }

    /// Between the header and the data there may be units, a summary, or a row on which a column of
    /// differences has no value yet.
    fn judge_first(&mut self, row: &Record, fit: Fit) -> Verdict {
        let has_digit = |cell: &[u8]| decode(cell).contains(char::is_numeric);
        let is_spoilt = |&at: &usize| row.kind(at) == Kind::Word && has_digit(row.cell(at));
        let is_above = match fit {
            Fit::Unlike => !self.request.needed.iter().any(is_spoilt),
            Fit::Labelled => {
                let is_by_hand = self.request.writer == Writer::Person;
                is_by_hand && row.kind(self.shape.lead) == Kind::Word && self.labels_are_summaries()
            }
            // Dashes are the units of columns that have none.
            _ => row.len() > 1 && row.cells().all(|cell| matches!(cell, b"" | b"-")),
        };
        if is_above {
            if row.cells().any(has_digit) {
                self.notices.add(Notice::Above, row.line);
            }
            return Verdict::Skip;
        }
        self.take(row, fit)
    }

    fn take(&mut self, row: &Record, fit: Fit) -> Verdict {
        if fit == Fit::Labelled {
            self.seen.has_empty_leads |= row.kind(self.shape.lead) == Kind::Empty;
            self.notices.add(Notice::MaybeSummary, row.line);
        }
        let has_hash =
            |row: &Record| matches!(row.cell(0), [b'#', b'a'..=b'z' | b'A'..=b'Z' | 0x80.., ..]);
        if has_hash(row)
            && row.kind(0) == Kind::Word
            && !self.seen.last.as_ref().is_some_and(has_hash)
        {
            self.notices.add(Notice::MaybeComment, row.line);
        }
        if let Some(line) = self.seen.repeated_header.take() {
            self.notices.add(Notice::Joined, line);
        }
        Verdict::Take
    }

    /// Learns from a row that was taken, and hands back the one before it.
    pub(super) fn learn(&mut self, row: Record) -> Option<Record> {
        let mut values = std::mem::take(&mut self.seen.values);
        values.clear();
        values.extend(self.values(&row));
        let seen = &mut self.seen;
        if std::mem::take(&mut seen.section_is_closed) {
            seen.section = Totals::default();
        }
        seen.totals.add(&values);
        seen.section.add(&values);
        seen.values = values;
        seen.has_blanks |= row.after_blank && seen.last.is_some();
        seen.narrowest = Some(row.len().min(seen.narrowest.unwrap_or(self.shape.end)));
        let decimals = last_decimals(&row);
        seen.decimals =
            (decimals, if decimals == seen.decimals.0 { seen.decimals.1 + 1 } else { 1 });
        seen.last.replace(row)
    }

    fn fit(&self, row: &Record) -> Fit {
        let closes = |text: &str| row.cell(0).eq_ignore_ascii_case(text.as_bytes());
        if self.repeats_header(row) || self.request.closing_row.is_some_and(closes) {
            return Fit::Aside;
        }
        match self.shape.fit(row, self.request.needed) {
            Fit::Labelled if self.seen.has_empty_leads && row.cell(self.shape.lead).is_empty() => {
                Fit::Alike
            }
            fit => fit,
        }
    }

    fn repeats_header(&self, row: &Record) -> bool {
        let mut names = self.names.iter().take(self.shape.end).enumerate();
        !self.names.is_empty() && names.all(|(at, name)| name.as_bytes() == row.cell(at))
    }

    /// A labelled time is a figure such as a percentile, but a labelled point may be a place.
    fn labels_are_summaries(&self) -> bool {
        self.request.needed.len() == 1
    }

    fn values(&self, row: &Record) -> impl Iterator<Item = f64> {
        self.request.needed.iter().map(|&at| self.marks.peek(row, at))
    }

    fn is_set_apart(&self, row: &Record, last: &Record) -> bool {
        // A tool's own words, such as the name of a process, change from row to row.
        self.request.writer == Writer::Person
            && self.shape.is_set_apart(row, last, self.request.needed)
    }

    /// Whether `first` and all the `rest` lie below the table.
    fn is_below_table<'r>(
        &self,
        first: &'r Record,
        rest: impl Iterator<Item = &'r Record> + Clone,
        last: &Record,
    ) -> bool {
        let Seen { totals, has_blanks, has_varied_labels, .. } = &self.seen;
        let is_heading = !first.has_number() && (first.after_blank || first.count(Kind::Word) > 1);
        if is_heading && rest.clone().nth(totals.rows).is_none() {
            return true;
        }
        // The rows whose shape does not settle it must be figures of the rows above.
        let with_numbers =
            [first].into_iter().chain(rest).filter(|row| self.fit(row) != Fit::Unlike);
        let mut rows: Vec<_> = with_numbers.take(SUMMARY_ROWS + 1).collect();
        if rows.len() > SUMMARY_ROWS {
            return false;
        }
        rows.retain(|row| self.fit(row) == Fit::Alike || !self.labels_are_summaries());
        let values: Vec<Vec<f64>> = rows.iter().map(|row| self.values(row).collect()).collect();
        let figures: Vec<_> = values.iter().map(|values| totals.statistic(values)).collect();
        let has = |figure| figures.contains(&Some(figure));
        let distinct = (0..figures.len())
            .filter(|&at| figures[at].is_some() && !figures[..at].contains(&figures[at]));
        let adds_up = 2 * distinct.count() > figures.len()
            && (has(Statistic::Sum)
                || has(Statistic::Mean)
                || has(Statistic::Least) && has(Statistic::Greatest));
        match rows.first() {
            None => true,
            Some(row) if row.line != first.line => adds_up,
            Some(_) => {
                let is_next_point = *has_varied_labels && totals.steps_on(&values[0]);
                let is_apart = self.fit(first) == Fit::Labelled
                    || (self.is_set_apart(first, last) && !is_next_point)
                    || (first.after_blank
                        && !has_blanks
                        && totals.varies()
                        && !totals.steps_on(&values[0]))
                    || values.iter().any(|values| totals.is_plain_sum(values));
                adds_up && is_apart && figures[0].is_some()
            }
        }
    }

    /// Whether one of the last rows is a figure of those above, which could also be by chance.
    fn may_be_summary(&self, row: &Record, last: &Record, rows_below: usize) -> bool {
        let (totals, values) = (&self.seen.totals, self.values(row).collect::<Vec<_>>());
        let is_last_of_many = rows_below == 0 && totals.rows >= 4;
        let is_apart = self.is_set_apart(row, last);
        // A median or a percentile cannot be checked, but it is the only row with its label.
        let stands_out = is_apart
            && row.count(Kind::Word) > 0
            && is_last_of_many
            && !self.seen.has_varied_labels
            && self.labels_are_summaries();
        stands_out
            || !totals.returns(&values)
                && match totals.statistic(&values) {
                    Some(Statistic::Sum) => {
                        is_apart || is_last_of_many || (row.after_blank && !self.seen.has_blanks)
                    }
                    Some(Statistic::Mean) => is_apart || (is_last_of_many && values.len() > 1),
                    Some(_) => is_apart && rows_below == 0,
                    None => false,
                }
    }

    fn is_subtotal(&self, row: &Record, fit: Fit) -> bool {
        let (section, values) = (&self.seen.section, || self.values(row).collect::<Vec<_>>());
        match (fit, &self.seen.last) {
            (Fit::Labelled, ..) if row.cell(self.shape.lead).is_empty() => {
                section.statistic(&values()) == Some(Statistic::Sum)
            }
            (Fit::Labelled, ..) => section.statistic(&values()).is_some(),
            (Fit::Alike, Some(last))
                if self.request.writer == Writer::Person && self.shape.lead > 0 =>
            {
                section.is_plain_sum(&values()) && self.is_set_apart(row, last)
            }
            _ => false,
        }
    }

    /// Whether the last row stops short, as when a program is ended while it writes.
    fn is_cut(&self, row: &Record) -> bool {
        let Seen { narrowest, decimals: (decimals, on_end), totals, .. } = &self.seen;
        let is_regular = self.request.writer != Writer::Person;
        let is_narrow = narrowest.is_some_and(|cells| row.len() < cells);
        let stops_in_number = *on_end >= ROWS_THAT_FIX_DECIMALS.max(totals.rows - 1)
            && last_decimals(row).zip(*decimals).is_some_and(|(its, usual)| its < usual);
        let stops_at_cell = row.cell(row.len() - 1).is_empty() && row.len() == self.request.cells;
        match row.has_line_end {
            true => is_narrow && is_regular,
            false => is_narrow || stops_at_cell || (stops_in_number && is_regular),
        }
    }
}

/// How many digits follow the decimal mark in a row's last cell, if that is a plain number.
fn last_decimals(row: &Record) -> Option<usize> {
    let cell = row.cell(row.len() - 1);
    let digits = cell.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    match cell[..cell.len() - digits] {
        [.., b'.' | b','] => Some(digits),
        [] | [b'-'] => Some(0),
        _ => None,
    }
}
