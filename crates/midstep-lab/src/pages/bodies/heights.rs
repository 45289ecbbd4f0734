//! The plot of height over time, which closes in on the landing.

use egui::{Sense, Stroke, Ui};
use midstep::{Frame, Mode, lerp, smoothstep};
use midstep_scenes::DropScene;

use crate::look::{Palette, Plane, mark};

/// Frames closer than this, in seconds of game time, are one point of the plot.
const FINEST: f64 = 0.001;
const LONGEST: f64 = 4.0;

#[derive(Default)]
pub struct Heights {
    step: f64,
    now: f64,
    landed: Option<f64>,
    /// Game time, and the height at which each cube's underside was drawn.
    frames: Vec<(f64, [f64; 3])>,
}

impl Heights {
    pub fn frame(&mut self, frame: Frame, scene: &DropScene) {
        self.step = frame.last_tick().dt_f64();
        self.now = scene.time().as_secs_f64();
        let cubes = scene.cubes();
        self.landed = cubes[0].physics_contact.map(|time| time.as_secs_f64());
        let is_new = self.frames.last().is_none_or(|(time, _)| self.now - time >= FINEST);
        if is_new && self.now < LONGEST {
            let heights =
                cubes.map(|cube| f64::from(cube.drawn.position[1] - DropScene::EDGE / 2.0));
            self.frames.push((self.now, heights));
        }
    }

    pub fn show(&self, ui: &mut Ui, modes: [Mode; 3]) {
        let palette = Palette::of(ui);
        let names = modes.map(|mode| format!("{mode:?}"));
        mark::legend(ui, &[0, 1, 2].map(|cube| (palette.mode(modes[cube]), &*names[cube])));
        let (canvas, painter) = mark::canvas(ui, "Height plot", Sense::hover());
        let top = f64::from(DropScene::HEIGHT) + 0.3;
        let mut view = [[0.0, -0.4], [self.now.clamp(1.2, LONGEST), top]];
        if let Some(landed) = self.landed {
            let ticks = |count: f64| (landed + count * self.step).clamp(0.0, LONGEST);
            // The cubes land at 10 m/s.
            let fall = (self.step * 10.0).min(1.0);
            let close = [[ticks(-5.0), -1.8 * fall], [ticks(4.0), 5.0 * fall]];
            view = lerp(view, close, smoothstep((self.now - landed - 0.04) / 0.16));
        }
        let plane = Plane::with_margins(canvas.rect, view[0], view[1]);
        let painter = plane.grid(&painter, palette, [" s", " m"]);
        plane.line(&painter, [[0.0, 0.0], [LONGEST, 0.0]], Stroke::new(1.5, palette.muted));
        for (cube, mode) in modes.into_iter().enumerate() {
            let points = self.frames.iter().map(|(time, heights)| [*time, heights[cube]]);
            plane.line(&painter, points, Stroke::new(2.0, palette.mode(mode)));
        }
    }
}
