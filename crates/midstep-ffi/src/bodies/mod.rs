//! Sets of 2D and 3D poses, drawn between ticks.

mod arrays;
mod plane;
mod set;
mod space;

use std::mem::MaybeUninit;

use midstep::{BodyId, Mode};
use midstep_mode::*;

use crate::boundary::{Outcome, choose, name_of};

/// Names a body in the set that issued it. It is never 0, and no 2D id is a 3D one.
pub type midstep_id = u64;

/// How a body is drawn between ticks. No mode changes the simulation.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_mode {
    /// From the tick before last to the last: smooth, never a guess, and one tick behind.
    MIDSTEP_MODE_INTERPOLATE = 0,
    /// From the last tick to a prediction of the next: no lag, but it snaps back at a collision.
    MIDSTEP_MODE_EXTRAPOLATE = 1,
    /// From the previous prediction to the new one: it overshoots too, but never snaps.
    MIDSTEP_MODE_CONVERGE = 2,
    /// The last tick as it is, so it moves in steps.
    MIDSTEP_MODE_NONE = 3,
    /// As interpolation, but on a curve that follows the recorded velocities, so that a thrown body
    /// flies on an arc even at 10 ticks a second.
    MIDSTEP_MODE_HERMITE = 4,
}

/// A body's place in the arrays that are recorded from and sampled into. It never changes.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_id_index(id: midstep_id) -> usize {
    BodyId::from_bits(id).index()
}

const MODES: [(midstep_mode, Mode); 5] = [
    (MIDSTEP_MODE_INTERPOLATE, Mode::Interpolate),
    (MIDSTEP_MODE_EXTRAPOLATE, Mode::Extrapolate),
    (MIDSTEP_MODE_CONVERGE, Mode::Converge),
    (MIDSTEP_MODE_NONE, Mode::None),
    (MIDSTEP_MODE_HERMITE, Mode::Hermite),
];

pub(crate) fn read_mode(mode: MaybeUninit<midstep_mode>) -> Outcome<Mode> {
    choose("mode", mode, MODES)
}

pub(crate) fn written_mode(mode: Mode) -> Outcome<midstep_mode> {
    name_of(mode, MODES)
}
