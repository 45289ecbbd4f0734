//! `midstep demo`.

use std::hint::black_box;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use midstep::{Pose3, simd_level};
use midstep_scenes::{CrowdMeasurement, CrowdScene, Cube, DropScene, FrameTimes};
use serde::Serialize;

use crate::number::{counted, fixed};
use crate::{input, output};

/// Drop three cubes in three drawing modes, then draw a crowd of bodies with SIMD
///
/// Both scenes run with no window, as fast as they can. The first shows when each mode draws a
/// landing and how far it overshoots. The second checks and times the batch path.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  midstep demo
  midstep demo --capture presentmon.csv --bodies 1000000")]
pub struct Arguments {
    /// Use a capture's frame times, looped if short, in place of the built-in uneven ones
    #[arg(long, value_name = "FILE")]
    capture: Option<PathBuf>,
    /// The size of the crowd, up to 5000000
    #[arg(long, value_name = "N", default_value_t = 100_000, allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=CrowdScene::MAX_BODIES as u64))]
    bodies: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Results {
    simd: &'static str,
    drop: [Landing; 3],
    crowd: Crowd,
}

#[derive(Serialize)]
struct Landing {
    mode: String,
    physics_contact_s: f64,
    drawn_contact_s: f64,
    deepest_m: f32,
}

#[derive(Serialize)]
struct Crowd {
    bodies: usize,
    frames: usize,
    ns_per_body: f64,
    scalar_ns_per_body: f64,
    max_rotation_error_rad: f64,
    max_position_error_m: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (times, source) = match &arguments.capture {
        Some(path) => captured_times(path)?,
        None => (FrameTimes::uneven(), "built in, 8 to 24 ms with 40 ms hitches".to_owned()),
    };
    if cfg!(debug_assertions) {
        output::message("note", "this is a debug build, so it is slow and its timings mean little");
    }
    // Measuring needs three more poses a body. Asking now spares filling a crowd that cannot be used.
    let room = black_box(Vec::<[Pose3; 3]>::with_capacity(arguments.bodies));
    let crowd = CrowdScene::new(arguments.bodies)?;
    drop(room);
    let results = Results {
        simd: simd_level(),
        drop: DropScene::run(&times).map(Landing::from),
        crowd: crowd.measure(&times).into(),
    };
    if arguments.json {
        return output::json(results);
    }
    output::print(|out| {
        output::paragraph(out, &format!("Frame times: {source}."))?;
        show_drop(out, &results.drop)?;
        show_crowd(out, &results.crowd)
    })
}

fn captured_times(path: &Path) -> Result<(FrameTimes, String)> {
    let capture = input::capture(path, &Default::default())?.into_capture();
    let times = capture.frames().iter().map(|frame| frame.frame_time_ms / 1e3);
    let times = FrameTimes::new(times.map(Duration::from_secs_f64).collect());
    let stats = capture.stats();
    let (frames, mean) = (counted(stats.frames, "frame", "frames"), stats.mean_ms);
    let source = format!("{}, {frames} of {mean:.2} ms on average", input::title(path));
    Ok((times.with_context(|| input::name(path))?, source))
}

fn show_drop(out: &mut dyn Write, landings: &[Landing]) -> Result<()> {
    writeln!(out, "\nThree rapier cubes fall 5 m to a floor, at 50 Hz and 0.1 speed:\n")?;
    let rows = landings.iter().map(|landing| {
        let late_ms = 1e3 * (landing.drawn_contact_s - landing.physics_contact_s);
        vec![
            landing.mode.clone(),
            format!("{:.3} s", landing.physics_contact_s),
            format!("{:.3} s", landing.drawn_contact_s),
            format!("{:.0} ms {}", late_ms.abs(), if late_ms < 0.0 { "early" } else { "late " }),
            format!("{:.1} cm", 100.0 * landing.deepest_m),
        ]
    });
    output::table(
        out,
        &["mode", "physics lands", "drawn landing", "difference", "deepest"],
        1,
        rows,
    )?;
    writeln!(out)?;
    Ok(output::paragraph(
        out,
        "The physics is the same for all three. None draws the last tick, so it moves in steps. \
         Interpolate is smooth and up to a tick (here 200 ms) late. Extrapolate is smooth and \
         guesses ahead, so it lands first and is the only one drawn below the floor.",
    )?)
}

fn show_crowd(out: &mut dyn Write, crowd: &Crowd) -> Result<()> {
    let bodies = counted(crowd.bodies, "tumbling body", "tumbling bodies");
    writeln!(out, "\nA crowd of {bodies} is drawn for {} frames:\n", crowd.frames)?;
    let timings = [
        (format!("midstep Bodies ({})", simd_level()), crowd.ns_per_body),
        ("plain scalar slerp loop".to_owned(), crowd.scalar_ns_per_body),
    ];
    let rows = timings.iter().map(|(name, ns)| {
        let speed = format!("{:.1}x", crowd.scalar_ns_per_body / ns);
        vec![name.clone(), fixed(*ns, 2), fixed(ns * crowd.bodies as f64 / 1e6, 3), speed]
    });
    output::table(out, &["drawn by", "ns a body", "ms a frame", "speed"], 1, rows)?;
    writeln!(out)?;
    let (turn, shift) = (crowd.max_rotation_error_rad, crowd.max_position_error_m);
    let check =
        format!("Every pose was within {turn:.1e} rad and {shift:.1e} m of an f64 reference.");
    Ok(output::paragraph(out, &check)?)
}

impl From<Cube> for Landing {
    fn from(cube: Cube) -> Self {
        let seconds = |time: Option<Duration>| time.map_or(f64::NAN, |time| time.as_secs_f64());
        Self {
            mode: cube.mode.to_string(),
            physics_contact_s: seconds(cube.physics_contact),
            drawn_contact_s: seconds(cube.drawn_contact),
            deepest_m: cube.deepest,
        }
    }
}

impl From<CrowdMeasurement> for Crowd {
    fn from(measured: CrowdMeasurement) -> Self {
        Self {
            bodies: measured.bodies,
            frames: measured.frames,
            ns_per_body: measured.ns_per_body,
            scalar_ns_per_body: measured.scalar_ns_per_body,
            max_rotation_error_rad: measured.max_rotation_error_rad,
            max_position_error_m: measured.max_position_error_m,
        }
    }
}
