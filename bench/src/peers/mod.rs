//! The peers that need some code around them, shared by the timings and the accuracy table.

pub mod clip;
pub mod keys;
pub mod path;
pub mod pose;
pub mod spring;
