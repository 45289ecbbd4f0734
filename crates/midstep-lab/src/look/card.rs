//! The rounded panels into which a page is divided.

use egui::{Align, Frame, Layout, RichText, Sense, Ui, UiBuilder, vec2};

use super::Palette;

pub const GAP: f32 = 10.0;
const PADDING: i8 = 12;
const ROUNDING: u8 = 10;
/// Below this width for each, cards that would stand side by side are stacked.
const NARROWEST: f32 = 330.0;

/// A card of a given height that fills the width.
pub fn fixed(ui: &mut Ui, title: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, ROUNDING, Palette::of(ui).card);
    let inner = UiBuilder::new().id_salt(title).max_rect(rect.shrink(PADDING.into()));
    let mut inner = ui.new_child(inner.layout(Layout::top_down(Align::Min)));
    inner.shrink_clip_rect(rect);
    fill(&mut inner, title, contents);
}

/// A card that is as high as its contents.
pub fn fitted(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(Palette::of(ui).card).corner_radius(ROUNDING);
    frame.inner_margin(PADDING).show(ui, |ui| {
        ui.set_width(ui.available_width());
        fill(ui, title, contents);
    });
}

fn fill(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 6.0;
    if !title.is_empty() {
        ui.label(RichText::new(title).size(15.0).strong());
    }
    contents(ui);
}

/// Whether `count` columns fit side by side.
pub fn fit_across(ui: &Ui, count: usize) -> bool {
    ui.available_width() >= NARROWEST * (count as f32).min(2.0)
}

/// `height`, or less if a card so high could not all be seen below the headline.
pub fn in_view(ui: &Ui, height: f32) -> f32 {
    height.min(ui.clip_rect().height() - 40.0).max(200.0)
}

/// Columns with the given shares of the width, or rows where there is no room for that.
pub fn columns(ui: &mut Ui, shares: &[f32], mut column: impl FnMut(&mut Ui, usize)) {
    if !fit_across(ui, shares.len()) {
        for index in 0..shares.len() {
            ui.push_id(index, |ui| column(ui, index));
        }
        return;
    }
    let mut rect = ui.available_rect_before_wrap();
    let width = rect.width() - GAP * (shares.len() - 1) as f32;
    let mut used = rect.with_max_y(rect.top());
    for (index, share) in shares.iter().enumerate() {
        rect.set_width(width * share / shares.iter().sum::<f32>());
        let mut inner = ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect));
        column(&mut inner, index);
        used.extend_with_y(inner.min_rect().bottom());
        rect.min.x = rect.right() + GAP;
    }
    ui.advance_cursor_after_rect(used);
}
