//! A ball that the track moves.

use egui::{RichText, Sense, Stroke, Ui, vec2};

use super::curve::Curve;
use super::view::value_range;
use crate::look::{Palette, Plane, mark};

pub fn show(ui: &mut Ui, curve: &dyn Curve, component: usize, time: f64) {
    let palette = Palette::of(ui);
    let (name, value) = (curve.component_names()[component], curve.sample(time)[component]);
    ui.horizontal(|ui| {
        ui.label(RichText::new("Preview").size(15.0).strong());
        ui.label(RichText::new(format!("{time:.2} s   {name} = {value:.3}")).monospace().weak());
    });
    let (canvas, painter) = mark::canvas(ui, "Preview stage", Sense::hover());
    let [low, high] = value_range(curve, component..component + 1);
    let plane = Plane::new(canvas.rect.shrink2(vec2(28.0, 0.0)), [low, -1.0], [high, 1.0]);
    plane.line(&painter, [[low, 0.0], [high, 0.0]], Stroke::new(3.0, palette.line));
    // Where it was at equal times before, which shows its speed.
    for ago in 1..8_u8 {
        let at = plane.screen([curve.sample(time - f64::from(ago) * 0.02)[component], 0.0]);
        painter.circle_filled(at, 16.0 - f32::from(ago), palette.green.gamma_multiply(0.12));
    }
    let at = plane.screen([value, 0.0]);
    mark::ball(&painter, at, 17.0, palette.green);
    mark::name(ui, "Preview ball", at);
}
