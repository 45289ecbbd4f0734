//! A figure's bones, seen from a camera that circles it.

use std::f64::consts::TAU;

use egui::{Color32, CursorIcon, Pos2, Sense, Shape, Stroke, Ui, vec2};
use midstep::{SkeletonClip, lerp};

use super::figure::Figure;
use super::motion::Matrix;
use crate::look::{Palette, mark};

/// How far the camera looks down, in radians.
const PITCH: f64 = 0.2;
/// Only so many joints are named for assistive technology.
const MOST_NAMED: usize = 64;

type Place = [f64; 3];

pub struct Camera {
    /// The corners of a box round all that the figure has been seen to do.
    bounds: Option<[Place; 2]>,
    yaw: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { bounds: None, yaw: 1.05 }
    }
}

fn column(matrix: &Matrix, index: usize) -> Place {
    matrix.map(|row| row[index].into())
}

fn is_finite(place: &Place) -> bool {
    place.iter().all(|number| number.is_finite())
}

impl Camera {
    /// Draws back until the whole of a clip is in view.
    pub fn take_in(&mut self, figure: &Figure, clip: &SkeletonClip) -> Result<(), midstep::Error> {
        let skeleton = &figure.skeleton;
        let (mut poses, mut weights) = (skeleton.rest_poses(), skeleton.rest_weights());
        let mut world = vec![Matrix::default(); poses.len()];
        for step in 0..=24 {
            let time = clip.duration().as_secs_f64() * f64::from(step) / 24.0;
            clip.sample(time, &mut poses, &mut weights)?;
            skeleton.world_matrices(&poses, &mut world)?;
            for at in figure.drawn.iter().map(|&node| column(&world[node], 3)).filter(is_finite) {
                let [low, high] = self.bounds.get_or_insert([at; 2]);
                *low = [0, 1, 2].map(|axis| low[axis].min(at[axis]));
                *high = [0, 1, 2].map(|axis| high[axis].max(at[axis]));
            }
        }
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, figure: &Figure, world: &[Matrix], colour: Color32) {
        let palette = Palette::of(ui);
        let (canvas, painter) = mark::canvas(ui, "Skeleton stage", Sense::drag());
        self.yaw -= f64::from(canvas.drag_delta().x) / 120.0;
        let rect = canvas.on_hover_cursor(CursorIcon::ResizeHorizontal).rect;
        let [low, high] = self.bounds.unwrap_or_default();
        let (centre, half) = (lerp(low, high, 0.5), [0, 1, 2].map(|i| (high[i] - low[i]) / 2.0));
        // A node that only turns has no extent, and is given that of its axes.
        let size = Some(half[0].hypot(half[2]).max(half[1])).filter(|size| *size > 0.0);
        let margin = size.map_or(1.0, |size| size * if figure.has_joints { 0.1 } else { 0.3 });
        let radius = half[0].hypot(half[2]) + margin;
        let height = half[1] + margin + radius * PITCH;
        let scale = (f64::from(rect.width()) / radius).min(f64::from(rect.height()) / height) / 2.0;
        // A place on the screen, and how near it is, from -1 to 1.
        let project = |at: Place| -> (Pos2, f64) {
            let ([x, y, z], (sin, cos)) =
                ([0, 1, 2].map(|i| at[i] - centre[i]), self.yaw.sin_cos());
            let (right, near) = (x * cos + z * sin, z * cos - x * sin);
            let down = near * PITCH.sin() - y * PITCH.cos();
            let [right, down] = [right, down].map(|v| (v * scale).clamp(-1e5, 1e5) as f32);
            (rect.center() + vec2(right, down), near / radius)
        };

        let floor = (0..48).map(|step| (f64::from(step) / 48.0 * TAU).sin_cos());
        let floor = floor.map(|(x, z)| [centre[0] + x * radius, low[1], centre[2] + z * radius]);
        let floor = floor.map(|at| project(at).0).collect();
        painter.add(Shape::convex_polygon(floor, palette.tint(palette.muted, 0.1), Stroke::NONE));

        let placed = figure.drawn.iter().map(|&node| (node, column(&world[node], 3)));
        let mut placed: Vec<_> = placed.filter(|(_, at)| is_finite(at)).collect();
        placed.sort_by(|a, b| project(a.1).1.total_cmp(&project(b.1).1));
        let width = (rect.size().min_elem() / 70.0).clamp(3.0, 7.0);
        for &(node, at) in &placed {
            let parent = figure.drawn_parent(node).map(|parent| column(&world[parent], 3));
            let Some(parent) = parent.filter(is_finite) else { continue };
            let shadow = [parent, at].map(|[x, _, z]| project([x, low[1], z]).0);
            painter.line_segment(shadow, (width, palette.tint(palette.muted, 0.22)));
        }
        for &(node, at) in &placed {
            let (tip, near) = project(at);
            let parent = figure.drawn_parent(node).map(|parent| column(&world[parent], 3));
            if let Some(parent) = parent.filter(is_finite) {
                let lit = palette.tint(colour, (0.8 + near as f32).clamp(0.45, 1.0));
                painter.line_segment([project(parent).0, tip], (width, lit));
            }
            let axes = [palette.red, palette.green, palette.blue].into_iter().enumerate();
            for (axis, colour) in axes.filter(|_| !figure.has_joints) {
                let along = column(&world[node], axis);
                let length = along[0].hypot(along[1]).hypot(along[2]);
                let end = [0, 1, 2].map(|i| at[i] + along[i] / length * margin * 0.8);
                if is_finite(&end) {
                    painter.line_segment([tip, project(end).0], (2.0, colour));
                }
            }
        }
        for &(node, at) in &placed {
            let name = figure.skeleton.nodes()[node].name().filter(|_| node < MOST_NAMED);
            let radius = width * if name == Some("Head") { 3.5 } else { 0.7 };
            painter.circle(project(at).0, radius, palette.card, (1.5, palette.text));
            if let Some(name) = name {
                ui.push_id(node, |ui| mark::name(ui, name, project(at).0));
            }
        }
    }
}
