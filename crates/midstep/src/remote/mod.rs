//! Drawing state that arrives late, from a network or another thread.
//!
//! A `Playout` puts the sender's tick numbers on a timeline of its own, which runs on through wraps
//! and restarts, and moves the picture along it. Values and events are filed on that timeline as
//! they arrive. Times on it are in ticks, and are whole where a packet lies.

mod arrival;
mod events;
mod link;
mod playout;
mod samples;
mod set;
mod stamps;
mod steering;
mod value;

pub use arrival::Arrival;
pub use events::RemoteEvents;
pub use playout::{Playout, PlayoutCounts};
pub use set::Remotes;
pub use value::Remote;
