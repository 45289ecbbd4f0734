//! Draws rapier's rigid bodies smoothly between physics steps.
//!
//! Turn on the feature for your rapier, `rapier2d-036` or `rapier3d-036`, and start at
//! [`DrawnBodies`].

#![forbid(unsafe_code)]

mod body_set;
mod drawn;
mod error;
#[cfg(any(feature = "rapier2d-036", feature = "rapier3d-036"))]
mod rapier_036;

pub use body_set::BodySet;
pub use drawn::DrawnBodies;
pub use error::Error;
