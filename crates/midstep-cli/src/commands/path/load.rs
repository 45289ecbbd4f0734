//! A path from whichever kind of input it is in.

use anyhow::{Context, Result, bail};
use midstep::{CatmullRom, CatmullRomKind, Path, PathPiece};
use midstep_import::{
    FileKind, Overrides, Reading, read_path_data, read_svg, read_text, read_waypoints_with,
};
use serde::Deserialize;

use super::Arguments;
use crate::input::{self, Input};
use crate::number::counted;
use crate::output;

pub struct Loaded {
    pub title: String,
    pub description: String,
    pub shape: Shape,
    /// Whether y runs down the page, as in SVG.
    pub y_down: bool,
    /// What was read of a table.
    pub reading: Option<Reading>,
    warnings: Vec<String>,
}

pub enum Shape {
    Flat(Path<[f64; 2]>),
    Spatial(Path<[f64; 3]>),
}

pub fn load(arguments: &Arguments) -> Result<Loaded> {
    let Some(file) = &arguments.file else {
        let data = arguments.data.as_deref().unwrap_or_default();
        let loaded = path_data(data, arguments).context("--data")?;
        return Ok(Loaded { title: output::abridged(data), ..loaded });
    };
    let overrides = arguments.table.overrides(&arguments.columns);
    let loaded = input::read(file, |input| match input.kind() {
        kind if kind != FileKind::Table && overrides != Overrides::default() => {
            bail!("--columns, --lines and --decimal-mark are for tables, and this is not one")
        }
        FileKind::Svg => {
            let drawing = read_svg(input, arguments.id.as_deref())?;
            let shapes = counted(drawing.shapes(), "SVG shape", "SVG shapes");
            let warnings = drawing.warnings().to_vec();
            let loaded = drawn(Shape::Flat(drawing.into_path()), &shapes, arguments)?;
            Ok(Loaded { warnings, y_down: true, ..loaded })
        }
        _ if arguments.id.is_some() => bail!("--id is for SVG files, and this is not one"),
        FileKind::PathData => path_data(&read_text(input)?, arguments),
        FileKind::Table => waypoints(input, &overrides, arguments),
        FileKind::Gltf => bail!("this is glTF, which `midstep sample` reads"),
        FileKind::Session => bail!("this is a capture, which `midstep replay` reads"),
        _ => saved(&read_text(input)?, arguments),
    })?;
    input::remark(file, "warning", &loaded.warnings);
    Ok(Loaded { title: input::title(file), ..loaded })
}

fn path_data(data: &str, arguments: &Arguments) -> Result<Loaded> {
    let loaded = drawn(Shape::Flat(read_path_data(data)?), "SVG path data", arguments)?;
    Ok(Loaded { y_down: true, ..loaded })
}

fn saved(text: &str, arguments: &Arguments) -> Result<Loaded> {
    #[derive(Default, Deserialize)]
    struct Fields {
        dimensions: usize,
    }
    let shape = match input::peek::<Fields>(text.as_bytes()).dimensions {
        ..=2 => Shape::Flat(Path::from_json(text)?),
        _ => Shape::Spatial(Path::from_json(text)?),
    };
    drawn(shape, "a midstep path file", arguments)
}

/// A path whose curves are already given.
fn drawn(shape: Shape, description: &str, arguments: &Arguments) -> Result<Loaded> {
    if arguments.kind.is_some() {
        output::message(
            "warning",
            format_args!("--kind is for waypoints, and does nothing to {description}"),
        );
    }
    let shape = match shape {
        Shape::Flat(path) if arguments.closed => Shape::Flat(closed(&path)?),
        Shape::Spatial(path) if arguments.closed => Shape::Spatial(closed(&path)?),
        shape => shape,
    };
    Ok(Loaded::new(shape, description.to_owned()))
}

/// The path with a close at the end of each subpath that has none.
fn closed<const N: usize>(path: &Path<[f64; N]>) -> Result<Path<[f64; N]>> {
    let mut builder = Path::builder(path.point_at(0.0));
    let mut open = false;
    for (piece, _) in path.pieces() {
        match piece {
            PathPiece::Move(start) if open => builder.close().move_to(start),
            PathPiece::Move(start) => builder.move_to(start),
            PathPiece::Line(end) => builder.line_to(end),
            PathPiece::Quadratic(control, end) => builder.quadratic_to(control, end),
            PathPiece::Cubic(first, second, end) => builder.cubic_to(first, second, end),
            _ => builder.close(),
        };
        open = !matches!(piece, PathPiece::Move(_) | PathPiece::Close);
    }
    if open {
        builder.close();
    }
    Ok(builder.accuracy(path.accuracy()).build()?)
}

fn waypoints(input: Input, overrides: &Overrides, arguments: &Arguments) -> Result<Loaded> {
    let table = read_waypoints_with(input, overrides)?;
    let kind = arguments.kind.unwrap_or(CatmullRomKind::Centripetal);
    let shape = if table.dimensions() == 2 {
        let points: Vec<_> = table.points().iter().map(|&[x, y, _]| [x, y]).collect();
        Shape::Flat(through(&points, kind, arguments.closed)?)
    } else {
        Shape::Spatial(through(table.points(), kind, arguments.closed)?)
    };
    let count = counted(table.points().len(), "waypoint", "waypoints");
    let loaded = Loaded::new(shape, format!("a {kind} Catmull-Rom spline through {count}"));
    Ok(Loaded {
        reading: Some(table.reading().clone()),
        warnings: table.warnings().to_vec(),
        ..loaded
    })
}

fn through<const N: usize>(
    points: &[[f64; N]],
    kind: CatmullRomKind,
    closed: bool,
) -> Result<Path<[f64; N]>> {
    let spline =
        if closed { CatmullRom::closed(points, kind) } else { CatmullRom::open(points, kind) };
    Ok(Path::from_spline(&spline?)?)
}

impl Loaded {
    fn new(shape: Shape, description: String) -> Self {
        Self {
            title: String::new(),
            description,
            shape,
            y_down: false,
            reading: None,
            warnings: Vec::new(),
        }
    }
}
