//! A page's clock, and the controls that every page has for it.

mod display;

use std::time::Duration;

use egui::{Button, ComboBox, Key, Ui, vec2};
use midstep::{Clock, Pacer, Rate};

use crate::input::{number, shortcut};
use crate::look;
use crate::pages::Page;
use display::Display;

const FRAME_RATES: [u32; 7] = [10, 15, 24, 30, 60, 144, 240];

pub struct Transport {
    clock: Clock,
    hz: u32,
    speed: f64,
    display: Display,
    pacer: Pacer,
    /// Whether a small window shows the settings below the buttons.
    unfolded: bool,
}

/// Runs the clock of a page that has no ticks of its own.
#[derive(Default)]
pub struct Stopwatch(Duration);

impl Stopwatch {
    /// The game time that passes. Unlike a frame's own, it counts single steps.
    pub fn advance(&mut self, clock: &mut Clock, elapsed: Duration) -> Duration {
        let time = clock.advance(elapsed, |_| {}).time();
        time.saturating_sub(std::mem::replace(&mut self.0, time))
    }
}

impl Transport {
    pub fn new(hz: u32, speed: f64) -> Self {
        let clock = Clock::new(rate(hz));
        let mut transport = Self {
            clock,
            hz,
            speed,
            display: Display::default(),
            pacer: Pacer::new(),
            unfolded: false,
        };
        transport.apply();
        transport
    }

    fn apply(&mut self) {
        self.clock.set_rate(rate(self.hz));
        // Assistive technology can give a slider any number.
        if self.clock.set_time_scale(self.speed).is_err() {
            self.speed = self.clock.time_scale();
        }
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_paused()
    }

    /// Gives `page` the simulated frames that end within `real` time.
    pub fn run(&mut self, page: &mut dyn Page, real: Duration) {
        if self.is_paused() {
            // An empty frame runs a single step, and shows edits.
            return page.frame(&mut self.clock, Duration::ZERO);
        }
        let (pacer, measured) = (&mut self.pacer, real);
        // shown {
        // In a game, give the clock the paced time.
        let elapsed = pacer.pace(measured);
        // }
        let real = if page.measures_frames() { measured } else { elapsed };
        self.display.run(real, |elapsed| page.frame(&mut self.clock, elapsed));
    }

    pub fn controls(&mut self, ui: &mut Ui, page: &mut dyn Page, keys: bool) {
        let button = |ui: &mut Ui, text: &str, key: Key, help: &str| {
            let button = ui.add(Button::new(text).min_size(vec2(56.0, 0.0)));
            // Space belongs to a widget that has the focus.
            let free = keys && !(key == Key::Space && ui.ctx().egui_wants_keyboard_input());
            button.on_hover_text(format!("{help} ({})", key.name())).clicked()
                || (free && shortcut::pressed(ui, key))
        };
        ui.spacing_mut().slider_width = 84.0;
        ui.spacing_mut().interact_size.x = 56.0;
        ui.horizontal_wrapped(|ui| {
            let paused = self.is_paused();
            if button(ui, if paused { "Play" } else { "Pause" }, Key::Space, "Stop or start time") {
                self.clock.set_paused(!paused);
            }
            if button(ui, "Step", Key::S, "Pause, and run one tick") {
                self.clock.set_paused(true);
                self.clock.single_step();
            }
            if button(ui, "Reset", Key::R, "Go back to the start") {
                rewind(&mut self.clock);
                self.display.restart();
                page.restart(&self.clock);
            }
            if button(ui, "Hitch", Key::H, "Make one frame take 200 ms") {
                self.display.hitch();
            }
            let is_small = look::is_small(ui.ctx());
            if is_small {
                ui.toggle_value(&mut self.unfolded, "Rates");
            }
            if self.unfolded || !is_small {
                self.settings(ui);
            }
        });
        self.apply();
    }

    fn settings(&mut self, ui: &mut Ui) {
        let speed = number::slider(&mut self.speed, 0.02..=4.0).logarithmic(true);
        setting(ui, "Speed", 205.0, |ui| ui.add(speed.fixed_decimals(2).suffix("×")));
        let hz = number::slider(&mut self.hz, 1..=240).logarithmic(true).suffix(" Hz");
        setting(ui, "Tick rate", 228.0, |ui| ui.add(hz));
        setting(ui, "Frame rate", 200.0, |ui| {
            let text = |fps: Option<u32>| fps.map_or("This display".into(), |n| format!("{n} fps"));
            let menu = ComboBox::from_id_salt("fps").width(112.0).height(300.0);
            let menu = menu.selected_text(text(self.display.fps)).show_ui(ui, |ui| {
                for fps in [None].into_iter().chain(FRAME_RATES.map(Some)) {
                    ui.selectable_value(&mut self.display.fps, fps, text(fps));
                }
            });
            menu.response
        });
        let jitter = number::slider(&mut self.display.jitter_percent, 0..=90).suffix("%");
        setting(ui, "Jitter", 198.0, |ui| ui.add(jitter));
    }
}

/// A label and its control, which wrap to the next line together.
fn setting(ui: &mut Ui, name: &str, width: f32, control: impl FnOnce(&mut Ui) -> egui::Response) {
    let size = vec2(width, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_width(width);
        ui.add_space(6.0);
        let label = ui.weak(name);
        control(ui).labelled_by(label.id);
    });
}

/// Puts `clock` back to time zero, and keeps its rate, its speed and its pause.
pub fn rewind(clock: &mut Clock) {
    let old = std::mem::replace(clock, Clock::new(clock.rate()));
    clock.set_paused(old.is_paused());
    clock.set_time_scale(old.time_scale()).expect("it was a clock's scale");
}

fn rate(hz: u32) -> Rate {
    Rate::hz(hz).expect("the slider holds the rate from 1 to 240 Hz")
}
