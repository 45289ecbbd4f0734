//! A network trace: when each packet was sent, and when it arrived.

use std::io::Read;

use crate::table::{self, Request, Search, Table, Writer, name_key};
use crate::text::Text;
use crate::{Error, Overrides, Reading, TimeUnit};

/// The packets of a network trace, in the file's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrivals {
    packets: Vec<(f64, Option<f64>)>,
    reading: Reading,
    warnings: Vec<String>,
}

impl Arrivals {
    /// When each packet was sent and when it arrived, in ms, with `None` for one that was lost.
    /// There are at least two, and all times are finite.
    pub fn packets(&self) -> &[(f64, Option<f64>)] {
        &self.packets
    }

    /// The columns, unit and lines that were read.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// What was left out or is in doubt; one line each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Reads a table with the columns `sent_ms` and `arrived_ms`. An empty arrival is a lost packet.
///
/// The names may give another unit, as `sent_us` does.
///
/// ```
/// let trace = midstep_import::read_arrivals("sent_ms,arrived_ms\n0,15.5\n50,\n".as_bytes())?;
/// assert_eq!(trace.packets(), [(0.0, Some(15.5)), (50.0, None)]);
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the columns are not found, a time is not a finite number, or there are fewer than two packets
/// or over ten million.
pub fn read_arrivals(input: impl Read) -> Result<Arrivals, Error> {
    read_arrivals_with(input, &Overrides::default())
}

/// As [`read_arrivals`], with what you know of the file in place of its guesses.
///
/// # Errors
/// As [`read_arrivals`], and if the overrides do not fit the file.
pub fn read_arrivals_with(input: impl Read, overrides: &Overrides) -> Result<Arrivals, Error> {
    let search = Search {
        recognise: |names| named_columns(names).map(|columns| columns[..1].to_vec()),
        may_be_one_column: false,
        expected: "a header that names sent_ms and arrived_ms",
        overrides,
    };
    let table = Table::open(Text::new(input)?, &search)?;
    let columns = table.given_columns(&[2])?.or_else(|| named_columns(table.names()));
    let Some(&[sent, arrived]) = columns.as_deref() else { return Err(table.unknown("--columns")) };
    let [unit, arrival_unit] = [sent, arrived].map(|column| {
        let named = || TimeUnit::named_in(&table.heading(column));
        overrides.unit.or_else(named).unwrap_or(TimeUnit::Milliseconds)
    });
    let titles = [sent, arrived].map(|column| table.title(column));
    let (mut packets, mut warnings) = (Vec::new(), Vec::new());
    let reading = table.read(&Request::new(&[sent], Writer::Person), &mut warnings, |row| {
        let ms = |column, unit: TimeUnit| match row.number(column)? * unit.ms() {
            ms if ms.is_finite() => Ok(ms),
            _ => Err(row.refuse(column, "the time is too large")),
        };
        let arrival = (!table::is_absent(row.cell(arrived))).then(|| ms(arrived, arrival_unit));
        table::push(&mut packets, (ms(sent, unit)?, arrival.transpose()?))
    })?;
    if packets.len() < 2 {
        return Err(table::too_few("packets", packets.len(), &warnings));
    }
    let reading = Reading { columns: titles.into(), unit: Some(unit), ..reading };
    Ok(Arrivals { packets, reading, warnings })
}

fn named_columns(names: &[String]) -> Option<Vec<usize>> {
    let column = |word: &str| {
        names.iter().position(|name| {
            let key = name_key(name);
            key.strip_prefix(word)
                .is_some_and(|rest| rest.is_empty() || TimeUnit::spelled(rest).is_some())
        })
    };
    Some(vec![column("sent")?, column("arrived")?])
}
