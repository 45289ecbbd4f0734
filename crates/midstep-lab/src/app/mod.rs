//! The frame round the pages: tabs, time controls and layout.

mod documents;

use std::fmt;
use std::time::Duration;

use egui::{
    Align, Button, CentralPanel, Frame, Key, Layout, Margin, Panel, RichText, ScrollArea, Theme,
    Ui, vec2,
};

use crate::files::Files;
use crate::look::{self, Palette, card, code, mark};
use crate::pages::{PageName, Pages};
use crate::shortcut;
use crate::time::Transport;
use documents::{Loss, Notice};

const SIDE_WIDTH: f32 = 400.0;
/// In a narrower window the side cards go below the scene.
const WIDE: f32 = 1100.0;
/// A lower window scrolls.
const LOWEST_SCENE: f32 = 400.0;
const PAGE_KEYS: [Key; 7] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];

/// The whole lab, for any egui host. It starts on the game loop.
pub struct Lab {
    page: PageName,
    pages: Pages,
    transports: [Transport; 7],
    code: [String; 7],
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
            ui.set_style(ui.ctx().global_style());
        }
        let keys = !ui.ctx().text_edit_focused() && !self.is_asking();
        let palette = Palette::of(ui);
        let bar = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(14, 8));
        Panel::top("tabs").frame(bar).show(ui, |ui| self.tabs(ui, keys));
        self.show_notice(ui);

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
            let bottom = ui.max_rect().bottom();
            let top = ui.cursor().top();
            ScrollArea::vertical()
                .id_salt(self.page.slug())
                .auto_shrink(false)
                .show(ui, |ui| self.body(ui, bottom - top));
        });
        self.exchange_files(ui.ctx(), keys);
    }

    fn tabs(&mut self, ui: &mut Ui, keys: bool) {
        let pressed = |ui: &Ui, key| keys && shortcut::pressed(ui, key);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            logo(ui);
            for (page, key) in PageName::ALL.into_iter().zip(PAGE_KEYS) {
                let tab = ui.add(Button::selectable(self.page == page, page.about().tab));
                if tab.on_hover_text(format!("Key {}", key.name())).clicked() || pressed(ui, key) {
                    self.page = page;
                }
            }
            let size = vec2(ui.available_size_before_wrap().x.max(60.0), 24.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let (name, other) = match ui.ctx().theme() {
                    Theme::Dark => ("Light", Theme::Light),
                    Theme::Light => ("Dark", Theme::Dark),
                };
                let button = ui.button(name).on_hover_text("Change the theme (T)");
                if button.clicked() || pressed(ui, Key::T) {
                    ui.ctx().set_theme(other);
                }
            });
        });
    }

    fn body(&mut self, ui: &mut Ui, height: f32) {
        let (about, page) = (self.page.about(), self.pages.get(self.page));
        let code = &self.code[self.page as usize];
        let top = ui.cursor().top();
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(RichText::new(about.headline).heading().strong());
        ui.label(RichText::new(about.explanation).size(15.0).weak());
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.y = card::GAP;

        let height = (height - (ui.cursor().top() - top) - 14.0).max(LOWEST_SCENE);
        let width = ui.available_width();
        if width >= WIDE {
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
            card::columns(ui, &[1.0, 1.0], |ui, column| match column {
                0 => page.side(ui),
                _ => code::show(ui, code),
            });
            ui.allocate_space(egui::Vec2::ZERO);
        }
    }
}

/// Two ticks, and the step between them.
fn logo(ui: &mut Ui) {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(34.0, 24.0));
    for x in [-12.0, 12.0] {
        ui.painter().circle_filled(rect.center() + vec2(x, 0.0), 2.5, palette.red);
    }
    mark::ball(ui.painter(), rect.center(), 5.5, palette.green);
    // The name gives way before the tabs have to wrap.
    if ui.ctx().content_rect().width() >= 800.0 {
        ui.label(RichText::new("midstep lab").size(17.0).strong());
    }
    ui.add_space(12.0);
}
