//! Tweens played one after another.

use alloc::vec::Vec;
use core::time::Duration;

use super::playhead::{Playhead, Spot, between};
use super::{Played, Tween};
use crate::{Ease, Easing, Error, Interpolate};

const MOST_TWEENS: usize = 1_000_000;

/// Tweens of one value, played one after another with no time lost between them.
///
/// Each tween keeps its own delay, easing and repeats, and the sequence as a whole can be delayed,
/// repeated, reversed and sought like a [`Tween`]. Only its constructor allocates.
///
/// ```
/// use core::time::Duration;
/// use midstep::{Sequence, Tween};
///
/// let second = Duration::from_secs(1);
/// let mut fade = Sequence::new([
///     Tween::new(0.0, 1.0, second)?,
///     Tween::new(1.0, 0.0, second)?.with_delay(second),
/// ])?;
/// let played = fade.advance(Duration::from_millis(2250));
/// assert!(played.completed_tweens().eq([0]));
/// assert_eq!(fade.value(), 0.75);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Sequence<T, E = Easing> {
    pub(super) tweens: Vec<Tween<T, E>>,
    /// The time in a pass at which each tween starts, and then the pass's duration.
    starts: Vec<Duration>,
    pub(super) playhead: Playhead,
}

impl<T: Interpolate, E: Ease> Sequence<T, E> {
    /// One pass through the tweens. Each is played whole and forwards, wherever it had got to. Where
    /// one does not start from the end of the one before, the value jumps.
    ///
    /// # Errors
    /// If there are no tweens or more than 1,000,000, or one loops for ever, or together they are
    /// longer than `Duration::MAX`.
    pub fn new(tweens: impl IntoIterator<Item = Tween<T, E>>) -> Result<Self, Error> {
        let tweens: Vec<_> = tweens.into_iter().take(MOST_TWEENS + 1).collect();
        if !(1..=MOST_TWEENS).contains(&tweens.len()) {
            return Err(Error::invalid("tweens", format_args!("there must be 1 to {MOST_TWEENS}")));
        }
        let mut starts = Vec::with_capacity(tweens.len() + 1);
        let mut total = Duration::ZERO;
        starts.push(total);
        for (index, tween) in tweens.iter().enumerate() {
            let end = tween.total_duration().and_then(|duration| total.checked_add(duration));
            total = end.ok_or_else(|| {
                let reason = "never ends: it loops, or the total overflows a Duration";
                Error::invalid("tweens", format_args!("tween {index} {reason}"))
            })?;
            starts.push(total);
        }
        Ok(Self { tweens, starts, playhead: Playhead::new(total) })
    }

    /// Waits for this long before the sequence's first pass.
    #[must_use]
    pub fn with_delay(mut self, delay: Duration) -> Self {
        self.playhead.reshape(|line| line.delay = delay);
        self
    }

    /// Plays the whole sequence this many more times.
    #[must_use]
    pub fn with_repeats(mut self, repeats: u32) -> Self {
        self.playhead.reshape(|line| line.repeats = Some(repeats));
        self
    }

    /// Repeats the whole sequence for ever.
    #[must_use]
    pub fn looping(mut self) -> Self {
        self.playhead.repeats = None;
        self
    }

    /// Pauses for this long between passes of the sequence.
    #[must_use]
    pub fn with_repeat_delay(mut self, pause: Duration) -> Self {
        self.playhead.reshape(|line| line.repeat_delay = pause);
        self
    }

    /// Plays every second pass of the sequence backwards, as [`Tween::with_ping_pong`] does.
    #[must_use]
    pub fn with_ping_pong(mut self) -> Self {
        self.playhead.ping_pong = true;
        self
    }

    /// Turns the sequence round where it is, as [`Tween::set_reversed`] does.
    pub fn set_reversed(&mut self, reversed: bool) {
        self.playhead.reversed = reversed;
    }

    /// Whether the sequence is running towards time zero.
    pub fn is_reversed(&self) -> bool {
        self.playhead.reversed
    }

    /// Jumps to a time in the sequence, as [`Tween::seek`] does.
    pub fn seek(&mut self, time: Duration) {
        self.playhead.seek(time);
    }

    /// The sequence's time, counted from the start of its delay.
    pub fn time(&self) -> Duration {
        self.playhead.time
    }

    /// How long the sequence plays in all; `None` if it loops or would overflow.
    pub fn total_duration(&self) -> Option<Duration> {
        self.playhead.total()
    }

    /// The place in the sequence's current pass, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.playhead.phase(self.playhead.spot()) as f32
    }

    /// Whether the sequence has reached the end that it is running towards.
    pub fn is_finished(&self) -> bool {
        self.playhead.is_finished()
    }

    /// Plays for `elapsed`, and reports the tweens and passes completed and any time left over.
    pub fn advance(&mut self, elapsed: Duration) -> Played {
        let before = self.slots_behind();
        let played = self.playhead.advance(elapsed);
        Played { slots: between(before, self.slots_behind()), tweens: self.tweens.len(), ..played }
    }

    /// The current value.
    pub fn value(&self) -> T {
        self.value_at(self.playhead.spot())
    }

    pub(super) fn value_at(&self, spot: Spot) -> T {
        let index = self.index_at(spot);
        let tween = &self.tweens[index];
        tween.value_at(tween.playhead.spot_at(spot.offset - self.starts[index], spot.forwards))
    }

    /// The index of the tween that gives the current value. On a boundary it is the one to come.
    pub fn current_tween(&self) -> usize {
        self.index_at(self.playhead.spot())
    }

    fn index_at(&self, Spot { offset, forwards }: Spot) -> usize {
        let boundaries = &self.starts[1..self.tweens.len()];
        boundaries.partition_point(|&start| start < offset || (forwards && start == offset))
    }

    /// How many tweens, through all the passes, the playhead is beyond.
    fn slots_behind(&self) -> u128 {
        let stretch = |index: usize| [self.starts[index], self.starts[index + 1]];
        self.playhead.slots_behind(self.tweens.len(), stretch)
    }
}
