//! Three cubes with the same physics, each drawn in its own mode.

mod heights;
mod stage;

use std::time::Duration;

use egui::{Grid, RichText, Ui};
use midstep::{Clock, Mode, Rate};
use midstep_scenes::DropScene;

use super::{About, Page};
use crate::look::{Palette, card, mark};
use crate::time;
use heights::Heights;

pub const ABOUT: About = About {
    slug: "rigid-bodies",
    tab: "Rigid bodies",
    key: egui::Key::Num2,
    headline: "One fall, drawn three ways",
    explanation: "rapier drops three identical cubes, shown in slow motion. They touch the floor in \
        the same tick, yet are seen to land at different times. The outline is the true physics pose.",
    source: include_str!("motion.rs"),
    tick_rate: 50,
    speed: 0.2,
};

/// How long the result stays up before the next drop, in real time.
const REST: Duration = Duration::from_secs(3);

pub struct Bodies {
    scene: DropScene,
    heights: Heights,
    /// The tick rate of this drop, or `None` if a new drop is due.
    rate: Option<Rate>,
    rested: Duration,
    converge: bool,
    repeat: bool,
}

impl Default for Bodies {
    fn default() -> Self {
        Self {
            scene: DropScene::new(DropScene::MODES),
            heights: Heights::default(),
            rate: None,
            rested: Duration::ZERO,
            converge: false,
            repeat: true,
        }
    }
}

impl Page for Bodies {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        // A drop at two tick rates would show neither.
        if self.rate != Some(clock.rate()) {
            self.drop_again(clock);
        }
        let frame = clock.advance(elapsed, |tick| self.scene.step(tick));
        self.scene.observe(frame);
        self.heights.frame(frame, &self.scene);
        if self.repeat && self.scene.is_finished() {
            self.rested += elapsed;
            self.rate.take_if(|_| self.rested >= REST);
        }
    }

    fn restart(&mut self, clock: &Clock) {
        self.drop_again(&mut clock.clone());
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        const TABLE: f32 = 204.0;
        // The floor must be in view, and on a phone the table below it too.
        let in_view = card::in_view(ui, height);
        let (stage, plot) = match card::fit_across(ui, 2) {
            true => (in_view, height - TABLE - card::GAP),
            false => ((in_view - TABLE - card::GAP).max(240.0), 260.0),
        };
        // The table takes what it needs, and the stage the rest.
        let table = (ui.available_width() * 0.42).max(340.0);
        let shares = [(ui.available_width() - table).max(1.0), table];
        card::columns(ui, &shares, |ui, column| {
            if column == 0 {
                return card::fixed(ui, "", stage, |ui| stage::show(ui, self.scene.cubes()));
            }
            card::fixed(ui, "Game time from release", TABLE, |ui| self.table(ui));
            card::fixed(ui, "Height over game time", plot, |ui| {
                self.heights.show(ui, self.modes())
            });
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "The modes", |ui| {
            for (mode, meaning) in [
                (Mode::None, "jumps from tick to tick."),
                (Mode::Interpolate, "is smooth and never guesses, but is a tick late."),
                (
                    Mode::Extrapolate,
                    "is on time, but guesses, so it overshoots the landing and snaps back.",
                ),
                (Mode::Converge, "guesses too, but blends each correction in."),
            ] {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
                    ui.colored_label(Palette::of(ui).mode(mode), format!("{mode:?}"));
                    mark::hint(ui, meaning);
                });
            }
            if ui.checkbox(&mut self.converge, "Converge in place of Extrapolate").changed() {
                self.rate = None;
            }
            ui.checkbox(&mut self.repeat, "Drop again after landing");
        });
    }
}

impl Bodies {
    fn modes(&self) -> [Mode; 3] {
        let third = if self.converge { Mode::Converge } else { Mode::Extrapolate };
        [Mode::None, Mode::Interpolate, third]
    }

    /// Every drop starts on a tick, with a clock that has not run.
    fn drop_again(&mut self, clock: &mut Clock) {
        time::rewind(clock);
        self.rate = Some(clock.rate());
        self.scene = DropScene::new(self.modes());
        self.heights = Heights::default();
        self.rested = Duration::ZERO;
    }

    fn table(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let width = (ui.available_width() - 24.0) / 4.0;
        Grid::new("landings").min_col_width(width).spacing([8.0, 4.0]).show(ui, |ui| {
            for heading in ["Mode", "Physics\ncontact", "Drawn\narrival", "Drawn below\nthe floor"]
            {
                mark::hint(ui, heading);
            }
            ui.end_row();
            for cube in self.scene.cubes() {
                ui.colored_label(palette.mode(cube.mode), format!("{:?}", cube.mode));
                let seconds = |time: Duration| format!("{:.3} s", time.as_secs_f64());
                let depth = cube.drawn_contact.map(|_| format!("{:.1} cm", cube.deepest * 100.0));
                for cell in
                    [cube.physics_contact.map(seconds), cube.drawn_contact.map(seconds), depth]
                {
                    let falling = || RichText::new("falling").weak();
                    ui.label(cell.map_or_else(falling, RichText::new).monospace());
                }
                ui.end_row();
            }
        });
        let now = self.scene.time().as_secs_f64();
        mark::hint(ui, format!("Now {now:.3} s. Arrival is the first frame on the floor."));
    }
}
