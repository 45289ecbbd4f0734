//! The fixed-timestep clock.

use core::mem;
use core::time::Duration;

use crate::time::{NANOS_PER_SECOND, from_nanos};
use crate::{Error, Float, Frame, Rate, Tick};

/// A time scale of 1, in the units in which scales are held. It is 2^10 x 3^2 x 5^6, so halves,
/// thirds and decimals are exact, and `0.1_f32` rounds to exactly a tenth.
const UNIT_SCALE: u64 = 144_000_000;
const MAX_SCALE: f64 = 1000.0;

/// Turns the time that frames take into fixed ticks.
///
/// All its arithmetic is on integers, so the number of ticks depends only on the total time given,
/// however it is cut into frames. A day at 60 Hz is always 5,184,000 ticks. It never reads the
/// system's time.
///
/// # Example: simulate 50 times a second
///
/// ```
/// use midstep::{Clock, Rate};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// let mut x = 0.0;
/// let frame = clock.advance(Duration::from_millis(45), |tick| x += 100.0 * tick.dt());
/// assert_eq!((x, frame.ticks_run(), frame.alpha()), (4.0, 2, 0.25));
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: slow motion
///
/// The ticks keep their length, so the physics behaves as before. There are just fewer of them.
///
/// ```
/// use midstep::{Clock, Rate};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// clock.set_time_scale(0.25)?;
/// let frame = clock.advance(Duration::from_millis(160), |tick| assert_eq!(tick.dt(), 0.02));
/// assert_eq!(frame.ticks_run(), 2);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: step through a paused game
///
/// ```
/// use midstep::{Clock, Rate};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// clock.set_paused(true);
/// assert_eq!(clock.advance(Duration::from_millis(100), |_| {}).ticks_run(), 0);
/// clock.single_step();
/// assert_eq!(clock.advance(Duration::from_millis(100), |_| {}).ticks_run(), 1);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: roll back and simulate again
///
/// Restore your state, set the tick, and ask for one step for each tick that must be played again.
/// Advancing by no time then runs just those ticks. If a body ends up somewhere else, a
/// [`Correction`](crate::Correction) can hide the jump. Sample the body for that before any new
/// tick runs.
///
/// ```
/// use midstep::{Clock, Rate};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// clock.advance(Duration::from_millis(200), |_| {}); // Ticks 1 to 10.
///
/// clock.set_tick(7); // The state has been restored to the end of tick 7.
/// (8..=10).for_each(|_| clock.single_step());
///
/// let mut ticks = Vec::new();
/// clock.advance(Duration::ZERO, |tick| ticks.push(tick.number()));
/// assert_eq!(ticks, [8, 9, 10]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    last: Tick,
    /// The rate of the ticks to come.
    rate: Rate,
    /// Game time since the last tick, in nanoseconds x `UNIT_SCALE` x the ticks of its rate.
    #[cfg_attr(
        feature = "serde",
        serde(serialize_with = "saved::split", deserialize_with = "saved::joined")
    )]
    phase: u128,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "saved::scale"))]
    scale: u64,
    /// The fraction of a nanosecond of game time that no frame has reported yet.
    scale_remainder: u64,
    paused: bool,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "saved::max_frame"))]
    max_frame: Duration,
    single_steps: u64,
    frame: Totals,
}

/// What has happened since the last frame ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Totals {
    ticks: u64,
    /// Ticks that were rolled back. Stepping through them again is not new game time.
    rewound: u64,
    elapsed: Duration,
    unscaled: Duration,
    dropped: Duration,
}

impl Clock {
    /// A running clock at tick 0, with a time scale of 1 and frames capped at 250 ms.
    pub fn new(rate: Rate) -> Self {
        Self {
            last: Tick::new(0, rate),
            rate,
            phase: 0,
            scale: UNIT_SCALE,
            scale_remainder: 0,
            paused: false,
            max_frame: Duration::from_millis(250),
            single_steps: 0,
            frame: Totals::default(),
        }
    }

    /// Lets `elapsed` of real time pass, calls `run` for each tick that falls due, and returns the
    /// frame to draw.
    pub fn advance(&mut self, elapsed: Duration, mut run: impl FnMut(Tick)) -> Frame {
        self.begin_frame(elapsed);
        while let Some(tick) = self.next_tick() {
            run(tick);
        }
        self.end_frame()
    }

    /// Lets `elapsed` of real time pass. This starts the pull form of [`advance`](Self::advance),
    /// for a loop that uses `?` or `await`, or changes the clock from inside a tick.
    ///
    /// ```
    /// # let mut clock = midstep::Clock::new(midstep::Rate::hz(50)?);
    /// clock.begin_frame(std::time::Duration::from_millis(45));
    /// while let Some(tick) = clock.next_tick() {
    ///     assert_eq!(tick.dt(), 0.02);
    /// }
    /// assert_eq!(clock.end_frame().alpha(), 0.25);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn begin_frame(&mut self, elapsed: Duration) {
        let kept = elapsed.min(self.max_frame);
        let scale = if self.paused { 0 } else { self.scale };
        let scaled = kept.as_nanos().saturating_mul(scale.into());
        let due = scaled.saturating_mul(self.last.rate().ticks.into());
        self.phase = self.phase.saturating_add(due);

        let unreported = scaled.saturating_add(self.scale_remainder.into());
        self.scale_remainder = (unreported % u128::from(UNIT_SCALE)) as u64;
        let frame = &mut self.frame;
        frame.elapsed =
            frame.elapsed.saturating_add(from_nanos(unreported / u128::from(UNIT_SCALE)));
        frame.unscaled = frame.unscaled.saturating_add(kept);
        frame.dropped = frame.dropped.saturating_add(elapsed - kept);
    }

    /// The next tick that is due, if there is one. Run it before asking again.
    pub fn next_tick(&mut self) -> Option<Tick> {
        let (old, new) = (self.last.rate(), self.rate);
        if self.phase >= period(old) && !self.is_stopped() {
            // The time left over is kept.
            self.phase = rescaled(self.phase - period(old), old.ticks, new.ticks);
        } else if self.single_steps > 0 {
            // Alpha is kept, and so is any time that is waiting for the clock to resume.
            self.single_steps -= 1;
            let (drawn, waiting) = self.split_phase();
            let kept = rescaled(drawn, old.seconds, new.seconds);
            self.phase = kept.saturating_add(rescaled(waiting, old.ticks, new.ticks));
            // The picture moves through the rest of the old tick, and as far into the new one.
            let moved = (old.step() + time_of(kept, new)).saturating_sub(time_of(drawn, old));
            match self.frame.rewound.checked_sub(1) {
                Some(rewound) => self.frame.rewound = rewound,
                None => self.frame.elapsed = self.frame.elapsed.saturating_add(moved),
            }
        } else {
            return None;
        }
        self.last = self.last.next(new);
        self.frame.ticks = self.frame.ticks.saturating_add(1);
        Some(self.last)
    }

    /// The frame to draw. If ticks are still due they stay due for the next frame, and this one
    /// shows the end of the last tick that ran.
    pub fn end_frame(&mut self) -> Frame {
        let mut totals = mem::take(&mut self.frame);
        if self.is_stopped() {
            // The time that is waiting belongs to the frame that will show it.
            let waiting = time_of(self.split_phase().1, self.last.rate());
            self.frame.elapsed = waiting.min(totals.elapsed);
            totals.elapsed -= self.frame.elapsed;
        }
        let mut frame =
            Frame::after(self.last, self.phase as f64 / period(self.last.rate()) as f64);
        frame.ticks_run = totals.ticks;
        frame.dropped = totals.dropped;
        frame.with_elapsed(totals.elapsed, totals.unscaled)
    }

    /// The last tick that ran; number 0 before the first.
    pub fn last_tick(&self) -> Tick {
        self.last
    }

    /// Renumbers the last tick, for a rollback or a saved game: the next is `number + 1`. Alpha is
    /// kept, and the simulation time moves by as many steps at the last tick's rate.
    ///
    /// Ticks that are rolled back and [stepped](Self::single_step) through again in the same frame
    /// add nothing to [`Frame::elapsed`].
    pub fn set_tick(&mut self, number: u64) {
        let reached = self.last.number().saturating_add(self.frame.rewound);
        self.frame.rewound = reached.saturating_sub(number);
        self.last = self.last.renumbered(number);
    }

    /// Makes one more tick due, paused or not. Alpha is kept, so the picture advances by exactly
    /// one tick. After a change of rate that is the rest of the old tick and the start of the new,
    /// which [`Frame::elapsed`] reports.
    pub fn single_step(&mut self) {
        self.single_steps = self.single_steps.saturating_add(1);
    }

    /// The rate of the ticks to come.
    pub fn rate(&self) -> Rate {
        self.rate
    }

    /// Changes the rate from the next tick on. The tick being drawn plays out at its own rate, so
    /// interpolated motion neither jumps nor changes speed.
    pub fn set_rate(&mut self, rate: Rate) {
        self.rate = rate;
        if self.last.number() == 0 && self.phase == 0 {
            self.last = Tick::new(0, rate);
        }
    }

    /// Game seconds for each real second.
    pub fn time_scale(&self) -> f64 {
        self.scale as f64 / UNIT_SCALE as f64
    }

    /// Sets the game's speed, to the nearest 1/144,000,000. Slow motion runs fewer ticks a second;
    /// the step stays the same.
    ///
    /// # Errors
    /// If `scale` is negative, above 1000 or NaN.
    pub fn set_time_scale(&mut self, scale: impl Float) -> Result<(), Error> {
        if !(0.0..=MAX_SCALE).contains(&scale.to_f64()) {
            let reason = format_args!("it must be from 0 to {MAX_SCALE}, but is {scale}");
            return Err(Error::invalid("time scale", reason));
        }
        self.scale = (scale.to_f64() * UNIT_SCALE as f64 + 0.5) as u64;
        Ok(())
    }

    /// Whether game time stands still.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Stops or resumes game time. The picture stays where it is, and the time scale is kept.
    ///
    /// A pause from inside a tick, like a time scale of 0, takes effect at once: the frame's other
    /// ticks wait until the clock resumes.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// The most real time that one frame can simulate.
    pub fn max_frame(&self) -> Duration {
        self.max_frame
    }

    /// Sets the cap on a frame's real time, before scaling. It keeps a slow frame from causing a
    /// slower one; the excess is reported as [`Frame::dropped`]. `Duration::MAX` removes it.
    ///
    /// # Errors
    /// If it is zero.
    pub fn set_max_frame(&mut self, max_frame: Duration) -> Result<(), Error> {
        if max_frame.is_zero() {
            return Err(Error::invalid("max frame", "it must be longer than zero"));
        }
        self.max_frame = max_frame;
        Ok(())
    }

    fn is_stopped(&self) -> bool {
        self.paused || self.scale == 0
    }

    /// The part of the phase that is drawn, and the part that is past the next tick.
    fn split_phase(&self) -> (u128, u128) {
        let drawn = self.phase.min(period(self.last.rate()));
        (drawn, self.phase - drawn)
    }
}

/// A phase as game time, rounded down.
fn time_of(phase: u128, rate: Rate) -> Duration {
    from_nanos(phase / (u128::from(rate.ticks) * u128::from(UNIT_SCALE)))
}

/// The length of a tick in the units of the phase.
fn period(rate: Rate) -> u128 {
    u128::from(rate.seconds) * u128::from(NANOS_PER_SECOND) * u128::from(UNIT_SCALE)
}

fn rescaled(phase: u128, from: u32, to: u32) -> u128 {
    if from == to { phase } else { phase.saturating_mul(to.into()) / u128::from(from) }
}

/// A loaded clock is held to what the setters accept.
#[cfg(feature = "serde")]
mod saved {
    use core::time::Duration;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{MAX_SCALE, UNIT_SCALE};

    pub(super) fn scale<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let scale = u64::deserialize(deserializer)?;
        let valid = scale <= MAX_SCALE as u64 * UNIT_SCALE;
        valid.then_some(scale).ok_or_else(|| Error::custom("the time scale is above 1000"))
    }

    pub(super) fn max_frame<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Duration, D::Error> {
        let cap = Duration::deserialize(deserializer)?;
        (!cap.is_zero()).then_some(cap).ok_or_else(|| Error::custom("the max frame is zero"))
    }

    /// Saves a `u128` as two `u64`, since many formats have no wider integer.
    pub(super) fn split<S: Serializer>(value: &u128, serializer: S) -> Result<S::Ok, S::Error> {
        [(value >> 64) as u64, *value as u64].serialize(serializer)
    }

    pub(super) fn joined<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u128, D::Error> {
        let [high, low] = <[u64; 2]>::deserialize(deserializer)?;
        Ok(u128::from(high) << 64 | u128::from(low))
    }
}
