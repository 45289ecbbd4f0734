//! A network trace: when each packet was sent, and when it arrived.

use std::io::Read;

use crate::table::{Line, Preamble, Reading, Table, TimeUnit, Writer, name_key};
use crate::text::Text;
use crate::{Error, ErrorKind};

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
    let text = Text::new(input)?;
    let find = |line: &Line, key| line.cells.iter().position(|name| name_key(name) == key);
    let header = Preamble::new(text.head())
        .header(|line| Some([find(line, "sentms")?, find(line, "arrivedms")?]));
    let Some((header, [sent, arrived])) = header else {
        let message = "expected a header that names sent_ms and arrived_ms";
        return Err(Error::new(ErrorKind::UnknownFormat, message));
    };
    let columns = [sent, arrived].map(|column| header.cells[column].clone()).into();
    let (mut packets, mut lines) = (Vec::new(), None);
    let cut = Table::under(header, text).read(sent + 1, Writer::Person, |row| {
        let arrival = (!row.cell(arrived).is_empty()).then(|| row.number(arrived));
        packets.push((row.number(sent)?, arrival.transpose()?));
        lines.get_or_insert([row.line(); 2])[1] = row.line();
        Ok(())
    })?;
    if packets.len() < 2 {
        let count = packets.len();
        return Err(Error::invalid(format_args!(
            "too few packets: found {count}, but 2 are needed"
        )));
    }
    let lines = lines.map(|[first, last]| first..=last);
    let reading = Reading { columns, unit: Some(TimeUnit::Milliseconds), lines };
    Ok(Arrivals { packets, reading, warnings: cut.into_iter().collect() })
}
