//! Interface motion that can be interrupted, and a timeline to scrub.

mod button;
mod list;
mod motion;
mod scrubber;
mod sheet;

use std::time::Duration;

use egui::Ui;
use midstep::Clock;

use super::{About, Page};
use crate::look::card;
use crate::time::Stopwatch;

pub const ABOUT: About = About {
    slug: "timeline",
    tab: "Timeline",
    key: egui::Key::Num9,
    headline: "Motion that you can interrupt",
    explanation: "People change their minds halfway. Leave the button, hide the list or catch the \
        sheet while it moves, and nothing jumps. Lower the speed to see it closely.",
    source: include_str!("motion.rs"),
    tick_rate: 60,
    speed: 1.0,
};

const IN_RANGE: &str = "the page's times and values are finite and small";

#[derive(Default)]
pub struct Timelines {
    stopwatch: Stopwatch,
    button: button::HoverButton,
    list: list::StaggeredList,
    sheet: sheet::Sheet,
    scrubber: scrubber::Scrubber,
}

impl Page for Timelines {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let elapsed = self.stopwatch.advance(clock, elapsed);
        self.button.advance(elapsed);
        self.list.advance(elapsed);
        self.sheet.advance(elapsed);
        self.scrubber.advance(elapsed);
    }

    fn restart(&mut self, _: &Clock) {
        *self = Self::default();
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        const SCRUBBER: f32 = 250.0;
        let upper = match card::fit_across(ui, 3) {
            true => (height - SCRUBBER - card::GAP).max(250.0),
            false => 250.0,
        };
        card::columns(ui, &[1.0; 3], |ui, column| match column {
            0 => card::fixed(ui, "Hover button", upper, |ui| self.button.show(ui)),
            1 => card::fixed(ui, "Staggered list", upper, |ui| self.list.show(ui)),
            _ => card::fixed(ui, "Flung sheet", upper, |ui| self.sheet.show(ui)),
        });
        card::fixed(ui, "A timeline: drag along it", SCRUBBER, |ui| self.scrubber.show(ui));
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "The sheet, in heights of its screen", |ui| self.sheet.numbers(ui));
    }
}
