//! The midstep lab: pages on which to see and feel what the library does.
//!
//! This library is the inside of the `midstep-lab` program, and is public for its tests. Any
//! release may change its API: do not depend on it.

#![forbid(unsafe_code)]

mod app;
mod files;
mod input;
mod look;
mod pages;
mod time;

pub use app::Lab;
pub use pages::PageName;
