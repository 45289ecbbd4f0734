//! A capture, replayed raw and paced.

use midstep::{Mode, Rate};
use midstep_judder::{Capture, Error, Pacing, Replay, ReplayedFrame, Report};

#[rustfmt::skip]
pub fn replay(capture: &Capture, tick_rate: Rate, mode: Mode) -> Result<(Report, [Vec<ReplayedFrame>; 2]), Error> {
    let mut frames = [Vec::new(), Vec::new()];
    let mut plot = |pacing, frame| frames[usize::from(pacing == Pacing::Paced)].push(frame);
    // shown {
    // To score a capture:
    let replay = Replay::new(capture, tick_rate)?;
    let report = replay.report(|| {});
    for pacing in [Pacing::Raw, Pacing::Paced] {
        replay.trace(mode, pacing, |frame| {
            plot(pacing, frame);
        });
    }
    // }
    Ok((report, frames))
}
