//! One value, recorded each tick and drawn each frame.

use alloc::vec::Vec;

use super::Mode;
use super::doubts::Doubts;
use super::history::{History, UNRECORDED};
use crate::{Frame, Interpolate, Tick};

/// Whether a record or a break in motion was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Recorded {
    /// It was stored.
    Kept,
    /// It held a NaN or an infinity and was skipped. The body rests at its last good value.
    NotFinite,
    /// It came in a packet whose tick number was [wild](crate::Arrival::is_wild), and was skipped.
    Wild,
    /// It would have taken a [`Remotes`](crate::Remotes) or a [`RemoteEvents`](crate::RemoteEvents)
    /// past its limit, and was skipped.
    NoRoom,
}

/// One value of the simulation, drawn smoothly between ticks.
///
/// Record it in each tick and sample it in each frame. A value that was not recorded in the last
/// tick is drawn at rest. Sampling never allocates or changes anything.
///
/// # Example: draw a moving value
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
///
/// # Example: respawn with no streak across the level
///
/// ```
/// use midstep::{Frame, Rate, Tick, Tracked};
///
/// let tick = Tick::new(1, Rate::hz(50)?);
/// let mut player = Tracked::new([0.0, 0.0]);
/// player.record(tick, [1.0, 0.0]);
/// player.teleport([500.0, 20.0]);
/// assert_eq!(player.sample(Frame::new(tick, 0.5)?), [500.0, 20.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: draw the player's own body with no lag
///
/// The default mode draws one tick behind the simulation. [`Mode::Converge`] predicts instead.
///
/// ```
/// use midstep::{Frame, Mode, Rate, Tick, Tracked};
///
/// let [first, second] = [1, 2].map(|number| Tick::new(number, Rate::hz(50).unwrap()));
/// let mut x = Tracked::new(0.0).with_mode(Mode::Converge);
/// x.record(first, 1.0);
/// x.record(second, 2.0);
/// assert_eq!(x.sample(Frame::new(second, 0.5)?), 2.5);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Attached bodies
///
/// When a child body is attached to a parent, track the child's pose relative to the parent. When
/// you draw, sample both, and join them with [`compose`](crate::Pose3::compose). The child then
/// swings round a turning parent in an arc. If you tracked its world position instead, it would
/// move in a straight line from tick to tick.
///
/// A character that stands on a moving platform needs the same mode as the platform. Otherwise one
/// is drawn a tick ahead of the other, and the character seems to slide.
///
/// # Fast wheels
///
/// A wheel that turns 270 degrees in one tick ends up just as if it had turned 90 degrees the other
/// way, so it is drawn spinning backwards. This happens above 180 degrees a tick. At 50 Hz, a car's
/// wheel gets there at about 190 km/h. To draw such a wheel correctly, give its angular velocity to
/// [`record_moving`](Self::record_moving).
///
/// # Cases that need no call
///
/// - If you stop recording a body, it rests. In [`Mode::Converge`] it first glides back from its
///   prediction.
/// - If you mirror a sprite by making its scale negative, it flips at once. It does not shrink to
///   zero width on the way.
/// - If a value is NaN or infinite, the body rests at its last good value, and the call returns
///   [`Recorded::NotFinite`].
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
    /// The next tick finds these again, so they are not saved.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) doubts: Doubts,
}

impl<T: Interpolate> Tracked<T> {
    /// Spawns a value at rest, in [`Mode::Interpolate`]. If it is not finite, the first good record
    /// replaces it.
    pub fn new(value: T) -> Self {
        let (start, end, spare) = (value.clone(), value.clone(), value);
        let (via, doubts) = (Vec::new(), Doubts::default());
        Self { start, end, spare, via, tick: UNRECORDED, mode: Mode::Interpolate, doubts }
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
        let predicted = self.mode.predicts().then(|| self.end.clone());
        let (previous, current) = (self.previous(), self.current().clone());
        (self.mode, self.doubts) = (mode, Doubts::default());
        self.settle(previous, current.clone(), current, predicted);
    }

    /// The value that was last recorded.
    #[inline]
    pub fn current(&self) -> &T {
        self.history().current()
    }

    /// Records the value at the end of a tick. Predictions repeat the last step.
    ///
    /// If you record the same tick twice, the second value replaces the first. You may also go
    /// back, as a rollback does. If you record tick 7 after tick 10, the history restarts at tick
    /// 7. The body then has nothing to blend from until you record tick 8.
    #[inline]
    pub fn record(&mut self, tick: Tick, value: T) -> Recorded {
        self.record_with(tick, value, None)
    }

    /// [`record`](Self::record), with the caller's own prediction of the next tick's value.
    pub fn record_predicted(&mut self, tick: Tick, value: T, predicted: T) -> Recorded {
        if !predicted.all_finite() {
            return Recorded::NotFinite;
        }
        self.record_with(tick, value, Some(predicted))
    }

    /// The value to draw.
    ///
    /// A frame from before the last record, as a slow render thread may hold, gets the oldest value
    /// that is still stored, so that the picture does not run ahead and come back.
    #[inline(always)]
    pub fn sample(&self, frame: Frame) -> T {
        self.history().sample(frame)
    }

    /// Jumps to a value with no streak. The very next sample shows it, with no wait for a tick.
    ///
    /// If you teleport to A and then record B in the same tick, the body appears at A and moves to
    /// B.
    pub fn teleport(&mut self, value: T) -> Recorded {
        if !value.all_finite() {
            return Recorded::NotFinite;
        }
        (self.start, self.end, self.spare) = (value.clone(), value.clone(), value);
        self.via.clear();
        (self.tick, self.doubts) = (UNRECORDED, Doubts::default());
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
        let Self { start, end, spare, via, tick, mode, .. } = self;
        History { start, end, spare, via, tick: *tick, mode: *mode }
    }

    /// The value one tick before the current one.
    pub(super) fn previous(&self) -> T {
        match self.mode {
            Mode::Interpolate | Mode::Hermite => self.start.clone(),
            Mode::None | Mode::Extrapolate => self.spare.clone(),
            // There is no room for it, but the prediction mirrors it.
            Mode::Converge => beyond(&self.end, &self.spare, 2.0),
        }
    }

    #[inline]
    pub(super) fn record_with(&mut self, tick: Tick, value: T, predicted: Option<T>) -> Recorded {
        if !value.all_finite() {
            return Recorded::NotFinite;
        }
        let is_next = self.tick < tick.number() && self.end.all_finite();
        if self.mode == Mode::Interpolate && is_next {
            self.start = core::mem::replace(&mut self.end, value);
            self.tick = tick.number();
            self.via.clear();
        } else {
            self.record_in_any_mode(tick, value, predicted);
        }
        Recorded::Kept
    }

    fn record_in_any_mode(&mut self, tick: Tick, value: T, predicted: Option<T>) {
        let doubts = core::mem::take(&mut self.doubts);
        let (previous, expected) = match self.ticks_since(tick) {
            None => {
                if self.mode == Mode::Converge && predicted.is_none() {
                    self.doubts = Doubts::NO_PREDICTION;
                }
                (value.clone(), value.clone())
            }
            Some(0) => (self.previous(), self.start.clone()),
            Some(1) if doubts == Doubts::NO_PREDICTION => (self.current().clone(), value.clone()),
            Some(1) => (self.current().clone(), self.end.clone()),
            Some(_) => (self.current().clone(), self.current().clone()),
        };
        self.tick = tick.number();
        self.settle(previous, expected, value, predicted);
    }

    /// The ticks from the last record to `tick`, or `None` if the history restarts there.
    #[inline]
    pub(super) fn ticks_since(&self, tick: Tick) -> Option<u64> {
        let rolled_back = tick.number() < self.tick && self.tick != UNRECORDED;
        let continues = !rolled_back && self.current().all_finite();
        continues.then_some(tick.number().wrapping_sub(self.tick))
    }

    /// Stores what the mode draws. `expected` is what the previous tick predicted for this one.
    #[inline]
    pub(super) fn settle(&mut self, previous: T, expected: T, current: T, predicted: Option<T>) {
        let predicted = || {
            let given = predicted.filter(T::all_finite);
            given.unwrap_or_else(|| beyond(&previous, &current, 2.0))
        };
        match self.mode {
            Mode::None => (self.start, self.end, self.spare) = (current.clone(), current, previous),
            Mode::Interpolate => (self.start, self.end) = (previous, current),
            Mode::Extrapolate => {
                (self.end, self.start, self.spare) = (predicted(), current, previous)
            }
            Mode::Converge => (self.end, self.start, self.spare) = (predicted(), expected, current),
            Mode::Hermite => {
                self.spare = beyond(&previous, &current, 4.0 / 3.0);
                (self.start, self.end) = (previous, current);
            }
        }
        self.via.clear();
    }
}

/// The blend at a `t` above 1, or `to` if that would overflow.
fn beyond<T: Interpolate>(from: &T, to: &T, t: f64) -> T {
    Some(from.interpolate_drawn(to, t)).filter(T::all_finite).unwrap_or_else(|| to.clone())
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
