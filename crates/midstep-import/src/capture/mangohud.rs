//! MangoHud's logs, which are lists of frame times with a rate and a clock beside them.

use super::Names;
use crate::{Error, ErrorKind};

const SETTING: &str = "set log_interval=0 in MangoHud's configuration and record again";

/// Its `frametime`, if these are MangoHud's columns.
pub(super) fn frame_time(names: &Names) -> Option<usize> {
    let is_its_own = names.has(&["fps"]) && names.has(&["elapsed", "cpuload", "gpuload"]);
    names.find(&["frametime"]).filter(|_| is_its_own)
}

/// Before 0.6 a log had the same first line, but no frame times.
pub(super) fn refuse_early_log(head: &str) -> Result<(), Error> {
    match head.contains("os,cpu,gpu") && !head.contains("frametime") {
        true => Err(Error::new(
            ErrorKind::UnknownFormat,
            format_args!("this MangoHud log has no frametime column; with 0.6 or later, {SETTING}"),
        )),
        false => Ok(()),
    }
}

pub(super) fn holds_samples(apart_ms: f64, frame_ms: f64) -> Error {
    Error::invalid(format_args!(
        "this MangoHud log holds samples, not every frame: its rows are {apart_ms:.1} ms apart and \
         its frames {frame_ms:.1} ms long; {SETTING}"
    ))
}
