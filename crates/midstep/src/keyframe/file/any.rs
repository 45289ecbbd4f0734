//! A track file whose type of value is not known beforehand.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::saved::Saved;
use super::{TrackValue, json};
use crate::{Angle, Error, Float, Key, Pose2, Pose3, Rotation};

/// The most numbers in a vector.
const MAX_NUMBERS: usize = 256;

/// A track file of any of the library's kinds, sampled as plain numbers. It is for tools: a game
/// knows its types and uses [`Track::from_json`](crate::Track::from_json), which samples faster.
///
/// ```
/// use midstep::{AnyTrack, Key, Rotation, Span, Track};
///
/// let text = Track::new([Key::new(2.0, Rotation::IDENTITY, Span::Linear)])?.to_json();
/// let track = AnyTrack::from_json(&text)?;
/// assert_eq!((track.kind(), track.times()), ("rotation", &[2.0][..]));
/// assert_eq!(track.sample(0.0), [0.0, 0.0, 0.0, 1.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
pub struct AnyTrack {
    kind: &'static str,
    times: Vec<f64>,
    sample: Box<dyn Fn(f64) -> Vec<f64> + Send + Sync>,
}

impl AnyTrack {
    /// Reads a track file.
    ///
    /// # Errors
    ///
    /// As for [`Track::from_json`](crate::Track::from_json); or the kind is not one of the
    /// library's, or a vector has more than 256 numbers.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let saved = json::read(text)?;
        let numbers = saved.keys.first().map_or(0, |key| key.value.len());
        match (saved.kind.as_str(), numbers) {
            ("vector", ..=4) => Self::load::<[f64; 4]>(saved, numbers),
            ("vector", ..=32) => Self::load::<[f64; 32]>(saved, numbers),
            ("vector", ..=MAX_NUMBERS) => Self::load::<[f64; MAX_NUMBERS]>(saved, numbers),
            ("vector", _) => Err(Error::invalid(
                "keys[0]",
                format_args!("the value has {numbers} numbers, but at most {MAX_NUMBERS} are read"),
            )),
            ("angle", _) => Self::load::<Angle<f64>>(saved, Angle::<f64>::NUMBERS),
            ("rotation", _) => Self::load::<Rotation>(saved, Rotation::NUMBERS),
            ("pose2", _) => Self::load::<Pose2<f64>>(saved, Pose2::<f64>::NUMBERS),
            ("pose3", _) => Self::load::<Pose3<f64>>(saved, Pose3::<f64>::NUMBERS),
            _ => Err(Error::invalid(
                "kind",
                format_args!(
                    "{} is not vector, angle, rotation, pose2 or pose3",
                    saved.quoted_kind()
                ),
            )),
        }
    }

    fn load<T: TrackValue + Send + Sync + 'static>(
        saved: Saved,
        numbers: usize,
    ) -> Result<Self, Error> {
        let track = saved.build::<T>(numbers)?;
        let times = track.keys().iter().map(Key::time).collect();
        let sample = Box::new(move |time| {
            let mut value = track.sample(time).to_numbers();
            value.truncate(numbers);
            value
        });
        Ok(Self { kind: T::KIND, times, sample })
    }

    /// What the values are: `vector`, `angle`, `rotation`, `pose2` or `pose3`.
    pub fn kind(&self) -> &str {
        self.kind
    }

    /// The time of each key in seconds, in order. There is at least one.
    pub fn times(&self) -> &[f64] {
        &self.times
    }

    /// The value at `time` seconds, as the numbers that the file would hold for it. Rotations and
    /// the angles and scales of poses are worked out in `f32`, and the rest in `f64`.
    pub fn sample(&self, time: impl Float) -> Vec<f64> {
        (self.sample)(time.to_f64())
    }
}

impl fmt::Debug for AnyTrack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyTrack")
            .field("kind", &self.kind)
            .field("times", &self.times)
            .finish_non_exhaustive()
    }
}
