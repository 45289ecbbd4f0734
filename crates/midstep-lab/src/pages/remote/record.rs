//! What was sent and what was drawn lately, with its scores and its plot.

use std::collections::VecDeque;

use egui::{Sense, Stroke, Ui, vec2};

use super::link::Packet;
use super::{NAMES, colours};
use crate::look::{Palette, Plane, Point, mark};

/// The seconds that are kept, scored and plotted.
const KEPT: f64 = 6.0;
/// Frames closer than this, in seconds, are kept as one.
const FINEST: f64 = 0.002;
/// A frame is uneven if its picture moves this share faster or slower than time does.
const UNEVEN: f64 = 0.2;

/// What one client shows.
#[derive(Clone, Copy)]
pub struct Picture {
    /// The sender's time that it shows, in seconds.
    pub time: f64,
    pub position: Point,
}

#[derive(Default)]
pub struct Record {
    packets: VecDeque<Packet>,
    frames: VecDeque<(f64, [Option<Picture>; 3])>,
}

impl Record {
    pub fn sent(&mut self, packet: Packet) {
        self.packets.push_back(packet);
    }

    pub fn drawn(&mut self, now: f64, pictures: [Option<Picture>; 3]) {
        if self.frames.back().is_none_or(|(last, _)| now - last >= FINEST) {
            self.frames.push_back((now, pictures));
        }
        self.frames.drain(..self.frames.partition_point(|(time, _)| *time < now - KEPT));
        self.packets.drain(..self.packets.partition_point(|packet| packet.sent < now - KEPT));
    }

    /// Each frame's time and what one client drew in it, oldest first.
    pub fn of(&self, client: usize) -> impl DoubleEndedIterator<Item = (f64, Picture)> {
        self.frames.iter().filter_map(move |(now, pictures)| Some((*now, pictures[client]?)))
    }

    /// A client's mean lag in seconds, and the share of its frames that were uneven.
    pub fn scores(&self, client: usize) -> Option<[f64; 2]> {
        let (mut count, mut sums) = (0.0, [0.0; 2]);
        for ((then, before), (now, picture)) in self.of(client).zip(self.of(client).skip(1)) {
            let speed = (picture.time - before.time) / (now - then);
            sums[0] += now - picture.time;
            sums[1] += f64::from((speed - 1.0).abs() > UNEVEN);
            count += 1.0;
        }
        (count > 0.0).then(|| sums.map(|sum| sum / count))
    }

    pub fn plot(&self, ui: &mut Ui, now: f64) {
        let palette = Palette::of(ui);
        let colours = colours(palette);
        let lines = [0, 1, 2].map(|client| (colours[client], NAMES[client]));
        let dots = [(palette.text, "A packet's delay"), (palette.violet, "A lost packet")];
        mark::legend(ui, &[&lines[..], &dots].concat());
        let (canvas, painter) = mark::canvas(ui, "Lag plot", Sense::hover());
        let lag = |(now, picture): (f64, Picture)| [now, (now - picture.time) * 1e3];
        let most = (0..3).flat_map(|client| self.of(client)).map(|frame| lag(frame)[1]);
        let top = (most.fold(0.0, f64::max) / 200.0).ceil().max(1.0) * 200.0;
        let start = (now - KEPT).max(0.0);
        let plane = Plane::with_margins(canvas.rect, [start, 0.0], [start + KEPT, top * 1.05]);
        let painter = plane.grid(&painter, palette, [" s", ""]);
        for (client, colour) in colours.into_iter().enumerate() {
            let stroke = match client {
                0 => Stroke::new(1.0, palette.tint(colour, 0.6)),
                _ => Stroke::new(2.0, colour),
            };
            plane.line(&painter, self.of(client).map(lag), stroke);
        }
        for packet in self.packets.iter().filter(|p| p.arrives.unwrap_or(p.sent) <= now) {
            if let Some(arrived) = packet.arrives {
                let at = plane.screen([arrived, (arrived - packet.sent) * 1e3]);
                painter.circle_filled(at, 1.6, palette.text);
            } else {
                let foot = plane.screen([packet.sent, 0.0]);
                painter.line_segment([foot, foot - vec2(0.0, 9.0)], (2.0, palette.violet));
            }
        }
    }
}
