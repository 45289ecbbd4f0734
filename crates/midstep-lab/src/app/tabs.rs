//! The bar at the top: the pages and the theme.

use egui::{Align, Button, ComboBox, Key, Layout, RichText, Theme, Ui, vec2};

use crate::input::shortcut;
use crate::look::{Palette, mark};
use crate::pages::PageName;

/// In a narrower window the tabs would wrap, so they become a menu.
const TABS_FIT: f32 = 1060.0;
/// In a narrower window the name gives way to the tabs.
const NAME_FITS: f32 = 1180.0;

pub fn show(ui: &mut Ui, shown: &mut PageName, keys: bool) {
    let pressed = |ui: &Ui, key| keys && shortcut::pressed(ui, key);
    let width = ui.ctx().content_rect().width();
    if let Some(page) = PageName::ALL.into_iter().find(|page| pressed(ui, page.about().key)) {
        *shown = page;
    }
    let tabs = |ui: &mut Ui, shown: &mut PageName| {
        for page in PageName::ALL {
            let tab = ui.add(Button::selectable(*shown == page, page.about().tab));
            if tab.on_hover_text(format!("Key {}", page.about().key.name())).clicked() {
                *shown = page;
            }
        }
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        logo(ui, !(TABS_FIT..NAME_FITS).contains(&width) && width >= 380.0);
        if width >= TABS_FIT {
            tabs(ui, shown);
        } else {
            let menu = ComboBox::from_id_salt("page").width(124.0).height(400.0);
            let menu = menu.selected_text(shown.about().tab).show_ui(ui, |ui| tabs(ui, shown));
            menu.response.accessible_name("Page");
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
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

/// Two ticks, and the step between them.
fn logo(ui: &mut Ui, with_name: bool) {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(34.0, 24.0));
    for x in [-12.0, 12.0] {
        ui.painter().circle_filled(rect.center() + vec2(x, 0.0), 2.5, palette.red);
    }
    mark::ball(ui.painter(), rect.center(), 5.5, palette.green);
    if with_name {
        ui.label(RichText::new("midstep lab").size(17.0).strong());
    }
    ui.add_space(12.0);
}
