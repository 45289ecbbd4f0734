//! What every page is drawn with: colours, cards, plots, marks and code.

pub mod card;
pub mod code;
pub mod mark;
mod plane;
mod theme;

pub use plane::{Plane, Point};
pub use theme::{Palette, install};
