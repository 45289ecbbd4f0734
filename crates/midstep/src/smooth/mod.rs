//! Smoothing, springs and flings: closed-form solutions, so that the motion is the same at any frame rate.

mod chase;
mod correction;
mod fling;
mod half_life;
mod limits;
mod rounding;
mod slice_kernels;
mod slice_loops;
mod slices;
mod smoother;
mod speed;
mod spring;
mod swing;
mod tuning;
mod unroll;

pub use correction::Correction;
pub use fling::Fling;
pub use half_life::HalfLife;
pub use slices::{SlicePace, smooth_slice, smooth_slice_moving, spring_slice, spring_slice_moving};
pub use smoother::Smoother;
pub use speed::move_towards;
pub use spring::Spring;
pub use tuning::SpringTuning;
