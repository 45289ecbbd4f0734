//! Frame-time captures: finds out which tool wrote a file, and reads one stream of it.

mod capframex;
mod list;
mod mangohud;
mod presentmon;
mod stream;
mod timeline;

use std::fmt;
use std::io::Read;

use midstep_judder::{Capture, CapturedFrame};
pub use stream::CaptureStream;

use crate::table::{Line, Preamble, Row, Table, name_key};
use crate::text::Text;
use crate::{Error, ErrorKind};

/// A day.
const MAX_FRAME_MS: f64 = 86_400_000.0;

/// The tool that wrote a capture. It prints as people write it, such as `PresentMon 1.x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureFormat {
    /// PresentMon 1.x, and later versions with `--v1_metrics`.
    PresentMon1,
    /// PresentMon 2.0, which has no frame-time column.
    PresentMon20,
    /// PresentMon 2.1 to 2.3.0, and later versions with `--v2_metrics`.
    PresentMon21,
    /// PresentMon 2.3.1 and later.
    PresentMon231,
    /// OCAT.
    Ocat,
    /// NVIDIA FrameView.
    FrameView,
    /// A CapFrameX table.
    CapFrameXCsv,
    /// A CapFrameX session.
    CapFrameXJson,
    /// MangoHud 0.6 and later.
    MangoHud,
    /// The `frametimes` file of FRAPS.
    Fraps,
    /// A plain list of frame times.
    List,
}

impl fmt::Display for CaptureFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::PresentMon1 => "PresentMon 1.x",
            Self::PresentMon20 => "PresentMon 2.0",
            Self::PresentMon21 => "PresentMon 2.1-2.3",
            Self::PresentMon231 => "PresentMon 2.3.1+",
            Self::Ocat => "OCAT",
            Self::FrameView => "FrameView",
            Self::CapFrameXCsv => "CapFrameX CSV",
            Self::CapFrameXJson => "CapFrameX JSON",
            Self::MangoHud => "MangoHud",
            Self::Fraps => "FRAPS",
            Self::List => "frame-time list",
        })
    }
}

/// One stream of a capture file, and what is known of the file.
#[derive(Clone, Debug)]
pub struct CaptureFile {
    capture: Capture,
    format: CaptureFormat,
    /// The one that was taken comes first.
    streams: Vec<CaptureStream>,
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
struct Frames {
    frames: Vec<CapturedFrame>,
    format: CaptureFormat,
    streams: Vec<CaptureStream>,
}

impl Frames {
    fn from_times(times_ms: impl Iterator<Item = f64>, format: CaptureFormat) -> Self {
        let frame = |frame_time_ms| CapturedFrame::new(frame_time_ms, None, None);
        Self { frames: times_ms.map(frame).collect(), format, streams: Vec::new() }
    }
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
/// a MangoHud log holds samples in place of frames.
pub fn read_capture(input: impl Read, process: Option<&str>) -> Result<CaptureFile, Error> {
    let text = Text::new(input)?;
    let mut remarks = Remarks::default();
    let Frames { frames, format, streams } = if text.head().trim_ascii_start().starts_with(b"{") {
        capframex::read(text, process, &mut remarks)?
    } else {
        read_table(text, process, &mut remarks)?
    };
    if process.is_some() && streams.is_empty() {
        remarks.warnings.push("the file names no processes, so all of it was read".into());
    }
    let capture = Capture::new(frames).map_err(|error| {
        let skipped = remarks.warnings.first().map(|warning| format!(" ({warning})"));
        Error::invalid(format_args!("{error}{}", skipped.unwrap_or_default()))
    })?;
    Ok(CaptureFile { capture, format, streams, remarks })
}

enum Header {
    PresentMon(Box<presentmon::Columns>),
    MangoHud(mangohud::Columns),
    List(list::Column),
}

fn read_table(text: Text, process: Option<&str>, remarks: &mut Remarks) -> Result<Frames, Error> {
    let preamble = Preamble::new(text.head());
    let header = preamble.header(|line| {
        let names = Names::of(line);
        (presentmon::Columns::find(&names).map(|columns| Header::PresentMon(Box::new(columns))))
            .or_else(|| mangohud::Columns::find(&names).map(Header::MangoHud))
            .or_else(|| list::Column::find(&names).map(Header::List))
    });
    match header {
        Some((line, Header::PresentMon(columns))) => {
            let format = columns.format(&Names::of(&line), &text.head()[..line.offset()]);
            presentmon::read(Table::under(line, text), &columns, format, process, remarks)
        }
        Some((line, Header::MangoHud(columns))) => {
            mangohud::read(Table::under(line, text), &columns, remarks)
        }
        Some((line, Header::List(column))) => list::read(Table::under(line, text), column, remarks),
        None => {
            mangohud::refuse_early_log(&preamble)?;
            let Some((row, column)) = list::without_header(&preamble, remarks)? else {
                return Err(unknown_format(preamble.lines(b',').next()));
            };
            list::read(Table::starting_at(&row, text), column, remarks)
        }
    }
}

fn unknown_format(line: Option<Line>) -> Error {
    let found = line.as_ref().map_or("only comments".to_owned(), Line::shown);
    let message = format_args!(
        "unknown format: found {found}; expected the header of a PresentMon, OCAT, FrameView, \
         CapFrameX, MangoHud or FRAPS capture, or frame times in ms, one a line"
    );
    Error::new(ErrorKind::UnknownFormat, message).on_line(line.map_or(1, |line| line.number))
}

/// The names in a header, as [`name_key`] gives them.
struct Names(Vec<String>);

impl Names {
    fn of(line: &Line) -> Self {
        let key = |cell: &String| match name_key(cell) {
            // Set apart, as in "Frame time (s)", the s is a unit and not a plural.
            key if key == "frametimes" && !cell.to_lowercase().contains("times") => {
                "frametimeseconds".into()
            }
            key => key,
        };
        Self(line.cells.iter().map(key).collect())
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

/// The upper median of the finite values.
fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f64::total_cmp).1)
}
