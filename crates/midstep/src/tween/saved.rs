//! Saved tweens, sequences and timelines, which are checked as new ones are.

use alloc::vec::Vec;
use core::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::course::Course;
use super::markers::Marker;
use super::saved_playhead::{SavedPlayhead, read};
use super::{Part, Playable, Sequence, Timeline, Tween};
use crate::{Ease, Error, Interpolate};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tween", bound(deserialize = "T: Deserialize<'de>, E: Deserialize<'de>"))]
struct SavedTween<T, E> {
    from: T,
    to: T,
    easing: E,
    #[serde(deserialize_with = "read")]
    playhead: SavedPlayhead<T>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sequence")]
struct SavedSequence<List> {
    tweens: List,
    #[serde(deserialize_with = "read")]
    playhead: SavedPlayhead<()>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Timeline")]
struct SavedTimeline<List> {
    markers: List,
    #[serde(deserialize_with = "read")]
    playhead: SavedPlayhead<()>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Part")]
struct SavedPart<P> {
    start: Duration,
    playable: P,
}

impl<T: Serialize, E: Serialize> Serialize for Tween<T, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { from, to, easing, course, playhead } = self;
        let playhead = SavedPlayhead::new(*playhead, course.as_ref());
        SavedTween { from, to, easing, playhead }.serialize(serializer)
    }
}

impl<'de, T, E> Deserialize<'de> for Tween<T, E>
where
    T: Interpolate + Deserialize<'de>,
    E: Ease + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        checked(deserializer, |saved: SavedTween<T, E>| {
            let (playhead, course) = saved.playhead.restored()?;
            let new = Tween::new(saved.from, saved.to, playhead.duration)?;
            Ok(Self { playhead, course: course.checked()?, ..new.with_easing(saved.easing) })
        })
    }
}

impl<T: Serialize, E: Serialize> Serialize for Sequence<T, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let playhead = SavedPlayhead::new(self.playhead, Course::Direct);
        SavedSequence { tweens: &self.tweens, playhead }.serialize(serializer)
    }
}

impl<'de, T, E> Deserialize<'de> for Sequence<T, E>
where
    T: Interpolate + Deserialize<'de>,
    E: Ease + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        checked(deserializer, |saved: SavedSequence<Vec<Tween<T, E>>>| {
            let (mut sequence, (playhead, _)) =
                (Self::new(saved.tweens)?, saved.playhead.restored()?);
            if playhead.duration != sequence.playhead.duration {
                let reason = "it must be the sum of the tweens' durations";
                return Err(Error::invalid("duration", reason));
            }
            sequence.playhead = playhead;
            Ok(sequence)
        })
    }
}

impl Serialize for Timeline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let playhead = SavedPlayhead::new(self.playhead, Course::Direct);
        SavedTimeline { markers: &self.markers.0, playhead }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Timeline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        checked(deserializer, |saved: SavedTimeline<Vec<Marker>>| {
            let mut timeline = Self { playhead: saved.playhead.restored()?.0, ..Self::new() };
            let times = saved.markers.iter().map(|marker| marker.time);
            if !times.chain([timeline.duration()]).is_sorted() {
                return Err(Error::invalid(
                    "markers",
                    "they must be in order, within the duration",
                ));
            }
            for Marker { time, name } in saved.markers {
                timeline.mark(time, name)?;
            }
            Ok(timeline)
        })
    }
}

impl<P: Serialize> Serialize for Part<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedPart { start: self.start, playable: &self.playable }.serialize(serializer)
    }
}

impl<'de, P: Playable + Deserialize<'de>> Deserialize<'de> for Part<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        checked(deserializer, |saved: SavedPart<P>| Self::new(saved.start, saved.playable))
    }
}

fn checked<'de, Saved: Deserialize<'de>, V, D: Deserializer<'de>>(
    deserializer: D,
    restore: impl FnOnce(Saved) -> Result<V, Error>,
) -> Result<V, D::Error> {
    restore(Saved::deserialize(deserializer)?).map_err(de::Error::custom)
}
