//! Dots, handles and captions. Those that carry meaning have a name for assistive technology.

use egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::Palette;

pub const HANDLE_RADIUS: f32 = 6.0;
/// More than any margin that a page takes off, so that no rectangle turns inside out.
const LEAST_CANVAS: Vec2 = vec2(120.0, 44.0);

/// Takes the rest of a card to draw in.
pub fn canvas(ui: &mut Ui, name: &str, sense: Sense) -> (Response, Painter) {
    let size = ui.available_size().max(LEAST_CANVAS);
    let (rect, response) = ui.allocate_exact_size(size, sense);
    (named(response, name), ui.painter().with_clip_rect(rect.expand(8.0)))
}

pub fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, name));
    response
}

/// Names whatever is drawn at `centre`.
pub fn name(ui: &Ui, name: &str, centre: Pos2) {
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0));
    named(ui.interact(rect, ui.scope_id().with(name), Sense::hover()), name);
}

/// A disc with a soft halo.
pub fn ball(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    painter.circle_filled(centre, radius * 1.3, colour.gamma_multiply(0.16));
    painter.circle_filled(centre, radius, colour);
}

/// A point to drag. `id` keeps a drag going while the name changes.
pub fn handle(ui: &Ui, id: (&str, usize), name: &str, centre: Pos2, colour: Color32) -> Response {
    sized_handle(ui, id, name, centre, colour, HANDLE_RADIUS)
}

pub fn sized_handle(
    ui: &Ui,
    id: (&str, usize),
    name: &str,
    centre: Pos2,
    colour: Color32,
    radius: f32,
) -> Response {
    let rect = Rect::from_center_size(centre, Vec2::splat(radius * 3.6));
    let response = named(ui.interact(rect, ui.scope_id().with(id), Sense::click_and_drag()), name);
    let radius = if response.hovered() || response.dragged() { radius + 2.0 } else { radius };
    ui.painter().circle(
        centre,
        radius,
        Palette::of(ui).card,
        Stroke::new((radius / 3.0).min(2.5), colour),
    );
    response.on_hover_cursor(CursorIcon::Grab)
}

/// Where a handle is being dragged to.
pub fn dragged_to(handle: &Response) -> Option<Pos2> {
    handle.interact_pointer_pos().filter(|_| handle.dragged_by(egui::PointerButton::Primary))
}

pub fn caption(painter: &Painter, at: Pos2, anchor: Align2, text: &str, colour: Color32) -> Rect {
    painter.text(at, anchor, text, FontId::proportional(13.0), colour)
}

/// A line of small print.
pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(13.0).weak());
}

/// A row of coloured dots, each with what it stands for.
pub fn legend(ui: &mut Ui, entries: &[(Color32, &str)]) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal_wrapped(|ui| {
            for &(colour, text) in entries {
                let font = FontId::proportional(13.0);
                let text = ui.painter().layout_no_wrap(text.to_owned(), font, colour);
                let (_, rect) = ui.allocate_space(text.size() + vec2(20.0, 0.0));
                ui.painter().circle_filled(rect.left_center() + vec2(4.0, 0.0), 4.0, colour);
                ui.painter().galley(rect.min + vec2(13.0, 0.0), text, colour);
            }
        });
    });
}
