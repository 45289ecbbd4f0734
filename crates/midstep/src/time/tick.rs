//! One step of the simulation.

use core::time::Duration;

use super::Rate;

/// One step of the simulation. The first is number 1; number 0 stands for the starting state.
///
/// ```
/// use midstep::{Rate, Tick};
///
/// let tick = Tick::new(100, Rate::hz(50)?);
/// assert_eq!((tick.dt(), tick.time().as_secs()), (0.02, 2));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tick {
    number: u64,
    rate: Rate,
    /// The tick and time at which `rate` began. Times are counted from here, so they never drift.
    since: (u64, Duration),
}

impl Tick {
    /// A tick for a host that has its own clock. Number each step one higher than the last.
    pub const fn new(number: u64, rate: Rate) -> Self {
        Self { number, rate, since: (0, Duration::ZERO) }
    }

    /// How many ticks have run once this one has.
    #[inline]
    pub const fn number(self) -> u64 {
        self.number
    }

    /// The rate at which this tick runs.
    #[inline]
    pub const fn rate(self) -> Rate {
        self.rate
    }

    /// The step in seconds. Time scale does not change it. As a `Duration`, for a tween or a spring
    /// that runs in ticks, it is [`rate().step()`](Rate::step).
    #[inline]
    pub fn dt(self) -> f32 {
        self.dt_f64() as f32
    }

    /// [`dt`](Self::dt) in double precision.
    #[inline]
    pub fn dt_f64(self) -> f64 {
        f64::from(self.rate.seconds) / f64::from(self.rate.ticks)
    }

    /// The simulation time at the end of this tick.
    pub fn time(self) -> Duration {
        let (first, time) = self.since;
        match self.number.checked_sub(first) {
            Some(ticks) => time.saturating_add(self.rate.time_of(ticks)),
            None => time.saturating_sub(self.rate.time_of(first - self.number)),
        }
    }

    /// The tick after this one, at a rate that may be new.
    pub(crate) fn next(self, rate: Rate) -> Self {
        let since = if rate == self.rate { self.since } else { (self.number, self.time()) };
        Self { number: self.number.wrapping_add(1), rate, since }
    }

    /// Whether the tick before this one ran at another rate.
    pub(crate) fn changes_rate(self) -> bool {
        self.since.0 != 0 && self.number.wrapping_sub(self.since.0) == 1
    }

    pub(crate) fn renumbered(self, number: u64) -> Self {
        Self { number, ..self }
    }
}
