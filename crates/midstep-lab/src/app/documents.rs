//! Opening, saving and closing, with no edit lost unasked.

use egui::{Align2, Area, Context, FontId, Frame, Id, Key, LayerId, Margin, Modal, Modifiers};
use egui::{Order, Rect, Sides, Ui, ViewportCommand, vec2};

use super::Lab;
use crate::files::{Contents, Outcome};
use crate::input::shortcut;
use crate::look::Palette;
use crate::pages::keyframes::Document;
use crate::pages::skeleton::Playing;
use crate::pages::{PageName, Request};

pub struct Notice {
    text: String,
    is_error: bool,
}

pub enum Loss {
    /// With the remarks on the file, which are shown once it is open.
    Replace(Document, Option<Notice>),
    Close,
}

impl Lab {
    /// Opens a capture, a glTF file or a track file on its page, or says in the window why not.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(&mut self, path: &std::path::Path) {
        self.receive(crate::files::open(path));
    }

    /// Whether the curve editor has edits that no file holds.
    pub fn has_unsaved_edits(&self) -> bool {
        self.pages.keyframes.is_unsaved()
    }

    pub(super) fn is_asking(&self) -> bool {
        self.loss.is_some() || self.files.is_asking()
    }

    fn receive(&mut self, outcome: Outcome) {
        self.notice = None;
        match outcome {
            Outcome::Failed(text) => self.notice = Some(Notice { text, is_error: true }),
            Outcome::Saved(name) => self.pages.keyframes.mark_saved(&name),
            Outcome::Opened { contents, remarks } => {
                self.notice = remarks.map(|text| Notice { text, is_error: false });
                match *contents {
                    Contents::Capture(opened) => {
                        self.pages.judder.open(opened);
                        self.page = PageName::Judder;
                    }
                    Contents::Tracks(document) => self.ask_to_edit(document),
                    Contents::Model(document, figure) => self.open_model(document, *figure),
                }
            }
        }
    }

    /// Two pages can show a model. It stays on either, and from any other goes by its joints.
    fn open_model(&mut self, document: Document, figure: Result<Playing, String>) {
        let has_joints = figure.as_ref().is_ok_and(Playing::has_joints);
        let plays =
            self.page == PageName::Skeleton || (has_joints && self.page != PageName::Keyframes);
        match figure {
            Ok(figure) => self.pages.skeleton.open(figure),
            Err(text) if plays => return self.receive(Outcome::Failed(text)),
            Err(_) => {}
        }
        if !plays {
            return self.ask_to_edit(document);
        }
        if !self.has_unsaved_edits() {
            self.pages.keyframes.open(document);
        }
        self.page = PageName::Skeleton;
    }

    fn ask_to_edit(&mut self, document: Document) {
        if self.has_unsaved_edits() {
            self.loss = Some(Loss::Replace(document, self.notice.take()));
        } else {
            self.edit(document);
        }
    }

    fn edit(&mut self, document: Document) {
        self.pages.keyframes.open(document);
        self.page = PageName::Keyframes;
    }

    /// It floats at the foot of `page`, so that no control moves when it comes or goes.
    pub(super) fn show_notice(&mut self, context: &Context, page: Rect) {
        let Some(notice) = &self.notice else { return };
        let area = Area::new(Id::unique("notice")).pivot(Align2::LEFT_BOTTOM).fade_in(false);
        let shown = area.fixed_pos(page.left_bottom() - vec2(0.0, 8.0)).show(context, |ui| {
            let palette = Palette::of(ui);
            let colour = if notice.is_error { palette.red } else { palette.blue };
            let frame = Frame::popup(ui.style()).fill(palette.tint(colour, 0.22));
            let shown = frame.inner_margin(Margin::symmetric(14, 6)).show(ui, |ui| {
                ui.set_width((page.width() - 30.0).max(0.0));
                let sides = Sides::new().shrink_left().wrap();
                sides.show(ui, |ui| ui.label(&notice.text), |ui| ui.button("Dismiss").clicked()).1
            });
            shown.inner
        });
        if shown.inner {
            self.notice = None;
        }
    }

    pub(super) fn exchange_files(&mut self, context: &Context) {
        let is_asking = self.is_asking();
        let command = |key| !is_asking && shortcut::command(context, Modifiers::NONE, key);
        let request = self.pages.get(self.page).take_request();
        if request == Some(Request::Open) || command(Key::O) {
            self.files.ask_to_open(context);
        }
        if request == Some(Request::Save) || (self.page == PageName::Keyframes && command(Key::S)) {
            let document = self.pages.keyframes.document();
            self.files.save(document.file_name(), document.curve().to_json());
        }
        if let Some(file) = context.input(|input| input.raw.dropped_files.first().cloned()) {
            self.files.take_dropped(context, file);
        }
        if let Some(outcome) = self.files.show(context) {
            self.receive(outcome);
            context.request_repaint();
        }
        let closing = context.input(|input| input.viewport().close_requested());
        if closing && self.has_unsaved_edits() && !self.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.loss = Some(Loss::Close);
        }
        self.ask_before_loss(context);
        show_drop_target(context);
    }

    fn ask_before_loss(&mut self, context: &Context) {
        let Some(loss) = self.loss.take() else { return };
        self.page = PageName::Keyframes;
        let modal = Modal::new(Id::unique("unsaved")).show(context, |ui| {
            ui.set_width(320.0);
            ui.heading("Discard your edits?");
            ui.label("The curve editor has edits that are not saved.");
            ui.add_space(6.0);
            let answers = |ui: &mut Ui| ["Keep editing", "Discard"].map(|a| ui.button(a).clicked());
            ui.horizontal(answers).inner
        });
        match (modal.inner, loss) {
            ([_, true], Loss::Replace(document, notice)) => {
                self.edit(document);
                self.notice = notice;
            }
            ([_, true], Loss::Close) => {
                self.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            ([keep, _], loss) => self.loss = (!keep && !modal.should_close()).then_some(loss),
        }
    }
}

fn show_drop_target(context: &Context) {
    if context.input(|input| input.raw.hovered_files.is_empty()) {
        return;
    }
    let painter = context.layer_painter(LayerId::new(Order::Foreground, Id::unique("drop")));
    let (rect, font) = (context.content_rect(), FontId::proportional(22.0));
    painter.rect_filled(rect, 0, egui::Color32::from_black_alpha(200));
    let text = "Drop a capture, a glTF file or a track file";
    painter.text(rect.center(), Align2::CENTER_CENTER, text, font, egui::Color32::WHITE);
}
