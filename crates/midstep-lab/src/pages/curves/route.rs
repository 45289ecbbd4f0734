//! Waypoints to add, drag and delete, and the two riders on their spline.

use egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, Vec2};
use midstep::{CatmullRomKind, Error};

use super::motion::{Pixel, Route};
use crate::look::{Palette, Plane, Point, mark};

const WAYPOINTS: [Point; 7] =
    [[0.1, 0.1], [0.12, 0.86], [0.3, 0.94], [0.42, 0.82], [0.52, 0.62], [0.88, 0.8], [0.84, 0.16]];
const KINDS: [CatmullRomKind; 3] =
    [CatmullRomKind::Uniform, CatmullRomKind::Centripetal, CatmullRomKind::Chordal];
const MOST_WAYPOINTS: usize = 64;
const LAP_SECONDS: f64 = 7.0;

/// What a route is made from.
type Recipe = (Vec<Pixel>, CatmullRomKind, bool);

pub struct RouteEditor {
    waypoints: Vec<Point>,
    kind: CatmullRomKind,
    closed: bool,
    built: Option<(Recipe, Result<Route, Error>)>,
}

impl Default for RouteEditor {
    fn default() -> Self {
        Self { waypoints: WAYPOINTS.into(), kind: KINDS[1], closed: true, built: None }
    }
}

impl RouteEditor {
    pub fn options(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for kind in KINDS {
                ui.selectable_value(&mut self.kind, kind, format!("{kind:?}"));
            }
        });
        mark::hint(ui, "Uniform can tie a knot between close waypoints. Centripetal does not.");
        ui.checkbox(&mut self.closed, "Closed loop");
    }

    pub fn show(&mut self, ui: &mut Ui, seconds: f64) {
        let palette = Palette::of(ui);
        mark::legend(ui, &[(palette.red, "constant parameter"), (palette.green, "constant speed")]);
        mark::hint(ui, "Click to add, drag to move, double-click to delete.");
        let (canvas, painter) = mark::canvas(ui, "Path board", Sense::click());
        let plane = super::board(&painter, canvas.rect, palette);
        let pixels = self.waypoints.iter().map(|&point| plane.screen(point).into()).collect();
        let recipe: Recipe = (pixels, self.kind, self.closed);
        self.built.take_if(|(built, _)| *built != recipe);
        let (_, route) = self.built.get_or_insert_with(|| {
            let route = Route::new(&recipe.0, recipe.1, recipe.2);
            (recipe, route)
        });
        let lap = (seconds / LAP_SECONDS).fract() as f32;
        match route {
            Ok(route) => draw(ui, canvas.rect, route, lap),
            Err(_) => {
                let (centre, text) = (canvas.rect.center(), "A path needs two separate waypoints.");
                mark::caption(&painter, centre, Align2::CENTER_CENTER, text, palette.muted);
            }
        }
        self.edit(ui, plane);
        if let Some(at) = canvas.interact_pointer_pos().filter(|_| canvas.clicked()) {
            self.add(plane, plane.rect.clamp(at));
        }
    }

    fn edit(&mut self, ui: &Ui, plane: Plane) {
        let mut deleted = None;
        for (index, point) in self.waypoints.iter_mut().enumerate() {
            let (name, at) = (format!("Waypoint {}", index + 1), plane.screen(*point));
            let handle = mark::handle(ui, ("waypoint", index), &name, at, Palette::of(ui).text);
            if let Some(to) = mark::dragged_to(&handle) {
                *point = plane.point(plane.rect.clamp(to));
            }
            if handle.double_clicked() || handle.secondary_clicked() {
                deleted = Some(index);
            }
        }
        if let Some(index) = deleted.filter(|_| self.waypoints.len() > 2) {
            self.waypoints.remove(index);
        }
    }

    /// Puts a waypoint where it makes the least detour.
    fn add(&mut self, plane: Plane, at: Pos2) {
        let count = self.waypoints.len();
        let waypoint = |index: usize| plane.screen(self.waypoints[index % count]);
        let detour = |index: usize| {
            let (before, after) = (waypoint(index + count - 1), waypoint(index));
            match index {
                0 if !self.closed => at.distance(after),
                _ if index == count && !self.closed => at.distance(before),
                _ => before.distance(at) + at.distance(after) - before.distance(after),
            }
        };
        let best = (0..=count).rev().min_by(|&a, &b| detour(a).total_cmp(&detour(b)));
        if let Some(index) = best.filter(|_| count < MOST_WAYPOINTS) {
            self.waypoints.insert(index, plane.point(at));
        }
    }
}

fn draw(ui: &Ui, board: Rect, route: &Route, lap: f32) {
    let (palette, painter) = (Palette::of(ui), &ui.painter().with_clip_rect(board));
    let steps = (route.path.length() / 4.0).clamp(2.0, 1500.0) as u16;
    let line = (0..=steps).map(|step| route.riders(f32::from(step) / f32::from(steps))[1].into());
    painter.line(line.collect(), Stroke::new(3.0, palette.tint(palette.blue, 0.5)));
    // Footprints at equal times: their spacing is the speed.
    for (rider, (name, colour)) in
        [("parameter", palette.red), ("speed", palette.green)].into_iter().enumerate()
    {
        let at = |ago: u8| {
            Pos2::from(route.riders((lap - f32::from(ago) * 0.012).rem_euclid(1.0))[rider])
        };
        let stamp = |centre, radius: f32, colour| match rider {
            0 => painter.rect_filled(
                Rect::from_center_size(centre, Vec2::splat(radius * 1.8)),
                2,
                colour,
            ),
            _ => painter.circle_filled(centre, radius, colour),
        };
        for ago in 1..10 {
            stamp(at(ago), 4.0, colour.gamma_multiply(1.0 - f32::from(ago) / 11.0));
        }
        stamp(at(0), 10.0, colour);
        mark::name(ui, &format!("Rider at constant {name}"), at(0));
    }
}
