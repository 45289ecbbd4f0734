//! Delay traces of a network link, and how well a playout draws from them.

mod kind;
mod playback;
mod trace;

pub use kind::LinkKind;
pub use playback::{Lag, Playback, PlayedFrame};
pub use trace::Trace;
