//! The two diagrams that explain alpha.

use std::collections::VecDeque;

use egui::{Align2, FontId, RichText, Sense, Stroke, Ui, pos2, vec2};
use midstep::{Clock, Frame, lerp};

use crate::look::{Palette, Plane, card, mark};

/// The previous, drawn and current positions, with the drawn one `alpha` of the way along.
pub fn blend(ui: &mut Ui, [previous, drawn, current]: [f32; 3], alpha: f32) {
    let palette = Palette::of(ui);
    ui.label(RichText::new(format!("alpha = {alpha:.2}")).font(FontId::monospace(22.0)));
    mark::hint(ui, "How much of the next tick's time has passed.");
    let (canvas, painter) = mark::canvas(ui, "Blend diagram", Sense::hover());
    let rect = canvas.rect.shrink2(vec2(3.0 * card::GAP + 6.0, 0.0));
    let at = |t: f32| pos2(lerp(rect.left(), rect.right(), t), rect.center().y);
    painter.line_segment([at(0.0), at(1.0)], Stroke::new(4.0, palette.line));
    painter.line_segment([at(0.0), at(alpha)], Stroke::new(4.0, palette.green));
    painter.circle(at(0.0), 10.0, palette.card, Stroke::new(2.0, palette.muted));
    painter.circle_filled(at(1.0), 11.0, palette.red);
    mark::ball(&painter, at(alpha), 11.0, palette.green);
    mark::name(ui, "Drawn marker", at(alpha));
    for (t, side, name, x, colour) in [
        (0.0, 1.0, "previous", previous, palette.muted),
        (1.0, 1.0, "current", current, palette.red),
        (alpha, -1.0, "drawn", drawn, palette.green),
    ] {
        let at = at(t) + vec2(0.0, side * 34.0 - 8.0);
        mark::caption(&painter, at, Align2::CENTER_CENTER, name, colour);
        let (at, font) = (at + vec2(0.0, 15.0), FontId::monospace(12.0));
        painter.text(at, Align2::CENTER_CENTER, format!("{x:.3}"), font, colour);
    }
}

/// The recent frames, each placed by the number of ticks, whole and part, that came before it.
#[derive(Default)]
pub struct Timeline {
    frames: VecDeque<f64>,
    /// How many ticks are in view.
    width: f64,
}

impl Timeline {
    const MOST_FRAMES: usize = 2000;

    pub fn add(&mut self, frame: Frame, clock: &Clock) {
        let now = frame.last_tick().number() as f64 + frame.alpha_f64();
        self.width = (clock.rate().as_hz() * clock.time_scale() * 0.6).max(4.0);
        if self.frames.back() != Some(&now) {
            self.frames.push_back(now);
        }
        while self.frames[0] < now - self.width || self.frames.len() > Self::MOST_FRAMES {
            self.frames.pop_front();
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let frames = "frames, each as high as its alpha";
        mark::legend(ui, &[(palette.red, "ticks"), (palette.green, frames)]);
        let (canvas, painter) = mark::canvas(ui, "Timeline", Sense::hover());
        let Some(&now) = self.frames.back() else { return };
        let rect = canvas.rect.with_max_y(canvas.rect.bottom() - 20.0).shrink2(vec2(4.0, 0.0));
        let plane = Plane::new(rect, [now - self.width, 0.0], [now, 1.1]);
        painter.hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, palette.line));
        let frame = Stroke::new(1.5, palette.tint(palette.green, 0.45));
        for &at in &self.frames {
            let top = plane.screen([at, at.fract()]);
            painter.vline(top.x, top.y..=rect.bottom(), frame);
            painter.circle_filled(top, if at == now { 4.5 } else { 2.0 }, palette.green);
        }
        let every = (self.width * 64.0 / f64::from(rect.width())).ceil() as u64;
        for tick in (now - self.width).max(0.0).ceil() as u64..=now as u64 {
            let foot = plane.screen([tick as f64, 0.0]);
            let top = if every > 8 { foot.y - 8.0 } else { rect.top() + 6.0 };
            painter.vline(foot.x, top..=foot.y + 4.0, Stroke::new(1.5, palette.red));
            if tick.is_multiple_of(every) {
                let (at, text) = (foot + vec2(0.0, 6.0), tick.to_string());
                mark::caption(&painter, at, Align2::CENTER_TOP, &text, palette.red);
            }
        }
    }
}
