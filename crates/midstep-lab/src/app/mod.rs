//! The frame round the pages: tabs, time controls and layout.

mod documents;
mod tabs;

use std::fmt;
use std::time::Duration;

use egui::containers::scroll_area::ScrollSource;
use egui::{CentralPanel, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use crate::files::Files;
use crate::input::{self, shortcut};
use crate::look::{self, Palette, card, code};
use crate::pages::{PageName, Pages};
use crate::time::Transport;
use documents::{Loss, Notice};

const SIDE_WIDTH: f32 = 400.0;
/// In a narrower window the side cards go below the scene.
const WIDE: f32 = 1100.0;
/// A lower window scrolls.
const LOWEST_SCENE: f32 = 400.0;
const PAGES: usize = PageName::ALL.len();

/// The whole lab, for any egui host. It starts on the game loop.
pub struct Lab {
    page: PageName,
    pages: Pages,
    transports: [Transport; PAGES],
    code: [String; PAGES],
    files: Files,
    notice: Option<Notice>,
    /// What would lose edits, and waits for an answer.
    loss: Option<Loss>,
    may_close: bool,
    styled: bool,
}

impl Default for Lab {
    fn default() -> Self {
        let abouts = PageName::ALL.map(PageName::about);
        Self {
            page: PageName::GameLoop,
            pages: Pages::default(),
            transports: abouts.map(|about| Transport::new(about.tick_rate, about.speed)),
            code: abouts.map(|about| code::excerpt(about.source)),
            files: Files::default(),
            notice: None,
            loss: None,
            may_close: false,
            styled: false,
        }
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lab").field("page", &self.page).finish_non_exhaustive()
    }
}

impl Lab {
    /// The page that is showing.
    pub fn page(&self) -> PageName {
        self.page
    }

    /// Shows another page. The one that is left stands still and keeps its state.
    pub fn set_page(&mut self, page: PageName) {
        self.page = page;
    }

    /// Runs and draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.styled, true) {
            look::install(ui.ctx());
            input::install(ui.ctx());
            ui.set_style(ui.ctx().global_style());
        }
        shortcut::drop_repeats(ui.ctx());
        // Before anything can change the selection, the page or the file.
        self.pages.keyframes.finish_typing(ui.ctx());
        let keys = !ui.ctx().text_edit_focused() && !self.is_asking();
        let palette = Palette::of(ui);
        let bar = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(14, 8));
        Panel::top("tabs").frame(bar).show(ui, |ui| tabs::show(ui, &mut self.page, keys));

        let (page, transport) =
            (self.pages.get(self.page), &mut self.transports[self.page as usize]);
        Panel::bottom("time").frame(bar).show(ui, |ui| transport.controls(ui, page, keys));
        // egui may lay a frame out twice, and its time passes once.
        if ui.ctx().current_pass_index() == 0 {
            let real = ui.input(|input| input.stable_dt);
            transport.run(page, Duration::try_from_secs_f32(real).unwrap_or_default());
        }
        if !transport.is_paused() {
            ui.ctx().request_repaint();
        }

        let margin = Margin { left: 14, right: 14, top: 10, bottom: 0 };
        CentralPanel::default().frame(bar.fill(palette.page).inner_margin(margin)).show(ui, |ui| {
            let rect = ui.available_rect_before_wrap();
            ScrollArea::vertical()
                .id_salt(self.page.slug())
                .auto_shrink(false)
                // By default a drag scrolls only once a touch has been seen, so not the first time.
                .scroll_source(ScrollSource::ALL)
                .show(ui, |ui| self.body(ui, rect.height()));
            self.show_notice(ui.ctx(), rect);
        });
        self.exchange_files(ui.ctx());
    }

    fn body(&mut self, ui: &mut Ui, height: f32) {
        let (about, page) = (self.page.about(), self.pages.get(self.page));
        let code = &page.code(&self.code[self.page as usize]);
        let top = ui.cursor().top();
        ui.spacing_mut().item_spacing.y = 4.0;
        let explanation = RichText::new(about.explanation).size(15.0).weak();
        // On a phone the scene comes first, so that all of it is in view.
        let is_small = look::is_small(ui.ctx());
        if is_small {
            ui.label(RichText::new(about.headline).size(18.0).strong());
        } else {
            ui.label(RichText::new(about.headline).heading().strong());
            ui.label(explanation.clone());
            ui.add_space(8.0);
        }
        ui.spacing_mut().item_spacing.y = card::GAP;

        let height = (height - (ui.cursor().top() - top) - 14.0).max(LOWEST_SCENE);
        let width = ui.available_width();
        if width >= WIDE && !is_small {
            card::columns(ui, &[width - card::GAP - SIDE_WIDTH, SIDE_WIDTH], |ui, column| {
                if column == 0 {
                    page.scene(ui, height);
                } else {
                    page.side(ui);
                    code::show(ui, code);
                }
            });
        } else {
            page.scene(ui, height);
            if is_small {
                ui.label(explanation);
            }
            card::columns(ui, &[1.0, 1.0], |ui, column| match column {
                0 => page.side(ui),
                _ => code::show(ui, code),
            });
            ui.allocate_space(egui::Vec2::ZERO);
        }
    }
}
