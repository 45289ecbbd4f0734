//! The curve editor.

mod curve;
mod document;
mod graph;
mod inspector;
mod preview;
mod view;

use std::time::Duration;

use egui::{Button, ComboBox, Key, Modifiers, Ui};
use midstep::Clock;

use super::{About, Page, Request};
use crate::look::{Palette, card, mark};
use curve::Edit;
pub use document::Document;
use view::View;

pub const ABOUT: About = About {
    slug: "keyframes",
    tab: "Keyframes",
    headline: "Shape a motion by hand",
    explanation: "A track is keys, and a rule for each span between them. Edit this bounce, or open \
        a glTF or track file, then save it for your game to load.",
    source: include_str!("motion.rs"),
    tick_rate: 60,
    speed: 1.0,
};

pub struct Keyframes {
    document: Document,
    view: View,
    selection: Selection,
    /// The playhead, in seconds after the first key.
    played: f64,
    clock_time: Duration,
    /// Whether the pointer has stayed down since the last edit.
    in_gesture: bool,
    refusal: Option<String>,
    request: Option<Request>,
}

#[derive(Clone, Copy, Default)]
struct Selection {
    key: Option<usize>,
    component: usize,
}

impl Default for Keyframes {
    fn default() -> Self {
        let document = Document::default();
        Self {
            view: View::fitting(&*document.curve()),
            document,
            selection: Selection { key: Some(1), component: 0 },
            played: 0.0,
            clock_time: Duration::ZERO,
            in_gesture: false,
            refusal: None,
            request: None,
        }
    }
}

impl Page for Keyframes {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let time = clock.advance(elapsed, |_| {}).time();
        let passed = time.saturating_sub(std::mem::replace(&mut self.clock_time, time));
        self.played = (self.played + passed.as_secs_f64()) % view::played(&*self.document.curve());
    }

    fn restart(&mut self, _: &Clock) {
        (self.played, self.clock_time) = (0.0, Duration::ZERO);
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        const PREVIEW: f32 = 112.0;
        self.in_gesture &= ui.input(|input| input.pointer.any_down());
        let time = self.document.curve().range()[0] + self.played;
        card::fixed(ui, "", height - PREVIEW - card::GAP, |ui| {
            self.toolbar(ui);
            match &self.refusal {
                Some(refusal) => drop(ui.colored_label(Palette::of(ui).red, refusal)),
                None => mark::hint(ui, "Double-click to add a key. Drag to pan, scroll to zoom."),
            }
            let curve = self.document.curve();
            let edit = graph::show(ui, &*curve, &mut self.view, &mut self.selection, time);
            self.apply(ui, edit);
        });
        card::fixed(ui, "", PREVIEW, |ui| {
            preview::show(ui, &*self.document.curve(), self.selection.component, time);
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        let curve = self.document.curve();
        let title =
            self.selection.key.map_or("Key".into(), |key| format!("Selected key: {}", key + 1));
        card::fitted(ui, &title, |ui| {
            let edit = inspector::key(ui, &*curve, self.selection);
            self.apply(ui, edit);
        });
        card::fitted(ui, "Outside the keys", |ui| {
            let edit = inspector::outside(ui, &*curve);
            self.apply(ui, edit);
        });
    }

    fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }
}

impl Keyframes {
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn open(&mut self, document: Document) {
        self.document = document;
        self.look_afresh();
    }

    pub fn mark_saved(&mut self) {
        self.document.entry().mark_saved();
    }

    fn look_afresh(&mut self) {
        self.view = View::fitting(&*self.document.curve());
        (self.selection, self.played, self.refusal) = (Selection::default(), 0.0, None);
    }

    fn apply(&mut self, ui: &Ui, edit: Option<Edit>) {
        let Some(edit) = edit else { return };
        let keeps_selection = matches!(edit, Edit::Outside(_));
        let edited = self.document.curve().edited(edit);
        self.refusal = edited.as_ref().err().map(|error| format!("Not changed: {error}"));
        if let Ok((curve, key)) = edited {
            self.document.entry().change(curve, self.in_gesture);
            self.in_gesture = ui.input(|input| input.pointer.any_down());
            self.selection.key = if keeps_selection { self.selection.key } else { key };
        }
        ui.ctx().request_repaint();
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        let keys = !ui.ctx().text_edit_focused() && ui.memory(|m| m.top_modal_layer().is_none());
        let pressed = |ui: &Ui, with, key| keys && ui.input_mut(|i| i.consume_key(with, key));
        let button = |ui: &mut Ui, text: &str, enabled: bool, help: &str| {
            ui.add_enabled(enabled, Button::new(text)).on_hover_text(help).clicked()
        };
        let (command, none) = (Modifiers::COMMAND, Modifiers::NONE);
        ui.horizontal_wrapped(|ui| {
            if button(ui, "Open…", true, "A glTF or track file (Ctrl+O)") {
                self.request = Some(Request::Open);
            }
            if button(ui, "Save…", true, "Save this track (Ctrl+S)") {
                self.request = Some(Request::Save);
            }
            let redo_key =
                pressed(ui, command | Modifiers::SHIFT, Key::Z) || pressed(ui, command, Key::Y);
            let [can_undo, can_redo] = self.document.entry().can_undo_and_redo();
            if button(ui, "Undo", can_undo, "Ctrl+Z") || pressed(ui, command, Key::Z) {
                self.document.entry().undo();
            }
            if button(ui, "Redo", can_redo, "Ctrl+Shift+Z") || redo_key {
                self.document.entry().redo();
            }
            let count = self.document.curve().key_count();
            self.selection.key.take_if(|key| *key >= count);
            let removable = self.selection.key.filter(|_| count > 1);
            if button(ui, "Delete key", removable.is_some(), "Delete")
                || pressed(ui, none, Key::Delete)
            {
                self.apply(ui, removable.map(Edit::Remove));
            }
            if button(ui, "Fit", true, "Show the whole track (F)") || pressed(ui, none, Key::F) {
                self.view = View::fitting(&*self.document.curve());
            }
            self.track_menu(ui);
        });
    }

    fn track_menu(&mut self, ui: &mut Ui) {
        let Document { name, tracks, chosen } = &mut self.document;
        let text = |entry: &document::Entry| match entry.is_unsaved() {
            true => format!("{} (not saved)", entry.name),
            false => entry.name.clone(),
        };
        if tracks.len() == 1 {
            return drop(ui.weak(text(&tracks[0])));
        }
        let before = *chosen;
        if ui.available_size_before_wrap().x < 290.0 {
            ui.end_row();
        }
        ui.scope(|ui| {
            ui.set_max_width(290.0);
            let menu = ComboBox::from_id_salt("track").width(280.0).height(400.0).truncate();
            let menu = menu.selected_text(text(&tracks[before])).show_ui(ui, |ui| {
                for (index, entry) in tracks.iter().enumerate() {
                    ui.selectable_value(chosen, index, text(entry));
                }
            });
            menu.response.accessible_name("Track").on_hover_text(&*name);
        });
        if *chosen != before {
            self.look_afresh();
        }
    }
}
