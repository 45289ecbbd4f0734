//! Timed playback.
