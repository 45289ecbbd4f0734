//! `midstep sample`.

mod load;
mod show;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use load::Clip;

use crate::grid::{self, MAX_SAMPLES};
use crate::{input, number, output, plot};

/// The most numbers that one run prints, were every value as long as the longest.
const MAX_NUMBERS: usize = 10 * MAX_SAMPLES;

/// List the keyframe tracks of a file, or bake them to samples
///
/// With neither --at nor --fps it lists the tracks. Times are in seconds, and rotations are
/// quaternions as xyzw.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  midstep sample fox.glb
  midstep sample fox.glb --clip Walk --fps 30 --csv
  midstep sample door.json --at=0,0.5 --plot door.svg")]
pub struct Arguments {
    /// A .gltf or .glb file, or a midstep track file; - is stdin
    file: PathBuf,
    /// Take only this clip, by name or index
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
    /// Sample at these times
    #[arg(long, value_name = "T,T,...", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(value_parser = number::finite)]
    at: Vec<f64>,
    /// Sample N times a second from the start of each clip, and at its end
    #[arg(long, value_name = "N", value_parser = number::positive, allow_negative_numbers = true)]
    fps: Option<f64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also draw the tracks, as an SVG file
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut clips = load::load(&arguments.file)?;
    if let Some(wanted) = &arguments.clip {
        choose(&mut clips, wanted).with_context(|| input::name(&arguments.file))?;
    }
    clips.retain(|clip| !clip.tracks.is_empty());
    let times = times(arguments, &clips)?;
    let rows: Vec<_> = (clips.iter().zip(&times))
        .flat_map(|(clip, times)| {
            clip.tracks.iter().map(move |track| show::Row { clip, track, times })
        })
        .collect();
    for row in &rows {
        let overflows = |t: &&f64| !(row.track.sample)(**t).iter().all(|x| x.is_finite());
        if let Some(&time) = row.times.iter().find(overflows) {
            let (file, time) = (input::name(&arguments.file), number::short(time));
            bail!("{file}: the value at {time} s overflows; is a slope far too large?");
        }
    }
    if let Some(file) = &arguments.plot {
        ensure!(!rows.is_empty(), "{}: there is no track to plot", input::name(&arguments.file));
        output::write_file(file, &plot::svg(&show::plots(&rows))?, Some(&arguments.file))?;
    }
    let listing = arguments.at.is_empty() && arguments.fps.is_none();
    match (arguments.json, arguments.csv, listing) {
        (true, _, _) => show::json(&rows),
        (_, true, true) => show::list_csv(&rows),
        (_, true, false) => show::samples_csv(&rows),
        (_, _, true) => show::list(&rows),
        (_, _, false) => show::samples(&rows),
    }
}

/// Keeps the clips with a name, or else the one with an index.
fn choose(clips: &mut Vec<Clip>, wanted: &str) -> Result<()> {
    let named = |clip: &Clip| clip.name.as_deref() == Some(wanted);
    let by_name = clips.iter().any(named);
    let mut labels: Vec<_> = clips.iter().take(30).map(Clip::label).collect();
    labels.extend((clips.len() > labels.len()).then(|| "...".to_owned()));
    let known = if labels.is_empty() { "none".to_owned() } else { labels.join(", ") };
    clips.retain(|clip| if by_name { named(clip) } else { wanted.parse() == Ok(clip.index) });
    ensure!(!clips.is_empty(), "there is no clip {wanted:?}; the clips are: {known}");
    Ok(())
}

/// The times at which to sample each clip.
fn times(arguments: &Arguments, clips: &[Clip]) -> Result<Vec<Vec<f64>>> {
    let widest = clips.iter().flat_map(|clip| &clip.tracks).map(|track| track.width).max();
    let most = MAX_SAMPLES.min(MAX_NUMBERS / widest.unwrap_or(1).max(1));
    let mut total = 0_usize;
    let of_clip = |clip: &Clip| {
        let mut times = arguments.at.clone();
        if let Some(fps) = arguments.fps {
            times.extend(grid::stepped(
                &format!("--fps {}", number::short(fps)),
                clip.span,
                1.0,
                fps,
            )?);
        }
        total = total.saturating_add(times.len().saturating_mul(clip.tracks.len()));
        ensure!(
            total <= most,
            "the tracks come to more than {most} samples; ask for fewer, or pick a --clip"
        );
        Ok(times)
    };
    clips.iter().map(of_clip).collect()
}
