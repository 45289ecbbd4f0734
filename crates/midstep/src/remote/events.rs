//! Events that fire when the picture reaches them.

use alloc::collections::VecDeque;
use core::time::Duration;

use crate::{Arrival, Playout, Recorded};

const MAX_EVENTS: usize = 16_384;
/// Equal events that are closer than this many seconds are one. It allows for times in whole ms.
const SAME_TIME: f64 = 0.0015;

#[derive(Clone, Debug)]
struct Entry<E> {
    time: f64,
    fired: bool,
    event: E,
}

/// Shots, hits and sounds from a sender, held back until the picture reaches them.
///
/// Each fires once, in order of time, however far a frame moves the picture. One that comes too
/// late for its moment fires in the next frame. Equal events with the same time count as one, so a
/// packet may be duplicated, or an event sent again until it is acknowledged. To have two, give
/// them different ids.
///
/// It holds at most 16,384 events, counting those that fired in the last 5 s.
///
/// ```
/// use midstep::{Playout, Rate, RemoteEvents};
/// use std::time::Duration;
///
/// let (mut playout, mut events) = (Playout::new(Rate::hz(20)?), RemoteEvents::new());
/// events.record(playout.receive(1), Duration::ZERO, "bang");
/// playout.advance(Duration::from_millis(16));
/// assert!(events.due(&playout).eq(&["bang"]));
/// assert_eq!(events.due(&playout).count(), 0);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: send an event twice, in case a packet is lost
///
/// A shot happens in tick 5. It is sent again in the packet for tick 6, when it is 50 ms old. Both
/// copies are equal and name the same moment, so the shot fires once.
///
/// Two identical shots in one tick would look like copies too. To keep them apart, put a serial
/// number in your event type.
///
/// ```
/// use midstep::{Playout, Rate, RemoteEvents};
/// use std::time::Duration;
///
/// let (mut playout, mut shots) = (Playout::new(Rate::hz(20)?), RemoteEvents::new());
/// let mut fired = 0;
/// for tick in 0..20 {
///     let arrival = playout.receive(tick);
///     if tick == 5 {
///         shots.record(arrival, Duration::ZERO, "bang");
///     } else if tick == 6 {
///         shots.record(arrival, Duration::from_millis(50), "bang");
///     }
///     playout.advance(Duration::from_millis(50));
///     fired += shots.due(&playout).count();
/// }
/// assert_eq!(fired, 1);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RemoteEvents<E> {
    /// In order of time, and then of arrival.
    entries: VecDeque<Entry<E>>,
    /// All that are before this place have fired.
    fired: usize,
    skipped: u64,
}

impl<E: PartialEq> Default for RemoteEvents<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E: PartialEq> RemoteEvents<E> {
    /// No events yet.
    pub const fn new() -> Self {
        Self { entries: VecDeque::new(), fired: 0, skipped: 0 }
    }

    /// Records an event that happened so long `before` the packet's tick. Give zero for an event of
    /// that tick itself.
    pub fn record(&mut self, arrival: Arrival, before: Duration, event: E) -> Recorded {
        if arrival.wild {
            return Recorded::Wild;
        }
        let (hz, entries) = (arrival.picture.hz, &mut self.entries);
        let time = arrival.tick - before.as_secs_f64() * hz;
        let near = entries.partition_point(|entry| entry.time < time - SAME_TIME * hz);
        let mut near =
            entries.range(near..).take_while(|entry| entry.time <= time + SAME_TIME * hz);
        if near.any(|entry| entry.event == event) {
            return Recorded::Kept;
        }
        while self.fired > 0 && entries[0].time < arrival.forgotten {
            entries.pop_front();
            self.fired -= 1;
        }
        // One so old may have fired already and been forgotten.
        let is_stale = time < arrival.forgotten;
        if is_stale || entries.len() >= MAX_EVENTS {
            self.skipped += 1;
            return if is_stale { Recorded::Wild } else { Recorded::NoRoom };
        }
        let place = entries.partition_point(|entry| entry.time <= time);
        entries.insert(place, Entry { time, fired: false, event });
        self.fired = self.fired.min(place);
        Recorded::Kept
    }

    /// The events that the picture has reached and that have not fired. Those that are not taken
    /// from the iterator stay due.
    pub fn due(&mut self, playout: &Playout) -> impl Iterator<Item = &E> + use<'_, E> {
        let time = playout.picture.map_or(f64::NEG_INFINITY, |picture| picture.time);
        let fired = &mut self.fired;
        let reached = self.entries.range_mut(*fired..).take_while(move |entry| entry.time <= time);
        reached.filter_map(|entry| {
            *fired += 1;
            (!core::mem::replace(&mut entry.fired, true)).then_some(&entry.event)
        })
    }

    /// How many events were skipped for lack of room, or for being over 5 s behind the picture.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }
}
