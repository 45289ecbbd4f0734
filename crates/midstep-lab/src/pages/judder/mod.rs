//! A capture played back raw beside paced, with its scores and plots.

mod lanes;
mod motion;
mod playback;
mod plots;
mod streams;

use std::fmt::Display;
use std::time::Duration;

use egui::{Button, ComboBox, Grid, RichText, SliderClamping, Ui};
use midstep::{Clock, Mode, Rate};
use midstep_judder::{Capture, DisplayKind, Error};

use super::{About, Page, Request};
use crate::input::number;
use crate::look::{Palette, card, mark};
use crate::time::Stopwatch;
use playback::Playback;
pub use streams::Opened;
use streams::Streams;

pub const ABOUT: About = About {
    slug: "judder",
    tab: "Judder",
    key: egui::Key::Num7,
    headline: "Smoothness, measured",
    explanation: "Judder is how far the motion seen departs from the time that passed on screen. \
        Raw frame times carry timer noise into the motion, and a pacer takes it out.",
    source: concat!(include_str!("../../time/mod.rs"), include_str!("motion.rs")),
    tick_rate: 50,
    speed: 1.0,
};

const SAMPLE_FRAMES: usize = 1800;
/// A recording stops by itself after so many frames.
const MOST_RECORDED: usize = 100_000;

pub struct Judder {
    playback: Playback,
    streams: Option<Streams>,
    /// The tick rate and the mode that the controls ask for.
    settings: (Rate, Mode),
    /// The playhead in ms.
    time: f64,
    stopwatch: Stopwatch,
    /// The frame times so far, in ms.
    recording: Option<Vec<f64>>,
    refusal: Option<String>,
    request: Option<Request>,
}

fn sample(kind: DisplayKind) -> Result<Playback, Error> {
    Playback::new(format!("Sample: {}", kind.description()), kind.capture(SAMPLE_FRAMES, 1)?)
}

impl Default for Judder {
    fn default() -> Self {
        let playback = sample(DisplayKind::Vsync5994).expect("the sample has enough frames");
        let (settings, stopwatch) = (playback.settings, Stopwatch::default());
        Self {
            playback,
            streams: None,
            settings,
            time: 0.0,
            stopwatch,
            recording: None,
            refusal: None,
            request: None,
        }
    }
}

impl Page for Judder {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let passed = self.stopwatch.advance(clock, elapsed);
        self.time = (self.time + passed.as_secs_f64() * 1e3) % self.playback.length();
        self.settings.0 = clock.rate();
        if let Some(recording) = self.recording.as_mut().filter(|_| !elapsed.is_zero()) {
            recording.push(elapsed.as_secs_f64() * 1e3);
            if recording.len() == MOST_RECORDED {
                self.finish_recording();
            }
        }
    }

    fn restart(&mut self, _: &Clock) {
        (self.time, self.stopwatch) = (0.0, Stopwatch::default());
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        // A long capture takes a while to score, so that waits for the slider to be let go.
        if self.settings != self.playback.settings && !ui.input(|input| input.pointer.any_down()) {
            let Playback { title, capture, .. } = &self.playback;
            let scored = Playback::scored(title.clone(), capture.clone(), self.settings);
            self.playback.settings = self.settings;
            self.refusal = scored.map(|new| self.playback = new).err().map(|e| e.to_string());
        }
        let lower = (height * 0.38).max(170.0);
        let upper =
            (height - lower - card::GAP).max(if card::fit_across(ui, 2) { 250.0 } else { 360.0 });
        card::fixed(ui, "", upper, |ui| {
            self.toolbar(ui);
            lanes::show(ui, &self.playback, self.time);
        });
        card::columns(ui, &[1.0, 1.0], |ui, column| {
            let plot = &plots::PLOTS[column];
            card::fixed(ui, plot.title, lower, |ui| plot.show(ui, &self.playback, self.time));
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "Judder in ms a frame: lower is smoother", |ui| {
            let palette = Palette::of(ui);
            Grid::new("scores").min_col_width(76.0).spacing([8.0, 2.0]).show(ui, |ui| {
                for heading in ["Play back", "Raw", "Paced"] {
                    mark::hint(ui, heading);
                }
                ui.end_row();
                for pair in self.playback.report.results().chunks(2) {
                    let mode = pair[0].0;
                    ui.radio_value(&mut self.settings.1, mode, format!("{mode:?}"));
                    for ((_, _, outcome), colour) in pair.iter().zip(lanes::colours(palette)) {
                        let score = format!("{:.3}", outcome.score.judder_ms);
                        ui.label(RichText::new(score).monospace().color(colour));
                    }
                    ui.end_row();
                }
            });
            ui.label(self.playback.report.advice());
            let capture = &self.playback.capture;
            let (frames, times) = (capture.frames().len(), capture.display_times());
            mark::hint(ui, format!("{frames} frames, with {times} display times."));
        });
    }

    fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn measures_frames(&self) -> bool {
        self.recording.is_some()
    }
}

impl Judder {
    pub fn open(&mut self, opened: Opened) {
        self.play(Ok::<_, Error>(opened.playback));
        self.streams = opened.streams;
    }

    /// Whether there was something to play.
    fn play(&mut self, playback: Result<Playback, impl Display>) -> bool {
        let played = playback.map(|playback| (self.playback, self.time) = (playback, 0.0));
        self.refusal = played.err().map(|error| format!("Nothing to play: {error}"));
        self.refusal.is_none()
    }

    /// Plays frames that come from no file.
    fn play_or_refuse(&mut self, playback: Result<Playback, Error>) {
        if self.play(playback) {
            self.streams = None;
        }
    }

    fn finish_recording(&mut self) {
        let capture = Capture::from_frame_times(self.recording.take().unwrap_or_default());
        self.play_or_refuse(capture.and_then(|c| Playback::new("This window's frames".into(), c)));
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ComboBox::from_id_salt("samples")
                .selected_text("Samples")
                .height(400.0)
                .show_ui(ui, |ui| {
                    for &kind in DisplayKind::ALL {
                        if ui.selectable_label(false, kind.description()).clicked() {
                            self.play_or_refuse(sample(kind));
                        }
                    }
                })
                .response
                .accessible_name("Samples");
            let help =
                "PresentMon, CapFrameX, OCAT, FrameView, MangoHud or Fraps; or drop one here";
            if ui.button("Open a capture…").on_hover_text(help).clicked() {
                self.request = Some(Request::Open);
            }
            match &self.recording {
                None if ui.button("Record this window").clicked() => {
                    self.recording = Some(Vec::new())
                }
                None => {}
                Some(frames) => {
                    let palette = Palette::of(ui);
                    let count =
                        RichText::new(format!("{} frames", frames.len())).color(palette.red);
                    let stop =
                        Button::new("Stop and play back").fill(palette.tint(palette.red, 0.35));
                    if ui.add(stop).clicked() {
                        self.finish_recording();
                    }
                    ui.label(count);
                }
            }
            let mut seconds = self.time / 1e3;
            let seek = number::slider(&mut seconds, 0.0..=self.playback.length() / 1e3);
            let seek = seek.clamping(SliderClamping::Edits).fixed_decimals(1).suffix(" s");
            ui.spacing_mut().interact_size.x = 56.0;
            if ui.available_size_before_wrap().x < 230.0 {
                ui.end_row();
            }
            if ui.add(seek.text("Position")).changed() && seconds.is_finite() {
                self.time = seconds * 1e3;
            }
        });
        if let Some(playback) = self.streams.as_mut().and_then(|streams| streams.menu(ui)) {
            self.play(playback);
        }
        match &self.refusal {
            Some(refusal) => drop(ui.colored_label(Palette::of(ui).red, refusal)),
            None => mark::hint(ui, &self.playback.title),
        }
    }
}
