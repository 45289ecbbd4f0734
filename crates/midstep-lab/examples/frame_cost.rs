//! Times each page with no window: its simulation, its layout and its triangles.

use std::hint::black_box;
use std::time::Instant;

use egui::{Context, Pos2, RawInput, Rect, vec2};
use midstep_lab::{Lab, PageName};

/// Twenty seconds at 60 fps, which takes in a whole drop of the cubes.
const FRAMES: usize = 1200;

fn main() {
    println!("| Page | Median ms | 99th percentile ms |\n|---|---|---|");
    for page in PageName::ALL {
        let (context, mut lab) = (Context::default(), Lab::default());
        lab.set_page(page);
        let frame = |_| {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
            let start = Instant::now();
            let input = RawInput { screen_rect, ..RawInput::default() };
            let mut output = context.run_ui(input, |ui| lab.show(ui));
            output.textures_delta.clear();
            black_box(context.tessellate(output.shapes, output.pixels_per_point));
            start.elapsed().as_secs_f64() * 1e3
        };
        let mut times: Vec<f64> = (0..FRAMES).map(frame).collect();
        times.sort_by(f64::total_cmp);
        let (median, slow) = (times[FRAMES / 2], times[FRAMES * 99 / 100]);
        println!("| `{}` | {median:.2} | {slow:.2} |", page.slug());
    }
}
