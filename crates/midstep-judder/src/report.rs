//! Every mode's figures, and what to do about them.

use midstep::Mode;

use crate::{Capture, DisplayTimes, Outcome, Pacing, Replay};

/// Judder below this, a pixel at 10,000 pixels a second, is not worth a word.
const NEGLIGIBLE_MS: f64 = 0.1;
/// A change must leave at most this share of the judder to be advised.
const WORTHWHILE: f64 = 0.9;
/// In a shorter capture the pacer has not settled.
const SETTLED_FRAMES: usize = 60;

/// The figures of every mode, raw and paced, and the advice that follows from them.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    results: Vec<(Mode, Pacing, Outcome)>,
    advice: String,
}

/// Hermite is left out: at a constant speed it draws what Interpolate does.
const MODES: [Mode; 4] = [Mode::None, Mode::Interpolate, Mode::Extrapolate, Mode::Converge];

impl Report {
    /// How many runs a report takes.
    pub const RUNS: usize = 2 * MODES.len();

    /// None, Interpolate, Extrapolate and Converge, each raw and then paced.
    pub fn results(&self) -> &[(Mode, Pacing, Outcome)] {
        &self.results
    }

    /// One plain sentence: what to use, what that gains, and where the rest comes from.
    pub fn advice(&self) -> &str {
        &self.advice
    }
}

impl Replay<'_> {
    /// Runs every mode, raw and paced. `on_run` is called after each of the [`Report::RUNS`] runs,
    /// for a progress bar.
    ///
    /// ```
    /// use midstep::Rate;
    /// use midstep_judder::{DisplayKind, Replay};
    ///
    /// let capture = DisplayKind::Uncapped.capture(2000, 1)?;
    /// let report = Replay::new(&capture, Rate::hz(50)?)?.report(|| {});
    /// assert!(report.advice().contains("no clock can remove it"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn report(&self, mut on_run: impl FnMut()) -> Report {
        let mut results = Vec::new();
        for &mode in &MODES {
            for pacing in [Pacing::Raw, Pacing::Paced] {
                results.push((mode, pacing, self.run(mode, pacing)));
                on_run();
            }
        }
        let judder = |mode, pacing| {
            let run = results.iter().find(|run| (run.0, run.1) == (mode, pacing));
            run.expect("every mode was run").2.score.judder_ms
        };
        let none = judder(Mode::None, Pacing::Raw);
        let raw = judder(Mode::Interpolate, Pacing::Raw);
        let paced = judder(Mode::Interpolate, Pacing::Paced);
        let advice = if let Some(size) = self.capture.suspected_frame_generation() {
            format!(
                "The frames come in bursts of {size}, as with frame generation, and the game's clock never sees a \
                 generated frame; leave those out before you act on these figures."
            )
        } else if self.capture.frames().len() < SETTLED_FRAMES {
            format!(
                "Judder is {none:.2} ms at the last tick and {raw:.2} ms with Interpolate; capture at least \
                 {SETTLED_FRAMES} frames to judge a Pacer or the cause of the rest."
            )
        } else {
            format!("{}; {}.", remedy(none, raw, paced), self.remainder(raw.min(paced)))
        };
        Report { results, advice }
    }

    fn remainder(&self, judder_ms: f64) -> String {
        if judder_ms < NEGLIGIBLE_MS {
            return "what is left is too small to see".into();
        } else if self.capture.display_times() == DisplayTimes::Estimated {
            return "the rest comes from uneven frame times, as far as a capture with no display times can show".into();
        }
        // A late frame costs twice, when it is shown and when the time is made up, so an uneven
        // display can explain judder of two or three times its own size.
        let (share, hints) = (even_clock_judder_ms(self.capture) / judder_ms, self.capture.hints());
        if share < 1.0 / 3.0 {
            let cure = if hints.vsync == Some(true) {
                ""
            } else {
                ", which a frame limiter or vsync would steady"
            };
            return format!("the rest comes from frames that start unevenly{cure}");
        }
        let frames = self.capture.frames();
        let unseen = frames.iter().filter(|frame| frame.displayed_ms.is_none()).count();
        let cause = if unseen * 10 > frames.len() {
            "frames that the display never shows"
        } else if hints.refresh_rate.is_none() {
            "frames that take an uneven time to reach the display"
        } else {
            "the display, which shows frames unevenly"
        };
        let amount = if share < 0.8 { "part of the rest" } else { "the rest" };
        format!("{amount} comes from {cause}, and no clock can remove it")
    }
}

/// What to use, given the judder of None, of raw Interpolate and of paced Interpolate.
fn remedy(none: f64, raw: f64, paced: f64) -> String {
    let gains = |from: f64, to: f64| to <= WORTHWHILE * from && from - to >= NEGLIGIBLE_MS / 10.0;
    match (gains(none, raw), gains(raw, paced)) {
        (true, true) => format!(
            "Interpolate to cut judder from {none:.2} to {raw:.2} ms, and add a Pacer to cut it to {paced:.2} ms"
        ),
        (true, false) if gains(paced, raw) => format!(
            "Interpolate to cut judder from {none:.2} to {raw:.2} ms, and leave the Pacer out, which raises it to {paced:.2} ms here"
        ),
        (true, false) => format!(
            "Interpolate to cut judder from {none:.2} to {raw:.2} ms (a Pacer gains little or nothing here)"
        ),
        (false, true) => format!(
            "Interpolate with a Pacer for {paced:.2} ms of judder, against {raw:.2} ms without the Pacer and {none:.2} ms with neither"
        ),
        (false, false) => format!(
            "Interpolation and pacing gain little or nothing at this tick rate ({raw:.2} ms of judder, against {none:.2} ms without)"
        ),
    }
}

/// The judder of a clock that ran evenly and knew the frame rate in advance, from the frames around
/// each one. It is what missed refreshes, uneven showing and frames never shown cause by themselves.
fn even_clock_judder_ms(capture: &Capture) -> f64 {
    let frames = capture.frames().iter().enumerate();
    let shown: Vec<(f64, f64)> =
        frames.filter_map(|(index, frame)| Some((index as f64, frame.displayed_ms?))).collect();
    let between =
        |from: usize, to: usize| (shown[to].0 - shown[from].0, shown[to].1 - shown[from].1);
    let last = shown.len() - 1;
    let errors = (1..=last).map(|index| {
        let (frames, interval) = between(index - 1, index);
        let (frames_around, time_around) = between(index.saturating_sub(9), last.min(index + 8));
        (frames * time_around / frames_around - interval).abs()
    });
    errors.sum::<f64>() / last as f64
}
