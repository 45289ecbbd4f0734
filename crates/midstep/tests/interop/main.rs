//! Other crates' types, all put through one suite. Run it with `--all-features`.

#![allow(dead_code, reason = "each feature uses its own share of the suite")]

#[cfg(feature = "bevy-020")]
mod bevy;
#[cfg(feature = "bevy-color-020")]
mod bevy_color;
#[cfg(feature = "color-03")]
mod color;
mod features;
mod glam;
#[cfg(feature = "mint-05")]
mod mint;
#[cfg(feature = "nalgebra-035")]
mod nalgebra;
mod suite;
