//! Timed playback: tweens and sequences of them.

mod controls;
mod played;
mod playhead;
#[cfg(feature = "serde")]
mod saved;
mod sequence;
mod single;

pub use played::Played;
pub use sequence::Sequence;
pub use single::Tween;
