//! Events that arrive late.

use std::mem::MaybeUninit;

use midstep::RemoteEvents;

use super::playout::{midstep_playout, packet};
use crate::boundary::{create, given, guard, kept, midstep_status, next};
use crate::time::{duration, midstep_nanos};

/// Shots, hits and sounds from a sender, held back until the picture reaches them. An event is any
/// number. Each fires once, and equal events with the same time count as one, so they can be resent.
pub struct midstep_remote_events(RemoteEvents<u64>);

/// Makes an empty queue.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remote_events_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_remote_events>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_remote_events(RemoteEvents::new())))
}

/// Frees a queue. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remote_events_destroy(events: Option<Box<midstep_remote_events>>) {
    drop(events);
}

/// Records an event that happened so long `before` the tick of the packet that `playout` has just
/// received. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remote_events_record(
    events: Option<&mut midstep_remote_events>,
    playout: Option<&midstep_playout>,
    before: midstep_nanos,
    event: u64,
) -> midstep_status {
    guard(|| {
        let (arrival, before) = (packet(playout)?, duration("before", before)?);
        kept("event", given("events", events)?.0.record(arrival, before, event))
    })
}

/// Writes the next event that the picture has reached and returns `MIDSTEP_OK`, or returns
/// `MIDSTEP_DONE`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remote_events_next(
    events: Option<&mut midstep_remote_events>,
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<u64>>,
) -> midstep_status {
    next(out, || {
        Ok(given("events", events)?.0.due(&given("playout", playout)?.playout).next().copied())
    })
}
