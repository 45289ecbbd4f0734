//! Finds rows in which a comma inside a number has split it into two cells.

use super::cell::{self, Kind, Mark};
use super::records::Record;
use crate::Error;

/// Watches the first column after the header's numbers, into which such a row spills.
pub(super) struct Spill {
    column: usize,
    /// How many cells the header has, and how many up to its last name.
    cells: usize,
    named: usize,
    last_needed: usize,
    /// Whether a comma could be a decimal mark, and not only one for thousands.
    decimal_commas: bool,
}

impl Spill {
    /// `None` if the table has a column of numbers there that merely lacks a name.
    pub(super) fn watch<'a>(
        names: &[String],
        numeric: &[usize],
        last_needed: usize,
        decimal_commas: bool,
        mut sample: impl Iterator<Item = &'a Record>,
    ) -> Option<Self> {
        let named = names.iter().rposition(|name| !name.is_empty())? + 1;
        let last_number = numeric.iter().copied().rfind(|&at| at < named)?.max(last_needed);
        let spill = Self {
            column: last_number + 1,
            cells: names.len(),
            named,
            last_needed,
            decimal_commas,
        };
        let is_real = numeric.contains(&spill.column)
            && sample.any(|row| spill.reaches(row) && !spill.may_be_split(row));
        (!is_real).then_some(spill)
    }

    pub(super) fn check(&self, row: &Record) -> Result<(), Error> {
        if !(self.reaches(row) && self.may_be_split(row)) {
            return Ok(());
        }
        let (cells, named) = (row.len(), self.named);
        Err(Error::invalid(format_args!(
            "the row has {cells} cells and the header {named}, as if a comma for decimals or \
             thousands had split a number; quote such numbers or separate the columns with \
             semicolons, or else name every column"
        ))
        .on_line(row.line))
    }

    fn reaches(&self, row: &Record) -> bool {
        (self.column >= self.named || row.len() > self.cells)
            && row.kind(self.column) == Kind::Number
    }

    fn may_be_split(&self, row: &Record) -> bool {
        let splits_thousands = |at: usize| {
            let whole = row.cell(at + 1).split(|&byte| byte == b'.').next();
            cell::leads_thousands(row.cell(at)) && whole.is_some_and(cell::is_three_digits)
        };
        let has_mark = |cell| cell::parse(cell).is_some_and(|number| number.1 != Mark::None);
        (0..=self.last_needed).any(splits_thousands)
            || (self.decimal_commas && !row.cells().any(has_mark))
    }
}
