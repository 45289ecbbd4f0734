//! Prints what a reader makes of a file: `inspect capture|waypoints|svg|gltf FILE`.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

fn inspect(kind: &str, path: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let input = File::open(path)?;
    match kind {
        "capture" => {
            let file = midstep_import::read_capture(input, None)?;
            let (capture, process) = (file.capture(), file.process().unwrap_or("-"));
            let latency =
                capture.frames().iter().filter_map(|f| Some(f.displayed_ms? - f.cpu_start_ms?));
            println!("{} {process:?} {:.4?}", file.format(), capture.stats());
            println!(
                "{} display times, {:.3} ms in flight",
                capture.display_times(),
                latency.sum::<f64>()
            );
            Ok([file.notes(), file.warnings()].concat())
        }
        "waypoints" => {
            let waypoints = midstep_import::read_waypoints(input)?;
            for point in waypoints.points() {
                println!("{:?}", &point[..waypoints.dimensions()]);
            }
            Ok(waypoints.warnings().to_vec())
        }
        "svg" => {
            let drawing = midstep_import::read_svg(input, None)?;
            let (outline, shapes) = (drawing.path(), drawing.shapes());
            let (length, start) = (outline.length(), outline.point_at(0.0));
            println!("{shapes} shapes, {length:.6} long, from {start:.6?}");
            Ok(drawing.warnings().to_vec())
        }
        "gltf" => {
            let animations = midstep_import::read_gltf(input, path.parent())?;
            for (index, clip) in animations.clips().iter().enumerate() {
                for channel in clip.channels() {
                    let middle = channel.time_range().start().midpoint(*channel.time_range().end());
                    let (target, property) = (channel.target(), channel.property());
                    println!("{index} {target:?} {property} {:?}", channel.sample(middle));
                }
            }
            Ok(animations.warnings().to_vec())
        }
        _ => Err("the kind must be capture, waypoints, svg or gltf".into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [kind, path] => inspect(&kind.to_string_lossy(), Path::new(path)),
        _ => Err("usage: inspect capture|waypoints|svg|gltf FILE".into()),
    };
    match result {
        Ok(remarks) => {
            remarks.iter().for_each(|remark| eprintln!("{remark}"));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
