//! One row of data, and the errors that name its cells.

use std::fmt;

use super::marks::Marks;
use super::records::Record;
use crate::Error;
use crate::error::quoted;
use crate::text::decode;

pub(crate) struct Row<'a> {
    pub(super) record: &'a Record,
    pub(super) names: &'a [String],
    pub(super) marks: &'a Marks,
}

impl Row<'_> {
    #[cfg(feature = "capture")]
    pub(crate) fn line(&self) -> u64 {
        self.record.line
    }

    /// A cell, trimmed. Past the end of the row it is empty.
    pub(crate) fn cell(&self, column: usize) -> &[u8] {
        self.record.cell(column)
    }

    /// Refuses a row of fewer than `cells` cells.
    #[cfg(feature = "capture")]
    pub(crate) fn require(&self, cells: usize) -> Result<(), Error> {
        match self.record.len() < cells {
            true => Err(self.refuse(cells - 1, "the row is cut short")),
            false => Ok(()),
        }
    }

    /// A cell that must hold a finite number.
    pub(crate) fn number(&self, column: usize) -> Result<f64, Error> {
        match self.marks.value(self.record, column) {
            Ok(value) if value.is_finite() => Ok(value),
            Ok(_) => Err(self.refuse(column, "expected a finite number")),
            Err(reason) => Err(self.refuse(column, reason)),
        }
    }

    /// The value of a cell that need not hold a number, or NaN.
    pub(crate) fn peek(&self, column: usize) -> f64 {
        self.marks.peek(self.record, column)
    }

    /// An error that names this line, a column and what it holds.
    #[cold]
    pub(crate) fn refuse(&self, column: usize, reason: impl fmt::Display) -> Error {
        let name = super::name_of(self.names, column).map_or((column + 1).to_string(), quoted);
        let content = match self.cell(column) {
            [] if column >= self.record.len() => "missing".to_owned(),
            [] => "empty".to_owned(),
            cell => quoted(&decode(cell)),
        };
        Error::invalid(format_args!("column {name} is {content}: {reason}"))
            .on_line(self.record.line)
    }
}
