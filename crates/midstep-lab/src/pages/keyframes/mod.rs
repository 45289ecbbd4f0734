//! The curve editor.

mod curve;
mod document;
mod field;
mod graph;
mod inspector;
mod preview;
mod toolbar;
mod view;

use std::time::Duration;

use egui::{Context, Ui};
use midstep::Clock;

use super::{About, Page, Request};
use crate::files::printable;
use crate::look::card;
use crate::time::Stopwatch;
use curve::Edit;
pub use document::Document;
use document::Entry;
use field::Draft;
use view::View;

pub const ABOUT: About = About {
    slug: "keyframes",
    tab: "Keyframes",
    key: egui::Key::Num6,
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
    stopwatch: Stopwatch,
    /// Whether the pointer has stayed down since the last edit.
    in_gesture: bool,
    draft: Option<Draft>,
    status: Option<Status>,
    request: Option<Request>,
}

/// What came of the last thing done. The next edit clears it.
enum Status {
    Saved(String),
    Refused(String),
}

#[derive(Clone, Copy, Default)]
struct Selection {
    key: Option<usize>,
    component: usize,
    /// The key that was selected before the pointer last went down.
    anchor: usize,
}

impl Selection {
    /// A name for a key that holds when a typed time moves one key past others. The press that
    /// applies that time may be on any of them, and must stay on the key that it landed on.
    fn identity(self, key: usize) -> usize {
        if key == self.anchor { usize::MAX } else { key - usize::from(key > self.anchor) }
    }
}

impl Default for Keyframes {
    fn default() -> Self {
        let document = Document::default();
        Self {
            view: View::fitting(&*document.curve()),
            document,
            selection: Selection { key: Some(1), ..Selection::default() },
            played: 0.0,
            stopwatch: Stopwatch::default(),
            in_gesture: false,
            draft: None,
            status: None,
            request: None,
        }
    }
}

impl Page for Keyframes {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let passed = self.stopwatch.advance(clock, elapsed);
        self.played = (self.played + passed.as_secs_f64()) % view::played(&*self.document.curve());
    }

    fn restart(&mut self, _: &Clock) {
        (self.played, self.stopwatch) = (0.0, Stopwatch::default());
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        const PREVIEW: f32 = 112.0;
        self.in_gesture &= ui.input(|i| i.pointer.any_down() && !i.pointer.any_pressed());
        if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            self.selection.anchor = self.selection.key.unwrap_or_default();
        }
        let time = self.document.curve().range()[0] + self.played;
        card::fixed(ui, "", height - PREVIEW - card::GAP, |ui| {
            self.toolbar(ui);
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
            let edit = inspector::key(ui, &*curve, self.selection, &mut self.draft);
            self.apply(ui, edit);
        });
        card::fitted(ui, "Outside the keys", |ui| {
            let edit = inspector::outside(ui, &*self.document.curve());
            self.apply(ui, edit);
        });
    }

    fn code(&self, excerpt: &str) -> String {
        excerpt.replace("<f32>", &format!("<{}>", self.document.curve().type_name()))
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

    pub fn is_unsaved(&self) -> bool {
        let curve = self.document.curve();
        let is_edit = |draft: &Draft| matches!(draft.edit(&*curve), Ok(Some(_)));
        self.document.is_unsaved() || self.draft.as_ref().is_some_and(is_edit)
    }

    pub fn mark_saved(&mut self, name: &str) {
        self.document.entry().mark_saved();
        self.status = Some(Status::Saved(printable(name)));
    }

    /// Applies a typed number, as an edit of its own, if this frame's input leaves its field.
    pub fn finish_typing(&mut self, context: &Context) {
        let Some(draft) = Draft::take_finished(&mut self.draft, context) else { return };
        match draft.edit(&*self.document.curve()) {
            Ok(Some(edit)) => {
                self.change(edit, false);
                self.selection.anchor = self.selection.key.unwrap_or_default();
            }
            Ok(None) => {}
            Err(cause) => self.status = Some(Status::Refused(cause)),
        }
    }

    fn look_afresh(&mut self) {
        self.view = View::fitting(&*self.document.curve());
        (self.selection, self.played) = (Selection::default(), 0.0);
        (self.draft, self.status) = (None, None);
    }

    /// Applies a widget's edit. All those of one drag are undone together.
    fn apply(&mut self, ui: &Ui, edit: Option<Edit>) {
        let Some(edit) = edit else { return };
        if self.change(edit, self.in_gesture) {
            self.in_gesture = ui.input(|input| input.pointer.any_down());
        }
        ui.ctx().request_repaint();
    }

    /// Whether the track took the edit.
    fn change(&mut self, edit: Edit, continues: bool) -> bool {
        let keeps_selection = matches!(edit, Edit::Outside(_));
        let edited = self.document.curve().edited(edit);
        self.status = edited.as_ref().err().map(|error| Status::Refused(error.to_string()));
        let Ok((curve, key)) = edited else { return false };
        self.document.entry().change(curve, continues);
        self.selection.key = if keeps_selection { self.selection.key } else { key };
        true
    }

    /// Undoes or redoes.
    fn travel(&mut self, step: fn(&mut Entry)) {
        step(self.document.entry());
        let count = self.document.curve().key_count();
        self.selection.key.take_if(|key| *key >= count);
        (self.status, self.in_gesture) = (None, false);
    }
}
