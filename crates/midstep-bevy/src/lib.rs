//! Draws Bevy entities that move in `FixedUpdate` smoothly at any frame rate.
//!
//! Each version of Bevy has a feature and a module of its own, so that support for a new one never
//! breaks users of an old one. Turn on the one that you use:
//!
//! | Bevy | Feature | Module |
//! |---|---|---|
//! | 0.20 | `bevy-020` | `bevy_020` |

#![forbid(unsafe_code)]

#[cfg(feature = "bevy-020")]
pub mod bevy_020;

#[cfg(all(doctest, feature = "bevy-020"))]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
