//! What every page is drawn with: colours, cards, plots, marks and code.

pub mod card;
pub mod code;
pub mod mark;
mod plane;
mod theme;

pub use plane::{Plane, Point};
pub use theme::{Palette, install};

/// Whether the window is as small as a phone, upright or on its side.
pub fn is_small(context: &egui::Context) -> bool {
    let size = context.content_rect().size();
    size.x < 700.0 || size.y < 520.0
}
