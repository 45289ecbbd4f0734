//! The system's time.

use std::mem::MaybeUninit;

use midstep::Stopwatch;

use crate::boundary::{create, given, midstep_status, write};
use crate::time::{midstep_nanos, nanos};

/// Measures the time between frames with the system's monotonic clock.
pub struct midstep_stopwatch(Stopwatch);

/// Makes a stopwatch. It starts at its first lap, so that loading time is not a frame.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_stopwatch_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_stopwatch>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_stopwatch(Stopwatch::new())))
}

/// Frees a stopwatch. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_stopwatch_destroy(stopwatch: Option<Box<midstep_stopwatch>>) {
    drop(stopwatch);
}

/// Writes the time since the last lap, or 0 the first time. No time is lost between laps.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_stopwatch_lap(
    stopwatch: Option<&mut midstep_stopwatch>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("stopwatch", stopwatch)?.0.lap())))
}
