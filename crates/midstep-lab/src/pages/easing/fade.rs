//! One fade in three colour spaces.

use egui::{Align2, Color32, Event, Mesh, Popup, Rect, Stroke, Ui, Vec2, vec2};
use midstep::{Easing, lerp};

use super::motion::{self, Colour};
use crate::look::{Palette, mark};

const SPACES: [&str; 3] = ["sRGB", "Linear light", "Oklab"];
const STEPS: u32 = 48;

pub struct Fade {
    ends: [[u8; 3]; 2],
}

impl Default for Fade {
    fn default() -> Self {
        Self { ends: [[20, 70, 255], [255, 214, 10]] }
    }
}

impl Fade {
    pub fn show(&mut self, ui: &mut Ui, easing: &Easing, progress: f64) {
        // The picker's fields take no parser of ours, and would read "nan" as 255.
        if Popup::is_any_open(ui.ctx()) {
            let is_word = |event: &Event| match event {
                Event::Text(text) | Event::Paste(text) => text.contains(char::is_alphabetic),
                _ => false,
            };
            ui.input_mut(|input| input.events.retain(|event| !is_word(event)));
        }
        ui.horizontal(|ui| {
            for (end, name) in self.ends.iter_mut().zip(["From", "To"]) {
                let label = ui.weak(name);
                ui.color_edit_button_srgb(end).labelled_by(label.id);
            }
        });
        let palette = Palette::of(ui);
        let ends = self.ends.map(|[red, green, blue]| Colour::from_rgb8(red, green, blue));
        let colours = |progress| motion::fade(easing, ends, progress).map(on_screen);
        let strips: Vec<_> =
            (0..=STEPS).map(|step| colours(f64::from(step) / f64::from(STEPS))).collect();
        for (space, (name, now)) in SPACES.into_iter().zip(colours(progress)).enumerate() {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
            let painter = ui.painter();
            mark::caption(painter, row.left_center(), Align2::LEFT_CENTER, name, palette.muted);
            let swatch = Rect::from_min_size(row.right_top() - vec2(34.0, 0.0), Vec2::splat(34.0));
            painter.rect_filled(swatch, 6, now);
            let [red, green, blue, _] = now.to_array();
            mark::name(ui, &format!("{name} #{red:02x}{green:02x}{blue:02x}"), swatch.center());

            let strip = row.with_min_x(row.left() + 82.0).with_max_x(swatch.left() - 10.0);
            let x = |t: f64| lerp(strip.left(), strip.right(), t);
            let mut mesh = Mesh::default();
            for (step, colours) in (0..).zip(&strips) {
                for y in [strip.top() + 5.0, strip.bottom() - 5.0] {
                    let at = egui::pos2(x(f64::from(step) / f64::from(STEPS)), y);
                    mesh.colored_vertex(at, colours[space]);
                }
            }
            for corner in 0..2 * STEPS {
                mesh.add_triangle(corner, corner + 1, corner + 2);
            }
            painter.add(mesh);
            painter.vline(x(progress), strip.y_range(), Stroke::new(2.0, palette.text));
        }
    }
}

fn on_screen(colour: Colour) -> Color32 {
    let colour = colour.to_rgba8();
    Color32::from_rgb(colour.r, colour.g, colour.b)
}
