//! Plots of the frames round the playhead.

use egui::{Sense, Stroke, Ui};
use midstep::lerp;

use super::playback::Shown;
use super::{Playback, lanes};
use crate::look::{Palette, Plane, mark};

/// The plots turn a page at a time, which is easier to read than a scroll.
const PAGE_MS: f64 = 3000.0;
/// A page with more frames shows only its first.
const MOST_FRAMES: usize = 4000;

pub struct Plot {
    pub title: &'static str,
    values: fn(&Shown) -> [f64; 2],
}

pub const PLOTS: [Plot; 2] = [
    Plot { title: "Time given to the clock, in ms", values: |frame| frame.given },
    Plot { title: "Error of each frame, in ms", values: |frame| frame.error },
];

impl Plot {
    pub fn show(&self, ui: &mut Ui, playback: &Playback, time: f64) {
        let palette = Palette::of(ui);
        let colours = lanes::colours(palette);
        mark::legend(ui, &[0, 1].map(|side| (colours[side], lanes::NAMES[side])));
        let (canvas, painter) = mark::canvas(ui, "Plot", Sense::hover());
        let start = (time / PAGE_MS).floor() * PAGE_MS;
        let end = (start + PAGE_MS).min(playback.length()).max(start + 1.0);
        let first = playback.until(start).len();
        let frames = &playback.until(end)[first..];
        let frames = &frames[..frames.len().min(MOST_FRAMES)];
        let values = frames.iter().flat_map(self.values);
        let low = values.clone().reduce(f64::min).unwrap_or(0.0) - 0.5;
        let high = values.reduce(f64::max).unwrap_or(0.0) + 0.5;
        let [low, high] = [-0.05, 1.05].map(|t| lerp(low, high, t));

        let plane = Plane::with_margins(canvas.rect, [start / 1e3, low], [end / 1e3, high]);
        let painter = plane.grid(&painter, palette, [" s", ""]);
        for (side, colour) in colours.into_iter().enumerate() {
            let points = frames.iter().map(|frame| [frame.time / 1e3, (self.values)(frame)[side]]);
            plane.line(&painter, points, Stroke::new(1.0 + side as f32, colour));
        }
        plane.line(&painter, [low, high].map(|y| [time / 1e3, y]), Stroke::new(1.0, palette.text));
    }
}
