//! Measures judder: how far the motion seen departs from the time that passed on screen.

#![forbid(unsafe_code)]

mod capture;
mod error;
mod stats;

pub use capture::{Capture, CapturedFrame, DisplayTimes};
pub use error::Error;
pub use stats::Stats;
