//! What happened in one call to `advance`.

use core::ops::Range;
use core::time::Duration;

/// What a [`Tween`](crate::Tween), a [`Sequence`](crate::Sequence) or a
/// [`Timeline`](crate::Timeline) did in one call to `advance`.
///
/// ```
/// use core::time::Duration;
/// use midstep::Tween;
///
/// let mut blink = Tween::new(0.0, 1.0, Duration::from_secs(1))?.with_repeats(2);
/// let played = blink.advance(Duration::from_millis(3250));
/// assert_eq!((played.completions(), played.left_over().as_millis()), (3, 250));
/// assert!(played.just_finished());
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub(super) completions: u64,
    pub(super) left_over: Duration,
    pub(super) just_finished: bool,
    /// The tweens that were completed, numbered in order of time through all the passes.
    pub(super) slots: Range<u128>,
    /// The number of tweens in a pass.
    pub(super) tweens: usize,
    /// The markers that were crossed, numbered in the same way.
    pub(super) marker_slots: Range<u128>,
    pub(super) reversed: bool,
    pub(super) ping_pong: bool,
}

impl Played {
    /// How many passes were completed, in either direction. Each leg of a ping-pong is a pass.
    pub const fn completions(&self) -> u64 {
        self.completions
    }

    /// The time that was not needed because playback finished. Give it to whatever comes next. If
    /// playback had already finished, all of the time is left over.
    pub const fn left_over(&self) -> Duration {
        self.left_over
    }

    /// Whether this call finished playback. It is false in the calls that follow.
    pub const fn just_finished(&self) -> bool {
        self.just_finished
    }

    /// For a sequence, the index of each tween that ended, in the order in which they ended. A
    /// tween is listed only when all of its repeats are done. When going backwards, it is listed on
    /// reaching its start. A tween alone, or a timeline, gives 0 for each pass.
    ///
    /// The indices are worked out as they are read, so a long frame costs nothing until then.
    pub fn completed_tweens(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.indices(self.slots.clone(), self.tweens)
    }

    /// The index in its pass of each slot, in the order in which they were played.
    pub(super) fn indices(
        &self,
        Range { start, end }: Range<u128>,
        count: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let Self { reversed, ping_pong, .. } = *self;
        (start..if count == 0 { start } else { end }).map(move |slot| {
            let slot = if reversed { start + (end - 1 - slot) } else { slot };
            Slot::numbered(slot, count, ping_pong).index
        })
    }
}

/// One tween or marker in one pass.
pub(super) struct Slot {
    pub(super) pass: u128,
    pub(super) index: usize,
    /// Whether the pass is the return leg of a ping-pong.
    pub(super) returning: bool,
}

impl Slot {
    pub(super) fn numbered(number: u128, count: usize, ping_pong: bool) -> Self {
        let (pass, place) = (number / count as u128, (number % count as u128) as usize);
        let returning = ping_pong && pass % 2 == 1;
        Self { pass, index: if returning { count - 1 - place } else { place }, returning }
    }
}
