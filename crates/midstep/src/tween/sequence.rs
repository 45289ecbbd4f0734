//! Tweens played one after another.

use alloc::vec::Vec;
use core::time::Duration;

use super::controls::controls;
use super::played::Slot;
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "super::saved::SavedSequence<T, E>"))]
#[cfg_attr(
    feature = "serde",
    serde(bound(deserialize = "T: Interpolate + serde::Deserialize<'de>, \
                               E: Ease + serde::Deserialize<'de>"))
)]
pub struct Sequence<T, E = Easing> {
    tweens: Vec<Tween<T, E>>,
    /// The time in a pass at which each tween starts, and then the pass's duration.
    #[cfg_attr(feature = "serde", serde(skip))]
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

    controls!();

    /// Plays for `elapsed`, and reports the tweens and passes completed and any time left over.
    pub fn advance(&mut self, elapsed: Duration) -> Played {
        let before = self.slots_behind();
        let played = self.playhead.advance(elapsed);
        Played { slots: between(before, self.slots_behind()), tweens: self.tweens.len(), ..played }
    }

    /// The current value.
    pub fn value(&self) -> T {
        let spot = self.playhead.spot();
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
        let (playhead, count) = (&self.playhead, self.tweens.len() as u128);
        let duration = playhead.duration.as_nanos();
        let is_beyond = |number| {
            let slot = Slot::numbered(number, self.tweens.len(), playhead.ping_pong);
            let [start, end] = [0, 1].map(|side| self.starts[slot.tween + side].as_nanos());
            let origin = slot.pass * duration;
            if slot.returning {
                playhead.is_beyond(origin + duration - end, origin + duration - start)
            } else {
                playhead.is_beyond(origin + start, origin + end)
            }
        };
        // Tweens of no duration on either side of a pass's edge may still be in question.
        let passes = playhead.passes_behind();
        let mut low = passes.saturating_sub(1) * count;
        let mut high = (passes + 1).min(playhead.passes().unwrap_or(u128::MAX)) * count;
        while low < high {
            let middle = low.midpoint(high);
            if is_beyond(middle) { low = middle + 1 } else { high = middle }
        }
        low
    }
}
