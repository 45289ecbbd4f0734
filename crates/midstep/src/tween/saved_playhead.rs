//! A saved playhead, and with it all that has been added to saved tweens since version 1.
//!
//! Formats such as postcard and bincode store no field names and no count, so a reader cannot tell
//! that a field is missing. State that uses nothing new is therefore saved exactly as in version 1.
//! Any other has one more field, announced by a bit that the delay's nanoseconds never reach.

use core::fmt;
use core::marker::PhantomData;
use core::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::course::Course;
use super::playhead::Playhead;
use crate::Error;

const HAS_ADDITIONS: u32 = 1 << 31;

const FIELDS: [&str; 8] =
    ["duration", "delay", "repeats", "ping_pong", "reversed", "time", "after", "additions"];

/// Read it with [`read`], not with its own `Deserialize`, which needs names.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Playhead")]
pub(super) struct SavedPlayhead<T> {
    duration: Duration,
    delay: Delay,
    repeats: Option<u32>,
    ping_pong: bool,
    reversed: bool,
    time: Duration,
    after: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    additions: Option<Additions<T>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Duration")]
struct Delay {
    secs: u64,
    nanos: u32,
}

#[derive(Serialize, Deserialize)]
struct Additions<T> {
    repeat_delay: Duration,
    course: Course<T>,
}

impl<T> SavedPlayhead<T> {
    pub(super) fn new(playhead: Playhead, course: Course<T>) -> Self {
        let Playhead { duration, delay, repeats, repeat_delay, ping_pong, reversed, time, after } =
            playhead;
        let is_new = !(repeat_delay.is_zero() && matches!(course, Course::Direct));
        let flag = if is_new { HAS_ADDITIONS } else { 0 };
        let delay = Delay { secs: delay.as_secs(), nanos: delay.subsec_nanos() | flag };
        let additions = is_new.then_some(Additions { repeat_delay, course });
        Self { duration, delay, repeats, ping_pong, reversed, time, after, additions }
    }

    pub(super) fn restored(self) -> Result<(Playhead, Course<T>), Error> {
        let Self { duration, delay, repeats, ping_pong, reversed, time, after, additions } = self;
        let nanos = Duration::from_nanos((delay.nanos & !HAS_ADDITIONS).into());
        let delay = Duration::from_secs(delay.secs).saturating_add(nanos);
        let (repeat_delay, course) =
            additions.map(|added| (added.repeat_delay, added.course)).unwrap_or_default();
        let playhead =
            Playhead { duration, delay, repeats, repeat_delay, ping_pong, reversed, time, after };
        if time > playhead.end() {
            return Err(Error::invalid("time", "it is past the end"));
        }
        Ok((playhead, course))
    }
}

pub(super) fn read<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    saved: D,
) -> Result<SavedPlayhead<T>, D::Error> {
    saved.deserialize_struct("Playhead", &FIELDS, Reader(PhantomData))
}

struct Reader<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Reader<T> {
    type Value = SavedPlayhead<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a playhead")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        SavedPlayhead::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut saved = SavedPlayhead {
            duration: next(&mut fields)?,
            delay: next(&mut fields)?,
            repeats: next(&mut fields)?,
            ping_pong: next(&mut fields)?,
            reversed: next(&mut fields)?,
            time: next(&mut fields)?,
            after: next(&mut fields)?,
            additions: None,
        };
        if saved.delay.nanos & HAS_ADDITIONS != 0 {
            saved.additions = next(&mut fields)?;
        }
        Ok(saved)
    }
}

fn next<'de, V: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<V, A::Error> {
    fields.next_element()?.ok_or_else(|| de::Error::custom("the playhead is cut short"))
}
