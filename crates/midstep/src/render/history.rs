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
    pub(super) via: &'a [T],
    pub(super) tick: u64,
    pub(super) mode: Mode,
}

/// A blend in progress, which takes `1 / pieces` of a tick.
struct Blend<'a, T> {
    from: &'a T,
    to: &'a T,
    t: f64,
    pieces: f64,
}

impl<'a, T: Interpolate> History<'a, T> {
    #[inline]
    pub(super) fn current(&self) -> &'a T {
        match self.mode {
            Mode::None | Mode::Interpolate => self.end,
            Mode::Extrapolate => self.start,
            Mode::Converge => self.spare,
        }
    }

    #[inline]
    pub(super) fn sample(&self, frame: Frame) -> T {
        match self.blend(frame) {
            Some(blend) => blend.from.interpolate_drawn(blend.to, blend.t),
            None => self.current().clone(),
        }
    }

    pub(super) fn velocity(&self, frame: Frame) -> T::Delta
    where
        T: Displace,
    {
        self.blend(frame).map_or_else(vector::zero, |blend| {
            // The blend at 0 is `from` after any flip, which is not motion.
            let step = blend.from.interpolate_drawn(blend.to, 0.0).delta_to(blend.to);
            vector::scaled(step, blend.pieces / frame.last_tick().dt_f64())
        })
    }

    /// Whether every frame draws the same value.
    #[inline]
    pub(super) fn is_still(&self) -> bool
    where
        T: PartialEq,
    {
        self.start == self.end && self.end == self.current() && self.via.is_empty()
    }

    /// Whether this frame and all later ones draw the body at rest.
    pub(super) fn has_stopped(&self, frame: Frame) -> bool {
        frame.last_tick().number() > self.tick && self.blend(frame).is_none()
    }

    #[inline]
    fn blend(&self, frame: Frame) -> Option<Blend<'a, T>> {
        let whole = |from, to| Blend { from, to, t: frame.alpha_f64(), pieces: 1.0 };
        match (self.mode, frame.last_tick().number().checked_sub(self.tick)?) {
            (Mode::None, _) => None,
            (_, 0) if self.via.is_empty() => Some(whole(self.start, self.end)),
            (_, 0) => Some(self.piece(frame.alpha_f64())),
            // The body has stopped, so its last prediction was wrong and is worked off too.
            (Mode::Converge, 1) => Some(whole(self.end, self.current())),
            _ => None,
        }
    }

    fn piece(&self, alpha: f64) -> Blend<'a, T> {
        let pieces = (self.via.len() + 1) as f64;
        let index = (alpha * pieces) as usize;
        Blend {
            from: self.via.get(index.wrapping_sub(1)).unwrap_or(self.start),
            to: self.via.get(index).unwrap_or(self.end),
            t: alpha * pieces - index as f64,
            pieces,
        }
    }
}
