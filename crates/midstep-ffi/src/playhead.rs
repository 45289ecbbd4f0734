//! The translation that tweens and timelines share.

use std::mem::MaybeUninit;

use midstep::Played;

use crate::time::{midstep_nanos, nanos};

/// A number of repeats that never ends.
pub const MIDSTEP_FOREVER: u32 = 4_294_967_295;

/// What a tween or a timeline did in one call to advance it.
#[repr(C)]
pub struct midstep_played {
    /// How many passes were completed. Each leg of a ping-pong is a pass.
    pub completions: u64,
    /// The time that was not needed because playback finished. Give it to whatever comes next.
    pub left_over: midstep_nanos,
    /// Whether this call finished playback. It is false in the calls that follow.
    pub just_finished: bool,
}

pub(crate) fn report(played: &Played, out: Option<&mut MaybeUninit<midstep_played>>) {
    if let Some(out) = out {
        out.write(midstep_played {
            completions: played.completions(),
            left_over: nanos(played.left_over()),
            just_finished: played.just_finished(),
        });
    }
}

// The library's two types have the same methods but no trait in common, so this is a macro.
macro_rules! repeated {
    ($it:expr, $repeats:expr) => {
        match $repeats {
            crate::playhead::MIDSTEP_FOREVER => $it.looping(),
            repeats => $it.with_repeats(repeats),
        }
    };
}

pub(crate) use repeated;
