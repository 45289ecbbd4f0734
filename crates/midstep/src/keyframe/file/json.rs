//! The track file.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::TrackValue;
use super::saved::{Saved, SavedKey};
use crate::curve::envelope::Envelope;
use crate::keyframe::track::{MAX_KEYS, check_count};
use crate::{Error, Outside, Track};

const TRACK_FILE: Envelope = Envelope { format: "midstep-track", version: 1 };

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    kind: String,
    #[serde(default)]
    before: Outside,
    #[serde(default)]
    after: Outside,
    keys: Vec<SavedKey>,
}

/// Counts the keys in no memory.
#[derive(Deserialize)]
struct Counted {
    keys: Vec<IgnoredAny>,
}

pub(super) fn read(text: &str) -> Result<Saved, Error> {
    // Loaded, too many keys would take gigabytes before they were refused.
    if text.len() > 2 * MAX_KEYS {
        check_count("keys", TRACK_FILE.read::<Counted>(text)?.keys.len())?;
    }
    let Written { kind, before, after, keys, .. } = TRACK_FILE.read(text)?;
    Ok(Saved { kind, before, after, keys })
}

impl<T: TrackValue> Track<T> {
    /// The text of a track file, with a line for each key. It loads back equal, bit for bit.
    ///
    /// ```
    /// use midstep::{Key, Span, Track};
    ///
    /// let track = Track::new([Key::new(0.5, 2.0_f32, Span::Step)])?;
    /// let text = track.to_json();
    /// assert!(text.contains(r#"{"time": 0.5, "value": [2.0], "span": "step"}"#));
    /// assert_eq!(Track::from_json(&text)?, track);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        TRACK_FILE.write(&Saved::of(self, true)).expect("numbers and text can always be written")
    }

    /// Reads a track file whose values are of `T`'s kind and size, in either precision. See
    /// [`AnyTrack`](crate::AnyTrack) when those are not known.
    ///
    /// # Errors
    ///
    /// The text is over 1 GiB, malformed, of a newer version or of another kind of value, or holds
    /// keys that [`new`](Self::new) refuses. The error names the line or the key.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        read(text)?.build(T::NUMBERS)
    }
}
