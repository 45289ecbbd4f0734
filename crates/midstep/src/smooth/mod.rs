//! Smoothing and springs.
