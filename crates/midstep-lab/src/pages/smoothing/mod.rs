//! Followers in games at three frame rates.

mod motion;

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, Color32, Painter, Pos2, RichText, Sense, Stroke, Ui, Vec2, vec2};
use midstep::{CatmullRom, CatmullRomKind, Clock, HalfLife, Path, SpringTuning};

use super::{About, Page};
use crate::input::number;
use crate::look::{Palette, Plane, Point, card, mark};
use motion::{Game, Tuning};

pub const ABOUT: About = About {
    slug: "smoothing",
    tab: "Smoothing",
    key: egui::Key::Num3,
    headline: "The same feel at any frame rate",
    explanation: "Three copies of a game chase one target at 30, 60 and 144 fps. A per-frame factor \
        pulls them apart; a half-life or a spring keeps them together. Lead them with the pointer or a finger.",
    source: include_str!("motion.rs"),
    tick_rate: 60,
    speed: 1.0,
};

const FRAME_RATES: [u32; 3] = [30, 60, 144];
const METHODS: [&str; 3] = ["Per-frame factor", "Half-life", "Spring"];
/// A figure of eight.
const ROUTE: [Point; 6] =
    [[0.1, 0.74], [0.5, 0.95], [0.9, 0.74], [0.1, 0.28], [0.5, 0.07], [0.9, 0.28]];
/// The target's speed, in panels a second.
const SPEED: f64 = 0.75;
/// The radius of the largest follower.
const RING: f32 = 19.0;
const TRAIL: Duration = Duration::from_millis(700);

pub struct Smoothing {
    route: Path<Point>,
    time: Duration,
    target: Point,
    pointer: Option<Point>,
    tuning: Tuning,
    games: [Game; 3],
    /// Where each game's followers were, and when.
    trail: VecDeque<(Duration, [[Point; 3]; 3])>,
}

impl Default for Smoothing {
    fn default() -> Self {
        let build = || -> Result<_, midstep::Error> {
            let route = CatmullRom::closed(&ROUTE, CatmullRomKind::Centripetal)?;
            let (factor, spring) = (0.06, SpringTuning::new(1.2, 0.7)?);
            let half_life = HalfLife::from_frame_factor(factor, 60.0)?;
            Ok(Self::new(Path::from_spline(&route)?, Tuning { factor, half_life, spring }))
        };
        build().expect("the constants are in range")
    }
}

impl Page for Smoothing {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        let time = clock.advance(elapsed, |_| {}).time();
        let elapsed = time.saturating_sub(std::mem::replace(&mut self.time, time));
        if elapsed.is_zero() {
            return;
        }
        let on_route = self.route.point_at(time.as_secs_f64() * SPEED % self.route.length());
        let from = std::mem::replace(&mut self.target, self.pointer.unwrap_or(on_route));
        for game in &mut self.games {
            game.advance(elapsed, [from, self.target], self.tuning);
        }
        if self.trail.back().is_none_or(|(last, _)| time.abs_diff(*last) >= TRAIL / 60) {
            self.trail.push_back((time, self.games.each_ref().map(|game| game.drawn)));
            self.trail.retain(|(then, _)| time.abs_diff(*then) <= TRAIL);
        }
    }

    fn restart(&mut self, _: &Clock) {
        *self = Self::new(self.route.clone(), self.tuning);
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        let height = if card::fit_across(ui, 3) { card::in_view(ui, height) } else { 280.0 };
        self.pointer = None;
        card::columns(ui, &[1.0; 3], |ui, method| {
            card::fixed(ui, METHODS[method], height, |ui| self.panel(ui, method));
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        card::fitted(ui, "Tuning", |ui| {
            let Tuning { factor, half_life, spring } = &mut self.tuning;
            let mut slider = |mut value: f64, range, name: &str, unit: &str| {
                let slider = number::slider(&mut value, range).logarithmic(true).max_decimals(3);
                ui.add(slider.suffix(unit).text(name)).changed().then_some(value)
            };
            *factor = slider(*factor, 0.01..=0.5, "Factor", "").unwrap_or(*factor).max(0.01);
            let seconds = slider(half_life.seconds(), 0.02..=1.0, "Half-life in seconds", "");
            *half_life = seconds.and_then(|new| HalfLife::new(new).ok()).unwrap_or(*half_life);
            let (hz, damping) = (spring.frequency(), spring.damping_ratio());
            let hz = slider(hz, 0.2..=5.0, "Spring frequency", " Hz").unwrap_or(hz);
            let damping = slider(damping, 0.1..=3.0, "Damping ratio", "").unwrap_or(damping);
            *spring = SpringTuning::new(hz, damping).unwrap_or(*spring);
            if let Ok(same) = HalfLife::from_frame_factor(*factor, 60.0) {
                let same = same.seconds();
                mark::hint(ui, format!("At 60 fps, this factor is a half-life of {same:.3} s."));
            }
        });
    }
}

impl Smoothing {
    fn new(route: Path<Point>, tuning: Tuning) -> Self {
        let target = route.point_at(0.0);
        let games = FRAME_RATES.map(|fps| Game::new(fps, target, tuning));
        let (time, trail) = (Duration::ZERO, VecDeque::new());
        Self { route, time, target, pointer: None, tuning, games, trail }
    }

    fn panel(&mut self, ui: &mut Ui, method: usize) {
        let palette = Palette::of(ui);
        let colours = [palette.amber, palette.violet, palette.blue];
        let names = FRAME_RATES.map(|fps| format!("{fps} fps"));
        let (verdict, colour) = match method {
            0 => ("Depends on the frame rate", palette.red),
            _ => ("The same at every frame rate", palette.green),
        };
        ui.label(RichText::new(verdict).size(13.0).color(colour));
        mark::legend(ui, &[0, 1, 2].map(|game| (colours[game], &*names[game])));
        // It takes drags, so that a finger leads the followers and does not scroll the page.
        let (canvas, painter) =
            mark::canvas(ui, &format!("{} panel", METHODS[method]), Sense::drag());
        let board = canvas.rect.with_max_y(canvas.rect.bottom() - 20.0);
        painter.rect_filled(board, 8, palette.tint(palette.page, 0.6));
        // There is room for a spring to overshoot, and one that goes further is drawn at the edge.
        let inside = board.shrink2((board.size() * 0.4).min(Vec2::splat(RING + 2.0)));
        let plane = Plane::new(inside.shrink2(inside.size() * 0.06), [0.0; 2], [1.0; 2]);
        let drawn = |at: Point| inside.clamp(plane.screen(at));
        if let Some(pointer) = canvas.interact_pointer_pos().or(canvas.hover_pos()) {
            self.pointer = Some(plane.point(inside.clamp(pointer)));
        }

        if self.pointer.is_none() {
            for step in 0..90 {
                let at = self.route.point_at(self.route.length() * f64::from(step) / 90.0);
                painter.circle_filled(plane.screen(at), 1.2, palette.tint(palette.muted, 0.4));
            }
        }
        let places = self.games.each_ref().map(|game| game.drawn[method]);
        for (game, colour) in colours.into_iter().enumerate() {
            let trail = self.trail.iter().map(|(_, games)| games[game][method]);
            let trail = trail.chain([places[game]]).map(drawn).collect();
            painter.line(trail, Stroke::new(2.0, colour.gamma_multiply(0.3)));
        }
        for (game, (place, colour)) in places.map(drawn).into_iter().zip(colours).enumerate() {
            let radius = RING - 6.0 * game as f32;
            painter.circle(place, radius, colour.gamma_multiply(0.15), Stroke::new(3.0, colour));
            mark::name(ui, &format!("{} at {}", METHODS[method], names[game]), place);
        }
        cross(&painter, drawn(self.target), palette.text);
        let places = places.map(|place| plane.screen(place));
        let spread = (0..3).map(|game| places[game].distance(places[(game + 1) % 3]));
        let spread = format!("{:.0} px apart", spread.fold(0.0, f32::max));
        let corner = canvas.rect.left_bottom();
        mark::caption(&painter, corner, Align2::LEFT_BOTTOM, &spread, palette.muted);
    }
}

fn cross(painter: &Painter, centre: Pos2, colour: Color32) {
    for arm in [vec2(8.0, 0.0), vec2(0.0, 8.0)] {
        painter.line_segment([centre - arm, centre + arm], Stroke::new(2.0, colour));
    }
}
