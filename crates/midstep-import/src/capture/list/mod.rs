//! Tables that give only frame times: plain lists, and the logs of FRAPS, MangoHud and Unreal.

mod column;
mod echo;
mod unit;

use column::Source;
pub(super) use column::recognise;
use echo::Echo;

use super::present::{Present, Timing};
use super::{CaptureFormat, Names, Remarks, Rows, frame_time, mangohud};
use crate::error::quoted;
use crate::table::{self, Request, Table, Writer, median, steps};
use crate::{Error, Overrides, Reading, TimeUnit};

/// What Unreal's CSV profiler writes below its frames, after its header once more.
const UNREAL_CLOSING_ROW: &str = "[HasHeaderRowAtEnd]";

pub(super) fn read(
    table: Table,
    overrides: &Overrides,
    remarks: &mut Remarks,
) -> Result<Rows, Error> {
    let names = Names::of(table.names());
    let unreal = names.find(&["frametime"]).filter(|_| names.has(&["events"]));
    let (format, own) = match (mangohud::frame_time(&names), unreal) {
        (Some(column), _) => (CaptureFormat::MangoHud, Some(column)),
        (None, Some(column)) => (CaptureFormat::Unreal, Some(column)),
        (None, None) => (CaptureFormat::List, None),
    };
    let own = own.filter(|_| overrides.columns.is_empty()).map(Source::FrameTimes);
    let times = own.map_or_else(|| column::choose(&table, &names, remarks), Ok)?;
    let (Source::FrameTimes(column) | Source::Clock(column) | Source::Fraps(column)) = times;
    let format = if matches!(times, Source::Fraps(_)) { CaptureFormat::Fraps } else { format };

    let typical = |table: &Table| match (times, table.sample(column)) {
        (Source::FrameTimes(_), values) => median(values.into_iter().filter(|&x| x > 0.0)),
        (_, values) => median(steps(&values).filter(|&x| x > 0.0)),
    };
    // "16,500" is thousands if the unit needs it to be, and decimals otherwise.
    let stated = overrides.unit.or_else(|| unit::stated(&table.heading(column)));
    let stated_ms = stated.zip(typical(&table)).map(|(unit, typical)| typical * unit.ms());
    table.settle_marks(
        column,
        stated_ms.is_some_and(|ms| !unit::is_likely(ms) && unit::is_likely(1e3 * ms)),
    );
    let unit = match overrides.unit {
        Some(unit) => unit,
        None => {
            let is_clock = !matches!(times, Source::FrameTimes(_));
            unit::settle(&table, column, is_clock, typical(&table).unwrap_or(0.0), remarks)?
        }
    };

    let writer = if format == CaptureFormat::List { Writer::Person } else { Writer::Tool };
    let needed = [column];
    let request =
        Request { closing_row: Some(UNREAL_CLOSING_ROW), ..Request::new(&needed, writer) };
    let (times, reading) = match times {
        Source::FrameTimes(_) => frame_times(table, &request, unit, own.map(|_| format), remarks)?,
        Source::Fraps(_) => clock_steps(table, &request, unit, remarks)?,
        Source::Clock(_) => {
            let title = quoted(&table.title(column));
            remarks
                .notes
                .push(format!("column {title} keeps rising, so its steps are the frame times"));
            clock_steps(table, &request, unit, remarks)?
        }
    };
    let mut presents = Vec::new();
    presents.try_reserve_exact(times.len()).map_err(|_| table::out_of_memory(times.len()))?;
    presents.extend(times.into_iter().map(|time| Present::lasting(time * unit.ms())));
    let reading = Reading { unit: Some(unit), ..reading };
    Ok(Rows { presents, timing: Timing::CpuStart, format, streams: Vec::new(), reading })
}

fn clock_steps(
    table: Table,
    request: &Request,
    unit: TimeUnit,
    remarks: &mut Remarks,
) -> Result<(Vec<f64>, Reading), Error> {
    let (column, mut times, mut last) = (request.needed[0], Vec::new(), None);
    let reading = table.read(request, &mut remarks.warnings, |row| {
        let now = row.number(column)?;
        let Some(step) = last.replace(now).map(|before| now - before) else { return Ok(()) };
        match super::frame_time_fault(step * unit.ms()) {
            Some(fault) => Err(row.refuse(
                column,
                format_args!("its step from the row before is a frame time, and {fault}"),
            )),
            None => table::push(&mut times, step),
        }
    })?;
    Ok((times, reading))
}

/// The frame times in `unit`, checked against the columns that give them again. `tool` is the
/// format, if the column is the tool's own.
fn frame_times(
    table: Table,
    request: &Request,
    unit: TimeUnit,
    tool: Option<CaptureFormat>,
    remarks: &mut Remarks,
) -> Result<(Vec<f64>, Reading), Error> {
    let column = request.needed[0];
    let (rate, clock) = match tool {
        Some(CaptureFormat::MangoHud) => (None, Names::of(table.names()).find(&["elapsed"])),
        Some(_) => (None, None),
        None => (column::rate_beside(&table, column), column::clock_beside(&table, column)),
    };
    let [rate_name, clock_name] =
        [rate, clock].map(|at| at.map(|at| table.heading(at)).unwrap_or_default());
    let (mut times, mut rates, mut moments) = (Vec::new(), Vec::new(), Vec::new());
    let reading = table.read(request, &mut remarks.warnings, |row| {
        table::push(&mut times, frame_time(row, column, unit.ms())?)?;
        rate.map_or(Ok(()), |at| table::push(&mut rates, row.peek(at)))?;
        clock.map_or(Ok(()), |at| table::push(&mut moments, row.peek(at)))
    })?;
    if times.len() > 20 && column::rises(&times) {
        remarks.warnings.push(
            "the values keep rising, like timestamps; if they are, head them \"Time (ms)\"".into(),
        );
    }
    let frame_ms = median(times.iter().copied()).unwrap_or(0.0) * unit.ms();
    let clock_unit =
        if tool.is_some() { Some(TimeUnit::Nanoseconds) } else { TimeUnit::named_in(&clock_name) };
    let of_clock = clock.map(|_| echo::of_clock(&mut times, unit, &moments, clock_unit));
    let of_rates = rate.map(|_| echo::of_rates(&mut times, unit, &rates));
    for (echo, name) in [(of_clock, clock_name), (of_rates, rate_name)] {
        let shown = quoted(&name);
        match echo {
            Some(Echo::Finer) => remarks.notes.push(format!(
                "the frame times are rounded, so their last digits are from column {shown}"
            )),
            Some(Echo::Differs(ms)) if tool.is_some() => {
                let line = reading.lines().map_or(1, |lines| *lines.start());
                return Err(mangohud::holds_samples(ms, frame_ms).on_line(line));
            }
            Some(Echo::Differs(_)) if column::names_time(&name) || column::names_rate(&name) => {
                remarks.warnings.push(format!(
                    "column {shown} does not agree with frame times of about {frame_ms:.2} ms; is \
                     each row one frame? --column and --unit choose what is read"
                ));
            }
            _ => {}
        }
    }
    Ok((times, reading))
}
