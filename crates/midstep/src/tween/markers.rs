//! A timeline's named moments.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use super::played::Slot;
use super::playhead::Playhead;
use crate::Error;
use crate::time::from_nanos;

const MOST_MARKERS: u128 = 100_000;
const LONGEST_NAME: usize = 256;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Marker {
    pub(super) time: Duration,
    pub(super) name: String,
}

/// In order of time, and all within the pass.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Markers(pub(super) Vec<Marker>);

impl Markers {
    pub(super) const NONE: Self = Self(Vec::new());

    pub(super) fn insert(&mut self, time: Duration, name: String) -> Result<(), Error> {
        self.check_room(1)?;
        if name.len() > LONGEST_NAME {
            return Err(Error::invalid("name", format_args!("the limit is {LONGEST_NAME} bytes")));
        }
        self.0.insert(self.0.partition_point(|marker| marker.time <= time), Marker { time, name });
        Ok(())
    }

    /// Takes in the markers of every pass of a timeline that starts at `start` and has an end.
    pub(super) fn include(
        &mut self,
        start: Duration,
        inner: &Self,
        playhead: &Playhead,
    ) -> Result<(), Error> {
        let count = inner.0.len();
        let slots = playhead.passes().unwrap_or(0) * count as u128;
        self.check_room(slots)?;
        let kept = self.0.len();
        self.0.extend((0..slots).map(|slot| {
            let [time, _] = playhead.slot_times(slot, count, |index| [inner.0[index].time; 2]);
            let name = inner.0[Slot::numbered(slot, count, playhead.ping_pong).index].name.clone();
            Marker { time: start + playhead.delay + from_nanos(time), name }
        }));
        if let Some(first) = self.0.get(kept).map(|marker| marker.time) {
            let in_place = self.0[..kept].partition_point(|marker| marker.time <= first);
            self.0[in_place..].sort_by_key(|marker| marker.time);
        }
        Ok(())
    }

    /// How many markers, through all the passes, the playhead is beyond.
    pub(super) fn behind(&self, playhead: &Playhead) -> u128 {
        playhead.slots_behind(self.0.len(), |index| [self.0[index].time; 2])
    }

    fn check_room(&self, more: u128) -> Result<(), Error> {
        if self.0.len() as u128 + more <= MOST_MARKERS {
            return Ok(());
        }
        let reason = "counting those of a nested timeline once for each of its passes";
        Err(Error::invalid("markers", format_args!("the limit is {MOST_MARKERS}, {reason}")))
    }
}
