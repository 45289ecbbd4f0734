//! A bottom sheet to drag, throw and catch.

use std::time::Duration;

use egui::{CursorIcon, Sense, Shape, Ui, vec2};
use midstep::{Fling, lerp};

use super::{IN_RANGE, motion};
use crate::look::{Palette, mark};

/// In heights of its screen a second. A faster throw would carry the sheet out of sight.
const FASTEST: f32 = 6.0;

pub struct Sheet {
    top: Fling<f32>,
    /// While it is held, how far its top edge is from the pointer.
    grip: Option<f32>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { top: motion::hold(motion::STOPS[1]).expect(IN_RANGE), grip: None }
    }
}

impl Sheet {
    pub fn advance(&mut self, elapsed: Duration) {
        self.top.advance(elapsed);
    }

    pub fn numbers(&self, ui: &mut Ui) {
        ui.monospace(format!("value()         {:6.2}", self.top.value()));
        ui.monospace(format!("velocity()      {:6.2} a second", self.top.velocity()));
        ui.monospace(format!("resting_place() {:6.2}", self.top.resting_place()));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        mark::hint(ui, "Throw it up or down, and catch it.");
        let (canvas, painter) = mark::canvas(ui, "Sheet stage", Sense::hover());
        let screen = canvas.rect.shrink2(vec2(canvas.rect.width() * 0.12, 0.0));
        let held = ui.interact(screen, ui.scope_id().with("sheet"), Sense::drag());
        let held = held.on_hover_cursor(CursorIcon::Grab);
        if let Some(pointer) =
            held.interact_pointer_pos().filter(|_| held.is_pointer_button_down_on())
        {
            let pointer = (pointer.y - screen.top()) / screen.height();
            let grip = *self.grip.get_or_insert(self.top.value() - pointer);
            self.top = motion::hold((pointer + grip).clamp(0.0, 0.95)).expect(IN_RANGE);
        } else if self.grip.take().is_some() {
            let speed = ui.input(|input| input.pointer.velocity().y) / screen.height();
            let thrown = motion::let_go(self.top.value(), speed.clamp(-FASTEST, FASTEST));
            self.top = thrown.unwrap_or(self.top);
        }

        let y = |share: f32| lerp(screen.top(), screen.bottom(), share);
        painter.rect_filled(screen, 12, palette.tint(palette.page, 0.6));
        for stop in motion::STOPS {
            let ends = [canvas.rect.left(), canvas.rect.right()].map(|x| egui::pos2(x, y(stop)));
            let is_goal = self.grip.is_none() && stop == self.top.resting_place();
            let colour = if is_goal { palette.amber } else { palette.line };
            painter.extend(Shape::dashed_line(&ends, (1.0, colour), 4.0, 4.0));
        }
        let sheet = screen.with_min_y(y(self.top.value().clamp(-0.03, 0.99)));
        painter.rect_filled(sheet, 12, palette.tint(palette.amber, 0.3));
        let bar = [-18.0, 18.0].map(|x| sheet.center_top() + vec2(x, 10.0));
        painter.with_clip_rect(screen).line_segment(bar, (4.0, palette.amber));
        mark::name(ui, "Sheet's edge", sheet.center_top());
    }
}
