//! `midstep sample`.

mod load;
mod show;
mod world;

use std::iter;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use load::{Clip, Source};
use world::World;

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
  midstep sample fox.glb --clip Walk --at=0.4 --world --json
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
    /// Give every node's world matrix at those times, for a glTF file
    #[arg(long)]
    world: bool,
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
    let listing = arguments.at.is_empty() && arguments.fps.is_none();
    ensure!(!(arguments.world && listing), "--world needs times: add --at or --fps");
    let source = load::load(&arguments.file)?;
    let clips = playable(&source, arguments).with_context(|| input::name(&arguments.file))?;
    let times = times(arguments, &clips)?;
    let rows: Vec<_> = (clips.iter().zip(&times))
        .flat_map(|(clip, times)| {
            clip.tracks.iter().map(move |track| show::Row { clip, track, times })
        })
        .collect();
    for row in &rows {
        let overflows = |t: &&f64| !row.track.sample(**t, usize::MAX).iter().all(|x| x.is_finite());
        if let Some(&time) = row.times.iter().find(overflows) {
            let (file, time) = (input::name(&arguments.file), number::short(time));
            bail!("{file}: the value at {time} s overflows; is a slope far too large?");
        }
    }
    let world = arguments.world.then(|| world(&source, &clips, &times, &arguments.at));
    let world = world.transpose().with_context(|| input::name(&arguments.file))?;
    if let Some(file) = &arguments.plot {
        ensure!(!rows.is_empty(), "{}: there is no track to plot", input::name(&arguments.file));
        let named = source.gltf().into_iter().flat_map(|gltf| gltf.files());
        let inputs = iter::once(arguments.file.clone()).chain(named);
        output::write_file(file, &plot::svg(&show::plots(&rows))?, inputs)?;
    }
    match (world, arguments.csv) {
        (world, _) if arguments.json => show::json(&rows, world.as_ref()),
        (Some(world), true) => world.csv(),
        (Some(world), false) => world.table(),
        (None, true) if listing => show::list_csv(&rows),
        (None, true) => show::samples_csv(&rows),
        (None, false) if listing => show::list(&rows),
        (None, false) => show::samples(&rows),
    }
}

/// The clips that were asked for and have a track.
fn playable<'a>(source: &'a Source, arguments: &Arguments) -> Result<Vec<Clip<'a>>> {
    let mut clips = source.clips();
    if let Some(wanted) = &arguments.clip {
        choose(&mut clips, wanted)?;
    }
    clips.retain(|clip| !clip.tracks.is_empty());
    let lost_any = source.gltf().is_some_and(|gltf| !gltf.warnings().is_empty());
    ensure!(
        !(clips.is_empty() && lost_any),
        "every channel was left out, so there is nothing to sample"
    );
    Ok(clips)
}

/// With no clip to play, the nodes are at rest.
fn world<'a>(
    source: &Source,
    clips: &'a [Clip],
    times: &'a [Vec<f64>],
    at: &'a [f64],
) -> Result<World<'a>> {
    let gltf = source.gltf().context("--world needs a glTF file; a track file has no nodes")?;
    let mut takes: Vec<_> =
        clips.iter().zip(times).map(|(clip, times)| (Some(clip), &times[..])).collect();
    takes.extend(clips.is_empty().then_some((None, if at.is_empty() { &[0.0] } else { at })));
    World::new(gltf, takes)
}

/// Keeps the clips with a name, or else the one with an index.
fn choose(clips: &mut Vec<Clip>, wanted: &str) -> Result<()> {
    let named = |clip: &Clip| clip.name == Some(wanted);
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
