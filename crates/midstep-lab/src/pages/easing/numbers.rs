//! Sliders for lerp, inverse lerp and remap.

use egui::{Align2, RichText, Sense, Slider, Stroke, Ui, vec2};

use super::motion;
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
                ui.add(Slider::new(value, range).fixed_decimals(decimals).text(name));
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
        for (name, x, side, colour) in [
            ("a", a, 1.0, palette.text),
            ("b", b, 1.0, palette.text),
            ("value", value, -1.0, palette.amber),
            ("lerp", blended, -1.0, palette.green),
        ] {
            let at = plane.screen([x, 0.0]);
            painter.circle_filled(at, 5.0 - side, colour);
            mark::caption(
                &painter,
                at + vec2(0.0, side * 16.0),
                Align2::CENTER_CENTER,
                name,
                colour,
            );
        }
    }
}
