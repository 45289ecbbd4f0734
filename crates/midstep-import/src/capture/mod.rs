//! Frame-time captures: finds out which tool wrote a file, and reads one stream of it.

mod capframex;
mod format;
mod generated;
mod list;
mod mangohud;
mod present;
mod presentmon;
mod stamps;
mod stream;

use std::io::Read;

pub use format::CaptureFormat;
use midstep_judder::Capture;
use present::{Present, Timing};
pub use stream::CaptureStream;

use crate::table::{self, Row, Search, Table, name_key};
use crate::text::{Text, decode};
use crate::{Error, ErrorKind, Overrides, Reading};

/// A day.
const MAX_FRAME_MS: f64 = 86_400_000.0;

/// One stream of a capture file, and what is known of the file.
#[derive(Clone, Debug)]
pub struct CaptureFile {
    capture: Capture,
    format: CaptureFormat,
    /// The one that was taken comes first.
    streams: Vec<CaptureStream>,
    reading: Reading,
    remarks: Remarks,
}

impl CaptureFile {
    /// The frames of the stream that was taken.
    pub fn capture(&self) -> &Capture {
        &self.capture
    }

    /// The frames, without a copy.
    pub fn into_capture(self) -> Capture {
        self.capture
    }

    /// The tool that wrote the file.
    pub fn format(&self) -> CaptureFormat {
        self.format
    }

    /// The name of the stream's process, if the format has one. It is the file's own text: escape
    /// it for wherever it is shown.
    pub fn process(&self) -> Option<&str> {
        self.streams.first().and_then(CaptureStream::process)
    }

    /// The stream that was taken and then the others, longest first. It is empty for a format that
    /// has no streams.
    pub fn streams(&self) -> &[CaptureStream] {
        &self.streams
    }

    /// The columns, unit and lines from which the frame times were read.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The choices that the reader made, such as which stream it took; one line each.
    pub fn notes(&self) -> &[String] {
        &self.remarks.notes
    }

    /// What was skipped or looks wrong, such as a last row cut short; one line each.
    pub fn warnings(&self) -> &[String] {
        &self.remarks.warnings
    }
}

#[derive(Clone, Debug, Default)]
struct Remarks {
    notes: Vec<String>,
    warnings: Vec<String>,
}

/// What each format's reader hands back.
struct Rows {
    presents: Vec<Present>,
    timing: Timing,
    format: CaptureFormat,
    streams: Vec<CaptureStream>,
    reading: Reading,
}

/// Reads a capture in any [`CaptureFormat`], which is found from the content. Rows are streamed,
/// so `input` needs no buffer.
///
/// Of several streams it takes the longest that is not the desktop compositor. `process` narrows
/// the choice: a process name in any case, with or without `.exe`; a process id; a swap chain
/// address; or a [`CaptureStream`] as it prints.
///
/// ```
/// use midstep_import::{CaptureFormat, read_capture};
///
/// let file = read_capture("Frame;Time (ms)\n1;0\n2;16,5\n3;34\n".as_bytes(), None)?;
/// assert_eq!(file.format(), CaptureFormat::Fraps);
/// assert_eq!(file.capture().stats().mean_ms, 17.0);
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the file is empty or of an unknown format, a frame time is negative or not a number, the
/// stream has fewer than two frames or the file over ten million, no stream matches `process`, or
/// a log holds samples in place of frames.
pub fn read_capture(input: impl Read, process: Option<&str>) -> Result<CaptureFile, Error> {
    read_capture_with(
        input,
        &Overrides { process: process.map(str::to_owned), ..Overrides::default() },
    )
}

/// As [`read_capture`], with what you know of the file in place of its guesses.
///
/// ```
/// use midstep_import::{Overrides, TimeUnit, read_capture_with};
///
/// let mut overrides = Overrides::default();
/// (overrides.columns, overrides.unit) = (vec!["gpu".into()], Some(TimeUnit::Microseconds));
/// let file = read_capture_with("cpu,gpu\n900,1500\n950,2500\n".as_bytes(), &overrides)?;
/// assert_eq!(file.capture().stats().mean_ms, 2.0);
/// assert_eq!(file.reading().to_string(), "column \"gpu\" in us, lines 2 to 3");
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// As [`read_capture`], and if the overrides do not fit the file.
pub fn read_capture_with(input: impl Read, overrides: &Overrides) -> Result<CaptureFile, Error> {
    let multiplier = overrides.frame_generation.map(|count| match u8::try_from(count) {
        Ok(count @ 1..) => Ok(count),
        _ => Err(Error::invalid(format_args!("--frame-generation is from 1 to 255, not {count}"))),
    });
    let multiplier = multiplier.transpose()?;
    let (text, mut remarks) = (Text::new(input)?, Remarks::default());
    let rows = match text.head().trim_ascii_start() {
        [b'{', ..] => capframex::read(text, overrides, &mut remarks)?,
        _ => read_table(text, overrides, &mut remarks)?,
    };
    let Rows { presents, timing, format, streams, reading } = rows;
    if overrides.process.is_some() && streams.is_empty() {
        remarks.warnings.push("the file names no processes, so all of it was read".into());
    }
    let frames = present::frames(presents, timing, multiplier, &mut remarks)?;
    if frames.len() < 2 {
        return Err(table::too_few(
            "frames",
            frames.len(),
            &[remarks.warnings, remarks.notes].concat(),
        ));
    }
    let mut capture = Capture::new(frames).map_err(Error::invalid)?;
    if multiplier.is_some() {
        capture.rule_out_frame_generation();
    }
    if let Some(size) = capture.suspected_frame_generation() {
        remarks.warnings.push(format!(
            "the frames come in bursts of {size}, as with frame generation; pass \
             --frame-generation {size} if it was on, or --frame-generation 1 if it was off"
        ));
    }
    Ok(CaptureFile { capture, format, streams, reading, remarks })
}

fn read_table(text: Text, overrides: &Overrides, remarks: &mut Remarks) -> Result<Rows, Error> {
    let top = decode(&text.head()[..text.head().len().min(8 << 10)]).to_lowercase();
    if top.lines().next().is_some_and(|line| line.contains("hardware monitoring log")) {
        let message = "this is a hardware monitoring log of MSI Afterburner, which holds samples \
                       and not every frame; record with PresentMon or CapFrameX";
        return Err(Error::new(ErrorKind::UnknownFormat, message).on_line(1));
    }
    mangohud::refuse_early_log(&top)?;
    let search = Search {
        recognise: |names| {
            let names = Names::of(names);
            let of_tool = presentmon::Columns::find(&names).map(|columns| columns.frame_time);
            of_tool.or_else(|| list::recognise(&names)).map(|column| vec![column])
        },
        may_be_one_column: true,
        expected: "a capture from PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS or \
                   Unreal, or a column of frame times",
        overrides,
    };
    let table = Table::open(text, &search)?;
    match presentmon::Columns::find(&Names::of(table.names())) {
        Some(columns) => presentmon::read(table, columns, &top, overrides, remarks),
        None => list::read(table, overrides, remarks),
    }
}

/// The names in a header, as [`name_key`] gives them.
struct Names(Vec<String>);

impl Names {
    fn of(names: &[String]) -> Self {
        Self(names.iter().map(|name| name_key(name)).collect())
    }

    /// The column of the first of `keys` that is there.
    fn find(&self, keys: &[&str]) -> Option<usize> {
        keys.iter().find_map(|key| self.0.iter().position(|name| name == key))
    }

    fn has(&self, keys: &[&str]) -> bool {
        self.find(keys).is_some()
    }
}

/// A cell that holds a frame time, in a unit of `unit_ms`.
fn frame_time(row: &Row, column: usize, unit_ms: f64) -> Result<f64, Error> {
    let time = row.number(column)?;
    frame_time_fault(time * unit_ms).map_or(Ok(time), |fault| Err(row.refuse(column, fault)))
}

fn frame_time_fault(ms: f64) -> Option<&'static str> {
    match ms {
        0.0..=MAX_FRAME_MS => None,
        ..0.0 => Some("a frame time cannot be negative"),
        _ => Some("a frame time must be a number, and at most a day"),
    }
}
