//! The scenes of midstep's demo and lab, as simulations with no drawing.
//!
//! This crate is the inside of those two programs, and is published only so that they can be
//! installed. Any release may change its API: do not depend on it.
//!
//! A scene has no clock of its own: its host steps it in each tick and reads it in each frame.

#![forbid(unsafe_code)]

mod crowd;
mod drop;
mod error;
mod frame_times;

pub use crowd::{CrowdMeasurement, CrowdScene};
pub use drop::{Cube, DropScene};
pub use error::Error;
pub use frame_times::FrameTimes;
