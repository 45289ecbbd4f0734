//! Curves and paths.
