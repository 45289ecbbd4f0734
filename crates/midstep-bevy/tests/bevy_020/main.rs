//! The plugin in a real headless `App`.

mod bad_input;
mod breaks;
mod changes;
mod game;
mod hierarchy;
mod judder;
mod lifecycle;
mod modes;
mod simulation;
mod time;
