//! A capture with its scores, and its displayed frames in order.

use midstep::{Mode, Rate};
use midstep_judder::{Capture, Error, Report};

use super::motion;

pub struct Playback {
    pub title: String,
    pub capture: Capture,
    /// The tick rate and the mode for which it was scored.
    pub settings: (Rate, Mode),
    pub report: Report,
    /// At least one.
    pub frames: Vec<Shown>,
}

/// A frame that reached the screen. Its pairs are raw, then paced; all is in ms.
pub struct Shown {
    /// When it appeared, after the first.
    pub time: f64,
    /// The time that the clock was given.
    pub given: [f64; 2],
    pub error: [f64; 2],
    /// The time that the drawn body shows.
    pub drawn: [f64; 2],
}

impl Playback {
    pub fn new(title: String, capture: Capture) -> Result<Self, Error> {
        let rate = Rate::hz(super::ABOUT.tick_rate).expect("it is a rate");
        Self::scored(title, capture, (rate, Mode::Interpolate))
    }

    pub fn scored(title: String, capture: Capture, settings: (Rate, Mode)) -> Result<Self, Error> {
        let (report, [raw, paced]) = motion::replay(&capture, settings.0, settings.1)?;
        let (mut frames, mut first, mut ahead) = (Vec::<Shown>::new(), None, [0.0; 2]);
        for (raw, paced) in raw.into_iter().zip(paced) {
            let Some(displayed) = capture.frames()[raw.index].displayed_ms else { continue };
            let time = displayed - *first.get_or_insert(displayed);
            let error = [raw, paced].map(|frame| frame.error_ms.unwrap_or(0.0));
            ahead = [0, 1].map(|side| ahead[side] + error[side]);
            frames.push(Shown {
                time: time.max(frames.last().map_or(0.0, |last| last.time)),
                given: [raw.given_ms, paced.given_ms],
                error,
                drawn: ahead.map(|ahead| time + ahead),
            });
        }
        Ok(Self { title, capture, settings, report, frames })
    }

    pub fn length(&self) -> f64 {
        self.frames.last().map_or(0.0, |last| last.time).max(1.0)
    }

    /// The frames up to the one that is on screen at `time`: at least one.
    pub fn until(&self, time: f64) -> &[Shown] {
        &self.frames[..self.frames.partition_point(|frame| frame.time <= time).max(1)]
    }
}
