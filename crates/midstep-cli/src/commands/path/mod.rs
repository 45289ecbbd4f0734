//! `midstep path`.

mod load;
mod picture;

use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use load::{Loaded, Shape};
use midstep::{CatmullRomKind, Path};
use serde::Serialize;

use crate::flags::TableFlags;
use crate::number::{self, fixed, short};
use crate::output::{self, List};
use crate::{grid, plot};

const AXES: [&str; 3] = ["x", "y", "z"];

/// Measure a path, and find points and directions by distance along it
///
/// Distances are in the file's own units, and a move between subpaths adds none. With neither --at
/// nor --every, it prints 11 samples from end to end.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
#[command(after_help = "Examples:
  midstep path --data 'M0 0 C0 10 10 10 10 0' --at=5,10
  midstep path circuit.csv --closed --every 2.5 --csv
  midstep path log.txt --columns 2,3
  midstep path logo.svg --plot measured.svg")]
pub struct Arguments {
    /// Waypoints in CSV or TSV, an SVG file, or a midstep path file; - is stdin
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// SVG path data, in place of a file
    #[arg(long, value_name = "TEXT", group = "source", conflicts_with = "table")]
    data: Option<String>,
    /// Take only the element of an SVG file that has this id
    #[arg(long, conflicts_with = "data")]
    id: Option<String>,
    /// The columns of the waypoints, by name or by number from 1 [default: found from the header]
    #[arg(long, value_name = "X,Y[,Z]", value_delimiter = ',', conflicts_with = "data")]
    columns: Vec<String>,
    #[command(flatten)]
    table: TableFlags,
    /// Join the end to the start: smoothly for waypoints, and with a straight line otherwise
    #[arg(long)]
    closed: bool,
    /// The Catmull-Rom spline through waypoints: uniform, centripetal or chordal [default:
    /// centripetal]
    #[arg(long, value_name = "K")]
    kind: Option<CatmullRomKind>,
    /// Sample at these distances; past an end they clamp, or wrap round a loop
    #[arg(long, value_name = "D,D,...", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(value_parser = number::finite)]
    at: Vec<f64>,
    /// Sample this far apart from the start, and at the end
    #[arg(long, value_name = "D", value_parser = number::positive, allow_negative_numbers = true)]
    every: Option<f64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the samples as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also draw the path and the samples, as an SVG file
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
}

#[derive(Serialize)]
struct Results<S> {
    length: f64,
    closed: bool,
    samples: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    read: Option<output::Read>,
}

#[derive(Serialize)]
struct Sample {
    distance: f64,
    position: Vec<f64>,
    direction: Vec<f64>,
}

impl Sample {
    fn cells(self, text: impl Fn(f64) -> String) -> Vec<String> {
        iter::once(self.distance).chain(self.position).chain(self.direction).map(text).collect()
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let loaded = load::load(arguments)?;
    match &loaded.shape {
        Shape::Flat(path) => show(arguments, &loaded, path),
        Shape::Spatial(path) => show(arguments, &loaded, path),
    }
}

fn show<const N: usize>(
    arguments: &Arguments,
    loaded: &Loaded,
    path: &Path<[f64; N]>,
) -> Result<()> {
    let (length, closed) = (path.length(), path.is_closed());
    let mut distances = arguments.at.clone();
    match arguments.every {
        Some(every) => {
            let flag = format!("--every {} on a path of length {}", short(every), short(length));
            distances.extend(grid::stepped(&flag, [0.0, length], every, 1.0)?);
        }
        None if distances.is_empty() => distances.extend(grid::divided(0.0, length, 11)),
        None => {}
    }
    if let Some(file) = &arguments.plot {
        let svg = plot::svg(&picture::views(loaded, path, &distances)?)?;
        output::write_file(file, &svg, arguments.file.as_deref())?;
    }
    let samples = distances.iter().map(|&distance| Sample {
        distance,
        position: path.point_at(distance).into(),
        direction: path.direction_at(distance).into(),
    });
    if arguments.json {
        let read = loaded.reading.clone().map(output::Read);
        return output::json(Results { length, closed, samples: List(samples), read });
    }
    let axes = |prefix| AXES[..N].iter().map(move |axis| format!("{prefix}{axis}"));
    let header: Vec<_> =
        iter::once("distance".to_owned()).chain(axes("")).chain(axes("direction_")).collect();
    if arguments.csv {
        return output::csv(&header, samples.map(|sample| sample.cells(|x| format!("{x:?}"))));
    }
    output::print(|out| {
        writeln!(out, "{}: {}", output::printable(&loaded.title), loaded.description)?;
        if let Some(reading) = &loaded.reading {
            writeln!(out, "Read {reading}")?;
        }
        writeln!(out, "Length {}{}\n", short(length), if closed { ", a loop" } else { "" })?;
        Ok(output::table(out, &header, 0, samples.map(|sample| sample.cells(|x| fixed(x, 6))))?)
    })
}
