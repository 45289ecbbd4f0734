//! Keyframe tracks.

mod cubic;
mod edit;
#[cfg(feature = "serde")]
pub(crate) mod file;
mod index;
mod key;
mod outside;
mod sample;
mod slope;
mod track;

#[cfg(feature = "json")]
pub use file::AnyTrack;
#[cfg(feature = "serde")]
pub use file::TrackValue;
pub use key::{Key, Span, Tangent};
pub use outside::Outside;
pub use sample::TrackCursor;
pub use track::Track;
