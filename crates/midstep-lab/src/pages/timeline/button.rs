//! A button that swells under the pointer, with a plot of how it did.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, FontId, Rect, Sense, Stroke, Ui, vec2};
use midstep::{Tween, lerp};

use super::{IN_RANGE, motion};
use crate::look::{Palette, Plane, Point, mark};

/// The seconds that the plot shows.
const PLOTTED: f64 = 3.0;

pub struct HoverButton {
    glow: Tween<f32>,
    now: f64,
    trace: VecDeque<Point>,
}

impl Default for HoverButton {
    fn default() -> Self {
        let glow = Tween::new(0.0, 0.0, Duration::ZERO).expect(IN_RANGE);
        Self { glow, now: 0.0, trace: VecDeque::new() }
    }
}

impl HoverButton {
    pub fn advance(&mut self, elapsed: Duration) {
        self.glow.advance(elapsed);
        self.now += elapsed.as_secs_f64();
        if self.trace.back().is_none_or(|[last, _]| self.now - last >= PLOTTED / 400.0) {
            self.trace.push_back([self.now, self.glow.value().into()]);
            self.trace.retain(|[then, _]| self.now - then <= PLOTTED);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        mark::hint(ui, "Move on and off it, or touch it.");
        let (canvas, painter) = mark::canvas(ui, "Button stage", Sense::hover());
        let (stage, plot) = canvas.rect.split_top_bottom_at_fraction(0.55);
        // What the pointer can hit does not grow, or the button would chase its own edge.
        let target = Rect::from_center_size(stage.center(), vec2(150.0, 56.0));
        let response = ui.interact(target, ui.scope_id().with("button"), Sense::click());
        let response = mark::named(response, "Hover me");
        motion::hover(&mut self.glow, response.hovered() || response.has_focus()).expect(IN_RANGE);

        let glow = self.glow.value();
        let drawn = Rect::from_center_size(stage.center(), target.size() * lerp(0.85, 1.2, glow));
        let fill = palette.tint(palette.blue, lerp(0.2, 0.6, glow.clamp(0.0, 1.0)));
        painter.rect_filled(drawn, 12, fill);
        let font = FontId::proportional(16.0);
        painter.text(drawn.center(), Align2::CENTER_CENTER, "Hover me", font, palette.text);
        mark::name(ui, "Button's edge", drawn.right_center());

        painter.rect_filled(plot, 8, palette.tint(palette.page, 0.6));
        let plane = Plane::new(plot.shrink(8.0), [self.now - PLOTTED, -0.1], [self.now, 1.4]);
        plane.line(&painter, self.trace.iter().copied(), Stroke::new(2.0, palette.blue));
        let corner = plot.left_top() + vec2(8.0, 4.0);
        mark::caption(&painter, corner, Align2::LEFT_TOP, "Size over time", palette.muted);
    }
}
