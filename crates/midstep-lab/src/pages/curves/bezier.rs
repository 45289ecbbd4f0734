//! A cubic with four points to drag, and de Casteljau's construction on it.

use egui::{Align2, FontId, Pos2, Sense, Stroke, Ui};

use super::motion;
use crate::input::number;
use crate::look::{Palette, Point, mark};

/// The seconds in which `t` goes to 1 and back.
const PERIOD: f64 = 7.0;

pub struct BezierEditor {
    points: [Point; 4],
    /// The value of `t` while it is set by hand.
    held: Option<f32>,
}

impl Default for BezierEditor {
    fn default() -> Self {
        Self { points: [[0.06, 0.14], [0.16, 0.86], [0.8, 0.94], [0.94, 0.2]], held: None }
    }
}

impl BezierEditor {
    fn t(&self, seconds: f64) -> f32 {
        let phase = (seconds / PERIOD).fract() as f32;
        self.held.unwrap_or(1.0 - (2.0 * phase - 1.0).abs())
    }

    pub fn options(&mut self, ui: &mut Ui, seconds: f64) {
        let (mut t, mut animate) = (self.t(seconds), self.held.is_none());
        ui.horizontal(|ui| {
            let slider = number::slider(&mut t, 0.0..=1.0).clamping(egui::SliderClamping::Edits);
            animate &= !ui.add(slider.fixed_decimals(2).text("Bezier t")).changed();
            ui.checkbox(&mut animate, "Animate");
        });
        self.held = (!animate).then_some(midstep::clamp01(t));
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f64) {
        let palette = Palette::of(ui);
        let colours = [palette.muted, palette.amber, palette.violet, palette.green];
        let rounds =
            [(colours[1], "first lerps"), (colours[2], "second"), (colours[3], "the point")];
        mark::legend(ui, &rounds);
        mark::hint(ui, "Drag the four points.");
        let (canvas, painter) = mark::canvas(ui, "Bezier board", Sense::hover());
        let plane = super::board(&painter, canvas.rect, palette);
        let (points, t) = (self.points.map(|point| plane.screen(point)), self.t(seconds));
        let Ok((curve, construction)) = motion::construct(points.map(Into::into), t) else {
            return;
        };

        let until =
            |end: f32| (0..=64).map(|i| curve.point(end * i as f32 / 64.0).into()).collect();
        painter.line(until(1.0), Stroke::new(3.0, palette.tint(palette.blue, 0.35)));
        painter.line(until(t), Stroke::new(3.0, palette.blue));
        for (row, colour) in construction.rows().zip(colours) {
            let row: Vec<Pos2> = row.iter().map(Into::into).collect();
            for pair in row.windows(2) {
                painter.line_segment([pair[0], pair[1]], Stroke::new(1.5, colour));
            }
            for &point in &row {
                painter.circle_filled(point, 4.5, colour);
            }
            if let [point] = row[..] {
                mark::ball(&painter, point, 8.0, colour);
                mark::name(ui, "Bezier point", point);
            }
        }
        for (index, at) in points.into_iter().enumerate() {
            let name = format!("P{index}");
            // The name is inside its handle, where nothing can print over it.
            let handle = mark::sized_handle(ui, ("point", index), &name, at, palette.muted, 11.0);
            let font = FontId::proportional(11.0);
            painter.text(at, Align2::CENTER_CENTER, &name, font, palette.text);
            if let Some(to) = mark::dragged_to(&handle) {
                self.points[index] = plane.point(plane.rect.clamp(to));
            }
        }
    }
}
