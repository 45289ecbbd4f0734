//! The cubes and their floor in 3D.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};
use midstep::{Pose3, Rotation};
use midstep_scenes::{Cube, DropScene};

use crate::look::{Palette, mark};

/// The faces that the camera can see, as corners and brightness: right, top and front.
const FACES: [([[f32; 3]; 4], f32); 3] = [
    ([[1.0, -1.0, 1.0], [1.0, -1.0, -1.0], [1.0, 1.0, -1.0], [1.0, 1.0, 1.0]], 0.58),
    ([[-1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, -1.0], [-1.0, 1.0, -1.0]], 1.25),
    ([[-1.0, -1.0, 1.0], [1.0, -1.0, 1.0], [1.0, 1.0, 1.0], [-1.0, 1.0, 1.0]], 0.92),
];
/// How far right and up a metre of depth goes on screen.
const DEPTH: [f32; 2] = [0.36, 0.3];

/// An oblique view, in which equal heights are level on screen and so can be compared.
struct Camera {
    origin: Pos2,
    scale: f32,
}

impl Camera {
    fn new(rect: Rect) -> Self {
        let scale = (rect.width() / 7.1).min((rect.height() - 24.0) / 6.7);
        Self { origin: rect.center() + vec2(0.0, 2.85 * scale - 12.0), scale }
    }

    fn project(&self, [x, y, z]: [f32; 3]) -> Pos2 {
        self.origin + vec2(x - z * DEPTH[0], z * DEPTH[1] - y) * self.scale
    }

    /// The floor hides what is below it.
    fn face(&self, pose: Pose3, corners: [[f32; 3]; 4]) -> Vec<Pos2> {
        let project = |corner: [f32; 3]| {
            let corner = corner.map(|side| side * DropScene::EDGE / 2.0);
            let [x, y, z] = pose.compose(Pose3::new(corner, Rotation::IDENTITY)).position;
            self.project([x, y.max(0.0), z])
        };
        corners.map(project).into()
    }

    fn floor_patch(&self, x: f32, [across, deep]: [f32; 2]) -> Vec<Pos2> {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        corners.map(|[u, v]| self.project([x + u * across, 0.0, v * deep])).into()
    }
}

pub fn show(ui: &mut Ui, cubes: [Cube; 3]) {
    let palette = Palette::of(ui);
    let (canvas, painter) = mark::canvas(ui, "Stage", Sense::hover());
    let camera = Camera::new(canvas.rect);
    floor(&painter, &camera, palette);
    ruler(&painter, &camera, palette);
    mark::name(ui, "Landing height", camera.project([0.0, DropScene::EDGE / 2.0, 0.0]));
    for cube in cubes {
        let ([x, y, _], colour) = (cube.drawn.position, palette.mode(cube.mode));
        let shadow = Color32::from_black_alpha((90.0 / (1.0 + y.max(0.0) * 0.5)) as u8);
        let patch = camera.floor_patch(x, [0.58, 0.58]);
        painter.add(Shape::convex_polygon(patch, shadow, Stroke::NONE));
        for (corners, light) in FACES {
            painter.add(shaded(camera.face(cube.drawn, corners), colour, light));
        }
        let ghost = Stroke::new(1.0, palette.text.gamma_multiply(0.75));
        for (corners, _) in FACES {
            let outline = camera.face(cube.physics, corners);
            for corner in 0..4 {
                painter.line_segment([outline[corner], outline[(corner + 1) % 4]], ghost);
            }
        }
        let (name, foot) = (format!("{:?}", cube.mode), camera.project([x + 0.3, 0.0, 1.5]));
        // On a small stage the names stand further apart than the cubes.
        let push = x * (38.0 - camera.scale).max(0.0);
        mark::caption(&painter, foot + vec2(push, 6.0), Align2::CENTER_TOP, &name, colour);
        mark::name(ui, &format!("{name} cube"), camera.project(cube.drawn.position));
    }
}

/// A face that darkens towards its first two corners.
fn shaded(corners: Vec<Pos2>, colour: Color32, light: f32) -> Shape {
    let lit = |light: f32| match light {
        1.0.. => colour.lerp_to_gamma(Color32::WHITE, light - 1.0),
        _ => Color32::BLACK.lerp_to_gamma(colour, light),
    };
    let mut mesh = Mesh::default();
    for (index, &corner) in corners.iter().enumerate() {
        mesh.colored_vertex(corner, lit(light + if index < 2 { -0.06 } else { 0.06 }));
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(0, 2, 3);
    // A mesh has hard edges, and a line has soft ones.
    let edge =
        |at: usize| Shape::line_segment([corners[at], corners[(at + 1) % 4]], (1.0, lit(light)));
    Shape::Vec([mesh.into()].into_iter().chain((0..4).map(edge)).collect())
}

/// Marks each metre of height, level with the cubes' front faces.
fn ruler(painter: &Painter, camera: &Camera, palette: Palette) {
    for metres in 1..=DropScene::HEIGHT as u8 {
        let ends = [-2.75, 3.0].map(|x| camera.project([x, metres.into(), DropScene::EDGE / 2.0]));
        painter.extend(Shape::dashed_line(&ends, (1.0, palette.line), 4.0, 4.0));
        let (at, text) = (ends[0] - vec2(4.0, 0.0), format!("{metres} m"));
        mark::caption(painter, at, Align2::RIGHT_CENTER, &text, palette.muted);
    }
}

fn floor(painter: &Painter, camera: &Camera, palette: Palette) {
    let (fill, stroke) =
        (palette.tint(palette.muted, 0.2), (1.0, palette.tint(palette.muted, 0.36)));
    painter.add(Shape::convex_polygon(camera.floor_patch(0.0, [3.0, 1.5]), fill, stroke));
    for x in [-2.0, -1.0, 0.0, 1.0, 2.0] {
        painter.line_segment([-1.5, 1.5].map(|z| camera.project([x, 0.0, z])), stroke);
    }
    for z in [-0.5, 0.5] {
        painter.line_segment([-3.0, 3.0].map(|x| camera.project([x, 0.0, z])), stroke);
    }
}
