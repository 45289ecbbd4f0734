//! Timed playback: tweens, sequences of them, and timelines.

mod course;
mod markers;
mod part;
mod played;
mod playhead;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "serde")]
mod saved_playhead;
mod sequence;
mod single;
mod timeline;
mod turn;

pub use part::{Part, Playable};
pub use played::Played;
pub use sequence::Sequence;
pub use single::Tween;
pub use timeline::Timeline;
pub use turn::Turn;
