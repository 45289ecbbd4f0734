//! The editor's graph, with its keys and tangent handles.

use egui::{Align2, Color32, Painter, Sense, Stroke, Ui};
use midstep::{Span, Tangent, lerp};

use super::Selection;
use super::curve::{Curve, Edit, PlainKey};
use super::view::View;
use crate::look::{Palette, Plane, Point, mark};

/// With more keys than this in view, they are too close to pick.
const MOST_KEYS: usize = 120;
/// A dragged handle reaches at least so far, since at 0 it would have no direction.
const LEAST_WEIGHT: f64 = 0.02;

pub fn colour(palette: Palette, component: usize) -> Color32 {
    [palette.blue, palette.violet, palette.red, palette.amber][component % 4]
}

pub fn show(
    ui: &mut Ui,
    curve: &dyn Curve,
    view: &mut View,
    selection: &mut Selection,
    time: f64,
) -> Option<Edit> {
    let palette = Palette::of(ui);
    if let names @ [_, _, ..] = curve.component_names() {
        ui.horizontal_wrapped(|ui| {
            ui.weak("Edit");
            for (component, &name) in names.iter().enumerate() {
                let name = egui::RichText::new(name).color(colour(palette, component));
                ui.selectable_value(&mut selection.component, component, name);
            }
        });
    }
    let (canvas, painter) = mark::canvas(ui, "Curve graph", Sense::click_and_drag());
    view.steer(ui, &canvas);
    let plane = view.plane(canvas.rect);
    let painter = plane.grid(&painter, palette, [" s", ""]);
    lines(&painter, plane, curve, selection.component, palette);
    let now = plane.screen([time, curve.sample(time)[selection.component]]);
    painter.vline(now.x, plane.rect.y_range(), Stroke::new(1.0, palette.green));
    painter.circle_filled(now, 5.0, palette.green);

    let mut edit = None;
    if canvas.clicked() {
        selection.key = None;
    }
    if let Some(at) = canvas.interact_pointer_pos().filter(|_| canvas.double_clicked()) {
        edit = Some(Edit::Insert(plane.point(at)[0]));
    }
    let in_view = curve.keys_before(plane.min[0])..curve.keys_before(plane.max[0]);
    if in_view.len() > MOST_KEYS {
        let (at, text) =
            (plane.rect.center_top(), format!("Zoom in to edit these {} keys", in_view.len()));
        mark::caption(&painter, at, Align2::CENTER_TOP, &text, palette.text);
        return edit;
    }
    ui.shrink_clip_rect(plane.rect.expand(10.0));
    if let Some(index) = selection.key.filter(|_| curve.has_handles()) {
        for side in 0..2 {
            edit = edit.or(tangent(ui, plane, curve, index, side, selection.component));
        }
    }
    // Crowded keys shrink, so that the curve shows between them.
    let radius = (plane.rect.width() / in_view.len() as f32 / 4.0).clamp(2.5, mark::HANDLE_RADIUS);
    for index in in_view {
        edit = edit.or(key(ui, plane, curve, index, radius, selection));
    }
    edit
}

fn lines(painter: &Painter, plane: Plane, curve: &dyn Curve, chosen: usize, palette: Palette) {
    let steps = plane.rect.width().max(2.0) as u32;
    let times =
        (0..=steps).map(|i| lerp(plane.min[0], plane.max[0], f64::from(i) / f64::from(steps)));
    let samples: Vec<_> = times.map(|time| (time, curve.sample(time))).collect();
    for component in (0..curve.components()).filter(|&other| other != chosen).chain([chosen]) {
        let (width, strength) = if component == chosen { (2.5, 1.0) } else { (1.5, 0.5) };
        let stroke = Stroke::new(width, palette.tint(colour(palette, component), strength));
        plane.line(painter, samples.iter().map(|(time, value)| [*time, value[component]]), stroke);
    }
    // What lies outside the keys is veiled.
    let [start, end] = curve.range().map(|time| plane.screen([time, 0.0]).x);
    for veil in [plane.rect.with_max_x(start), plane.rect.with_min_x(end)] {
        if veil.is_positive() {
            painter.rect_filled(veil, 0, palette.page.gamma_multiply(0.6));
        }
    }
}

fn key(
    ui: &Ui,
    plane: Plane,
    curve: &dyn Curve,
    index: usize,
    radius: f32,
    selection: &mut Selection,
) -> Option<Edit> {
    let (mut key, component) = (curve.key(index)?, selection.component);
    let (at, palette) = (plane.screen([key.time, key.value[component]]), Palette::of(ui));
    let name = format!("Key {}", index + 1);
    let handle =
        mark::sized_handle(ui, ("key", selection.identity(index)), &name, at, palette.text, radius);
    if handle.clicked() || handle.drag_started() {
        selection.key = Some(index);
    }
    if selection.key == Some(index) {
        ui.painter().circle_filled(at, mark::HANDLE_RADIUS, palette.text);
    }
    let [time, value] = plane.point(plane.rect.shrink(1.0).clamp(mark::dragged_to(&handle)?));
    // A dragged key stops at its neighbours. A time that is typed can pass them.
    let limit = |index, none| curve.key(index).map_or(none, |key: PlainKey| key.time);
    let time = time.clamp(limit(index.wrapping_sub(1), f64::MIN), limit(index + 1, f64::MAX));
    (key.time, key.value[component]) = (time, value);
    Some(Edit::Replace(index, key))
}

/// The handle on one side of a key, if the span there is cubic.
fn tangent(
    ui: &Ui,
    plane: Plane,
    curve: &dyn Curve,
    index: usize,
    side: usize,
    component: usize,
) -> Option<Edit> {
    let mut key = curve.key(index)?;
    let neighbour = curve.key((index + 2 * side).checked_sub(1)?)?;
    let (span, palette) = (neighbour.time - key.time, Palette::of(ui));
    if [&neighbour, &key][side].span != Span::Cubic || span == 0.0 {
        return None;
    }
    let origin: Point = [key.time, key.value[component]];
    let reach = key.weights[side] * span;
    let at = plane.screen([origin[0] + reach, origin[1] + reach * key.slopes[side][component]]);
    ui.painter().line_segment([plane.screen(origin), at], Stroke::new(1.5, palette.amber));
    let name = ["Incoming handle", "Outgoing handle"][side];
    let handle = mark::handle(ui, ("tangent", side), name, at, palette.amber);
    let [time, value] = plane.point(plane.rect.clamp(mark::dragged_to(&handle)?));

    let weight = ((time - origin[0]) / span).clamp(LEAST_WEIGHT, 1.0);
    let slope = (value - origin[1]) / (weight * span);
    key.weights[side] = weight;
    // A smooth key stays smooth, unless Alt breaks it.
    let is_smooth = key.slopes[0][component] == key.slopes[1][component];
    let both = is_smooth && !ui.input(|input| input.modifiers.alt);
    for side in if both { 0..2 } else { side..side + 1 } {
        key.tangents[side] = Tangent::Given(());
        key.slopes[side][component] = slope;
    }
    Some(Edit::Replace(index, key))
}
