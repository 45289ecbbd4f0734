//! PresentMon's tables in every version, and those of the tools built on it.

use std::collections::HashMap;

use super::stream::{self, Recording};
use super::timeline::{self, Present, Timing};
use super::{CaptureFormat, Frames, Names, Remarks, frame_time};
use crate::Error;
use crate::table::{Row, Table, Writer, name_key, value_of};
use crate::text::decode;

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
    frame_time: usize,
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
}

impl Columns {
    pub(super) fn find(names: &Names) -> Option<Self> {
        let column = |key| names.find(&[key]);
        let mut columns = Self {
            timing: Timing::CpuStart,
            frame_time: 0,
            cpu_wait: None,
            stream: ["application", "processid", "swapchainaddress"].map(column),
            stamp: names.find(&START_STAMPS),
            start_stamp: None,
            cpu_busy: None,
            in_present: None,
            until_displayed: column("displaylatency"),
            displayed_time: column("displayedtime"),
            dropped: column("dropped"),
            sync_interval: column("syncinterval"),
            frame_type: column("frametype"),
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
        let optional = times.into_iter().chain(display).chain(self.stream).chain([self.frame_type]);
        optional.flatten().chain([self.frame_time])
    }

    /// Which tool wrote the table, from its names and the text above them.
    pub(super) fn format(&self, names: &Names, above: &[u8]) -> CaptureFormat {
        let above = decode(above).to_lowercase();
        if above.contains("//gamename=") || above.contains("//processname=") {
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
        let generated = self.frame_type.is_some_and(|column| is_generated(row.cell(column)));
        let part = |column| match generated && is_absent(row.cell(column)) {
            true => Ok(0.0),
            false => frame_time(row, column, 1.0),
        };
        let optional = |column: Option<usize>| match column {
            Some(column) if !is_absent(row.cell(column)) => row.number(column),
            _ => Ok(f64::NAN),
        };
        // Early versions write zeros for a frame that was never displayed.
        let until_displayed = optional(self.until_displayed)?;
        let dropped = self.dropped.is_some_and(|column| is_true(row.cell(column)))
            || optional(self.displayed_time)? == 0.0
            || (until_displayed == 0.0 && self.displayed_time.is_none());
        Ok(Present {
            frame_time_ms: part(self.frame_time)? + self.cpu_wait.map_or(Ok(0.0), part)?,
            // A timestamp may be a date. The frame times stand in for one that is not a number.
            stamp: optional(self.stamp).unwrap_or(f64::NAN),
            start_stamp: optional(self.start_stamp).unwrap_or(f64::NAN),
            cpu_busy_ms: optional(self.cpu_busy)?,
            in_present_ms: optional(self.in_present)?,
            until_displayed_ms: if dropped { f64::NAN } else { until_displayed },
            sync_interval: timeline::sync_interval(optional(self.sync_interval)?),
            generated,
        })
    }

    /// A stream's first row.
    fn recording(&self, row: &Row) -> Result<Recording, Error> {
        let text =
            |column: Option<usize>| decode(column.map_or(&[], |at| row.cell(at))).into_owned();
        let parts = self.stream.map(text);
        if let Some(column) = self.stream[1]
            && !is_absent(row.cell(column))
            && value_of(&parts[1]).is_none()
        {
            // The usual cause is a separator in the process name, which shifts every column.
            return Err(
                row.refuse(column, "expected a number; does the name before it need quotes?")
            );
        }
        Ok(Recording { parts, presents: Vec::new(), timing: self.timing })
    }
}

fn is_one_of(cell: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| cell.eq_ignore_ascii_case(word.as_bytes()))
}

fn is_absent(cell: &[u8]) -> bool {
    is_one_of(cell, &["", "NA", "N/A"])
}

fn is_true(cell: &[u8]) -> bool {
    !is_absent(cell) && !is_one_of(cell, &["0", "0.0", "0,0", "false"])
}

/// The types name the maker: `Intel XeSS-FG`, `AMD AFMF`.
fn is_generated(frame_type: &[u8]) -> bool {
    frame_type != b"Application" && {
        let key = name_key(&decode(frame_type));
        ["intel", "amd", "nvidia", "repeated", "generated"].iter().any(|word| key.starts_with(word))
    }
}

pub(super) fn read(
    table: Table,
    columns: &Columns,
    format: CaptureFormat,
    process: Option<&str>,
    remarks: &mut Remarks,
) -> Result<Frames, Error> {
    let mut recordings: Vec<Recording> = Vec::new();
    let mut indices: HashMap<Vec<u8>, usize> = HashMap::new();
    let mut key = Vec::new();
    let needed = columns.used().max().map_or(1, |last| last + 1);
    let cut = table.read(needed, Writer::Program, |row| {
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
        row.require(needed)?;
        let presents = &mut recordings[index].presents;
        if presents.len() == presents.capacity() {
            // Doubling would take a gigabyte before the limit on rows is reached.
            presents.reserve_exact(presents.len() / 4 + 1);
        }
        presents.push(columns.present(row)?);
        Ok(())
    })?;
    remarks.warnings.extend(cut);
    stream::choose(recordings, format, process, remarks)
}
