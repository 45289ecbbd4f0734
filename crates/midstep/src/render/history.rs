//! What is stored for one body, and how it is drawn.
//!
//! The mode is settled when a tick is recorded, so that drawing is always one blend from `start` to
//! `end`. The third value holds what those two leave out:
//!
//! | Mode | `start` | `end` | `spare` |
//! |---|---|---|---|
//! | None | current | current | previous |
//! | Interpolate | previous | current | unused |
//! | Extrapolate | current | predicted | previous |
//! | Converge | previous prediction | predicted | current |
//! | Hermite | previous | current | a third of a step on, by the velocity |

use super::Mode;
use crate::value::vector;
use crate::{Displace, Frame, Interpolate};

/// The tick of a body that has not been recorded since it was spawned or teleported.
pub(super) const UNRECORDED: u64 = u64::MAX;

/// One body's stored values, borrowed from a `Tracked` or from the columns of `Bodies`.
pub(super) struct History<'a, T> {
    pub(super) start: &'a T,
    pub(super) end: &'a T,
    pub(super) spare: &'a T,
    /// Evenly spaced values between `start` and `end`, for a turn too large for two to describe.
    /// In Hermite they are the inner points of one or more cubic Bezier curves, end to end.
    pub(super) via: &'a [T],
    pub(super) tick: u64,
    pub(super) mode: Mode,
}

/// What a frame draws.
enum Drawn<'a, T> {
    Still(&'a T),
    /// The blend of two values at a fraction.
    Blend(&'a T, &'a T, f64),
    /// The way through `via` at a fraction.
    Via(f64),
}

impl<'a, T: Interpolate> History<'a, T> {
    #[inline]
    pub(super) fn current(&self) -> &'a T {
        match self.mode {
            Mode::None | Mode::Interpolate | Mode::Hermite => self.end,
            Mode::Extrapolate => self.start,
            Mode::Converge => self.spare,
        }
    }

    /// The oldest value that is stored, which is the nearest to what an earlier frame would show.
    #[inline]
    fn oldest(&self) -> &'a T {
        match self.mode {
            Mode::None | Mode::Extrapolate => self.spare,
            Mode::Interpolate | Mode::Converge | Mode::Hermite => self.start,
        }
    }

    /// The usual case is inlined, so that a loop over values works out what depends on alpha once.
    #[inline(always)]
    pub(super) fn sample(self, frame: Frame) -> T {
        let piece;
        let (from, to, t) = match self.drawn(frame) {
            Drawn::Still(value) => return value.clone(),
            Drawn::Blend(from, to, t) => (from, to, t),
            Drawn::Via(alpha) => {
                piece = Self { ..self }.piece(alpha);
                (&piece.0[0], &piece.0[1], piece.1)
            }
        };
        from.interpolate_drawn(to, t)
    }

    pub(super) fn velocity(&self, frame: Frame) -> T::Delta
    where
        T: Displace,
    {
        let velocity = |from: &T, to: &T, steps: f64| {
            // The blend at 0 is `from` after any flip, which is not motion.
            let step = from.interpolate_drawn(to, 0.0).delta_to(to);
            vector::scaled(step, steps / frame.last_tick().dt_f64())
        };
        match self.drawn(frame) {
            Drawn::Still(_) => vector::zero(),
            Drawn::Blend(from, to, _) => velocity(from, to, 1.0),
            Drawn::Via(alpha) => {
                let ([from, to], _, steps) = self.piece(alpha);
                velocity(&from, &to, steps)
            }
        }
    }

    /// Whether every frame from its tick on draws the same value.
    #[inline]
    pub(super) fn is_still(&self) -> bool
    where
        T: PartialEq,
    {
        self.start == self.end && self.end == self.current() && self.via.is_empty()
    }

    /// Whether this frame and all later ones draw the body at rest.
    pub(super) fn has_stopped(&self, frame: Frame) -> bool {
        frame.last_tick().number() > self.tick && matches!(self.drawn(frame), Drawn::Still(_))
    }

    #[inline(always)]
    fn drawn(&self, frame: Frame) -> Drawn<'a, T> {
        let alpha = frame.alpha_f64();
        let is_latest = frame.last_tick().number() == self.tick;
        if is_latest && self.via.is_empty() && self.mode != Mode::None {
            return Drawn::Blend(self.start, self.end, alpha);
        }
        match (self.mode, frame.last_tick().number().checked_sub(self.tick)) {
            (_, None) if self.tick != UNRECORDED => Drawn::Still(self.oldest()),
            (Mode::None, _) => Drawn::Still(self.end),
            (_, Some(0)) => Drawn::Via(alpha),
            // The body has stopped, so its last prediction was wrong and is worked off too.
            (Mode::Converge, Some(1)) => Drawn::Blend(self.end, self.current(), alpha),
            _ => Drawn::Still(self.current()),
        }
    }

    /// The two values that are blended at `alpha`, their fraction, and how many times the step
    /// between them would be covered in a tick.
    #[cold]
    #[inline(never)]
    fn piece(&self, alpha: f64) -> ([T; 2], f64, f64) {
        let degree = if self.mode == Mode::Hermite { 3 } else { 1 };
        let steps = (self.via.len() + 1) as f64;
        let along = alpha * (steps / degree as f64);
        let (piece, t) = (along as usize, along - (along as usize) as f64);
        let point = |place: usize| match (piece * degree + place).checked_sub(1) {
            Some(index) => self.via.get(index).unwrap_or(self.end),
            None => self.start,
        };
        if degree == 1 {
            return ([point(0).clone(), point(1).clone()], t, steps);
        }
        // De Casteljau's construction, which needs nothing but blends.
        let legs = [0, 1, 2].map(|leg| point(leg).interpolate_drawn(point(leg + 1), t));
        ([0, 1].map(|leg| legs[leg].interpolate_drawn(&legs[leg + 1], t)), t, steps)
    }
}
