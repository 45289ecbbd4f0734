//! Drawing state that arrives late, from a network or another thread.

mod events;
mod playout;
mod values;
