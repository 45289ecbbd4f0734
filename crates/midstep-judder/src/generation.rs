//! The pattern that frame generation leaves in a capture that does not mark it.

use crate::{Capture, CapturedFrame};

/// The sizes of burst that are looked for, and how many bursts it takes to show a pattern.
const SIZES: std::ops::RangeInclusive<usize> = 2..=6;
const FEWEST_BURSTS: usize = 8;
/// The share of the frames that must be in such bursts.
const MOST: f64 = 0.7;

impl Capture {
    /// How many frames there seem to be to each frame of the game, if it looks as if the others
    /// were generated: most come in bursts of one long frame time and so many short ones, and are
    /// displayed. It takes O(n) time.
    ///
    /// The game's clock never sees a generated frame, so a [report](crate::Report) on such a
    /// capture gives no advice on pacing. Generation that presents evenly leaves no pattern.
    ///
    /// ```
    /// use midstep_judder::Capture;
    ///
    /// let mut capture = Capture::from_frame_times([15.9, 0.4, 0.4].repeat(20))?;
    /// assert_eq!(capture.suspected_frame_generation(), Some(3));
    /// capture.rule_out_frame_generation();
    /// assert_eq!(capture.suspected_frame_generation(), None);
    /// # Ok::<(), midstep_judder::Error>(())
    /// ```
    pub fn suspected_frame_generation(&self) -> Option<u32> {
        let frames = self.frames();
        let is_burst = |burst: &[CapturedFrame]| {
            let is_short =
                |frame: &CapturedFrame| 3.0 * frame.frame_time_ms < burst[0].frame_time_ms;
            burst[1..].iter().all(is_short)
                && burst.iter().all(|frame| frame.displayed_ms.is_some())
        };
        let fits = |&size: &usize| {
            let bursts = frames.windows(size).filter(|burst| is_burst(burst)).count();
            bursts >= FEWEST_BURSTS && (bursts * size) as f64 >= MOST * frames.len() as f64
        };
        // The start of a burst is a shorter one, so the longest that fits is taken.
        SIZES.rev().filter(|_| !self.is_all_the_games).find(fits).map(|size| size as u32)
    }

    /// Says that the game itself made every frame, whatever their pattern.
    pub fn rule_out_frame_generation(&mut self) {
        self.is_all_the_games = true;
    }
}
