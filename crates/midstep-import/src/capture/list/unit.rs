//! The unit of a list's times. Its heading, the rates beside it and the size of its values each
//! give one, and they must agree.

use super::super::Remarks;
use super::column::{self, names_rate};
use crate::error::quoted;
use crate::table::{Table, name_key};
use crate::{Error, TimeUnit};

/// From 10,000 frames a second to one frame in two seconds.
const LIKELY_MS: std::ops::RangeInclusive<f64> = 0.1..=2000.0;
/// A unit that is stated is believed up to this.
const LONGEST_MS: f64 = 10_000.0;
/// Below this a time with no unit could be seconds, and above the other it could be a frame rate.
const COULD_BE_SECONDS: f64 = 0.5;
const COULD_BE_RATE: f64 = 20.0;

pub(super) fn is_likely(frame_ms: f64) -> bool {
    LIKELY_MS.contains(&frame_ms)
}

/// The unit of a column, in which a typical frame takes `typical`.
pub(super) fn settle(
    table: &Table,
    column: usize,
    is_clock: bool,
    typical: f64,
    remarks: &mut Remarks,
) -> Result<TimeUnit, Error> {
    let heading = table.heading(column);
    refuse_heading(table, &heading)?;
    let name = if heading.is_empty() { format!("column {}", column + 1) } else { quoted(&heading) };
    let stated = stated(&heading);
    match (stated, by_rate(table, column).filter(|_| !is_clock)) {
        (Some(stated), Some(by_rate)) if stated != by_rate => Err(table.refuse(format_args!(
            "{name} is in {stated}, but the frame rates beside it show {by_rate}; --unit says which"
        ))),
        (_, Some(unit)) => Ok(unit),
        (Some(unit), None) => match typical * unit.ms() {
            ms if ms == 0.0 || (*LIKELY_MS.start()..=LONGEST_MS).contains(&ms) => {
                let warning = || format!("a typical frame takes {typical} {unit}; is {name} a frame time?");
                remarks.warnings.extend((ms > *LIKELY_MS.end()).then(warning));
                Ok(unit)
            }
            _ => Err(table.refuse(format_args!(
                "by its name {name} is in {unit}, but {typical} {unit} is no frame time; frame rates \
                 cannot be read, and for times --unit gives the unit"
            ))),
        },
        (None, None) => {
            let unit = by_size(typical);
            let is_unknown = !heading.is_empty() && !column::is_known(&heading);
            if unit != TimeUnit::Milliseconds || (typical > 0.0 && !(COULD_BE_SECONDS..=1000.0).contains(&typical)) {
                remarks.warnings.push(format!(
                    "{name} gives no unit; took {unit}, since a typical value is {typical}; --unit gives it"
                ));
            } else if is_unknown && typical >= COULD_BE_RATE {
                remarks.warnings.push(format!(
                    "took {name} for frame times in ms, but it could hold frame rates; --unit ms confirms it"
                ));
            }
            Ok(unit)
        }
    }
}

/// The unit that a heading gives, also where it is run together with the name: `FRAMETIMEUS`.
pub(super) fn stated(heading: &str) -> Option<TimeUnit> {
    let key = name_key(heading);
    let ending =
        || TimeUnit::ALL[1..].iter().copied().find(|unit| key.ends_with(&unit.to_string()));
    let leads = || {
        (heading.starts_with("ms ") || key == "msperframe" || key == "msbetweenpresents")
            .then_some(TimeUnit::Milliseconds)
    };
    TimeUnit::named_in(heading)
        .or_else(|| ending().filter(|_| column::is_known(heading)))
        .or_else(leads)
}

fn by_size(typical: f64) -> TimeUnit {
    let mut units = [TimeUnit::Milliseconds].into_iter().chain(TimeUnit::ALL);
    units.find(|unit| is_likely(typical * unit.ms())).unwrap_or(TimeUnit::Milliseconds)
}

/// The rates may be means, so a rough fit will do.
fn by_rate(table: &Table, column: usize) -> Option<TimeUnit> {
    let second = column::one_second(table, column)?;
    TimeUnit::ALL.into_iter().find(|unit| (1e2..=1e4).contains(&(second * unit.ms())))
}

/// Refuses text above a column of numbers that cannot be a heading for frame times.
fn refuse_heading(table: &Table, heading: &str) -> Result<(), Error> {
    let key = name_key(heading);
    let fault = match &key[..] {
        "frame" | "index" => "heads frame numbers",
        _ if names_rate(heading) => "heads frame rates",
        _ if key.starts_with(char::is_numeric) && !heading.contains(' ') => "is not a number",
        _ => return Ok(()),
    };
    let heading = quoted(heading);
    Err(table
        .refuse(format_args!("{heading} {fault}; expected frame times, which --unit confirms")))
}
