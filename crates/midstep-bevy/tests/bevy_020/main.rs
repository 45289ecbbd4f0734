//! The plugin in a real headless `App`.

mod bad_input;
mod breaks;
mod changes;
mod components;
mod everything;
mod game;
mod hermite;
mod hierarchy;
mod judder;
mod lifecycle;
mod logged;
mod modes;
mod remote;
mod reports;
mod scenes;
mod simulation;
mod time;
mod writes;
