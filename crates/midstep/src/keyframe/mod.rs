//! Keyframe tracks.
