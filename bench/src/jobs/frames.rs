//! Whole frames of a game: recording and drawing.

use std::hint::black_box;

use midstep::{Clock, Pose3, Rate};

use super::Outcome;
use super::followers::ELAPSED;
use super::poses::{COUNT, each, for_glam, versus};
use crate::crowd::{Crowd, Motion};
use crate::peers::pose::GlamPose;

/// Half a second, which is a whole number of ticks.
pub const FRAMES: usize = 72;

/// A game that ticks at 50 Hz and draws at 144 Hz.
pub fn game(motion: Motion) -> Outcome {
    let ticks = motion(COUNT);
    let (mut bodies, ends) = (Crowd::new(&ticks)?.bodies, for_glam(&ticks));
    let (mut our_clock, mut history) = (Clock::new(Rate::hz(50)?), ends.clone());
    let mut peer_clock = our_clock.clone();
    let ours = |out: &mut [Pose3]| {
        for _ in 0..FRAMES {
            let frame = our_clock.advance(ELAPSED, |tick| {
                let poses = &ticks[tick.number() as usize % 2];
                bodies.record_all(tick, poses, None).expect("a pose for each");
            });
            bodies.sample_all(frame, black_box(&mut *out)).expect("room for all");
        }
    };
    let peer = |out: &mut [GlamPose]| {
        for _ in 0..FRAMES {
            let frame = peer_clock.advance(ELAPSED, |tick| {
                history.swap(0, 1);
                history[1].copy_from_slice(&ends[tick.number() as usize % 2]);
            });
            each(&history, frame.alpha(), out, GlamPose::blend);
        }
    };
    versus(FRAMES, ours, peer, 1e-5)
}
