//! The moment that is drawn.

use core::time::Duration;

use super::{Tick, from_nanos};
use crate::{Error, Float};

/// The largest `f32` below 1. Alpha stops here in both precisions, so that neither rounds to 1.
const MAX_ALPHA: f64 = 1.0_f32.next_down() as f64;

/// The moment to draw: the last tick that ran, and how far time has gone towards the next.
///
/// ```
/// use midstep::{Frame, Rate, Tick};
///
/// let frame = Frame::new(Tick::new(3, Rate::hz(50)?), 0.25)?;
/// assert_eq!((frame.alpha(), frame.time().as_millis()), (0.25, 45));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    tick: Tick,
    alpha: f64,
    pub(crate) ticks_run: u64,
    pub(crate) elapsed: Duration,
    pub(crate) unscaled_elapsed: Duration,
    pub(crate) dropped: Duration,
}

impl Frame {
    /// A frame for a host that has its own clock. An `alpha` of 1, which such clocks reach by
    /// rounding, is taken as just under 1. Its durations and count of ticks run are zero.
    ///
    /// # Errors
    /// If `alpha` is outside 0..=1 or NaN.
    pub fn new(last_tick: Tick, alpha: impl Float) -> Result<Self, Error> {
        if !(0.0..=1.0).contains(&alpha.to_f64()) {
            return Err(Error::invalid(
                "alpha",
                format_args!("it must be from 0 to 1, but is {alpha}"),
            ));
        }
        Ok(Self::after(last_tick, alpha.to_f64()))
    }

    /// Gives a host's frame its scaled and unscaled durations.
    #[must_use]
    pub fn with_elapsed(self, elapsed: Duration, unscaled_elapsed: Duration) -> Self {
        Self { elapsed, unscaled_elapsed, ..self }
    }

    pub(crate) fn after(tick: Tick, alpha: f64) -> Self {
        Self {
            tick,
            alpha: alpha.abs().min(MAX_ALPHA),
            ticks_run: 0,
            elapsed: Duration::ZERO,
            unscaled_elapsed: Duration::ZERO,
            dropped: Duration::ZERO,
        }
    }

    /// The last tick that ran, in this frame or an earlier one.
    #[inline]
    pub const fn last_tick(self) -> Tick {
        self.tick
    }

    /// The fraction of a tick that has passed since the last: at least 0 and below 1.
    #[inline]
    pub const fn alpha(self) -> f32 {
        self.alpha as f32
    }

    /// [`alpha`](Self::alpha) in double precision.
    #[inline]
    pub const fn alpha_f64(self) -> f64 {
        self.alpha
    }

    /// How many ticks ran in this frame.
    pub const fn ticks_run(self) -> u64 {
        self.ticks_run
    }

    /// The game time that this frame covers: scaled, and zero while paused. Give it to cameras and
    /// tweens that belong to the world.
    pub const fn elapsed(self) -> Duration {
        self.elapsed
    }

    /// The real time that this frame covers, less what was [`dropped`](Self::dropped). Give it to
    /// menus, which keep moving while the game is paused.
    pub const fn unscaled_elapsed(self) -> Duration {
        self.unscaled_elapsed
    }

    /// The real time by which this frame exceeded the clock's cap. It is never simulated.
    pub const fn dropped(self) -> Duration {
        self.dropped
    }

    /// The simulation time at which interpolated bodies are drawn: up to one step before the last
    /// tick's, and zero until the first tick. Play animations at this time to keep them in step.
    pub fn time(self) -> Duration {
        let behind = (1.0 - self.alpha) * self.tick.dt_f64() * 1e9;
        let now = self.tick.time();
        let before = self.tick.renumbered(self.tick.number().saturating_sub(1)).time();
        now.saturating_sub(from_nanos((behind + 0.5) as u128)).max(before)
    }
}
