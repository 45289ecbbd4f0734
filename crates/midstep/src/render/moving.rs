//! The part of `Tracked` that takes and gives velocities.

use core::f64::consts::FRAC_PI_2;

use super::arc::{Arc, LARGEST_PLAIN_TURN, measured};
use super::doubts::Doubts;
use super::history::UNRECORDED;
use crate::value::vector;
use crate::{Displace, Frame, Interpolate, Mode, Recorded, Tick, Tracked};

/// The most quarter-turn pieces in a tick. No display can show a faster spin.
const MAX_PIECES: f64 = 64.0;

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
        (self.tick, self.doubts) = (tick.number(), Doubts::default());
        let predicted = self.mode.predicts().then(|| value.displaced(&step));
        self.settle(previous, value.clone(), value, predicted);
        match self.mode {
            Mode::Hermite => self.follow_arc(Some(step), step),
            _ => self.follow_spin(step),
        }
        Recorded::Kept
    }

    /// [`record`](Self::record), with the velocity as a change a second. Predictions and
    /// [`Mode::Hermite`] follow the velocity. It also lets a fast wheel be drawn turning the right
    /// way, at up to 16 turns a tick.
    ///
    /// If you pause or slow your physics, its bodies may still report their old velocities. You
    /// need not correct those. A velocity is trusted only while the recorded values agree with it,
    /// so a paused body is drawn at rest and a slowed body is drawn moving slowly. A velocity that
    /// has only just changed cannot be checked, and is trusted for one tick.
    ///
    /// A scale's velocity is followed as it is, so one that would pass zero flips the body.
    ///
    /// It allocates only for the first curve in `Hermite`, and for a faster spin than any before.
    ///
    /// ```
    /// # use midstep::{Frame, Mode, Rate, Tick, Tracked};
    /// let [first, second] = [1, 2].map(|number| Tick::new(number, Rate::hz(5).unwrap()));
    /// let mut height = Tracked::moving(first, 0.0_f32, 1.0).with_mode(Mode::Hermite);
    /// height.record_moving(second, 0.0, -1.0); // It went up, and has come down again.
    /// assert!((height.sample(Frame::new(second, 0.5)?) - 0.05).abs() < 1e-7);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn record_moving(&mut self, tick: Tick, value: T, velocity: T::Delta) -> Recorded {
        if !(value.all_finite() && velocity.all_finite()) {
            return Recorded::NotFinite;
        }
        let step = vector::scaled(velocity, tick.dt_f64());
        match self.mode {
            Mode::Extrapolate | Mode::Converge => {
                let (step, doubts) = self.believed(tick, &value, step);
                let predicted = value.displaced(&step);
                self.record_with(tick, value, Some(predicted));
                self.doubts = doubts;
                self.follow_spin(step);
            }
            Mode::Hermite => {
                let leaving = self.leaving(tick, step);
                self.record_with(tick, value, None);
                self.follow_arc(leaving, step);
            }
            Mode::None | Mode::Interpolate => {
                self.record_with(tick, value, None);
                if T::turn_angle(&step) >= LARGEST_PLAIN_TURN {
                    self.follow_spin(measured(&self.start, &self.end, step));
                }
            }
        }
        Recorded::Kept
    }

    /// How fast the drawn value is moving, as a change a second of game time. It is zero at rest
    /// and in [`Mode::None`]. A camera that follows the drawn value wants this, not the physics'.
    pub fn velocity(&self, frame: Frame) -> T::Delta {
        self.history().velocity(frame)
    }

    /// The step to predict from a value that is about to be recorded, and the doubts that remain.
    fn believed(&self, tick: Tick, value: &T, step: T::Delta) -> (T::Delta, Doubts) {
        let (mut doubts, current) = (self.doubts, self.current());
        let (moved, predicted) = match self.ticks_since(tick) {
            _ if self.tick == UNRECORDED => return (step, Doubts::default()),
            Some(1) => (measured(current, value, step), measured(current, &self.end, step)),
            // What was predicted for this tick is gone, so only a standing doubt can be judged.
            Some(0) if self.mode == Mode::Extrapolate && doubts != Doubts::default() => {
                (measured(&self.previous(), value, step), step)
            }
            _ => return (step, Doubts::default()),
        };
        (doubts.weigh(step, moved, predicted), doubts)
    }

    /// The step by which a Hermite curve to `tick` leaves its start, if that is known.
    fn leaving(&self, tick: Tick, near: T::Delta) -> Option<T::Delta> {
        let (from, lead, thirds) = match self.ticks_since(tick)? {
            0 => (&self.start, self.via.first()?, (self.via.len() + 1) as f64),
            1 if self.tick != UNRECORDED && !tick.changes_rate() => (&self.end, &self.spare, 3.0),
            _ => return None,
        };
        Some(vector::scaled(measured(from, lead, vector::scaled(near, 1.0 / thirds)), thirds))
    }

    /// Stores the Hermite curve from `start` to `end`, and the way in which the next one leaves.
    fn follow_arc(&mut self, leaving: Option<T::Delta>, arriving: T::Delta) {
        let lead = self.end.displaced(&vector::scaled(arriving, 1.0 / 3.0));
        if lead.all_finite() {
            self.spare = lead;
        }
        let arc = Arc::new([&self.start, &self.end], leaving, arriving);
        let pieces = libm::ceil(arc.turn() / FRAC_PI_2).max(1.0);
        if arc.is_plain() || pieces > MAX_PIECES {
            return;
        }
        let handle = |knot: &T, t: f64, side: f64| {
            knot.displaced(&vector::scaled(arc.step(t), side / (3.0 * pieces)))
        };
        self.via.reserve_exact(3 * pieces as usize - 1);
        self.via.push(handle(&self.start, 0.0, 1.0));
        for t in (1..pieces as u32).map(|piece| f64::from(piece) / pieces) {
            let knot = arc.at(t);
            self.via.extend([handle(&knot, t, -1.0), knot.clone(), handle(&knot, t, 1.0)]);
        }
        self.via.push(handle(&self.end, 1.0, -1.0));
        if !self.via.iter().all(T::all_finite) {
            self.via.clear();
        }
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
