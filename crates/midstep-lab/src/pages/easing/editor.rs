//! An easing as text and as a graph, with handles if it is a `cubic-bezier`.

use egui::{Align2, Label, RichText, Sense, Sides, Stroke, TextEdit, TextStyle, Ui, vec2};
use midstep::Easing;

use super::declaration;
use crate::look::{Palette, Plane, mark};

/// How far a dragged handle may go below 0 or above 1.
const REACH: f64 = 0.6;

pub struct Editor {
    easing: Easing,
    text: String,
    error: Option<String>,
}

impl Default for Editor {
    fn default() -> Self {
        let easing = Easing::cubic_bezier(0.6, -0.3, 0.3, 1.3).expect("the handles are in range");
        Self { text: easing.to_string(), easing, error: None }
    }
}

impl Editor {
    pub fn easing(&self) -> &Easing {
        &self.easing
    }

    pub fn set(&mut self, easing: Easing) {
        *self = Self { text: easing.to_string(), easing, error: None };
    }

    pub fn show(&mut self, ui: &mut Ui, progress: f64) {
        let palette = Palette::of(ui);
        self.text_field(ui);
        if let Some(error) = &self.error {
            ui.add(Label::new(RichText::new(error).size(13.0).color(palette.red)));
        } else if self.easing.handles().is_none() && ui.button("Edit a cubic-bezier").clicked() {
            *self = Self::default();
        }

        let (canvas, painter) = mark::canvas(ui, "Easing graph", Sense::hover());
        let rect = canvas.rect.with_max_x(canvas.rect.right() - 44.0).shrink2(vec2(14.0, 0.0));
        let plane = Plane::new(rect, [0.0, -REACH], [1.0, 1.0 + REACH]);
        let unit = egui::Rect::from_two_pos(plane.screen([0.0; 2]), plane.screen([1.0; 2]));
        painter.rect_filled(unit, 0, palette.tint(palette.muted, 0.1));
        let corner = unit.right_bottom() + vec2(0.0, 3.0);
        mark::caption(&painter, corner, Align2::RIGHT_TOP, "time", palette.muted);
        plane.graph(&painter, |t| self.easing.ease(t), Stroke::new(2.5, palette.blue));

        let now = plane.screen([progress, self.easing.ease(progress)]);
        let rider = egui::pos2(canvas.rect.right() - 18.0, now.y);
        painter.vline(rider.x, unit.y_range(), Stroke::new(3.0, palette.line));
        painter.line_segment([now, rider], Stroke::new(1.0, palette.tint(palette.green, 0.4)));
        painter.circle_filled(now, 4.0, palette.green);
        mark::ball(&painter, rider, 10.0, palette.green);
        mark::name(ui, "Eased ball", rider);

        let Some(mut handles) = self.easing.handles() else { return };
        for end in 0..2 {
            let at = plane.screen([handles[2 * end], handles[2 * end + 1]]);
            let at = rect.clamp(at);
            let anchor = plane.screen([end as f64; 2]);
            painter.line_segment([anchor, at], Stroke::new(1.5, palette.amber));
            let name = format!("Handle {}", end + 1);
            let handle = mark::handle(ui, ("handle", end), &name, at, palette.amber);
            if let Some(to) = mark::dragged_to(&handle) {
                let to = plane.point(rect.clamp(to)).map(|v| (v * 100.0).round() / 100.0 + 0.0);
                handles[2 * end..][..2].copy_from_slice(&to);
                let [x1, y1, x2, y2] = handles;
                if let Ok(easing) = Easing::cubic_bezier(x1, y1, x2, y2) {
                    self.set(easing);
                }
            }
        }
    }

    fn text_field(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.text).font(TextStyle::Monospace).margin(5);
        let (field, copy) = Sides::new().shrink_left().show(
            ui,
            |ui| ui.add(field.desired_width(f32::INFINITY)).accessible_name("CSS text"),
            |ui| ui.button("Copy"),
        );
        if field.changed() {
            let parsed = declaration::easing(&self.text);
            self.error = parsed.map(|easing| self.easing = easing).err();
        }
        if copy.clicked() {
            ui.ctx().copy_text(self.easing.to_string());
        }
    }
}
