//! Easing functions: the named ones, those of CSS, and closures.

mod argument;
pub(crate) mod bezier;
mod css;
mod ease;
mod function;
mod named;
mod number;
mod penner;
mod points;
mod sample;
mod shape;
mod slope;
mod spring;
mod steps;
mod table;
mod text;
mod visit;

pub use ease::{Ease, Mirrored, Reversed, ease_f32};
pub use function::Easing;
pub(crate) use slope::slope;
pub use steps::StepPosition;
