//! Skeletal animation: from a clip's tracks to local poses, and from those to matrices.

mod decompose;
mod keys;
mod matrix;
mod mixer;
mod node;
mod pace;
mod rotations;
mod skeleton;
mod skeleton_clip;
mod skin;

pub use keys::NodeTrack;
pub use matrix::MatrixOutput;
pub use mixer::Mixer;
pub use node::SkeletonNode;
pub use skeleton::Skeleton;
pub use skeleton_clip::SkeletonClip;
pub use skin::Skin;
