//! Position, rotation and scale together, in 2D and 3D.

mod parts;
pub(crate) mod pose2;
pub(crate) mod pose3;
mod velocity;

pub use pose2::Pose2;
pub use pose3::Pose3;
pub use velocity::{Velocity2, Velocity3};
