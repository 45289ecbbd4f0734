//! A capture's frames, run through the real clock.

use std::collections::BTreeMap;
use std::time::Duration;

use midstep::{Clock, Float, Mode, Rate, Tracked};

use crate::score::Scorer;
use crate::{Capture, Error, Hints, Outcome, Pacing, ReplayedFrame, Score};

/// The most ticks that one run may take: four days of play at 240 Hz, and about a second's work.
const MAX_TICKS: f64 = 1e8;

/// A capture that is ready to be scored.
///
/// The clock starts, at alpha 0, on the first frame whose CPU start is known, and is given the time
/// from each CPU start to the next. Frames that were never displayed advance it and are not scored.
/// A frame with no CPU start is passed over, and a start earlier than the last counts as no time.
///
/// A replay is open-loop: it cannot show how another clock would have changed the frame times.
///
/// ```
/// use midstep::{Mode, Rate};
/// use midstep_judder::{DisplayKind, Pacing, Replay};
///
/// let capture = DisplayKind::Vsync5994.capture(3600, 1)?;
/// let replay = Replay::new(&capture, Rate::hz(50)?)?;
/// let judder = |mode, pacing| replay.run(mode, pacing).score.judder_ms;
/// assert!(judder(Mode::None, Pacing::Raw) > 5.0);
/// assert!(judder(Mode::Interpolate, Pacing::Raw) > 0.5);
/// assert!(judder(Mode::Interpolate, Pacing::Paced) < 0.05);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    pub(crate) capture: &'a Capture,
    tick_rate: Rate,
    hints: Hints,
}

/// A frame with a CPU start. Its durations are whole nanoseconds that add up without rounding.
struct Step {
    index: usize,
    time: Duration,
    measured: Duration,
    displayed_ms: Option<f64>,
}

impl<'a> Replay<'a> {
    /// A replay at `tick_rate`, whose pacer gets the capture's own [hints](Capture::hints).
    ///
    /// # Errors
    /// If fewer than two frames have both a CPU start and a display moment, or a run would take
    /// over 100 million ticks.
    pub fn new(capture: &'a Capture, tick_rate: Rate) -> Result<Self, Error> {
        let replay = Self { capture, tick_rate, hints: capture.hints() };
        let cap = Clock::new(tick_rate).max_frame();
        let (mut shown, mut ticks) = (0, 0.0);
        for step in replay.steps() {
            shown += usize::from(step.displayed_ms.is_some());
            ticks += step.measured.min(cap).as_secs_f64() * tick_rate.as_hz();
        }
        if shown < 2 {
            return Err(Error::new(format!(
                "too few frames: found {shown} with a start and a display time, but 2 are needed"
            )));
        }
        if ticks == 0.0 {
            return Err(Error::new("no time passes: every frame time is zero".to_owned()));
        }
        if ticks > MAX_TICKS {
            return Err(Error::new(format!(
                "too many ticks: {ticks:.0} at {tick_rate} Hz is over {MAX_TICKS}; lower the tick rate"
            )));
        }
        Ok(replay)
    }

    /// The hints that the pacer gets.
    pub fn hints(&self) -> Hints {
        self.hints
    }

    /// Gives the pacer other hints.
    pub fn set_hints(&mut self, hints: Hints) {
        self.hints = hints;
    }

    /// Scores a body that moves at constant speed, drawn in `mode`.
    pub fn run(&self, mode: Mode, pacing: Pacing) -> Outcome {
        self.trace(mode, pacing, |_| {})
    }

    /// As [`run`](Self::run), and shows each frame to `observe`, for plots and progress.
    pub fn trace(&self, mode: Mode, pacing: Pacing, observe: impl FnMut(ReplayedFrame)) -> Outcome {
        self.simulate(mode, self.filter(pacing), observe)
    }

    /// As [`run`](Self::run), with your own filter in place of the pacer. It turns each measured
    /// frame time into the time to give to the clock.
    ///
    /// ```
    /// use midstep::{Mode, Rate};
    /// use midstep_judder::{Capture, Replay};
    /// use std::time::Duration;
    ///
    /// let capture = Capture::from_frame_times([20.0; 4])?;
    /// let replay = Replay::new(&capture, Rate::hz(50)?)?;
    /// let slow = replay.run_filtered(Mode::Interpolate, |_| Duration::from_millis(19));
    /// assert!((slow.score.judder_ms - 1.0).abs() < 1e-9);
    /// assert_eq!(slow.max_drift_ms, 3.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run_filtered(&self, mode: Mode, filter: impl FnMut(Duration) -> Duration) -> Outcome {
        self.simulate(mode, filter, |_| {})
    }

    /// Scores your own game. `frame` is called once a frame with the time to give to its clock (zero
    /// the first time), and returns where something that moves at `speed` units a second is drawn.
    ///
    /// The game has its own clock, so the replay's tick rate plays no part. Let it run for a few
    /// ticks beforehand, or its start from rest counts as judder.
    ///
    /// ```
    /// use midstep::Rate;
    /// use midstep_judder::{DisplayKind, Pacing, Replay};
    ///
    /// let capture = DisplayKind::Steady144.capture(500, 0)?;
    /// let mut x = 0.0;
    /// let score = Replay::new(&capture, Rate::hz(50)?)?.score(Pacing::Raw, 3.0, |elapsed| {
    ///     x += 3.0 * elapsed.as_secs_f64();
    ///     x
    /// })?;
    /// assert!(score.judder_ms < 0.001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `speed` is zero or not finite, or a position is not finite.
    pub fn score<F: Float>(
        &self,
        pacing: Pacing,
        speed: F,
        mut frame: impl FnMut(Duration) -> F,
    ) -> Result<Score, Error> {
        if !speed.to_f64().is_normal() {
            return Err(Error::new(format!(
                "the speed must be finite and not 0, but is {speed:?}"
            )));
        }
        let mut scorer = Scorer::default();
        for (step, given) in self.filtered_steps(self.filter(pacing)) {
            let position = frame(given.unwrap_or_default());
            let drawn_ms = position.to_f64() / speed.to_f64() * 1000.0;
            // The bound leaves room to add up every error.
            if !(..1e290).contains(&drawn_ms.abs()) {
                let reason = format!("the drawn position, {position:?}, is out of range");
                return Err(Error::new(reason).at(step.index));
            }
            scorer.add(drawn_ms, step.displayed_ms);
        }
        Ok(scorer.finish())
    }

    fn filter(&self, pacing: Pacing) -> impl FnMut(Duration) -> Duration + use<> {
        let mut pacer = (pacing == Pacing::Paced).then(|| self.hints.pacer());
        move |measured| pacer.as_mut().map_or(measured, |pacer| pacer.pace(measured))
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        let (mut origin, mut last) = (None, Duration::ZERO);
        self.capture.frames().iter().enumerate().filter_map(move |(index, frame)| {
            let start = frame.cpu_start_ms?;
            let nanos = (start - *origin.get_or_insert(start)) * 1e6 + 0.5;
            let time = Duration::from_nanos(nanos as u64).max(last);
            let measured = time - std::mem::replace(&mut last, time);
            Some(Step { index, time, measured, displayed_ms: frame.displayed_ms })
        })
    }

    /// Each step with the time to give to the clock; none for the step on which it starts.
    fn filtered_steps(
        &self,
        mut filter: impl FnMut(Duration) -> Duration,
    ) -> impl Iterator<Item = (Step, Option<Duration>)> {
        self.steps().enumerate().map(move |(count, step)| {
            let given = (count > 0).then(|| filter(step.measured));
            (step, given)
        })
    }

    fn simulate(
        &self,
        mode: Mode,
        filter: impl FnMut(Duration) -> Duration,
        mut observe: impl FnMut(ReplayedFrame),
    ) -> Outcome {
        // The body moves one unit a millisecond, so its position is the time that it shows.
        let mut clock = Clock::new(self.tick_rate);
        let mut body = Tracked::new(0.0).with_mode(mode);
        body.teleport_moving(clock.last_tick(), 0.0, 1000.0);
        let step_ms = 1000.0 / self.tick_rate.as_hz();
        let mut scorer = Scorer::default();
        let mut ticks_per_frame = BTreeMap::new();
        let [mut total_given, mut drift, mut dropped] = [Duration::ZERO; 3];
        let (mut lag_ms, mut frames) = (0.0, 0.0);
        for (step, given) in self.filtered_steps(filter) {
            let elapsed = given.unwrap_or_default();
            let frame = clock.advance(elapsed, |tick| {
                body.record(tick, tick.number() as f64 * step_ms);
            });
            let drawn_ms = body.sample(frame);
            if given.is_some() {
                *ticks_per_frame.entry(frame.ticks_run()).or_default() += 1;
            }
            total_given = total_given.saturating_add(elapsed);
            drift = drift.max(total_given.abs_diff(step.time));
            dropped = dropped.saturating_add(frame.dropped());
            lag_ms += ms(step.time) - ms(dropped) - drawn_ms;
            frames += 1.0;
            observe(ReplayedFrame {
                index: step.index,
                time_ms: ms(step.time),
                measured_ms: ms(step.measured),
                given_ms: ms(elapsed),
                ticks: frame.ticks_run(),
                error_ms: scorer.add(drawn_ms, step.displayed_ms),
            });
        }
        Outcome {
            score: scorer.finish(),
            lag_ms: lag_ms / frames,
            max_drift_ms: ms(drift),
            dropped_ms: ms(dropped),
            ticks: ticks_per_frame.iter().map(|(ticks, frames)| ticks * frames).sum(),
            ticks_per_frame,
        }
    }
}

fn ms(duration: Duration) -> f64 {
    duration.as_secs() as f64 * 1e3 + f64::from(duration.subsec_nanos()) / 1e6
}
