//! How many refreshes to hand over while a grid holds.
//!
//! A late start has two causes that look alike. The display may have missed a refresh, and then the
//! time is owed. Or its queue covered the gap, short frames follow, and to have paid would be wrong
//! twice. So a debt is held for a while, unless this game's late starts have proved to be misses.

use libm::{ceil, floor, trunc};

use super::grid::{Grid, Origin};
use super::{HITCH_MS, MAX_DEBT_MS, extend_run};

/// A debt that has lasted so many frames is real.
const PATIENCE_FRAMES: u8 = 10;
/// A lead can be given back in whole refreshes only by freezing a frame. If no miss has cancelled
/// it after so many frames, the lock is let go and it is given back gradually.
const LEAD_FRAMES: u8 = 60;
/// Noise lengthens one frame and shortens the next. So many frames in a row that all stray one way,
/// by more than this share of the period, have left the beat, unless the timer's rounding explains it.
const STRAY_FRAMES: i8 = 10;
const STRAY_SHARE: f64 = 0.005;
/// Debts are paid at once while short frames have made up less than this share of late ones.
const MAX_CAUGHT_UP: f64 = 0.2;
/// What is left of that record after each unusual frame.
const MEMORY: f64 = 0.95;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lock {
    origin: Origin,
    /// Whole refreshes that have passed and not been handed over, and for how many frames.
    owed: f64,
    owed_frames: u8,
    /// Fading counts of the refreshes by which frames were late, and by which they caught up.
    late: f64,
    caught_up: f64,
    /// Frames in a row that strayed: positive if long, negative if short. And by how much in all.
    strays: i8,
    strayed: f64,
}

impl Lock {
    /// A lock on `grid`, unless so much is `due` that it would begin with a jump.
    pub(super) fn on(grid: &Grid, due: f64) -> Option<Self> {
        let (last, period) = (grid.last(), grid.period());
        let square = (due - last.offset - last.refreshes * period).abs() < 0.5 * period;
        // The record starts so that the first late frame is held.
        let (origin, caught_up) = (grid.origin(), 1.5 * MAX_CAUGHT_UP);
        square.then_some(Self {
            origin,
            owed: 0.0,
            owed_frames: 0,
            late: 0.0,
            caught_up,
            strays: 0,
            strayed: 0.0,
        })
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    /// The time to hand over for the frame that `grid` has just seen, or `None` to let go. `due` is
    /// the frame's `time` and the debt.
    pub(super) fn pace(&mut self, grid: &Grid, time: f64, due: f64) -> Option<f64> {
        let (last, period, cadence) = (grid.last(), grid.period(), grid.cadence());
        if time > HITCH_MS {
            let whole = last.refreshes * period;
            let near = last.on_line && (whole - time).abs() < 0.5 * period;
            return Some(if near { whole } else { time });
        }

        let (surplus, limit) = (time - cadence * period, STRAY_SHARE * period);
        // Short frames that only make up for a late one are not straying.
        let side = i8::from(surplus > limit) - i8::from(surplus < -limit && due < cadence * period);
        let run = extend_run(&mut self.strays, side);
        self.strayed = surplus.abs() + if run > 1 { self.strayed } else { 0.0 };
        if run >= STRAY_FRAMES && self.strayed > 1.5 * grid.resolution() {
            return None;
        }

        let extra = last.refreshes - cadence;
        self.owed += extra;
        if extra != 0.0 {
            self.late = MEMORY * self.late + extra.max(0.0);
            self.caught_up = MEMORY * self.caught_up + grid.caught_up();
        }
        if last.on_line {
            // Shifts of phase and errors in the period are owed once they add up to a refresh.
            self.owed += trunc((due - last.offset) / period - cadence - self.owed);
        }
        self.owed_frames = if self.owed == 0.0 { 0 } else { self.owed_frames.saturating_add(1) };

        let missed = last.on_line && self.caught_up < MAX_CAUGHT_UP * self.late;
        let paid = if missed || self.owed_frames >= PATIENCE_FRAMES { self.owed } else { 0.0 };
        let least = ceil((due - MAX_DEBT_MS) / period).max(1.0);
        let refreshes = (cadence + paid).max(least).min(floor((due + MAX_DEBT_MS) / period));
        self.owed -= refreshes - cadence;
        if self.owed == 0.0 {
            self.owed_frames = 0;
        }
        (refreshes >= 1.0 && self.owed_frames < LEAD_FRAMES).then_some(refreshes * period)
    }
}
