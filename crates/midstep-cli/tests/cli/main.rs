//! The real binary, run as a user runs it.

mod conventions;
mod corpus;
mod demo;
mod ease;
mod path;
mod playout;
mod replay;
mod sample;
mod shell;
mod tables;
