//! The game loop: turning real time into ticks, and input into what one tick sees.

mod fixed;
mod latch;
#[cfg(feature = "std")]
mod stopwatch;

pub use fixed::Clock;
pub use latch::{ButtonLatch, ButtonState, MotionLatch};
#[cfg(feature = "std")]
pub use stopwatch::Stopwatch;
