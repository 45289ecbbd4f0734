//! Derive macros for midstep. Use them through its `derive` feature.
