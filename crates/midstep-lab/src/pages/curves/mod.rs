//! A Bezier curve with its construction, and a Catmull-Rom path with two riders.

mod bezier;
mod motion;
mod route;

use std::time::Duration;

use egui::{Painter, Rect, Ui, vec2};
use midstep::Clock;

use super::{About, Page};
use crate::look::{Palette, Plane, card};

pub const ABOUT: About = About {
    slug: "curves",
    tab: "Curves",
    key: egui::Key::Num5,
    headline: "Curves are lerps of lerps",
    explanation: "A Bezier point is found by blending its handles again and again. Equal steps of \
        the parameter are not equal distances, so a rider keeps its speed only on a measured path.",
    source: include_str!("motion.rs"),
    tick_rate: 60,
    speed: 1.0,
};

#[derive(Default)]
pub struct Curves {
    seconds: f64,
    bezier: bezier::BezierEditor,
    route: route::RouteEditor,
}

impl Page for Curves {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        self.seconds = clock.advance(elapsed, |_| {}).time().as_secs_f64();
    }

    fn restart(&mut self, _: &Clock) {
        self.seconds = 0.0;
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        let height = if card::fit_across(ui, 2) { card::in_view(ui, height) } else { 420.0 };
        card::columns(ui, &[1.0, 1.0], |ui, column| match column {
            0 => card::fixed(ui, "Cubic Bezier", height, |ui| self.bezier.show(ui, self.seconds)),
            _ => card::fixed(ui, "Catmull-Rom", height, |ui| self.route.show(ui, self.seconds)),
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "Options", |ui| {
            self.bezier.options(ui, self.seconds);
            ui.separator();
            self.route.options(ui);
        });
    }
}

/// Draws a board, and returns the plane in which its points are kept as fractions of it.
fn board(painter: &Painter, rect: Rect, palette: Palette) -> Plane {
    painter.rect_filled(rect, 8, palette.tint(palette.page, 0.6));
    Plane::new(rect.shrink2(vec2(16.0, 16.0)), [0.0; 2], [1.0; 2])
}
