//! Durations, rates, ticks and frames as plain C data.

use std::time::Duration;

use midstep::{Frame, Rate, Tick};

use crate::boundary::{Outcome, Report, given};

/// A length of time in nanoseconds. A negative one is an error.
pub type midstep_nanos = i64;

/// So many ticks in so many seconds: {60, 1}, or {60000, 1001} for 59.94 Hz. It must be above 0 and
/// at most 1 MHz.
#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
pub struct midstep_rate {
    pub ticks: u32,
    pub seconds: u32,
}

/// One step of the simulation. An engine with its own clock fills in `number` and `rate`.
#[repr(C)]
pub struct midstep_tick {
    /// The first is 1, and 0 stands for the starting state.
    pub number: u64,
    pub rate: midstep_rate,
    /// The step in seconds. The time scale does not change it.
    pub dt: f64,
    /// The simulation time at the end of this tick.
    pub time: midstep_nanos,
}

/// The moment to draw. An engine with its own clock fills in `last_tick` and `alpha`.
#[repr(C)]
pub struct midstep_frame {
    /// The last tick that ran, in this frame or an earlier one.
    pub last_tick: midstep_tick,
    /// The fraction of a tick that has passed since then, from 0 to 1.
    pub alpha: f64,
    /// How many ticks ran in this frame.
    pub ticks_run: u64,
    /// The simulation time at which interpolated bodies are drawn. Play animations at this time.
    pub time: midstep_nanos,
    /// The game time that this frame covers: scaled, and 0 while paused. Give it to cameras.
    pub elapsed: midstep_nanos,
    /// The real time that this frame covers, less what was dropped. Give it to menus.
    pub unscaled_elapsed: midstep_nanos,
    /// The real time by which this frame exceeded the clock's `max_frame`.
    pub dropped: midstep_nanos,
}

pub(crate) fn duration(argument: &str, nanos: midstep_nanos) -> Outcome<Duration> {
    u64::try_from(nanos).map(Duration::from_nanos).map_err(|_| {
        Report::invalid(argument, format_args!("it must not be negative, but is {nanos} ns"))
    })
}

pub(crate) fn nanos(duration: Duration) -> midstep_nanos {
    duration.as_nanos().try_into().unwrap_or(i64::MAX)
}

pub(crate) fn read_rate(rate: midstep_rate) -> Outcome<Rate> {
    Ok(Rate::ratio(rate.ticks, rate.seconds)?)
}

pub(crate) fn read_tick(tick: Option<&midstep_tick>) -> Outcome<Tick> {
    let tick = given("tick", tick)?;
    Ok(Tick::new(tick.number, read_rate(tick.rate)?))
}

pub(crate) fn read_frame(frame: Option<&midstep_frame>) -> Outcome<Frame> {
    let frame = given("frame", frame)?;
    Ok(Frame::new(read_tick(Some(&frame.last_tick))?, frame.alpha)?)
}

impl From<Rate> for midstep_rate {
    fn from(rate: Rate) -> Self {
        let [ticks, seconds]: [u32; 2] = rate.into();
        Self { ticks, seconds }
    }
}

impl From<Tick> for midstep_tick {
    fn from(tick: Tick) -> Self {
        let rate = tick.rate().into();
        Self { number: tick.number(), rate, dt: tick.dt_f64(), time: nanos(tick.time()) }
    }
}

impl From<Frame> for midstep_frame {
    fn from(frame: Frame) -> Self {
        Self {
            last_tick: frame.last_tick().into(),
            alpha: frame.alpha_f64(),
            ticks_run: frame.ticks_run(),
            time: nanos(frame.time()),
            elapsed: nanos(frame.elapsed()),
            unscaled_elapsed: nanos(frame.unscaled_elapsed()),
            dropped: nanos(frame.dropped()),
        }
    }
}
