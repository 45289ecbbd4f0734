//! The body as each replay draws it, and its error under a magnifier.

use egui::{Align2, Color32, FontId, Rect, Sense, Stroke, Ui, pos2, vec2};
use midstep::lerp;

use super::Playback;
use crate::look::{Palette, mark};

pub const NAMES: [&str; 2] = ["Raw", "Paced"];
/// How long the body takes to cross, and how long its footprints last, in ms.
const CROSSING: f64 = 1800.0;
const FOOTPRINTS: f64 = 450.0;
/// The error at the magnifier's edge, in ms.
const MAGNIFIED: f64 = 4.0;

pub fn colours(palette: Palette) -> [Color32; 2] {
    [palette.red, palette.green]
}

pub fn show(ui: &mut Ui, playback: &Playback, time: f64) {
    let palette = Palette::of(ui);
    let (canvas, painter) = mark::canvas(ui, "Stage", Sense::hover());
    let frames = playback.until(time);
    let now = &frames[frames.len() - 1];
    let lanes: [Rect; 2] = canvas.rect.split_top_bottom_at_fraction(0.5).into();
    for (side, (lane, colour)) in lanes.into_iter().zip(colours(palette)).enumerate() {
        let lane = lane.shrink2(vec2(0.0, 3.0));
        let (track, lens) =
            lane.split_left_right_at_x(lane.right() - (lane.width() * 0.35).min(200.0));
        let track = track.with_max_x(track.right() - 6.0);
        let (y, radius) = (lane.center().y + 10.0, (lane.height() * 0.18).min(22.0));
        for rect in [track, lens] {
            painter.rect_filled(rect, 8, palette.tint(colour, 0.07));
        }
        let (corner, font) = (track.left_top() + vec2(12.0, 8.0), FontId::proportional(17.0));
        painter.text(corner, Align2::LEFT_TOP, NAMES[side], font, colour);

        let inside = painter.with_clip_rect(track);
        let at =
            |ms: f64| pos2(lerp(track.left(), track.right(), (ms / CROSSING).rem_euclid(1.0)), y);
        for frame in frames.iter().rev().take(300) {
            let fresh = (1.0 - (now.time - frame.time) / FOOTPRINTS).max(0.0) as f32;
            let stroke = Stroke::new(1.5, colour.gamma_multiply(0.7 * fresh));
            if fresh > 0.0 {
                inside.vline(at(frame.drawn[side]).x, y - radius * 0.7..=y + radius * 0.7, stroke);
            }
        }
        for lap in [-1.0, 0.0, 1.0] {
            mark::ball(
                &inside,
                at(now.drawn[side]) + vec2(lap * track.width(), 0.0),
                radius,
                colour,
            );
        }
        mark::name(ui, &format!("{} body", NAMES[side]), at(now.drawn[side]));

        let title = lens.center_top() + vec2(0.0, 8.0);
        mark::caption(&painter, title, Align2::CENTER_TOP, "Error, magnified", palette.muted);
        painter.vline(lens.center().x, y - radius - 8.0..=y + radius + 8.0, (1.0, palette.muted));
        let offset = (now.error[side] / MAGNIFIED).clamp(-1.0, 1.0) as f32;
        let centre = pos2(lens.center().x + offset * (lens.width() / 2.0 - radius - 6.0), y);
        painter.circle(centre, radius, colour.gamma_multiply(0.25), Stroke::new(2.5, colour));
    }
}
