//! Drawing between ticks.

mod bodies;
mod breaks;
mod contradictions;
mod hermite;
mod memory;
mod modes;

use midstep::{Frame, Rate, Tick};

fn tick(number: u64) -> Tick {
    Tick::new(number, Rate::hz(60).unwrap())
}

fn frame(number: u64, alpha: f64) -> Frame {
    Frame::new(tick(number), alpha).unwrap()
}
