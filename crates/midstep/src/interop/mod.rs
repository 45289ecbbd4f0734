//! Other crates' types, a feature for each version.
//!
//! Each is converted to one of the library's own types and blended as that, so results do not
//! depend on the other crate's version or features.

#![cfg(any(
    feature = "color-03",
    feature = "glam-032",
    feature = "glam-033",
    feature = "glam-034",
    feature = "mint-05",
    feature = "nalgebra-035"
))]
#![allow(dead_code, unused_imports, unused_macros, reason = "each feature uses its own share")]

#[cfg(feature = "bevy-020")]
mod bevy;
#[cfg(feature = "bevy-color-020")]
mod bevy_color;
#[cfg(feature = "color-03")]
mod color;
mod delegate;
mod glam;
#[cfg(feature = "mint-05")]
mod mint;
#[cfg(feature = "nalgebra-035")]
mod nalgebra;
mod precise_rotation;
mod straight_alpha;
#[cfg(feature = "serde")]
mod track_value;
