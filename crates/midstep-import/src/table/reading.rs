//! What a result says about the part of the file that it came from.

use std::fmt;
use std::ops::RangeInclusive;

use super::TimeUnit;
use crate::error::quoted;

/// Which columns, unit and lines of a file were read.
///
/// It prints as a phrase, such as `column "frametime" in ms, lines 2 to 5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(crate) columns: Vec<String>,
    pub(crate) unit: Option<TimeUnit>,
    pub(crate) lines: Option<RangeInclusive<u64>>,
}

impl Reading {
    /// Each column's name or, if it has none, its number from 1. The names are the file's own text:
    /// escape them for wherever they are shown.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The unit in which the times were taken. Waypoints have none.
    pub fn unit(&self) -> Option<TimeUnit> {
        self.unit
    }

    /// The lines of the first and the last row that were read, counted from 1. JSON has none.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        self.lines.clone()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |name: &String| name.parse::<usize>().map_or(quoted(name), |n| n.to_string());
        let names: Vec<_> = self.columns.iter().map(shown).collect();
        write!(f, "column{} {}", if names.len() == 1 { "" } else { "s" }, names.join(", "))?;
        if let Some(unit) = self.unit {
            write!(f, " in {unit}")?;
        }
        match &self.lines {
            Some(lines) => write!(f, ", lines {} to {}", lines.start(), lines.end()),
            None => Ok(()),
        }
    }
}
