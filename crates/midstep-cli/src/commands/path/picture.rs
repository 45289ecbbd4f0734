//! A path's plots.

use anyhow::Result;
use midstep::Path;

use super::AXES;
use super::load::Loaded;
use crate::grid;
use crate::number::short;
use crate::plot::{Axes, Marks, Plot};

/// A path of more pieces than this is drawn from this many points, to keep the file small.
const MAX_PIECES: usize = 50_000;

/// The path from the front, and in 3D also in the xz plane.
pub fn views<const N: usize>(
    loaded: &Loaded,
    path: &Path<[f64; N]>,
    distances: &[f64],
) -> Result<Vec<Plot>> {
    let lines = outline(path)?;
    let view = |up: usize| {
        let project = |point: &[f64; N]| (point[0], point[up]);
        let lines = lines.iter().map(|line| line.iter().map(project).collect());
        let dots = distances.iter().map(|&distance| project(&path.point_at(distance)));
        Plot {
            title: format!("Length {}: {}", short(path.length()), loaded.title),
            labels: [AXES[0], AXES[up]],
            axes: Axes::Map { y_down: loaded.y_down },
            series: vec![
                ("path".to_owned(), Marks::Lines(lines.collect())),
                ("samples".to_owned(), Marks::dots(dots)),
            ],
        }
    };
    Ok((1..N).map(view).collect())
}

fn outline<const N: usize>(path: &Path<[f64; N]>) -> Result<Vec<Vec<[f64; N]>>> {
    if path.pieces().len() <= MAX_PIECES {
        let (low, high) = path.bounds();
        let size = (0..N).map(|axis| high[axis] - low[axis]).fold(1e-9, f64::max);
        return Ok(path.flatten(size / 4000.0)?);
    }
    let step = path.length() / (MAX_PIECES - 1) as f64;
    let points =
        grid::divided(0.0, path.length(), MAX_PIECES).map(|distance| path.point_at(distance));
    // Only a move can take the path further in a straight line than it went along itself.
    let joined =
        |a: &[f64; N], b: &[f64; N]| (0..N).all(|axis| (a[axis] - b[axis]).abs() <= 1.01 * step);
    Ok(points.collect::<Vec<_>>().chunk_by(joined).map(<[_]>::to_vec).collect())
}
