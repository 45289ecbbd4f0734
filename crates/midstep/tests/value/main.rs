//! `lerp` and its family, angles, rotations and poses.

mod angle;
mod lerp;
mod messages;
mod pose;
mod rotation;
