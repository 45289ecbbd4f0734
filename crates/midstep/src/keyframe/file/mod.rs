//! Saving and loading tracks.

#[cfg(feature = "json")]
mod any;
#[cfg(feature = "json")]
mod json;
mod saved;
pub(crate) mod value;

#[cfg(feature = "json")]
pub use any::AnyTrack;
pub use value::TrackValue;
