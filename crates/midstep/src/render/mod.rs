//! Drawing between ticks: one value, a store of many poses, or two plain slices.

mod batch;
mod bodies;
mod history;
mod mode;
#[cfg(test)]
mod model;
mod tracked;

pub use batch::{Pose, PoseOutput, blend_poses};
pub use bodies::{Bodies, BodyId};
pub use mode::Mode;
pub use tracked::{Recorded, Tracked};
