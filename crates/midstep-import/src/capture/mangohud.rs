//! MangoHud's logs, in either unit.

use super::{CaptureFormat, Frames, Names, Remarks, frame_time, median};
use crate::table::{Preamble, Table, Writer};
use crate::{Error, ErrorKind};

const SETTING: &str = "set log_interval=0 in MangoHud's configuration and record again";

pub(super) struct Columns {
    fps: usize,
    frame_time: usize,
    elapsed_ns: Option<usize>,
}

impl Columns {
    pub(super) fn find(names: &Names) -> Option<Self> {
        let (fps, frame_time) = (names.find(&["fps"])?, names.find(&["frametime"])?);
        let elapsed_ns = names.find(&["elapsed"]);
        ((fps, frame_time) == (0, 1) || names.has(&["cpuload", "gpuload"])).then_some(Self {
            fps,
            frame_time,
            elapsed_ns,
        })
    }
}

/// Before 0.6 a log had the same first line, but no frame times.
pub(super) fn refuse_early_log(preamble: &Preamble) -> Result<(), Error> {
    let system = preamble.header(|line| {
        Names::of(line).0.starts_with(&["os", "cpu", "gpu"].map(String::from)).then_some(())
    });
    system.map_or(Ok(()), |(line, ())| {
        let message =
            format_args!("this MangoHud log has no frametime column; with 0.6 or later, {SETTING}");
        Err(Error::new(ErrorKind::UnknownFormat, message).on_line(line.number))
    })
}

struct Sample {
    fps: f64,
    frame_time: f64,
    elapsed_ns: f64,
}

pub(super) fn read(
    table: Table,
    columns: &Columns,
    remarks: &mut Remarks,
) -> Result<Frames, Error> {
    let mut rows = Vec::new();
    let mut first_line = None;
    let needed = columns.elapsed_ns.unwrap_or(0).max(columns.fps).max(columns.frame_time) + 1;
    remarks.warnings.extend(table.read(needed, Writer::Program, |row| {
        first_line.get_or_insert(row.line());
        rows.push(Sample {
            frame_time: frame_time(row, columns.frame_time, 1e-3)?,
            // A frame time of 0 is logged with an infinite rate.
            fps: row.number(columns.fps).unwrap_or(f64::NAN),
            elapsed_ns: columns.elapsed_ns.map_or(Ok(f64::NAN), |column| row.number(column))?,
        });
        Ok(())
    })?);
    // Versions that differ in the unit write the same header. Rate times time is 1e3 or 1e6.
    let product = median(rows.iter().map(|row| row.fps * row.frame_time));
    let in_microseconds = product.is_some_and(|product| product > 3e4);
    if in_microseconds {
        remarks.notes.push("the frame times are in microseconds, as up to MangoHud 0.6.8".into());
        rows.iter_mut().for_each(|row| row.frame_time /= 1e3);
    }
    refuse_samples(&rows).map_err(|error| error.on_line(first_line.unwrap_or(1)))?;
    Ok(Frames::from_times(rows.iter().map(|row| row.frame_time), CaptureFormat::MangoHud))
}

/// In a log of every frame the rows are one frame time apart. Medians overlook a pause in the log
/// and sums overlook timestamps that a spreadsheet has rounded, so either agreeing is enough.
fn refuse_samples(rows: &[Sample]) -> Result<(), Error> {
    let steps = || rows.windows(2).map(|pair| (pair[1].elapsed_ns - pair[0].elapsed_ns) / 1e6);
    let times = || rows.iter().skip(1).map(|row| row.frame_time);
    let (Some(step), Some(time)) = (median(steps()), median(times())) else { return Ok(()) };
    let agree = |step: f64, time: f64| (step - time).abs() <= 0.1 * time;
    if agree(step, time) || agree(steps().sum(), times().sum()) {
        return Ok(());
    }
    Err(Error::invalid(format_args!(
        "this MangoHud log holds samples, not every frame: its rows are {step:.1} ms apart and \
         its frames {time:.1} ms long; {SETTING}"
    )))
}
