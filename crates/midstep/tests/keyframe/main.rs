//! Keyframe tracks.

mod bad_input;
mod cursor;
mod edits;
#[cfg(feature = "json")]
mod file;
mod outside;
mod rotations;
mod spans;
mod tangents;
mod tracks;
