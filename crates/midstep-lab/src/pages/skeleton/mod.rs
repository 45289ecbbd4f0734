//! A skeleton that plays its clips, and fades from one to another.

mod figure;
mod motion;
mod stage;
mod walker;

use std::error::Error;
use std::time::Duration;

use egui::{Color32, ComboBox, Label, RichText, Sense, Ui, vec2};
use midstep::{Clock, SkeletonClip};

use super::{About, Page, Request};
use crate::input::number;
use crate::look::{Palette, card, mark};
use crate::time::Stopwatch;
pub use figure::Figure;
use motion::Character;
use stage::Camera;

pub const ABOUT: About = About {
    slug: "skeleton",
    tab: "Skeleton",
    key: egui::Key::Num0,
    headline: "From a walk to a run, with no pop",
    explanation: "A clip poses each joint in its parent's frame, and a mixer fades from one clip to \
        the next. Pick a clip, drag to turn the figure, or open a glTF file of your own.",
    source: include_str!("motion.rs"),
    tick_rate: 60,
    speed: 1.0,
};

/// How long each clip plays alone before the page moves on to the next.
const TURN: Duration = Duration::from_secs(3);
/// More clips than this go in a menu.
const MOST_BUTTONS: usize = 4;

pub struct Skeletons {
    playing: Playing,
    stopwatch: Stopwatch,
    fade_seconds: f64,
    in_step: bool,
    takes_turns: bool,
    refusal: Option<String>,
    request: Option<Request>,
}

/// A figure whose first clip is known to play.
pub struct Playing {
    figure: Figure,
    character: Character,
    camera: Camera,
    /// The clips in the mixer and their indices in the figure, the newest last.
    clips: Vec<(usize, SkeletonClip)>,
    alone_for: Duration,
}

impl Playing {
    pub fn new(figure: Figure) -> Result<Self, Box<dyn Error>> {
        let (clip, mut camera) = (figure.clip(0)?, Camera::default());
        // The view should not have to change at the first few fades.
        for clip in (0..figure.clip_names.len().min(8)).filter_map(|at| figure.clip(at).ok()) {
            camera.take_in(&figure, &clip)?;
        }
        let character = Character::new(&figure.skeleton, &clip)?;
        Ok(Self { figure, character, camera, clips: vec![(0, clip)], alone_for: Duration::ZERO })
    }

    pub fn has_joints(&self) -> bool {
        self.figure.has_joints
    }

    fn chosen(&self) -> usize {
        self.clips[self.clips.len() - 1].0
    }

    fn fade(
        &mut self,
        index: usize,
        length: Duration,
        in_step: bool,
    ) -> Result<(), Box<dyn Error>> {
        self.alone_for = Duration::ZERO;
        if index != self.chosen() {
            let clip = self.figure.clip(index)?;
            self.camera.take_in(&self.figure, &clip)?;
            self.character.fade(&clip, length, in_step)?;
            self.clips.push((index, clip));
            let mixer = &self.character.mixer;
            self.clips.retain(|(_, clip)| mixer.shares().any(|(playing, _)| playing == clip));
        }
        Ok(())
    }

    /// Each clip that shows, in the figure's order, with its share of the pose.
    fn shares(&self) -> Vec<(usize, f32)> {
        let mut shares = std::collections::BTreeMap::new();
        for (clip, share) in self.character.mixer.shares() {
            if let Some((index, _)) = self.clips.iter().find(|(_, known)| known == clip) {
                *shares.entry(*index).or_default() += share;
            }
        }
        shares.into_iter().collect()
    }
}

impl Default for Skeletons {
    fn default() -> Self {
        let playing = walker::figure().map_err(Into::into).and_then(Playing::new);
        Self {
            playing: playing.expect("the figure's constants are in range"),
            stopwatch: Stopwatch::default(),
            fade_seconds: 0.8,
            in_step: true,
            takes_turns: true,
            refusal: None,
            request: None,
        }
    }
}

impl Page for Skeletons {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let elapsed = self.stopwatch.advance(clock, elapsed);
        let Playing { figure, character, alone_for, .. } = &mut self.playing;
        character.advance(&figure.skeleton, elapsed).expect("its buffers are the skeleton's own");
        let is_fading = character.mixer.shares().count() > 1;
        *alone_for += if is_fading { Duration::ZERO } else { elapsed };
        if self.takes_turns && *alone_for >= TURN {
            self.fade((self.playing.chosen() + 1) % self.playing.figure.clip_names.len());
        }
    }

    fn restart(&mut self, _: &Clock) {
        let Playing { figure, character, clips, alone_for, .. } = &mut self.playing;
        let newest = &clips[clips.len() - 1].1;
        *character = Character::new(&figure.skeleton, newest).expect("it has been playing");
        (*alone_for, self.stopwatch) = Default::default();
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        let in_view = card::in_view(ui, height);
        // On a phone, a swipe on the stage turns the figure, so there must be room to scroll by.
        let height = if card::fit_across(ui, 2) { in_view } else { in_view.min(420.0) };
        card::fixed(ui, "", height, |ui| {
            self.toolbar(ui);
            let colour = self.share_bar(ui);
            let Playing { figure, character, camera, .. } = &mut self.playing;
            camera.show(ui, figure, &character.world, colour);
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "The fade", |ui| {
            let length = number::slider(&mut self.fade_seconds, 0.0..=3.0).max_decimals(2);
            ui.add(length.suffix(" s").text("Fade length"));
            ui.checkbox(&mut self.in_step, "Keep the clips in step");
            mark::hint(
                ui,
                "In step, the same foot is down in both. Out of step, the legs stumble.",
            );
            ui.checkbox(&mut self.takes_turns, "Play each clip in turn");
            let Character { mixer, steps, .. } = &self.playing.character;
            if mixer.timeline().markers().len() > 0 {
                ui.label(format!("Footsteps: {steps}"));
            }
        });
    }

    fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }
}

fn colour(palette: Palette, clip: usize) -> Color32 {
    [palette.green, palette.amber, palette.blue, palette.violet][clip % 4]
}

impl Skeletons {
    pub fn open(&mut self, playing: Playing) {
        (self.playing, self.refusal) = (playing, None);
    }

    fn fade(&mut self, clip: usize) {
        let length = Duration::try_from_secs_f64(self.fade_seconds).unwrap_or_default();
        let faded = self.playing.fade(clip, length, self.in_step);
        let name = &self.playing.figure.clip_names[clip];
        self.refusal = faded.err().map(|cause| format!("Cannot play {name}: {cause}"));
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        let (Figure { name, clip_names, .. }, before) =
            (&self.playing.figure, self.playing.chosen());
        let mut chosen = before;
        let mut choices = |ui: &mut Ui| {
            for (index, name) in clip_names.iter().enumerate() {
                ui.selectable_value(&mut chosen, index, name);
            }
        };
        ui.horizontal(|ui| {
            if ui.button("Open…").on_hover_text("A .gltf or .glb file (Ctrl+O)").clicked() {
                self.request = Some(Request::Open);
            }
            if clip_names.len() <= MOST_BUTTONS && clip_names.concat().len() <= 24 {
                choices(ui);
            } else {
                let menu = ComboBox::from_id_salt("clip").width(160.0).height(400.0).truncate();
                let menu = menu.selected_text(&clip_names[before]).show_ui(ui, choices);
                menu.response.accessible_name("Clip");
            }
            ui.add(Label::new(RichText::new(name).weak()).truncate());
        });
        if chosen != before {
            self.takes_turns = false;
            self.fade(chosen);
        }
        if let Some(refusal) = &self.refusal {
            ui.colored_label(Palette::of(ui).red, refusal);
        }
    }

    /// Shows how much of the pose each clip has, and gives their colours mixed in those shares.
    fn share_bar(&self, ui: &mut Ui) -> Color32 {
        let (palette, shares) = (Palette::of(ui), self.playing.shares());
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
        let (mut mixed, mut done, mut words) = (palette.text, 0.0, Vec::new());
        for (clip, share) in shares.into_iter().filter(|(_, share)| *share > 0.0) {
            let part = bar.with_min_x(bar.lerp_inside([done, 0.0]).x);
            ui.painter().rect_filled(part, 3, colour(palette, clip));
            done += share;
            mixed = mixed.lerp_to_gamma(colour(palette, clip), share / done);
            words.push(format!("{} {:.0}%", self.playing.figure.clip_names[clip], share * 100.0));
        }
        ui.add(Label::new(RichText::new(words.join(", ")).size(13.0).weak()).truncate());
        mixed
    }
}
