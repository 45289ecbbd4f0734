//! The part of a track that the editor shows.

use egui::{Rect, Response, Ui};
use midstep::lerp;

use super::curve::Curve;
use crate::look::{Plane, Point};

/// No view reaches further than this, so that its arithmetic stays finite.
const FURTHEST: f64 = 1e15;

#[derive(Clone, Copy)]
pub struct View {
    min: Point,
    max: Point,
}

/// For how many seconds the preview plays: it goes on past the last key, to show what follows.
pub fn played(curve: &dyn Curve) -> f64 {
    let [start, end] = curve.range();
    match curve.outside()[1] {
        _ if start == end => 1.0,
        midstep::Outside::Clamp => (end - start) * 1.1,
        midstep::Outside::Loop => end - start,
        _ => (end - start) * 2.0,
    }
}

/// The least and the greatest of `components`, over what the preview plays.
pub fn value_range(curve: &dyn Curve, components: std::ops::Range<usize>) -> [f64; 2] {
    let (start, length) = (curve.range()[0], played(curve));
    let mut range = [f64::INFINITY, f64::NEG_INFINITY];
    for step in 0..=200 {
        for &value in &curve.sample(start + length * f64::from(step) / 200.0)[components.clone()] {
            range = [range[0].min(value), range[1].max(value)];
        }
    }
    let [low, high] = range.map(|value| value.clamp(-FURTHEST, FURTHEST));
    let is_level = high - low <= 1e-6 * high.abs().max(1.0);
    if is_level { [low - 0.5, high + 0.5] } else { [low, high] }
}

impl View {
    pub fn fitting(curve: &dyn Curve) -> Self {
        let (start, [low, high]) = (curve.range()[0], value_range(curve, 0..curve.components()));
        let (min, max) = ([start, low], [start + played(curve), high]);
        Self::bounded(lerp(min, max, -0.12), lerp(min, max, 1.12))
    }

    fn bounded(min: Point, max: Point) -> Self {
        let min = min.map(|at| at.clamp(-FURTHEST, FURTHEST));
        let least = |axis: usize| min[axis] + min[axis].abs().max(1e3) * 1e-9;
        Self { min, max: [0, 1].map(|axis| max[axis].min(FURTHEST).max(least(axis))) }
    }

    pub fn plane(&self, rect: Rect) -> Plane {
        Plane::with_margins(rect, self.min, self.max)
    }

    /// Pans with a drag, and zooms about the pointer with the wheel or a pinch.
    pub fn steer(&mut self, ui: &Ui, canvas: &Response) {
        let plane = self.plane(canvas.rect);
        let mut shown = plane.rect.translate(-canvas.drag_delta());
        if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| canvas.contains_pointer()) {
            // The wheel is taken, so that the page does not scroll too.
            let (wheel, pinch) = ui.input_mut(|input| {
                (std::mem::take(&mut input.smooth_scroll_delta), input.zoom_delta_2d())
            });
            // Shift turns the wheel sideways, which zooms time alone.
            let zoom = [wheel.x + wheel.y, wheel.y].map(|points| (points / 300.0).exp());
            let zoom = pinch * egui::Vec2::from(zoom);
            if zoom != egui::Vec2::ONE {
                let [min, max] = [shown.min, shown.max].map(|at| pointer + (at - pointer) / zoom);
                shown = Rect::from_min_max(min, max);
            }
        }
        if shown != plane.rect {
            *self = Self::bounded(plane.point(shown.left_bottom()), plane.point(shown.right_top()));
        }
    }
}
