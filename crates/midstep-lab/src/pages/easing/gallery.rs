//! Every named easing, playing.

use egui::{Align2, CursorIcon, FontId, Rect, Sense, Stroke, Ui, vec2};
use midstep::Easing;

use crate::look::{Palette, Plane, mark};

/// The least room for one easing: its longest name just fits.
const CELL: egui::Vec2 = vec2(80.0, 62.0);

fn columns_and_rows(width: f32) -> (usize, usize) {
    let columns = ((width / CELL.x) as usize).clamp(1, 13);
    (columns, Easing::NAMED.len().div_ceil(columns))
}

/// The height that it needs in a card of this width.
pub fn least_height(width: f32) -> f32 {
    columns_and_rows(width - 24.0).1 as f32 * CELL.y + 24.0
}

/// Returns the easing that was clicked.
pub fn show(ui: &mut Ui, chosen: &Easing, progress: f64) -> Option<&'static Easing> {
    let palette = Palette::of(ui);
    let (canvas, painter) = mark::canvas(ui, "Gallery", Sense::hover());
    let (columns, rows) = columns_and_rows(canvas.rect.width());
    let size = canvas.rect.size() / vec2(columns as f32, rows as f32);
    let mut clicked = None;
    for (index, easing) in Easing::NAMED.iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let cell = Rect::from_min_size(canvas.rect.min + place * size, size).shrink(1.0);
        let name = easing.to_string();
        let response =
            mark::named(ui.interact(cell, ui.scope_id().with(index), Sense::click()), &name);
        if easing == chosen || response.hovered() || response.has_focus() {
            let strength = if easing == chosen { 0.22 } else { 0.1 };
            painter.rect_filled(cell, 6, palette.tint(palette.blue, strength));
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            clicked = Some(easing);
        }
        let graph = cell.with_max_y(cell.bottom() - 16.0).shrink2(vec2(12.0, 2.0));
        let plane = Plane::new(graph, [0.0, -0.38], [1.0, 1.38]);
        plane.graph(&painter, |t| easing.ease(t), Stroke::new(1.5, palette.blue));
        painter.circle_filled(plane.screen([progress, easing.ease(progress)]), 3.5, palette.green);
        let (foot, font) = (cell.center_bottom() - vec2(0.0, 3.0), FontId::proportional(11.5));
        painter.text(foot, Align2::CENTER_BOTTOM, name, font, palette.muted);
    }
    clicked
}
