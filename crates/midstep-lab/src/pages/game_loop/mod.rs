//! A circle drawn at its last tick, beside one that is interpolated.

mod diagrams;
mod motion;

use std::time::Duration;

use egui::{Align2, FontId, Sense, Stroke, Ui, pos2, vec2};
use midstep::{Clock, Frame};

use super::{About, Page};
use crate::look::{Palette, card, mark};
use diagrams::Timeline;
use motion::Ball;

pub const ABOUT: About = About {
    slug: "game-loop",
    tab: "Game loop",
    key: egui::Key::Num1,
    headline: "Why a game stutters",
    explanation: "A game moves in fixed ticks, but the display wants frames in between. Both circles \
        are the same simulation: red is drawn where the last tick left it, green between the last two.",
    source: include_str!("motion.rs"),
    tick_rate: 5,
    speed: 1.0,
};

pub struct GameLoop {
    ball: Ball,
    frame: Option<Frame>,
    timeline: Timeline,
    carry: bool,
}

impl Default for GameLoop {
    fn default() -> Self {
        Self { ball: Ball::default(), frame: None, timeline: Timeline::default(), carry: true }
    }
}

impl Page for GameLoop {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let frame = self.ball.advance(clock, elapsed, self.carry);
        self.timeline.add(frame, clock);
        self.frame = Some(frame);
    }

    fn restart(&mut self, _: &Clock) {
        *self = Self { carry: self.carry, ..Self::default() };
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        let lower = (height * 0.42).clamp(200.0, 320.0);
        card::fixed(ui, "", height - lower - card::GAP, |ui| self.lanes(ui));
        card::columns(ui, &[1.0, 1.0], |ui, column| match column {
            0 => card::fixed(ui, "Between two ticks", lower, |ui| {
                let previous = self.frame.map_or(self.ball.red, |frame| self.ball.previous(frame));
                let alpha = self.frame.map_or(0.0, Frame::alpha);
                diagrams::blend(ui, [previous, self.ball.green, self.ball.red], alpha);
            }),
            _ => card::fixed(ui, "Ticks against frames", lower, |ui| self.timeline.show(ui)),
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "Try it", |ui| {
            mark::hint(
                ui,
                "Raise the tick rate to 50 Hz. Red still shivers, because the ticks and \
                the frames do not line up.",
            );
            mark::hint(ui, "Green pays for its smoothness by running one tick behind.");
            ui.checkbox(&mut self.carry, "Carry the history across the edge");
            mark::hint(ui, "Without that, green streaks back across the screen when it wraps.");
        });
    }
}

impl GameLoop {
    fn lanes(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let (stage, painter) = mark::canvas(ui, "Stage", Sense::hover());
        let (top, bottom) = stage.rect.split_top_bottom_at_fraction(0.5);
        let painter = painter.with_clip_rect(stage.rect);
        let step = self.frame.map_or(0.0, |frame| frame.last_tick().dt() * motion::SPEED);
        for (lane, name, note, x, colour) in [
            (top, "Last tick", "steps", self.ball.red, palette.red),
            (bottom, "Interpolated", "glides", self.ball.green, palette.green),
        ] {
            let lane = lane.shrink2(vec2(0.0, 3.0));
            painter.rect_filled(lane, 8, palette.tint(colour, 0.07));
            let font = FontId::proportional(17.0);
            let title = lane.left_top() + vec2(12.0, 8.0);
            let title = painter.text(title, Align2::LEFT_TOP, name, font, colour);
            let after = title.right_bottom() + vec2(8.0, -1.0);
            mark::caption(&painter, after, Align2::LEFT_BOTTOM, note, palette.muted);

            let at = |x: f32| pos2(lane.left() + x * lane.width(), lane.center().y + 12.0);
            let rail = palette.tint(colour, 0.3);
            painter.hline(lane.x_range(), at(0.0).y, Stroke::new(1.0, rail));
            if step * lane.width() > 8.0 {
                for tick in 0..=(1.0 / step) as u16 {
                    let x = self.ball.red % step + f32::from(tick) * step;
                    painter.circle_filled(at(x), 2.5, rail);
                }
            }
            // What leaves at one edge comes in at the other.
            for lap in [-1.0, 0.0, 1.0] {
                mark::ball(&painter, at(x + lap), (lane.height() * 0.18).min(34.0), colour);
            }
            mark::name(ui, &format!("{name} circle"), at(x.rem_euclid(1.0)));
        }
    }
}
