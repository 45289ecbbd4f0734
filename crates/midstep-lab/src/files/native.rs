//! Files on disk. A path can always be typed, since not every desktop has a file chooser.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use egui::{Button, Context, DroppedFileHandle, Id, Key, Modal, TextEdit, Ui};
use midstep_import::write_file;

use super::{MOST_BYTES, Outcome, TOO_LARGE};
use crate::look::{Palette, mark};

#[derive(Default)]
pub struct Files {
    question: Option<Question>,
    dropped: Option<PathBuf>,
}

struct Question {
    path: String,
    /// What to save, or `None` to open.
    text: Option<String>,
    is_new: bool,
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn ask_to_open(&mut self, _: &Context) {
        self.question = Some(Question { path: String::new(), text: None, is_new: true });
    }

    pub fn save(&mut self, name: String, text: String) {
        let path = std::path::absolute(&name).map_or(name, |path| path.display().to_string());
        self.question = Some(Question { path, text: Some(text), is_new: true });
    }

    pub fn take_dropped(&mut self, _: &Context, file: DroppedFileHandle) {
        self.dropped = Some(file.path().to_owned());
    }

    pub fn show(&mut self, context: &Context) -> Option<Outcome> {
        // What is being saved must still be in the editor when it is marked as saved.
        if let Some(path) = self.dropped.take() {
            self.question = None;
            return Some(open(&path));
        }
        let mut question = self.question.take()?;
        let modal = Modal::new(Id::unique("path")).show(context, |ui| question.show(ui));
        let [agreed, cancelled] = modal.inner;
        if !agreed {
            self.question = (!cancelled && !modal.should_close()).then_some(question);
            return None;
        }
        let path = Path::new(&question.path);
        Some(match question.text.map(|text| write_file(path, text.as_bytes(), &[])) {
            None => open(path),
            Some(Ok(())) => Outcome::Saved(question.path),
            Some(Err(cause)) => Outcome::failed("save", &question.path, cause),
        })
    }
}

impl Question {
    /// Whether it was agreed to, and whether it was cancelled.
    fn show(&mut self, ui: &mut Ui) -> [bool; 2] {
        ui.set_width((ui.ctx().content_rect().width() - 60.0).clamp(200.0, 520.0));
        let saving = self.text.is_some();
        ui.heading(if saving { "Save the track" } else { "Open a file" });
        let label = ui.weak("Path");
        let field = ui.add(TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY));
        let field = field.labelled_by(label.id);
        if std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        let replaces = saving && Path::new(&self.path).is_file();
        if replaces {
            ui.colored_label(Palette::of(ui).amber, "That file exists, and will be replaced.");
        } else if !saving {
            mark::hint(ui, "A capture, a glTF file or a track file. Dropping one here works too.");
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let verb = match (saving, replaces) {
            (false, _) => "Open",
            (true, false) => "Save",
            (true, true) => "Replace",
        };
        let buttons = ui.horizontal(|ui| {
            let has_path = !self.path.is_empty();
            let mut agreed = ui.add_enabled(has_path, Button::new(verb).selected(true)).clicked();
            if ui.button("Browse…").clicked() {
                agreed = self.browse();
            }
            [agreed || (entered && has_path), ui.button("Cancel").clicked()]
        });
        buttons.inner
    }

    fn browse(&mut self) -> bool {
        let chooser = rfd::FileDialog::new();
        let name = Path::new(&self.path).file_name().unwrap_or_default().to_string_lossy();
        let chosen = match self.text {
            Some(_) => chooser.set_file_name(name).save_file(),
            None => chooser.pick_file(),
        };
        chosen.map(|path| self.path = path.display().to_string()).is_some()
    }
}

pub fn open(path: &Path) -> Outcome {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    match read_whole(path) {
        Ok(bytes) => Outcome::of_reading(&name, &bytes, path.parent()),
        Err(cause) => Outcome::failed("open", &path.display().to_string(), cause),
    }
}

fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    match fs::metadata(path)? {
        // A pipe or a device might never end.
        file if !file.is_file() => Err(io::Error::other("it is not a file")),
        file if file.len() > MOST_BYTES => Err(io::Error::other(TOO_LARGE)),
        _ => fs::read(path),
    }
}
