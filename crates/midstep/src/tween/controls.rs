//! The playback methods that tweens and sequences share.

/// Writes the methods for a type that has a `playhead` field.
macro_rules! controls {
    () => {
        /// Waits at the start for this long before the first pass. It is not repeated.
        #[must_use]
        pub fn with_delay(mut self, delay: Duration) -> Self {
            self.playhead.delay = delay;
            self.playhead.seek(self.playhead.time);
            self
        }

        /// Plays this many more passes after the first.
        #[must_use]
        pub fn with_repeats(mut self, repeats: u32) -> Self {
            self.playhead.repeats = Some(repeats);
            self.playhead.seek(self.playhead.time);
            self
        }

        /// Repeats for ever. With no duration there is nothing to repeat, and it plays once.
        #[must_use]
        pub fn looping(mut self) -> Self {
            self.playhead.repeats = None;
            self
        }

        /// Makes every second pass retrace the one before. It adds no passes: there and back once
        /// is `with_repeats(1).with_ping_pong()`.
        #[must_use]
        pub fn with_ping_pong(mut self) -> Self {
            self.playhead.ping_pong = true;
            self
        }

        /// Sets the direction, which turns playback round where it is. In reverse it retraces all
        /// that it has played, repeats and delay included, and finishes at time zero. To play from
        /// the end, [`seek`](Self::seek) there first. It may be set on every frame.
        pub fn set_reversed(&mut self, reversed: bool) {
            self.playhead.reversed = reversed;
        }

        /// Whether playback is running towards time zero.
        pub fn is_reversed(&self) -> bool {
            self.playhead.reversed
        }

        /// Jumps to a time, counted from the start of the delay; a time past the end is the end.
        /// Completions that are jumped over are not reported, and those that lie ahead afterwards
        /// will be. The direction is kept.
        pub fn seek(&mut self, time: Duration) {
            self.playhead.seek(time);
        }

        /// The current time, counted from the start of the delay.
        pub fn time(&self) -> Duration {
            self.playhead.time
        }

        /// The delay and all the passes together; `None` if it loops or would overflow.
        pub fn total_duration(&self) -> Option<Duration> {
            self.playhead.total()
        }

        /// The place in the current pass before easing: 0 at its start and 1 at its end. It falls on
        /// the return leg of a ping-pong and in reverse.
        pub fn phase(&self) -> f32 {
            self.playhead.phase(self.playhead.spot()) as f32
        }

        /// Whether playback has reached the end that it is running towards. With no duration, that
        /// is after the first call to `advance`, which reports the completion.
        pub fn is_finished(&self) -> bool {
            self.playhead.is_finished()
        }
    };
}
pub(super) use controls;
