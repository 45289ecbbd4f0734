//! Frame pacing.
