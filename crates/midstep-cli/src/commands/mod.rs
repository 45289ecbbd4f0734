//! One module for each command: its arguments, and how its results are shown.

pub mod demo;
pub mod ease;
pub mod path;
pub mod playout;
pub mod replay;
pub mod sample;
