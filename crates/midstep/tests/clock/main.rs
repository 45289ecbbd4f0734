//! The fixed clock, its rate and the input latches.

mod controls;
mod latch;
mod rate;
mod ticks;

use midstep::{Clock, Rate};

fn clock(hz: u32) -> Clock {
    Clock::new(Rate::hz(hz).unwrap())
}
