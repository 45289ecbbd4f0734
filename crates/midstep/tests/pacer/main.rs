//! The pacer's promises, on seeded frame times. Its judder is scored in midstep-judder's tests.

mod frames;
mod guarantees;
mod hints;
mod locking;
mod smoothing;
