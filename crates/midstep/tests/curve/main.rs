//! Curves and paths, against closed forms, kurbo and brute force.

mod bad_input;
mod bezier;
mod builder;
mod catmull_rom;
mod distance;
#[cfg(feature = "json")]
mod file;
mod nearest;
mod orientation;
mod outline;
mod rails;
mod scale;
mod shapes;
