//! A track as plain numbers, for serde.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::TrackValue;
use crate::keyframe::key::{Handles, UNWEIGHTED};
use crate::{Error, Key, Outside, Span, Tangent, Track};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Track", deny_unknown_fields)]
pub(super) struct Saved {
    pub(super) kind: String,
    pub(super) before: Outside,
    pub(super) after: Outside,
    pub(super) keys: Vec<SavedKey>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Key", deny_unknown_fields, expecting = "a key with a time, a value and a span")]
pub(super) struct SavedKey {
    time: f64,
    pub(super) value: Vec<f64>,
    span: Span,
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    incoming: Option<Tangent<Box<[f64]>>>,
    #[serde(rename = "out", skip_serializing_if = "Option::is_none")]
    outgoing: Option<Tangent<Box<[f64]>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<[f64; 2]>,
}

impl Saved {
    /// `brief` leaves defaults out, which only a format that names its fields can read back.
    pub(super) fn of<T: TrackValue>(track: &Track<T>, brief: bool) -> Self {
        let save = |key: &Key<T>| {
            let Handles { tangents, weights } = key.handles().clone();
            let [incoming, outgoing] =
                tangents.map(|tangent| (!brief || tangent != Tangent::Auto).then_some(tangent));
            let weights = (!brief || weights != [UNWEIGHTED; 2]).then_some(weights);
            let (value, span) = (key.value.to_numbers(), key.span.clone());
            SavedKey { time: key.time, value, span, incoming, outgoing, weights }
        };
        let [before, after] = track.outside();
        Self { kind: T::KIND.into(), before, after, keys: track.keys().iter().map(save).collect() }
    }

    /// The track, if each value has `numbers` numbers. A vector may have fewer than `T`, and is
    /// then padded with zeros.
    pub(super) fn build<T: TrackValue>(self, numbers: usize) -> Result<Track<T>, Error> {
        if self.kind != T::KIND {
            let reason = format_args!(
                "the track holds {}, but {:?} was asked for",
                self.quoted_kind(),
                T::KIND
            );
            return Err(Error::invalid("kind", reason));
        }
        let load = |(index, key): (usize, SavedKey)| {
            let refuse = |part: &str, found: usize| {
                let reason = format_args!("{part} has {found} numbers, but needs {numbers}");
                Error::invalid(&format!("keys[{index}]"), reason)
            };
            if key.value.len() != numbers {
                return Err(refuse("the value", key.value.len()));
            }
            let mut tangents = [key.incoming, key.outgoing].map(Option::unwrap_or_default);
            for tangent in &mut tangents {
                match tangent {
                    Tangent::Given(_) if numbers == T::NUMBERS => {}
                    Tangent::Given(slope) if slope.len() != numbers => {
                        return Err(refuse("a slope", slope.len()));
                    }
                    Tangent::Given(slope) => *slope = padded::<T>(slope.to_vec()).into(),
                    _ => {}
                }
            }
            let [before, after] = key.weights.unwrap_or([UNWEIGHTED; 2]);
            Ok(Key::new(key.time, T::from_numbers(&padded::<T>(key.value)), key.span)
                .with_handles(Handles { tangents, weights: [UNWEIGHTED; 2] })
                .with_weights(before, after))
        };
        let mut track =
            T::track(self.keys.into_iter().enumerate().map(load).collect::<Result<_, _>>()?)?;
        track.set_outside(self.before, self.after)?;
        Ok(track)
    }

    /// The kind, short and escaped, for a message.
    pub(super) fn quoted_kind(&self) -> String {
        format!("{:?}", self.kind.chars().take(60).collect::<String>())
    }
}

fn padded<T: TrackValue>(mut numbers: Vec<f64>) -> Vec<f64> {
    numbers.resize(T::NUMBERS, 0.0);
    numbers
}

impl<T: TrackValue> Serialize for Track<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved::of(self, serializer.is_human_readable()).serialize(serializer)
    }
}

impl<'de, T: TrackValue> Deserialize<'de> for Track<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.build(T::NUMBERS).map_err(de::Error::custom)
    }
}
