//! Rows that slide in one after another, and leave the way that they came.

use std::time::Duration;

use egui::{Rect, Sense, Ui, vec2};

use super::{IN_RANGE, motion};
use crate::look::{Palette, mark};

pub struct StaggeredList(motion::List);

impl Default for StaggeredList {
    fn default() -> Self {
        Self(motion::list().expect(IN_RANGE))
    }
}

impl StaggeredList {
    pub fn advance(&mut self, elapsed: Duration) {
        self.0.timeline.advance(elapsed);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (palette, motion::List { timeline, rows }) = (Palette::of(ui), &mut self.0);
        let is_hidden = timeline.is_reversed();
        if ui.button(if is_hidden { "Show the list" } else { "Hide the list" }).clicked() {
            timeline.set_reversed(!is_hidden);
        }
        let (canvas, painter) = mark::canvas(ui, "List stage", Sense::hover());
        let size = canvas.rect.size() * vec2(0.92, 1.0 / rows.len() as f32);
        for (index, row) in rows.iter().enumerate() {
            let shown = timeline.value(row);
            let corner = canvas.rect.min + size * vec2((shown - 1.0) * 0.7, index as f32);
            let rect = Rect::from_min_size(corner, size).shrink2(vec2(0.0, 3.0));
            let faded = |colour: egui::Color32| colour.gamma_multiply(shown.clamp(0.0, 1.0));
            painter.rect_filled(rect, 8, faded(palette.tint(palette.violet, 0.22)));
            let dot = rect.left_center() + vec2(18.0, 0.0);
            painter.circle_filled(dot, 7.0, faded(palette.violet));
            let words = [dot + vec2(18.0, 0.0), dot + vec2(size.x * 0.6, 0.0)];
            painter.line_segment(words, (5.0, faded(palette.tint(palette.violet, 0.5))));
            mark::name(ui, &format!("Row {}", index + 1), rect.center());
        }
    }
}
