//! What a timeline plays, and its place there.

use core::time::Duration;

use super::markers::Markers;
use super::playhead::{Playhead, Spot};
use super::{Sequence, Timeline, Tween};
use crate::{Ease, Error, Interpolate, Track};

/// Something that a [`Timeline`] can play: a [`Tween`], a [`Sequence`], a [`Track`], another
/// timeline, or a reference to any of them. It is sealed.
///
/// A track plays from its time 0 to its last key.
pub trait Playable: Sealed {
    /// What [`Timeline::value`] gives.
    type Value;

    /// The value at a place that is no later than the end.
    #[doc(hidden)]
    fn shown_at(&self, spot: Spot) -> Self::Value;
}

pub trait Sealed {
    /// How long it plays, if it ends.
    fn playing_time(&self) -> Option<Duration>;

    fn timeline(&self) -> Option<&Timeline> {
        None
    }
}

/// A [`Playable`] and the time at which it starts, from [`Timeline::add`]. Keep it beside its
/// timeline, which holds only the playhead and the markers, and read it with [`Timeline::value`].
#[derive(Clone, Debug, PartialEq)]
pub struct Part<P> {
    pub(super) start: Duration,
    end: Duration,
    pub(super) playable: P,
}

impl<P: Playable> Part<P> {
    pub(super) fn new(start: Duration, playable: P) -> Result<Self, Error> {
        let end = playable.playing_time().and_then(|time| start.checked_add(time));
        let reason = "it never ends: it loops, or its end overflows a Duration";
        Ok(Self { start, end: end.ok_or_else(|| Error::invalid("part", reason))?, playable })
    }

    /// The time in its timeline's pass at which it starts, before any delay of its own.
    pub fn start(&self) -> Duration {
        self.start
    }

    /// The time in its timeline's pass at which its last repeat ends.
    pub fn end(&self) -> Duration {
        self.end
    }

    /// What was added.
    pub fn playable(&self) -> &P {
        &self.playable
    }

    pub(super) fn value_at(&self, Spot { offset, forwards }: Spot) -> P::Value {
        let forwards = offset > self.end || (forwards && offset >= self.start);
        let offset = offset.clamp(self.start, self.end) - self.start;
        self.playable.shown_at(Spot { offset, forwards })
    }
}

impl<T: Interpolate, E: Ease> Sealed for Tween<T, E> {
    fn playing_time(&self) -> Option<Duration> {
        self.total_duration()
    }
}

impl<T: Interpolate, E: Ease> Playable for Tween<T, E> {
    type Value = T;

    fn shown_at(&self, spot: Spot) -> T {
        self.value_at(self.playhead.spot_at(spot.offset, spot.forwards))
    }
}

impl<T: Interpolate, E: Ease> Sealed for Sequence<T, E> {
    fn playing_time(&self) -> Option<Duration> {
        self.total_duration()
    }
}

impl<T: Interpolate, E: Ease> Playable for Sequence<T, E> {
    type Value = T;

    fn shown_at(&self, spot: Spot) -> T {
        self.value_at(self.playhead.spot_at(spot.offset, spot.forwards))
    }
}

impl<T: Interpolate> Sealed for Track<T> {
    /// Rounded up, so that the last key is reached.
    fn playing_time(&self) -> Option<Duration> {
        let last = self.time_range().end().max(0.0);
        let nearest = Duration::try_from_secs_f64(last).ok()?;
        nearest.checked_add(Duration::from_nanos((seconds(nearest) < last).into()))
    }
}

impl<T: Interpolate> Playable for Track<T> {
    type Value = T;

    fn shown_at(&self, spot: Spot) -> T {
        self.sample(seconds(spot.offset).min(self.time_range().end().max(0.0)))
    }
}

/// Rounded once, so that 1,140 ms is the `1.14` at which a key was written.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e9
}

impl Sealed for Timeline {
    fn playing_time(&self) -> Option<Duration> {
        self.total_duration()
    }

    fn timeline(&self) -> Option<&Timeline> {
        Some(self)
    }
}

impl Playable for Timeline {
    type Value = Self;

    /// It has no markers, since the outer timeline fires them.
    fn shown_at(&self, Spot { offset, forwards }: Spot) -> Self {
        let mut playhead = Playhead { reversed: false, ..self.playhead };
        playhead.seek(offset);
        Self { playhead, markers: Markers::NONE, short_of_time: !forwards }
    }
}

impl<P: Playable> Sealed for &P {
    fn playing_time(&self) -> Option<Duration> {
        P::playing_time(self)
    }

    fn timeline(&self) -> Option<&Timeline> {
        P::timeline(self)
    }
}

impl<P: Playable> Playable for &P {
    type Value = P::Value;

    fn shown_at(&self, spot: Spot) -> P::Value {
        P::shown_at(self, spot)
    }
}
