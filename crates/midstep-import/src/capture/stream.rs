//! The streams of a capture file, and the choice of one.

use std::cmp::Reverse;
use std::fmt;

use super::Remarks;
use super::present::{Present, Timing};
use crate::Error;
use crate::error::{printable, quoted};

/// The frames that one process presented to one swap chain, or one run of a CapFrameX session.
///
/// It prints as its process, process id and swap chain, with control characters escaped. That text
/// picks it in [`read_capture`](crate::read_capture).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaptureStream {
    /// The process, its id, and the swap chain or run; each may be empty.
    parts: [String; 3],
    frames: usize,
}

impl CaptureStream {
    /// The name of the process, as the file has it.
    pub fn process(&self) -> Option<&str> {
        Some(&self.parts[0][..]).filter(|name| !name.is_empty())
    }

    /// The number of its rows, displayed or not.
    pub fn frames(&self) -> usize {
        self.frames
    }

    fn is_compositor(&self) -> bool {
        same_part(&self.parts[0], "dwm")
    }

    fn answers_to(&self, wanted: &str) -> bool {
        self.parts.iter().any(|part| !part.is_empty() && same_part(part, wanted))
            || self.to_string().eq_ignore_ascii_case(wanted)
    }
}

impl fmt::Display for CaptureStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.parts.iter().map(String::as_str).filter(|part| !part.is_empty());
        f.pad(&printable(&parts.collect::<Vec<_>>().join(" ")))
    }
}

/// Equal but for case, `.exe`, and the zeros with which old versions pad an address.
fn same_part(a: &str, b: &str) -> bool {
    let plain = |text: &str| {
        let text = text.trim().to_lowercase();
        match text.strip_prefix("0x") {
            Some(address) => format!("0x{}", address.trim_start_matches('0')),
            None => text.strip_suffix(".exe").unwrap_or(&text).to_owned(),
        }
    };
    plain(a) == plain(b)
}

/// A stream while its rows are being read.
pub(super) struct Recording {
    pub(super) parts: [String; 3],
    pub(super) presents: Vec<Present>,
    pub(super) timing: Timing,
    /// The lines of its first and last rows, in a table.
    pub(super) lines: Option<[u64; 2]>,
}

/// Takes the longest stream that fits, the earliest of equals, and says so if there was a choice.
/// Returns it, and all the streams with it first.
pub(super) fn choose(
    mut recordings: Vec<Recording>,
    process: Option<&str>,
    remarks: &mut Remarks,
) -> Result<(Recording, Vec<CaptureStream>), Error> {
    if recordings.is_empty() {
        return Err(crate::table::too_few("frames", 0, &remarks.warnings));
    }
    recordings.sort_by_key(|recording| Reverse(recording.presents.len()));
    let describe =
        |r: &Recording| CaptureStream { parts: r.parts.clone(), frames: r.presents.len() };
    let mut streams: Vec<_> = recordings.iter().map(describe).collect();
    if streams.len() == 1 && streams[0].parts.iter().all(String::is_empty) {
        streams.clear();
    }
    let (index, why) = match process.filter(|_| !streams.is_empty()) {
        Some(wanted) => {
            let index = streams.iter().position(|stream| stream.answers_to(wanted.trim()));
            let why = format!("the longest that matches {}", quoted(wanted));
            (index.ok_or_else(|| no_match(wanted, &streams))?, why)
        }
        None => match streams.iter().position(|stream| !stream.is_compositor()) {
            Some(0) => (0, "the longest".to_owned()),
            Some(index) => (index, "the longest that is not the desktop compositor".to_owned()),
            None => (0, "the longest".to_owned()),
        },
    };
    if process.is_none() && streams.get(index).is_some_and(CaptureStream::is_compositor) {
        remarks.warnings.push("the file holds only the desktop compositor, not a game".into());
    }
    if streams.len() > 1 {
        streams[..=index].rotate_right(1);
        let (count, taken, others) = (streams.len(), &streams[0], processes(&streams));
        remarks.notes.push(format!(
            "of {count} streams, took {taken} ({} frames), {why}; the processes are {others}",
            taken.frames
        ));
    }
    Ok((recordings.swap_remove(index), streams))
}

fn no_match(wanted: &str, streams: &[CaptureStream]) -> Error {
    let (wanted, found) = (quoted(wanted), processes(streams));
    Error::invalid(format_args!("no process matches {wanted}; the file has {found}"))
}

/// The first few process names, each once.
fn processes(streams: &[CaptureStream]) -> String {
    const LISTED: usize = 10;
    let mut names = Vec::new();
    for stream in streams {
        let name = quoted(stream.process().unwrap_or(&stream.to_string()));
        if !names.contains(&name) {
            if names.len() == LISTED {
                return names.join(", ") + " and more";
            }
            names.push(name);
        }
    }
    names.join(", ")
}
