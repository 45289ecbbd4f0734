//! The editor's buttons, their keys, and the line of text below them.

use egui::{Button, ComboBox, Key, Label, Modifiers, RichText, Ui};

use super::curve::Edit;
use super::document::{Document, Entry};
use super::view::View;
use super::{Keyframes, Status};
use crate::input::shortcut;
use crate::look::Palette;
use crate::pages::Request;

impl Keyframes {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        let plain = |ui: &Ui, key| !ui.ctx().text_edit_focused() && shortcut::pressed(ui, key);
        let command = |ui: &Ui, with, key| shortcut::command(ui.ctx(), with, key);
        let button = |ui: &mut Ui, text: &str, enabled: bool, help: &str| {
            ui.add_enabled(enabled, Button::new(text)).on_hover_text(help).clicked()
        };
        ui.horizontal_wrapped(|ui| {
            if button(ui, "Open…", true, "A glTF or track file (Ctrl+O)") {
                self.request = Some(Request::Open);
            }
            if button(ui, "Save…", true, "Save this track (Ctrl+S)") {
                self.request = Some(Request::Save);
            }
            let redo_key =
                command(ui, Modifiers::SHIFT, Key::Z) || command(ui, Modifiers::NONE, Key::Y);
            let [can_undo, can_redo] = self.document.entry().can_undo_and_redo();
            if button(ui, "Undo", can_undo || self.draft.is_some(), "Ctrl+Z")
                || command(ui, Modifiers::NONE, Key::Z)
            {
                self.travel(Entry::undo);
            }
            if button(ui, "Redo", can_redo, "Ctrl+Shift+Z") || redo_key {
                self.travel(Entry::redo);
            }
            let removable = self.selection.key.filter(|_| self.document.curve().key_count() > 1);
            if button(ui, "Delete key", removable.is_some(), "Delete")
                || (plain(ui, Key::Delete) && shortcut::is_free(ui.ctx()))
            {
                self.apply(ui, removable.map(Edit::Remove));
            }
            if button(ui, "Fit", true, "Show the whole track (F)") || plain(ui, Key::F) {
                self.view = View::fitting(&*self.document.curve());
            }
            self.track_menu(ui);
        });
        self.status_line(ui);
    }

    /// It is always one line, so that the graph never moves under the pointer.
    fn status_line(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let (text, colour) = match &self.status {
            None => {
                ("Double-click to add a key. Drag to pan, scroll to zoom.".into(), palette.muted)
            }
            Some(Status::Saved(name)) => (format!("Saved {name}"), palette.green),
            Some(Status::Refused(cause)) => (format!("Not changed: {cause}"), palette.red),
        };
        ui.add(Label::new(RichText::new(text).size(13.0).color(colour)).truncate());
    }

    fn track_menu(&mut self, ui: &mut Ui) {
        let Document { name, tracks, chosen } = &mut self.document;
        let text = |entry: &Entry| match entry.is_unsaved() {
            true => format!("{} (not saved)", entry.name),
            false => entry.name.clone(),
        };
        let before = *chosen;
        if ui.available_size_before_wrap().x < 200.0 {
            ui.end_row();
        }
        let width = ui.available_size_before_wrap().x.min(290.0);
        ui.scope(|ui| {
            ui.set_max_width(width);
            if let [only] = &tracks[..] {
                return drop(ui.add(Label::new(RichText::new(text(only)).weak()).truncate()));
            }
            let menu = ComboBox::from_id_salt("track").width(width - 10.0).height(400.0).truncate();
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
