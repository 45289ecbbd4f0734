//! One row of a table, and the errors that name its cells.

use std::cell::Cell;
use std::fmt;

use super::{layout, number};
use crate::Error;
use crate::error::quoted;
use crate::text::decode;

/// A row that is neither blank nor a comment.
pub(crate) struct Row<'a> {
    pub(super) record: &'a csv::ByteRecord,
    pub(super) line: u64,
    pub(super) names: &'a [String],
    /// The table's decimal mark, and the line that first used it.
    pub(super) decimal_mark: &'a Cell<Option<(u8, u64)>>,
}

impl Row<'_> {
    #[cfg(feature = "capture")]
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// A cell, trimmed. Past the end of the row it is empty.
    pub(crate) fn cell(&self, column: usize) -> &[u8] {
        self.record.get(column).map_or(&[], layout::trim)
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
        let Some((value, mark)) = number::parse(self.cell(column)) else {
            return Err(self.refuse(column, "expected a number"));
        };
        if !value.is_finite() {
            return Err(self.refuse(column, "expected a finite number"));
        }
        match (mark, self.decimal_mark.get()) {
            (Some(mark), None) => self.decimal_mark.set(Some((mark, self.line))),
            // Beside 16.5, the cell 1,250 is either of two numbers.
            (Some(mark), Some((first, line))) if mark != first => {
                let first = if first == b'.' { "point" } else { "comma" };
                let reason = format_args!(
                    "line {line} has a decimal {first}; use one decimal mark, and none for thousands"
                );
                return Err(self.refuse(column, reason));
            }
            _ => {}
        }
        Ok(value)
    }

    /// An error that names this line, a column and what it holds.
    #[cold]
    pub(crate) fn refuse(&self, column: usize, reason: impl fmt::Display) -> Error {
        let name = match self.names.get(column).map(|name| name.trim_start_matches(['#', ' '])) {
            Some(name) if !name.is_empty() => format!("column {}", quoted(name)),
            _ => format!("column {}", column + 1),
        };
        let content = match self.cell(column) {
            [] if column >= self.record.len() => "missing".to_owned(),
            [] => "empty".to_owned(),
            cell => quoted(&decode(cell)),
        };
        Error::invalid(format_args!("{name} is {content}: {reason}")).on_line(self.line)
    }
}
