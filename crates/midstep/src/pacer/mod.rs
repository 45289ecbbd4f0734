//! Frame pacing: from measured frame times to the times to give to the clock.
//!
//! A `Forecast` of the frame time is always kept. Two `Grid`s, one from the refresh hint and one
//! from the forecast, look for a steady beat in the frame starts; while one holds, a `Lock` hands
//! out whole refreshes instead. Times inside are in ms, but the debt is in whole nanoseconds, so the
//! guarantees do not depend on rounding.

mod forecast;
mod grid;
mod lock;
mod timer;

use core::time::Duration;

use crate::Rate;
use forecast::Forecast;
use grid::{Grid, Origin};
use lock::Lock;
use timer::Timer;

const NANOS_PER_MS: f64 = 1e6;
/// Just inside the promised 50 ms, so that the promise survives a caller's rounding.
const MAX_DEBT_MS: f64 = 49.9;
const MAX_DEBT_NANOS: i64 = (MAX_DEBT_MS * NANOS_PER_MS) as i64;
/// A longer frame is handed over at once.
const HITCH_MS: f64 = 100.0;
/// After a longer frame the phase of the refreshes is not known.
const MAX_TRACKED: Duration = Duration::from_secs(10);
/// While smoothing, a small debt falls by the factor e in this time: slow repayment hides in the
/// noise. One of `LARGE_DEBT_MS` falls twice as fast, to make room for the next hitch.
const REPAYMENT_MS: f64 = 1000.0;
const LARGE_DEBT_MS: f64 = 25.0;
/// For so many frames a new hint is believed on the evidence of two.
const FRESH_HINT_FRAMES: u8 = 8;
/// A change to a hint that has stood for so many frames is taken to mean a new monitor.
const SETTLED_HINT_FRAMES: u8 = 64;

/// Turns measured frame times into the times to give to the [`Clock`](crate::Clock).
///
/// Frames start less evenly than they are shown, and a clock that is given the measured times puts
/// that noise into the motion. While frames keep to a display's beat, the pacer is *locked*, and
/// hands over whole refreshes. Otherwise it is *smoothing*, and hands over a time that it predicts
/// from recent frames. It changes between the two, or to a new monitor, by itself. A frame takes
/// constant time and no allocation.
///
/// # Example: run one tick in every frame of a 60 Hz display
///
/// ```
/// use midstep::{Clock, Pacer, Rate};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(60)?);
/// let mut pacer = Pacer::new();
/// pacer.set_refresh_rate(Some(Rate::hz(60)?));
/// pacer.set_vsync(Some(true));
/// for (index, micros) in [16_500, 16_900, 16_600].repeat(100).into_iter().enumerate() {
///     let frame = clock.advance(pacer.pace(Duration::from_micros(micros)), |_| {});
///     assert!(index < 2 || frame.ticks_run() == 1);
/// }
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # What it promises
///
/// The time that has been measured and not yet handed over is the pacer's [`debt`](Self::debt).
/// These promises hold for any frame times and any hints.
///
/// - Time never goes backwards, and it does not stand still while frames of ordinary length pass.
/// - The game stays within 50 ms of real time.
/// - Once frames are steady, the debt is repaid. While the pacer is smoothing, the debt falls to
///   nothing in a few seconds. While it is locked, the debt falls to one refresh or less.
/// - If a frame takes over 100 ms, its time is handed over at once, give or take one refresh. A
///   shorter hitch may be held back and repaid later.
///
/// It cannot hide a missed refresh, and making up that time causes a second small jerk. If every
/// frame is shown after the same delay, the measured times are already right, and pacing can make
/// the motion worse.
///
/// # How it works
///
/// Under vsync, frames start close to a steady beat, with one beat for each refresh. Noise in the
/// timer moves each start a little off the beat, but those errors do not add up from frame to
/// frame. The pacer follows that beat, and [`locked_period`](Self::locked_period) gives the time
/// between beats. It also recognises a timer that counts in whole or tenth milliseconds, as those
/// of SDL and browsers do, and treats the rounding as noise.
///
/// A frame that starts late can mean two things. The display may have missed a refresh, in which
/// case the game must make up that time. Or the display may have had a spare frame in its queue,
/// and missed nothing. In that case some short frames will follow, and cancel out the long one. So
/// the pacer waits for ten frames before it hands over the extra time. But if this game's late
/// starts have usually turned out to be missed refreshes, it hands the time over at once.
///
/// The pacer smooths when it finds no beat. It also smooths when frames keep changing in length, as
/// they do at 43 fps on a 240 Hz display. To tell, it counts how many refreshes each frame lasts.
/// If that count changes in over 20% of frames, it smooths.
///
/// To smooth, the pacer makes several predictions of the next frame time, and uses those that have
/// lately been the most accurate. It limits the effect of any unusually long or short frame. It
/// also averages frames in pairs, because a driver that generates frames makes short and long
/// frames in turn. To repay a debt, it runs time slightly fast or slow: by about 1% for a debt of
/// 10 ms, and by 25% at the most.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pacer {
    refresh_rate: Option<Rate>,
    vsync: Option<bool>,
    frames_since_hint: u8,
    /// Measured time less the time handed over.
    debt_nanos: i64,
    /// The debt in ms, less the noise of single frames.
    mean_debt: f64,
    timer: Timer,
    forecast: Forecast,
    hinted: Option<Grid>,
    detected: Option<Grid>,
    lock: Option<Lock>,
}

impl Pacer {
    /// A pacer with no hints. It finds a steady beat by itself in about a second.
    pub fn new() -> Self {
        Self::default()
    }

    /// Hints at the display's refresh rate; `None` if it is not known.
    ///
    /// With it the pacer locks sooner and through more noise. A rounded rate (60 for 59.94) is
    /// corrected, and one that the frames do not bear out is ignored. Repeating a hint does nothing,
    /// so it may be set on every frame.
    pub fn set_refresh_rate(&mut self, rate: Option<Rate>) {
        if rate != self.refresh_rate {
            if self.frames_since_hint >= SETTLED_HINT_FRAMES {
                self.lose_beat();
                self.forecast = Forecast::default();
            }
            (self.refresh_rate, self.hinted, self.frames_since_hint) = (rate, None, 0);
            self.lock.take_if(|lock| lock.origin() == Origin::Hint);
        }
    }

    /// Hints at whether vsync is on; `None` if it is not known.
    ///
    /// With `Some(false)` the pacer only smooths. Otherwise it locks when the frames keep a beat.
    /// Repeating a hint does nothing.
    pub fn set_vsync(&mut self, on: Option<bool>) {
        if on != self.vsync {
            (self.vsync, self.frames_since_hint) = (on, 0);
        }
        if on == Some(false) {
            self.lose_beat();
        }
    }

    /// The time to give to the clock for a frame that was `measured` from the previous frame's
    /// start to this one's. Call it once a frame, paused or not.
    pub fn pace(&mut self, measured: Duration) -> Duration {
        if measured > MAX_TRACKED {
            self.lose_beat();
            return measured;
        }
        let measured_nanos = measured.as_nanos() as i64;
        let time = measured_nanos as f64 / NANOS_PER_MS;
        let debt = self.debt_nanos as f64 / NANOS_PER_MS;

        self.timer.observe(time);
        let smoothed = if time > HITCH_MS { time } else { self.smoothed_time(time, debt) };
        self.follow_beat(time);
        let wanted = self.locked_time(time, debt).unwrap_or(smoothed);

        let due = self.debt_nanos + measured_nanos;
        let given = (wanted * NANOS_PER_MS + 0.5) as i64;
        let given = given.clamp(due - MAX_DEBT_NANOS, due + MAX_DEBT_NANOS).max(0);
        self.debt_nanos = due - given;
        Duration::from_nanos(given as u64)
    }

    /// The seconds by which the time handed over is behind the time measured: from -0.05 to 0.05,
    /// and negative when it is ahead.
    pub fn debt(&self) -> f64 {
        self.debt_nanos as f64 / 1e9
    }

    /// The period of which whole multiples are being handed over, or `None` while smoothing.
    ///
    /// With no hint it is the usual frame time, which may be several of the display's refreshes.
    pub fn locked_period(&self) -> Option<Duration> {
        let grid = match self.lock.as_ref()?.origin() {
            Origin::Hint => self.hinted.as_ref(),
            Origin::Frames => self.detected.as_ref(),
        };
        Some(Duration::from_nanos((grid?.period() * NANOS_PER_MS + 0.5) as u64))
    }

    fn lose_beat(&mut self) {
        (self.hinted, self.detected, self.lock) = (None, None, None);
    }

    /// The forecast, stretched or shrunk by at most a quarter to repay the debt.
    fn smoothed_time(&mut self, time: f64, debt: f64) -> f64 {
        // Only noise is a reason to run ahead: a short frame with no debt behind it is just short.
        let ceiling = time + debt.max(0.0) + 2.0 * self.forecast.noise();
        blend(&mut self.mean_debt, debt, 0.25);
        let debt = limited(self.mean_debt, MAX_DEBT_MS);
        let urgency = 1.0 + (debt / LARGE_DEBT_MS) * (debt / LARGE_DEBT_MS);
        let forecast = self.forecast.observe(time, self.timer.resolution());
        forecast.min(ceiling) * (1.0 + urgency * debt / REPAYMENT_MS)
    }

    /// Shows the frame to both grids, and replaces one that has failed.
    fn follow_beat(&mut self, time: f64) {
        if self.vsync == Some(false) {
            return;
        }
        let fresh = self.frames_since_hint < FRESH_HINT_FRAMES;
        self.frames_since_hint = self.frames_since_hint.saturating_add(1);
        if self.hinted.is_none() {
            self.hinted = self.refresh_rate.map(|rate| Grid::hinted(1e3 / rate.as_hz(), fresh));
        }
        if self.detected.is_none() {
            self.detected = self.forecast.settled().map(Grid::detected);
        }
        for slot in [&mut self.hinted, &mut self.detected] {
            slot.take_if(|grid| !grid.observe(time, self.timer.resolution()));
        }
    }

    /// The time in whole refreshes, if a lock holds or can be made.
    fn locked_time(&mut self, time: f64, debt: f64) -> Option<f64> {
        let grids = [&self.hinted, &self.detected];
        let steady = || grids.into_iter().flatten().filter(|grid| grid.is_steady());
        let held = self.lock.take().and_then(|lock| {
            steady().find(|grid| grid.origin() == lock.origin()).map(|grid| (lock, grid))
        });
        let (mut lock, grid) =
            held.or_else(|| steady().find_map(|grid| Some((Lock::on(grid, debt + time)?, grid))))?;
        let given = lock.pace(grid, time, debt + time);
        match (given, lock.origin()) {
            (Some(_), _) => self.lock = Some(lock),
            (None, Origin::Hint) => self.hinted = None,
            (None, Origin::Frames) => self.detected = None,
        }
        given
    }
}

/// Moves a running mean towards `value` by the share `gain`.
fn blend(mean: &mut f64, value: f64, gain: f64) {
    *mean += gain * (value - *mean);
}

/// Adds a frame on `side` (1, -1, or 0 for neither) to a signed count of frames in a row on one side,
/// and returns how many that makes.
fn extend_run(run: &mut i8, side: i8) -> i8 {
    *run = if run.signum() == side { run.saturating_add(side) } else { side };
    run.saturating_abs()
}

/// `value`, at most `limit` from zero. Unlike `clamp`, it cannot panic.
fn limited(value: f64, limit: f64) -> f64 {
    value.min(limit).max(-limit)
}
