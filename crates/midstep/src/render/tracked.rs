//! One value, recorded each tick and drawn each frame.

use alloc::vec::Vec;
use core::f64::consts::FRAC_PI_2;

use super::Mode;
use super::history::{History, UNRECORDED};
use crate::value::vector;
use crate::{Displace, Frame, Interpolate, Tick};

/// A tick's turn is drawn in pieces from here on: just under half a turn, in radians.
const LARGEST_PLAIN_TURN: f64 = 3.0;
/// The most quarter-turn pieces in a tick. No display can show a faster spin.
const MAX_PIECES: f64 = 64.0;

/// Whether a record or a break in motion was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Recorded {
    /// It was stored.
    Kept,
    /// It held a NaN or an infinity and was skipped. The body rests at its last good value.
    NotFinite,
}

/// One value of the simulation, drawn smoothly between ticks.
///
/// Record it in each tick and sample it in each frame. A value that was not recorded in the last
/// tick is drawn at rest. Sampling never allocates or changes anything.
///
/// ```
/// use midstep::{Clock, Rate, Tracked};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// let (mut x, mut drawn) = (0.0, Tracked::new(0.0));
/// let frame = clock.advance(Duration::from_millis(50), |tick| {
///     x += 1.0;
///     drawn.record(tick, x);
/// });
/// assert_eq!(drawn.sample(frame), 1.5);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tracked<T> {
    pub(super) start: T,
    pub(super) end: T,
    pub(super) spare: T,
    pub(super) via: Vec<T>,
    #[cfg_attr(feature = "serde", serde(default = "saved_tick::none", with = "saved_tick"))]
    pub(super) tick: u64,
    pub(super) mode: Mode,
}

impl<T: Interpolate> Tracked<T> {
    /// Spawns a value at rest, in [`Mode::Interpolate`]. If it is not finite, the first good record
    /// replaces it.
    pub fn new(value: T) -> Self {
        let (start, end, spare) = (value.clone(), value.clone(), value);
        Self { start, end, spare, via: Vec::new(), tick: UNRECORDED, mode: Mode::Interpolate }
    }

    /// The same value in another mode.
    #[must_use]
    pub fn with_mode(mut self, mode: Mode) -> Self {
        self.set_mode(mode);
        self
    }

    /// How the value is drawn.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Changes the mode at once, even while paused. Modes differ in lag, so the picture moves by up
    /// to a tick's motion. Until the next record, a spin is drawn the short way round, and a
    /// value that leaves `Converge` is taken to have come the way that it was predicted to go.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        let predicted = matches!(self.mode, Mode::Extrapolate | Mode::Converge);
        let predicted = predicted.then(|| self.end.clone());
        let (previous, current) = (self.previous(), self.current().clone());
        self.mode = mode;
        self.settle(previous, current.clone(), current, |_| predicted);
    }

    /// The value that was last recorded.
    #[inline]
    pub fn current(&self) -> &T {
        self.history().current()
    }

    /// Records the value at the end of a tick. Predictions repeat the last step.
    ///
    /// Recording the same tick again overwrites it. Recording an earlier one, as a rollback does,
    /// restarts the history there.
    #[inline]
    pub fn record(&mut self, tick: Tick, value: T) -> Recorded {
        self.record_with(tick, value, |_| None)
    }

    /// [`record`](Self::record), with the caller's own prediction of the next tick's value.
    pub fn record_predicted(&mut self, tick: Tick, value: T, predicted: T) -> Recorded {
        if !predicted.all_finite() {
            return Recorded::NotFinite;
        }
        self.record_with(tick, value, |_| Some(predicted))
    }

    /// The value to draw.
    #[inline]
    pub fn sample(&self, frame: Frame) -> T {
        self.history().sample(frame)
    }

    /// Jumps to a value with no streak, from the very next sample. A record in the same tick blends
    /// from here.
    pub fn teleport(&mut self, value: T) -> Recorded {
        if !value.all_finite() {
            return Recorded::NotFinite;
        }
        (self.start, self.end, self.spare) = (value.clone(), value.clone(), value);
        self.via.clear();
        self.tick = UNRECORDED;
        Recorded::Kept
    }

    /// Moves everything that is stored into new coordinates, so that motion continues through a
    /// screen wrap, a portal, an origin shift or a change of parent.
    ///
    /// Call it before recording in the new coordinates. `transform` may be called more than once
    /// for each stored value.
    ///
    /// ```
    /// # use midstep::{Frame, Rate, Tick, Tracked};
    /// # let tick = Tick::new(1, Rate::hz(50)?);
    /// let mut x = Tracked::new(98.0);
    /// x.carry(|x| x - 100.0); // 102 wraps to 2 in a world 100 wide.
    /// x.record(tick, 2.0);
    /// assert_eq!(x.sample(Frame::new(tick, 0.5)?), 0.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn carry(&mut self, transform: impl Fn(T) -> T) -> Recorded {
        let (start, end) = (transform(self.start.clone()), transform(self.end.clone()));
        let spare = match self.mode {
            Mode::Interpolate => end.clone(),
            _ => transform(self.spare.clone()),
        };
        let finite = start.all_finite() && end.all_finite() && spare.all_finite();
        if !finite || !self.via.iter().all(|value| transform(value.clone()).all_finite()) {
            return Recorded::NotFinite;
        }
        (self.start, self.end, self.spare) = (start, end, spare);
        for value in &mut self.via {
            *value = transform(value.clone());
        }
        Recorded::Kept
    }

    #[inline]
    pub(super) fn history(&self) -> History<'_, T> {
        let Self { start, end, spare, via, tick, mode } = self;
        History { start, end, spare, via, tick: *tick, mode: *mode }
    }

    /// The value one tick before the current one.
    fn previous(&self) -> T {
        match self.mode {
            Mode::Interpolate => self.start.clone(),
            Mode::None | Mode::Extrapolate => self.spare.clone(),
            // There is no room for it, but the prediction mirrors it.
            Mode::Converge => step_beyond(&self.end, &self.spare),
        }
    }

    #[inline]
    fn record_with(
        &mut self,
        tick: Tick,
        value: T,
        predict: impl FnOnce(&T) -> Option<T>,
    ) -> Recorded {
        if !value.all_finite() {
            return Recorded::NotFinite;
        }
        let rolled_back = tick.number() < self.tick && self.tick != UNRECORDED;
        let (previous, expected) = if rolled_back || !self.current().all_finite() {
            (value.clone(), value.clone())
        } else {
            match tick.number().wrapping_sub(self.tick) {
                0 => (self.previous(), self.start.clone()),
                1 => (self.current().clone(), self.end.clone()),
                _ => (self.current().clone(), self.current().clone()),
            }
        };
        self.tick = tick.number();
        self.settle(previous, expected, value, predict);
        Recorded::Kept
    }

    /// Stores what the mode draws. `expected` is what the previous tick predicted for this one.
    #[inline]
    fn settle(
        &mut self,
        previous: T,
        expected: T,
        current: T,
        predict: impl FnOnce(&T) -> Option<T>,
    ) {
        let predicted = || {
            let given = predict(&current).filter(T::all_finite);
            given.unwrap_or_else(|| step_beyond(&previous, &current))
        };
        match self.mode {
            Mode::None => (self.start, self.end, self.spare) = (current.clone(), current, previous),
            Mode::Interpolate => (self.start, self.end) = (previous, current),
            Mode::Extrapolate => {
                (self.end, self.start, self.spare) = (predicted(), current, previous)
            }
            Mode::Converge => (self.end, self.start, self.spare) = (predicted(), expected, current),
        }
        self.via.clear();
    }
}

impl<T: Displace> Tracked<T> {
    /// Spawns a value that is already moving at the end of `tick`, so that it does not stall for
    /// its first tick. The velocity is a change a second.
    ///
    /// ```
    /// # use midstep::{Frame, Rate, Tick, Tracked};
    /// let tick = Tick::new(1, Rate::hz(60)?);
    /// let bullet = Tracked::moving(tick, [100.0, 50.0], [600.0, 0.0]);
    /// assert_eq!(bullet.sample(Frame::new(tick, 0.5)?), [95.0, 50.0]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn moving(tick: Tick, value: T, velocity: T::Delta) -> Self {
        let mut tracked = Self::new(value.clone());
        tracked.teleport_moving(tick, value, velocity);
        tracked
    }

    /// [`teleport`](Self::teleport) to a value that is moving at the end of `tick`.
    pub fn teleport_moving(&mut self, tick: Tick, value: T, velocity: T::Delta) -> Recorded {
        let step = vector::scaled(velocity, tick.dt_f64());
        let previous = value.displaced(&vector::scaled(step, -1.0));
        if !(value.all_finite() && step.all_finite() && previous.all_finite()) {
            return Recorded::NotFinite;
        }
        self.tick = tick.number();
        self.settle(previous, value.clone(), value, |value| Some(value.displaced(&step)));
        self.follow_spin(step);
        Recorded::Kept
    }

    /// [`record`](Self::record), with the velocity as a change a second. Predictions follow it, and
    /// a wheel that turns more than half a turn a tick (up to 16 turns) is drawn the right way.
    ///
    /// A scale's velocity is followed as it is, so one that would pass zero flips the body.
    ///
    /// It allocates only when the value spins faster than it has before.
    pub fn record_moving(&mut self, tick: Tick, value: T, velocity: T::Delta) -> Recorded {
        if !velocity.all_finite() {
            return Recorded::NotFinite;
        }
        let step = vector::scaled(velocity, tick.dt_f64());
        let recorded = self.record_with(tick, value, |value| Some(value.displaced(&step)));
        if recorded == Recorded::Kept {
            self.follow_spin(step);
        }
        recorded
    }

    /// How fast the drawn value is moving, as a change a second of game time. It is zero at rest
    /// and in [`Mode::None`]. A camera that follows the drawn value wants this, not the physics'.
    pub fn velocity(&self, frame: Frame) -> T::Delta {
        self.history().velocity(frame)
    }

    /// Adds values on the way from `start` to `end` if `step` turns too far for a single blend.
    fn follow_spin(&mut self, step: T::Delta) {
        let turn = T::turn_angle(&step);
        // Converge covers two steps in the tick after a rest.
        let plain =
            if self.mode == Mode::Converge { LARGEST_PLAIN_TURN / 2.0 } else { LARGEST_PLAIN_TURN };
        if self.mode == Mode::None || !(plain..=MAX_PIECES * FRAC_PI_2).contains(&turn) {
            return;
        }
        let pieces = libm::ceil(turn / FRAC_PI_2).max(2.0);
        // The velocity is followed from both ends and the two are blended, so that the path still
        // meets the recorded values when the velocity changed during the tick.
        self.via.extend((1..pieces as u32).map(|piece| {
            let t = f64::from(piece) / pieces;
            let forwards = self.start.displaced(&vector::scaled(step, t));
            forwards.interpolate_drawn(&self.end.displaced(&vector::scaled(step, t - 1.0)), t)
        }));
        if !self.via.iter().all(T::all_finite) {
            self.via.clear();
        }
    }
}

/// The value one more step on from `from` to `to`, or `to` if that would overflow.
fn step_beyond<T: Interpolate>(from: &T, to: &T) -> T {
    Some(from.interpolate_drawn(to, 2.0)).filter(T::all_finite).unwrap_or_else(|| to.clone())
}

/// No tick is saved as `None`: TOML cannot hold the largest `u64`, and JavaScript rounds it.
#[cfg(feature = "serde")]
mod saved_tick {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::UNRECORDED;

    pub(super) fn none() -> u64 {
        UNRECORDED
    }

    pub(super) fn serialize<S: Serializer>(tick: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        (*tick != UNRECORDED).then_some(tick).serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(saved: D) -> Result<u64, D::Error> {
        Ok(Option::deserialize(saved)?.unwrap_or(UNRECORDED))
    }
}
