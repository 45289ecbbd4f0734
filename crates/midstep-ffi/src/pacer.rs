//! Frame pacing.

use std::mem::MaybeUninit;

use midstep::Pacer;
use midstep_vsync::*;

use crate::boundary::{choose, create, given, guard, midstep_status, name_of, write};
use crate::time::{duration, midstep_nanos, midstep_rate, nanos, read_rate};

/// Takes the noise out of measured frame times before they go to the clock. The total that it hands
/// over stays within 50 ms of the total measured.
pub struct midstep_pacer {
    pacer: Pacer,
    refresh_rate: midstep_rate,
    vsync: Option<bool>,
}

const UNKNOWN_RATE: midstep_rate = midstep_rate { ticks: 0, seconds: 0 };

/// What is known about vsync.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_vsync {
    MIDSTEP_VSYNC_UNKNOWN = 0,
    MIDSTEP_VSYNC_ON = 1,
    MIDSTEP_VSYNC_OFF = 2,
}

const VSYNCS: [(midstep_vsync, Option<bool>); 3] = [
    (MIDSTEP_VSYNC_UNKNOWN, None),
    (MIDSTEP_VSYNC_ON, Some(true)),
    (MIDSTEP_VSYNC_OFF, Some(false)),
];

/// Makes a pacer with no hints. It finds a steady beat by itself in about a second.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_pacer>>>>,
) -> midstep_status {
    create(out, || {
        Ok(midstep_pacer { pacer: Pacer::new(), refresh_rate: UNKNOWN_RATE, vsync: None })
    })
}

/// Frees a pacer. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_destroy(pacer: Option<Box<midstep_pacer>>) {
    drop(pacer);
}

/// Hints at the display's refresh rate, or {0, 0} if it is not known. A rounded rate is corrected,
/// and a wrong one is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_set_refresh_rate(
    pacer: Option<&mut midstep_pacer>,
    rate: midstep_rate,
) -> midstep_status {
    guard(|| {
        let pacer = given("pacer", pacer)?;
        pacer.pacer.set_refresh_rate((rate != UNKNOWN_RATE).then(|| read_rate(rate)).transpose()?);
        pacer.refresh_rate = rate;
        Ok(())
    })
}

/// Writes the hint that was last given for the refresh rate.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_refresh_rate(
    pacer: Option<&midstep_pacer>,
    out: Option<&mut MaybeUninit<midstep_rate>>,
) -> midstep_status {
    write(out, || Ok(given("pacer", pacer)?.refresh_rate))
}

/// Hints at vsync. With `MIDSTEP_VSYNC_OFF` the pacer only smooths, and never locks to a beat.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_set_vsync(
    pacer: Option<&mut midstep_pacer>,
    vsync: MaybeUninit<midstep_vsync>,
) -> midstep_status {
    guard(|| {
        let pacer = given("pacer", pacer)?;
        pacer.vsync = choose("vsync", vsync, VSYNCS)?;
        pacer.pacer.set_vsync(pacer.vsync);
        Ok(())
    })
}

/// Writes the hint that was last given for vsync.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_vsync(
    pacer: Option<&midstep_pacer>,
    out: Option<&mut MaybeUninit<midstep_vsync>>,
) -> midstep_status {
    write(out, || name_of(given("pacer", pacer)?.vsync, VSYNCS))
}

/// Writes the period of the beat that the pacer has locked to, or 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_locked_period(
    pacer: Option<&midstep_pacer>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(given("pacer", pacer)?.pacer.locked_period().map_or(0, nanos)))
}

/// Writes the time to give to the clock, for a frame `measured` from the previous frame's start to
/// this one's. Call it once a frame, paused or not.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_pacer_pace(
    pacer: Option<&mut midstep_pacer>,
    measured: midstep_nanos,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("pacer", pacer)?.pacer.pace(duration("measured", measured)?))))
}
