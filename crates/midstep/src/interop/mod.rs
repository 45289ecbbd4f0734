//! Other crates' types.
