//! A timeline's parts and markers as bars, below the square that they move.

use std::time::Duration;

use egui::emath::Rot2;
use egui::{Align2, CursorIcon, Rect, Sense, Shape, Stroke, Ui, vec2};
use midstep::lerp;

use super::{IN_RANGE, motion};
use crate::look::{Palette, Plane, mark};

const BARS: f32 = 104.0;

pub struct Scrubber {
    show: motion::Show,
    is_held: bool,
    /// How many times each marker has fired.
    fired: Vec<u32>,
}

impl Default for Scrubber {
    fn default() -> Self {
        let show = motion::show().expect(IN_RANGE);
        let fired = vec![0; show.timeline.markers().len()];
        Self { fired, show, is_held: false }
    }
}

impl Scrubber {
    pub fn advance(&mut self, elapsed: Duration) {
        let timeline = &mut self.show.timeline;
        let played = timeline.advance(if self.is_held { Duration::ZERO } else { elapsed });
        for name in timeline.crossed(&played) {
            let marker = timeline.markers().position(|(_, other)| other == name);
            self.fired[marker.expect("it is one of the markers")] += 1;
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (palette, motion::Show { timeline, slide, spin, grow }) =
            (Palette::of(ui), &mut self.show);
        let (canvas, painter) = mark::canvas(ui, "Timeline stage", Sense::hover());
        let (stage, bars) = canvas.rect.split_top_bottom_at_y(canvas.rect.bottom() - BARS);
        let length = timeline.duration().as_secs_f64();
        let plane = Plane::new(bars.shrink2(vec2(6.0, 0.0)), [0.0, 4.0], [length, 0.0]);
        let held = ui.interact(plane.rect, ui.scope_id().with("bars"), Sense::drag());
        let held = mark::named(held, "Timeline bars").on_hover_cursor(CursorIcon::ResizeHorizontal);
        self.is_held = held.is_pointer_button_down_on();
        if let Some(pointer) = held.interact_pointer_pos() {
            timeline.seek(Duration::from_secs_f64(plane.point(pointer)[0].clamp(0.0, length)));
        }

        let at = |time: Duration, row: f64| plane.screen([time.as_secs_f64(), row]);
        for (row, name, start, end, colour) in [
            (1.0, "slide", slide.start(), slide.end(), palette.blue),
            (2.0, "spin", spin.start(), spin.end(), palette.violet),
            (3.0, "grow", grow.start(), grow.end(), palette.amber),
        ] {
            let bar = Rect::from_two_pos(at(start, row + 0.08), at(end, row + 0.92));
            painter.rect_filled(bar, 6, palette.tint(colour, 0.3));
            let left = bar.left_center() + vec2(8.0, 0.0);
            mark::caption(&painter, left, Align2::LEFT_CENTER, name, palette.text);
        }
        for ((time, name), count) in timeline.markers().zip(&self.fired) {
            let (flag, text) = (at(time, 0.5), format!("{name} ×{count}"));
            painter.circle_filled(flag, 4.0, palette.red);
            mark::caption(&painter, flag + vec2(9.0, 0.0), Align2::LEFT_CENTER, &text, palette.red);
            mark::name(ui, &text, flag);
        }
        let playhead = [0.0, 4.0].map(|row| plane.screen([timeline.seconds(), row]));
        painter.line_segment(playhead, Stroke::new(2.0, palette.green));
        mark::name(ui, "Playhead", playhead[0]);

        let rail = [stage.left_center() + vec2(40.0, 0.0), stage.right_center() - vec2(40.0, 0.0)];
        painter.line_segment(rail, Stroke::new(3.0, palette.line));
        let centre = egui::pos2(lerp(rail[0].x, rail[1].x, timeline.value(slide)), rail[0].y);
        let (turn, half) = (Rot2::from_angle(timeline.value(spin).0), 17.0 * timeline.value(grow));
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let corners = corners.map(|[x, y]| centre + turn * vec2(x, y) * half);
        painter.add(Shape::convex_polygon(corners.into(), palette.green, Stroke::NONE));
        painter.circle_filled(centre + turn * vec2(0.0, -0.55) * half, 0.2 * half, palette.card);
        mark::name(ui, "Timeline square", centre);
    }
}
