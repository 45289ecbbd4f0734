//! PresentMon's tables in every version, and those of the tools built on it.

use std::collections::HashMap;

use super::present::{self, Present, Timing};
use super::stream::{self, Recording};
use super::{CaptureFormat, Names, Remarks, Rows, frame_time, generated};
use crate::table::{self, Request, Row, Table, Writer, is_absent, median, value_of};
use crate::text::decode;
use crate::{Error, Overrides, Reading, TimeUnit};

const MAX_STREAMS: usize = 100_000;

/// The columns for the Present call's moment, each with the one for the CPU's start in its unit.
const PRESENT_STAMPS: [(&str, &str); 3] = [
    ("timeinqpc", "cpustartqpc"),
    ("timeinms", "cpustarttimeinms"),
    ("timeinseconds", "cpustarttimeinseconds"),
];

const START_STAMPS: [&str; 6] = [
    "cpustartqpc",
    "cpustarttime",
    "cpustartqpctime",
    "cpustarttimeinms",
    "cpustartqpctimeinms",
    "cpustarttimeinseconds",
];

/// Where the columns of use are.
pub(super) struct Columns {
    timing: Timing,
    pub(super) frame_time: usize,
    unit: TimeUnit,
    /// In 2.0, the part of the frame time that `frame_time` leaves out.
    cpu_wait: Option<usize>,
    stream: [Option<usize>; 3],
    stamp: Option<usize>,
    start_stamp: Option<usize>,
    cpu_busy: Option<usize>,
    in_present: Option<usize>,
    until_displayed: Option<usize>,
    displayed_time: Option<usize>,
    dropped: Option<usize>,
    sync_interval: Option<usize>,
    frame_type: Option<usize>,
    multiplier: Option<usize>,
}

impl Columns {
    /// A column of frame times in a table of streams, with nothing else known of the frames.
    fn plain(frame_time: usize, stream: [Option<usize>; 3]) -> Self {
        Self {
            timing: Timing::CpuStart,
            frame_time,
            unit: TimeUnit::Milliseconds,
            cpu_wait: None,
            stream,
            stamp: None,
            start_stamp: None,
            cpu_busy: None,
            in_present: None,
            until_displayed: None,
            displayed_time: None,
            dropped: None,
            sync_interval: None,
            frame_type: None,
            multiplier: None,
        }
    }

    pub(super) fn find(names: &Names) -> Option<Self> {
        let column = |key| names.find(&[key]);
        let mut columns = Self {
            stamp: names.find(&START_STAMPS),
            until_displayed: column("displaylatency"),
            displayed_time: column("displayedtime"),
            dropped: column("dropped"),
            sync_interval: column("syncinterval"),
            frame_type: column("frametype"),
            multiplier: column("framegenmultiplier"),
            ..Self::plain(0, ["application", "processid", "swapchainaddress"].map(column))
        };
        if let Some(between) = column("msbetweenpresents") {
            let stamps = PRESENT_STAMPS.iter().find(|(present, _)| names.has(&[present]));
            columns.timing = Timing::Present;
            columns.frame_time = between;
            columns.stamp = stamps.and_then(|stamps| column(stamps.0));
            columns.start_stamp = stamps.and_then(|stamps| column(stamps.1));
            columns.cpu_busy = names.find(&["mscpubusy", "cpubusy"]);
            columns.in_present = column("msinpresentapi");
            columns.until_displayed = column("msuntildisplayed");
        } else if let Some(forward) = names.find(&["frametime", "msbetweenappstart"]) {
            columns.frame_time = forward;
        } else {
            columns.frame_time = column("cpubusy")?;
            columns.cpu_wait = Some(column("cpuwait")?);
        }
        // A frame-time column on its own is a plain list.
        (columns.used().count() > 1).then_some(columns)
    }

    fn used(&self) -> impl Iterator<Item = usize> {
        let times = [self.cpu_wait, self.stamp, self.start_stamp, self.cpu_busy, self.in_present];
        let display = [self.until_displayed, self.displayed_time, self.dropped, self.sync_interval];
        let optional = times
            .into_iter()
            .chain(display)
            .chain(self.stream)
            .chain([self.frame_type, self.multiplier]);
        optional.flatten().chain([self.frame_time])
    }

    /// Which tool wrote the table, from its names and the file's first text in lower case.
    fn format(&self, names: &Names, top: &str) -> CaptureFormat {
        if top.contains("//gamename=") || top.contains("//processname=") {
            CaptureFormat::CapFrameXCsv
        } else if names.has(&["renderqueuedepth", "gpu0clkmhz", "gpu0util", "resolution"]) {
            CaptureFormat::FrameView
        } else if names.has(&["motherboard", "basedriverversion"]) {
            CaptureFormat::Ocat
        } else if self.cpu_wait.is_some() {
            CaptureFormat::PresentMon20
        } else if names.has(&["frametime"]) && self.timing == Timing::CpuStart {
            CaptureFormat::PresentMon21
        } else if names.has(&["msbetweenappstart", "mscpubusy"]) || names.has(&START_STAMPS) {
            CaptureFormat::PresentMon231
        } else {
            CaptureFormat::PresentMon1
        }
    }

    fn present(&self, row: &Row) -> Result<Present, Error> {
        let generated =
            self.frame_type.is_some_and(|column| generated::is_type(&decode(row.cell(column))));
        let part = |column| match generated && is_absent(row.cell(column)) {
            true => Ok(0.0),
            false => frame_time(row, column, self.unit.ms()).map(|time| time * self.unit.ms()),
        };
        let optional = |column: Option<usize>| match column {
            Some(column) if !is_absent(row.cell(column)) => row.number(column),
            _ => Ok(f64::NAN),
        };
        let stamp = |column: Option<usize>| column.map_or(f64::NAN, |column| row.peek(column));
        let multiplier = self
            .multiplier
            .and_then(|column| row.cell(column).split(u8::is_ascii_alphabetic).find_map(value_of));
        // Early versions write zeros for a frame that was never displayed.
        let until_displayed = optional(self.until_displayed)?;
        let dropped = self.dropped.is_some_and(|column| is_true(row.cell(column)))
            || optional(self.displayed_time)? == 0.0
            || (until_displayed == 0.0 && self.displayed_time.is_none());
        Ok(Present {
            frame_time_ms: part(self.frame_time)? + self.cpu_wait.map_or(Ok(0.0), part)?,
            // A timestamp may be a date. The frame times stand in for one that is not a number.
            stamp: stamp(self.stamp),
            start_stamp: stamp(self.start_stamp),
            cpu_busy_ms: optional(self.cpu_busy)?,
            in_present_ms: optional(self.in_present)?,
            until_displayed_ms: if dropped { f64::NAN } else { until_displayed },
            sync_interval: present::sync_interval(optional(self.sync_interval)?),
            generated,
            multiplier: multiplier.map_or(0, |count| count.round() as u8),
        })
    }

    /// A stream's first row.
    fn recording(&self, row: &Row) -> Result<Recording, Error> {
        let text =
            |column: Option<usize>| decode(column.map_or(&[], |at| row.cell(at))).into_owned();
        let parts = self.stream.map(text);
        if let Some(column) = self.stream[1]
            && !is_absent(row.cell(column))
            && value_of(row.cell(column)).is_none()
        {
            // The usual cause is a separator in the process name, which shifts every column.
            return Err(
                row.refuse(column, "expected a number; does the name before it need quotes?")
            );
        }
        Ok(Recording { parts, presents: Vec::new(), timing: self.timing, lines: None })
    }
}

fn is_true(cell: &[u8]) -> bool {
    value_of(cell)
        .map_or_else(|| !is_absent(cell) && !cell.eq_ignore_ascii_case(b"false"), |x| x != 0.0)
}

/// `top` is the file's first text, in lower case.
pub(super) fn read(
    table: Table,
    mut columns: Columns,
    top: &str,
    overrides: &Overrides,
    remarks: &mut Remarks,
) -> Result<Rows, Error> {
    let format = columns.format(&Names::of(table.names()), top);
    if let Some(given) = table.given_columns(&[1])?.filter(|given| given[0] != columns.frame_time) {
        columns = Columns::plain(given[0], columns.stream);
    }
    columns.unit = overrides.unit.unwrap_or(columns.unit);
    // People's own logs borrow these names, and with no stamps nothing else checks the unit.
    let typical = median(table.sample(columns.frame_time).into_iter().filter(|&ms| ms > 0.0));
    let unlikely = typical.filter(|ms| !(0.1..=2000.0).contains(ms));
    if let (Some(ms), None, None) = (unlikely, columns.stamp, overrides.unit) {
        return Err(table.refuse(format_args!(
            "a typical frame time is {ms}, which is unlikely in ms; --unit gives the unit"
        )));
    }
    let titles = [Some(columns.frame_time), columns.cpu_wait]
        .into_iter()
        .flatten()
        .map(|at| table.title(at))
        .collect();
    for column in columns.used() {
        table.settle_marks(column, false);
    }

    let needed = [columns.frame_time];
    let cells = columns.used().max().map_or(1, |last| last + 1);
    let request = Request { cells, ..Request::new(&needed, Writer::Tool) };
    let mut recordings: Vec<Recording> = Vec::new();
    let mut indices: HashMap<Vec<u8>, usize> = HashMap::new();
    let mut key = Vec::new();
    table.read(&request, &mut remarks.warnings, |row| {
        key.clear();
        for &column in columns.stream.iter().flatten() {
            key.extend(row.cell(column).iter().map(u8::to_ascii_lowercase).chain([0]));
        }
        let index = match indices.get(&key) {
            Some(&index) => index,
            None if recordings.len() == MAX_STREAMS => {
                return Err(Error::too_many("the file", MAX_STREAMS, "streams").on_line(row.line()));
            }
            None => {
                recordings.push(columns.recording(row)?);
                *indices.entry(key.clone()).or_insert(recordings.len() - 1)
            }
        };
        row.require(cells)?;
        let Recording { presents, lines, .. } = &mut recordings[index];
        lines.get_or_insert([row.line(); 2])[1] = row.line();
        table::push(presents, columns.present(row)?)
    })?;
    let (taken, streams) = stream::choose(recordings, overrides.process.as_deref(), remarks)?;
    let lines = taken.lines.map(|[first, last]| first..=last);
    let reading = Reading { columns: titles, unit: Some(columns.unit), lines };
    Ok(Rows { presents: taken.presents, timing: taken.timing, format, streams, reading })
}
