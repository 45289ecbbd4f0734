//! Easings as text: CSS, names, and `reversed()` and `mirrored()` around either.

mod gsap;
mod parse;
mod print;
#[cfg(feature = "serde")]
mod saved;
mod scanner;
mod spelling;

pub(super) use print::Decimal;
