//! Easing functions.
