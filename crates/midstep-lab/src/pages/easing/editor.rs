//! An easing as text and as a graph, with handles if it is a `cubic-bezier`.

use egui::{Align2, Label, RichText, Sense, Sides, Stroke, TextEdit, TextStyle, Ui, vec2};
use midstep::Easing;

use super::{declaration, spring};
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

    pub fn set_or_refuse(&mut self, easing: Result<Easing, midstep::Error>) {
        match easing {
            Ok(easing) => self.set(easing),
            Err(error) => self.error = Some(error.to_string()),
        }
    }

    /// The least and the greatest output that the graph has room for.
    fn range(&self) -> [f64; 2] {
        // The graph must hold still under a handle that is being dragged.
        let steps = if self.easing.handles().is_some() { 0 } else { 200 };
        let outputs = (0..steps).map(|step| self.easing.ease(f64::from(step) / 200.0));
        outputs.fold([-REACH, 1.0 + REACH], |[low, high], y| [low.min(y), high.max(y)])
    }

    pub fn show(&mut self, ui: &mut Ui, progress: f64) {
        let palette = Palette::of(ui);
        self.text_field(ui);
        if let Some(error) = &self.error {
            ui.add(Label::new(RichText::new(error).size(13.0).color(palette.red)));
        } else {
            ui.horizontal(|ui| {
                if self.easing.handles().is_none() && ui.button("Edit a cubic-bezier").clicked() {
                    *self = Self::default();
                }
                if self.easing.settling_time().is_none() && ui.button("Tune a spring").clicked() {
                    self.set_or_refuse(spring::USUAL.parse());
                }
            });
        }

        let (canvas, painter) = mark::canvas(ui, "Easing graph", Sense::hover());
        let rect = canvas.rect.with_max_x(canvas.rect.right() - 44.0).shrink2(vec2(14.0, 0.0));
        let [low, high] = self.range();
        let plane = Plane::new(rect, [0.0, low], [1.0, high]);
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
            |ui| {
                ui.button("Copy CSS").on_hover_text("A curve that CSS lacks is copied as linear()")
            },
        );
        if field.changed() {
            let parsed = declaration::easing(&self.text);
            self.error = parsed.map(|easing| self.easing = easing).err();
        }
        if copy.clicked() {
            ui.ctx().copy_text(self.easing.to_css());
        }
    }
}
