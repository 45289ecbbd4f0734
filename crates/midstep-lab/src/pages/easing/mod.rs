//! Lerp and its family, a colour fade, the named easings and an editor.

mod declaration;
mod editor;
mod fade;
mod gallery;
mod motion;
mod numbers;
mod spring;

use std::time::Duration;

use egui::Ui;
use midstep::{Clock, clamp01};

use super::{About, Page};
use crate::look::card;

pub const ABOUT: About = About {
    slug: "easing",
    tab: "Easing",
    key: egui::Key::Num4,
    headline: "From A to B, with character",
    explanation: "Lerp turns a fraction into a value, and an easing bends that fraction over time. \
        Pick one from the gallery, drag the handles, tune a spring, or paste CSS.",
    source: include_str!("motion.rs"),
    tick_rate: 60,
    speed: 1.0,
};

/// Each play lasts so many seconds, and then rests at its end.
const PLAY: f64 = 1.6;
const REST: f64 = 0.4;

#[derive(Default)]
pub struct Easings {
    seconds: f64,
    numbers: numbers::Numbers,
    editor: editor::Editor,
    fade: fade::Fade,
}

impl Easings {
    fn progress(&self, length: f64) -> f64 {
        clamp01(self.seconds % (length + REST) / length)
    }

    /// A spring plays at its own pace.
    fn editor_progress(&self) -> f64 {
        let own = self.editor.easing().settling_time().filter(|time| !time.is_zero());
        self.progress(own.map_or(PLAY, |time| time.as_secs_f64()))
    }
}

impl Page for Easings {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        self.seconds = clock.advance(elapsed, |_| {}).time().as_secs_f64();
    }

    fn restart(&mut self, _: &Clock) {
        self.seconds = 0.0;
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        let progress = self.editor_progress();
        let upper = (height * 0.47).clamp(290.0, 400.0);
        card::columns(ui, &[1.0, 1.0], |ui, column| match column {
            0 => card::fixed(ui, "Lerp, inverse lerp and remap", upper, |ui| self.numbers.show(ui)),
            _ => card::fixed(ui, "Editor", upper, |ui| self.editor.show(ui, progress)),
        });
        let lower = (height - upper - card::GAP).max(gallery::least_height(ui.available_width()));
        card::fixed(ui, "", lower, |ui| {
            if let Some(easing) = gallery::show(ui, self.editor.easing(), self.progress(PLAY)) {
                self.editor.set(easing.clone());
            }
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        if let Some(moved) = spring::show(ui, self.editor.easing()) {
            self.editor.set_or_refuse(moved);
        }
        let progress = self.editor_progress();
        card::fitted(ui, "A colour fade, with this easing", |ui| {
            self.fade.show(ui, self.editor.easing(), progress);
        });
    }
}
