//! The flags that every command that reads a table has.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use midstep_import::{Overrides, TimeUnit};

#[derive(clap::Args)]
#[group(id = "table", multiple = true)]
pub struct TableFlags {
    /// Take these lines of a table as its data, such as 5-120 or 5- [default: found from its shape]
    #[arg(long, value_name = "FROM-TO", value_parser = lines)]
    lines: Option<RangeInclusive<u64>>,
    /// The table's decimal mark; the other one sets thousands apart [default: found from its numbers]
    #[arg(long, value_name = "MARK", value_parser = decimal_marks())]
    decimal_mark: Option<char>,
}

impl TableFlags {
    /// The overrides that these flags give, with the columns that a command's own flag names.
    pub fn overrides(&self, columns: &[String]) -> Overrides {
        let mut overrides = Overrides::default();
        overrides.columns = columns.to_vec();
        (overrides.lines, overrides.decimal_mark) = (self.lines.clone(), self.decimal_mark);
        overrides
    }
}

pub fn time_units() -> impl TypedValueParser<Value = TimeUnit> {
    PossibleValuesParser::new(["s", "ms", "us", "ns"]).try_map(|name| name.parse())
}

fn decimal_marks() -> impl TypedValueParser<Value = char> {
    PossibleValuesParser::new(["point", "comma"])
        .map(|name| if name == "point" { '.' } else { ',' })
}

fn lines(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let range = text.split_once('-').and_then(|(from, to)| {
        let to = if to.trim().is_empty() { u64::MAX } else { to.trim().parse().ok()? };
        Some(from.trim().parse().ok()?..=to)
    });
    let range = range.filter(|range| *range.start() > 0 && !range.is_empty());
    range.ok_or("expected the first and the last line, counted from 1, such as 5-120 or 5-")
}
