//! A rectangle of the screen with coordinates of its own, for plots and for what is dragged in them.

use egui::{Align2, FontId, Painter, Pos2, Rect, Stroke, pos2};
use midstep::remap;

use super::Palette;

pub type Point = [f64; 2];

/// Further off screen than this, a point is drawn no further: the tessellator works in `f32`.
const FAR: f64 = 1e5;

#[derive(Clone, Copy)]
pub struct Plane {
    pub rect: Rect,
    /// The point at the bottom left.
    pub min: Point,
    /// The point at the top right.
    pub max: Point,
}

fn point(position: Pos2) -> Point {
    [position.x.into(), position.y.into()]
}

impl Plane {
    pub fn new(rect: Rect, min: Point, max: Point) -> Self {
        Self { rect, min, max }
    }

    /// A plane inside `rect` that leaves room for the numbers of its [`grid`](Self::grid).
    pub fn with_margins(rect: Rect, min: Point, max: Point) -> Self {
        let rect = rect.with_min_x(rect.left() + 46.0).with_max_y(rect.bottom() - 18.0);
        Self::new(rect, min, max)
    }

    fn corners(&self) -> (Point, Point) {
        (point(self.rect.left_bottom()), point(self.rect.right_top()))
    }

    pub fn screen(&self, at: Point) -> Pos2 {
        let (start, end) = self.corners();
        let [x, y] = remap(at, self.min, self.max, start, end).map(|v| v.clamp(-FAR, FAR) as f32);
        pos2(x, y)
    }

    pub fn point(&self, screen: Pos2) -> Point {
        let (start, end) = self.corners();
        remap(point(screen), start, end, self.min, self.max)
    }

    pub fn line(&self, painter: &Painter, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        painter.line(points.into_iter().map(|at| self.screen(at)).collect(), stroke);
    }

    /// The graph of a function across the plane.
    pub fn graph(&self, painter: &Painter, function: impl Fn(f64) -> f64, stroke: Stroke) {
        let steps = self.rect.width().max(2.0) as u32;
        let across = |step| midstep::lerp(self.min[0], self.max[0], f64::from(step) / steps as f64);
        self.line(painter, (0..=steps).map(across).map(|x| [x, function(x)]), stroke);
    }

    /// Draws lines at round numbers, labelled with `units`, and returns a painter for the inside.
    pub fn grid(&self, painter: &Painter, palette: Palette, units: [&str; 2]) -> Painter {
        let stroke = Stroke::new(1.0, palette.tint(palette.line, 0.7));
        let label = |at, anchor, text: String| {
            painter.text(at, anchor, text, FontId::proportional(11.0), palette.muted);
        };
        for (x, text) in marks(self.min[0], self.max[0], self.rect.width() / 60.0) {
            let x = self.screen([x, 0.0]).x;
            painter.vline(x, self.rect.y_range(), stroke);
            if x < self.rect.right() - 10.0 {
                label(pos2(x, self.rect.bottom() + 4.0), Align2::CENTER_TOP, text + units[0]);
            }
        }
        for (y, text) in marks(self.min[1], self.max[1], self.rect.height() / 24.0) {
            let y = self.screen([0.0, y]).y;
            painter.hline(self.rect.x_range(), y, stroke);
            label(pos2(self.rect.left() - 5.0, y), Align2::RIGHT_CENTER, text + units[1]);
        }
        painter.with_clip_rect(self.rect)
    }
}

/// At most `most` multiples of 1, 2 or 5 times a power of ten, each with its text.
fn marks(low: f64, high: f64, most: f32) -> impl Iterator<Item = (f64, String)> {
    let least = (high - low) / f64::from(most.max(2.0));
    let power = 10_f64.powf(least.log10().floor());
    let step = power * [1.0, 2.0, 5.0].into_iter().find(|n| n * power >= least).unwrap_or(10.0);
    let decimals = (-step.log10().floor()).clamp(0.0, 9.0) as usize;
    (0..200)
        .map(move |index| ((low / step).ceil() + f64::from(index)) * step + 0.0)
        .take_while(move |&at| at <= high)
        .map(move |at| match at.abs() {
            1e6.. => (at, format!("{at:.1e}")),
            _ => (at, format!("{at:.decimals$}")),
        })
}
