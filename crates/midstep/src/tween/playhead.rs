//! A time on a line made of a delay and then passes of equal length. It is all in whole
//! nanoseconds, so no way of cutting time into frames gains or loses any.

use core::ops::Range;
use core::time::Duration;

use super::Played;
use crate::time::from_nanos;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Playhead {
    /// Of one pass.
    pub(super) duration: Duration,
    pub(super) delay: Duration,
    /// Passes after the first, or `None` for ever.
    pub(super) repeats: Option<u32>,
    pub(super) ping_pong: bool,
    pub(super) reversed: bool,
    pub(super) time: Duration,
    /// Whether what takes no time and lies exactly at `time` is behind the playhead.
    after: bool,
}

/// A place in a pass.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// From the pass's `from` end, whichever way it is played.
    pub(super) offset: Duration,
    /// Whether the motion there is towards the `to` end. It settles which side of a jump is shown.
    pub(super) forwards: bool,
}

impl Playhead {
    pub(super) const fn new(duration: Duration) -> Self {
        Self {
            duration,
            delay: Duration::ZERO,
            repeats: Some(0),
            ping_pong: false,
            reversed: false,
            time: Duration::ZERO,
            after: false,
        }
    }

    /// The number of passes, if there is a last. An endless loop of no duration has one.
    #[inline]
    pub(super) fn passes(&self) -> Option<u128> {
        let repeats = self.repeats.or(self.duration.is_zero().then_some(0))?;
        Some(u128::from(repeats) + 1)
    }

    /// The time at which the last pass ends, if there is one and a `Duration` can hold it.
    #[inline]
    pub(super) fn total(&self) -> Option<Duration> {
        let repeated = match self.repeats {
            Some(0) => Duration::ZERO,
            Some(repeats) => self.duration.checked_mul(repeats)?,
            None => self.duration.is_zero().then_some(Duration::ZERO)?,
        };
        repeated.checked_add(self.duration)?.checked_add(self.delay)
    }

    #[inline]
    pub(super) fn end(&self) -> Duration {
        self.total().unwrap_or(Duration::MAX)
    }

    #[inline]
    pub(super) fn is_finished(&self) -> bool {
        if self.reversed {
            self.time.is_zero() && !self.after
        } else {
            self.after && Some(self.time) == self.total()
        }
    }

    pub(super) fn seek(&mut self, time: Duration) {
        let end = self.end();
        self.time = time.min(end);
        self.after = match (time.is_zero(), self.time == end) {
            (true, true) => self.reversed,
            (true, false) => false,
            (false, at_end) => at_end || !self.reversed,
        };
    }

    /// Moves on. The report counts each pass as one tween.
    #[inline]
    pub(super) fn advance(&mut self, elapsed: Duration) -> Played {
        let before = *self;
        let room = if self.reversed { self.time } else { self.end() - self.time };
        let used = elapsed.min(room);
        self.time = if self.reversed { self.time - used } else { self.time + used };
        self.after = !self.reversed;

        let passes = between(before.passes_behind(), self.passes_behind());
        Played {
            completions: u64::try_from(passes.end - passes.start).unwrap_or(u64::MAX),
            left_over: elapsed - used,
            just_finished: self.is_finished() && !before.is_finished(),
            slots: passes,
            tweens: 1,
            reversed: self.reversed,
            ping_pong: self.ping_pong,
        }
    }

    /// Whether the playhead is beyond the point at which a stretch of time is completed: its end,
    /// or its start when playing in reverse. Times are in nanoseconds from the end of the delay.
    #[inline]
    pub(super) fn is_beyond(&self, start: u128, end: u128) -> bool {
        self.time.checked_sub(self.delay).is_some_and(|time| match time.as_nanos() {
            time if start == end && time == end => self.after,
            time if self.reversed => start < time,
            time => end <= time,
        })
    }

    /// How many passes the playhead [is beyond](Self::is_beyond).
    #[inline]
    pub(super) fn passes_behind(&self) -> u128 {
        if self.duration.is_zero() {
            return if self.is_beyond(0, 0) { self.passes().unwrap_or(1) } else { 0 };
        }
        let (whole, part) = self.split(self.time.saturating_sub(self.delay));
        whole + u128::from(self.reversed && !part.is_zero())
    }

    /// A time as whole passes and the rest. The duration must not be zero.
    #[inline]
    fn split(&self, time: Duration) -> (u128, Duration) {
        if time < self.duration {
            return (0, time);
        }
        let (time, duration) = (time.as_nanos(), self.duration.as_nanos());
        let whole = time / duration;
        (whole, from_nanos(time - whole * duration))
    }

    #[inline]
    pub(super) fn spot(&self) -> Spot {
        // At either end of the line, what takes no time is shown as already done.
        let at_an_end = self.time.is_zero() || self.time == self.end();
        self.spot_at(self.time, if at_an_end { !self.reversed } else { self.after })
    }

    /// The place at a time up to [`end`](Self::end), for a playhead that moves as given.
    #[inline]
    pub(super) fn spot_at(&self, time: Duration, forwards: bool) -> Spot {
        let Some(time) = time.checked_sub(self.delay) else {
            return Spot { offset: Duration::ZERO, forwards: false };
        };
        let (pass, offset) = if self.duration.is_zero() {
            (if forwards { self.repeats.unwrap_or(0).into() } else { 0 }, Duration::ZERO)
        } else {
            let (pass, offset) = self.split(time);
            let between_passes = offset.is_zero() && pass > 0;
            if between_passes && (!forwards || Some(pass) == self.passes()) {
                (pass - 1, self.duration)
            } else {
                (pass, offset)
            }
        };
        if self.ping_pong && pass % 2 == 1 {
            Spot { offset: self.duration - offset, forwards: !forwards }
        } else {
            Spot { offset, forwards }
        }
    }

    /// How far through its pass a place is, from 0 to 1.
    #[inline]
    pub(super) fn phase(&self, spot: Spot) -> f64 {
        let nanos = |time: Duration| time.as_secs() as f64 * 1e9 + f64::from(time.subsec_nanos());
        if self.duration.is_zero() {
            f64::from(u8::from(spot.forwards))
        } else {
            nanos(spot.offset) / nanos(self.duration)
        }
    }
}

/// From the lesser to the greater.
#[inline]
pub(super) fn between(a: u128, b: u128) -> Range<u128> {
    a.min(b)..a.max(b)
}
