//! A time on a line made of a delay and then passes of equal length, with pauses between them. It
//! is all in whole nanoseconds, so no way of cutting time into frames gains or loses any.

use core::ops::Range;
use core::time::Duration;

use super::Played;
use super::played::Slot;
use crate::time::from_nanos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Playhead {
    /// Of one pass.
    pub(super) duration: Duration,
    pub(super) delay: Duration,
    /// Passes after the first, or `None` for ever.
    pub(super) repeats: Option<u32>,
    /// Between one pass and the next.
    pub(super) repeat_delay: Duration,
    pub(super) ping_pong: bool,
    pub(super) reversed: bool,
    pub(super) time: Duration,
    /// Whether what takes no time and lies exactly at `time` is behind the playhead.
    pub(super) after: bool,
}

/// A place in a pass.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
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
            repeat_delay: Duration::ZERO,
            ping_pong: false,
            reversed: false,
            time: Duration::ZERO,
            after: false,
        }
    }

    /// Changes the line, and keeps the time on it.
    pub(super) fn reshape(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.seek(self.time);
    }

    /// From the start of one pass to the start of the next.
    #[inline]
    pub(super) fn period(&self) -> Duration {
        self.duration.saturating_add(self.repeat_delay)
    }

    /// The number of passes, if there is a last. An endless loop that takes no time has one.
    #[inline]
    pub(super) fn passes(&self) -> Option<u128> {
        let repeats = self.repeats.or(self.period().is_zero().then_some(0))?;
        Some(u128::from(repeats) + 1)
    }

    /// The time at which the last pass ends, if there is one and a `Duration` can hold it.
    #[inline]
    pub(super) fn total(&self) -> Option<Duration> {
        let repeated = match self.repeats {
            Some(0) => Duration::ZERO,
            Some(repeats) => self.period().checked_mul(repeats)?,
            None => self.period().is_zero().then_some(Duration::ZERO)?,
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
        // Only motion crosses a jump. At an end of the line there may be no room for any.
        if !used.is_zero() || self.is_at_an_end() {
            self.after = !self.reversed;
        }

        let passes = between(before.passes_behind(), self.passes_behind());
        Played {
            completions: u64::try_from(passes.end - passes.start).unwrap_or(u64::MAX),
            left_over: elapsed - used,
            just_finished: self.is_finished() && !before.is_finished(),
            slots: passes,
            tweens: 1,
            marker_slots: 0..0,
            reversed: self.reversed,
            ping_pong: self.ping_pong,
        }
    }

    /// Whether the playhead is beyond the point at which a stretch of time is completed: its end,
    /// or its start when playing in reverse. Times are in nanoseconds from the end of the delay.
    #[inline]
    fn is_beyond(&self, start: u128, end: u128) -> bool {
        self.time.checked_sub(self.delay).is_some_and(|time| match time.as_nanos() {
            time if start == end && time == end => self.after,
            time if self.reversed => start < time,
            time => end <= time,
        })
    }

    /// How many passes the playhead [is beyond](Self::is_beyond).
    #[inline]
    fn passes_behind(&self) -> u128 {
        if self.period().is_zero() {
            return if self.is_beyond(0, 0) { self.passes().unwrap_or(1) } else { 0 };
        }
        let Some(time) = self.time.checked_sub(self.delay) else { return 0 };
        let (whole, part) = self.split(time);
        let beyond_this_one = match self.reversed {
            _ if part.is_zero() => self.duration.is_zero() && self.after,
            true => true,
            false => part >= self.duration,
        };
        whole + u128::from(beyond_this_one)
    }

    /// When a slot starts and ends, in nanoseconds from the end of the delay. A pass has `count`
    /// stretches in order of time, and `stretch` gives the ends of one.
    pub(super) fn slot_times(
        &self,
        number: u128,
        count: usize,
        stretch: impl Fn(usize) -> [Duration; 2],
    ) -> [u128; 2] {
        let slot = Slot::numbered(number, count, self.ping_pong);
        let [start, end] = stretch(slot.index);
        let ends = if slot.returning {
            [self.duration - end, self.duration - start]
        } else {
            [start, end]
        };
        ends.map(|time| slot.pass * self.period().as_nanos() + time.as_nanos())
    }

    /// How many [slots](Self::slot_times), through all the passes, the playhead is beyond.
    pub(super) fn slots_behind(
        &self,
        count: usize,
        stretch: impl Fn(usize) -> [Duration; 2],
    ) -> u128 {
        // Stretches of no duration on either side of a pass's edge may still be in question.
        let passes = self.passes_behind();
        let mut low = passes.saturating_sub(1) * count as u128;
        let mut high = (passes + 1).min(self.passes().unwrap_or(u128::MAX)) * count as u128;
        while low < high {
            let middle = low.midpoint(high);
            let [start, end] = self.slot_times(middle, count, &stretch);
            if self.is_beyond(start, end) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// A time as whole periods and the rest. The period must not be zero.
    #[inline]
    fn split(&self, time: Duration) -> (u128, Duration) {
        let period = self.period();
        if time < period {
            return (0, time);
        }
        let (time, period) = (time.as_nanos(), period.as_nanos());
        let whole = time / period;
        (whole, from_nanos(time - whole * period))
    }

    #[inline]
    fn is_at_an_end(&self) -> bool {
        self.time.is_zero() || self.time == self.end()
    }

    #[inline]
    pub(super) fn spot(&self) -> Spot {
        // At either end of the line, what takes no time is shown as already done.
        self.spot_at(self.time, if self.is_at_an_end() { !self.reversed } else { self.after })
    }

    /// The place from which playback is about to move, or `None` if it is waiting or finished.
    pub(super) fn moving_spot(&self) -> Option<Spot> {
        let spot = self.spot_at(self.time, !self.reversed);
        let edge = if spot.forwards { self.duration } else { Duration::ZERO };
        (spot.offset != edge).then_some(spot)
    }

    /// The place at a time up to [`end`](Self::end), for a playhead that moves as given.
    #[inline]
    pub(super) fn spot_at(&self, time: Duration, mut forwards: bool) -> Spot {
        let Some(time) = time.checked_sub(self.delay) else {
            return Spot { offset: Duration::ZERO, forwards: false };
        };
        let period = self.period();
        let (pass, offset) = if period.is_zero() {
            (if forwards { self.repeats.unwrap_or(0).into() } else { 0 }, Duration::ZERO)
        } else {
            let (pass, offset) = self.split(time);
            let between_passes = offset.is_zero() && pass > 0;
            if between_passes && (!forwards || Some(pass) == self.passes()) {
                (pass - 1, period)
            } else {
                (pass, offset)
            }
        };
        // A pause between passes holds the very end of the one before.
        forwards |= offset > self.duration;
        let offset = offset.min(self.duration);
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
