//! Sliders for lerp, inverse lerp and remap.

use egui::{Align2, RichText, Sense, Stroke, Ui, vec2};

use super::motion;
use crate::input::number;
use crate::look::{Palette, Plane, mark};

const NAMES: [&str; 6] = ["a", "b", "t", "value", "c", "d"];

pub struct Numbers {
    values: [f64; 6],
    clamp: bool,
}

impl Default for Numbers {
    fn default() -> Self {
        Self { values: [20.0, 80.0, 0.25, 65.0, 0.0, 10.0], clamp: false }
    }
}

impl Numbers {
    pub fn show(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        ui.columns(2, |columns| {
            for (index, (value, name)) in self.values.iter_mut().zip(NAMES).enumerate() {
                let ui = &mut columns[index % 2];
                ui.spacing_mut().interact_size.x = 50.0;
                ui.spacing_mut().slider_width = (ui.available_width() - 104.0).max(30.0);
                let (range, decimals) =
                    if name == "t" { (-0.5..=1.5, 2) } else { (0.0..=100.0, 0) };
                let old = *value;
                ui.add(number::slider(value, range).fixed_decimals(decimals).text(name));
                if value.is_nan() {
                    *value = old;
                }
            }
        });
        let [blended, fraction, mapped] = motion::numbers(self.values, self.clamp);
        ui.checkbox(&mut self.clamp, "Clamp the results");
        ui.spacing_mut().item_spacing.y = 3.0;
        for (call, result, colour) in [
            ("lerp(a, b, t)", blended, palette.green),
            ("inverse_lerp(a, b, value)", fraction, palette.amber),
            ("remap(value, a, b, c, d)", mapped, palette.amber),
        ] {
            ui.label(RichText::new(format!("{call} = {result:.2}")).monospace().color(colour));
        }

        let (canvas, painter) = mark::canvas(ui, "Number line", Sense::hover());
        let [a, b, _, value, ..] = self.values;
        let (low, high) = (blended.min(0.0), blended.max(100.0));
        let plane = Plane::new(canvas.rect.shrink2(vec2(14.0, 0.0)), [low, -1.0], [high, 1.0]);
        plane.line(&painter, [[low, 0.0], [high, 0.0]], Stroke::new(2.0, palette.line));
        plane.line(&painter, [[a, 0.0], [b, 0.0]], Stroke::new(4.0, palette.muted));
        let above = [("value", value, palette.amber), ("lerp", blended, palette.green)];
        for (side, mut pair) in
            [(1.0, [("a", a, palette.text), ("b", b, palette.text)]), (-1.0, above)]
        {
            pair.sort_by(|left, right| left.1.total_cmp(&right.1));
            let [left, right] = pair.map(|(_, x, _)| plane.screen([x, 0.0]).x);
            // Two names that would touch are pushed apart.
            let push = ((if side > 0.0 { 12.0 } else { 36.0 }) - (right - left)).max(0.0) / 2.0;
            for ((name, x, colour), push) in pair.into_iter().zip([-push, push]) {
                let at = plane.screen([x, 0.0]);
                painter.circle_filled(at, 5.0 - side, colour);
                let label = at + vec2(push, side * 16.0);
                mark::caption(&painter, label, Align2::CENTER_CENTER, name, colour);
            }
        }
    }
}
