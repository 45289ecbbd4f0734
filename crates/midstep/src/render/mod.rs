//! Drawing between ticks: one value, a store of many poses, or two plain slices.

pub(crate) mod arc;
pub(crate) mod batch;
mod bodies;
mod doubts;
mod history;
mod mode;
#[cfg(test)]
mod model;
mod moving;
mod tracked;

pub use batch::{Pose, PoseOutput, blend_poses};
pub use bodies::{Bodies, BodyId};
pub use mode::Mode;
pub use tracked::{Recorded, Tracked};
