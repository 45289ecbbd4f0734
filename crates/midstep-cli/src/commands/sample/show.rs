//! Tracks and their samples as tables, JSON, CSV and plots.

use std::iter;

use anyhow::Result;
use serde::Serialize;

use super::load::{Clip, Track};
use super::world::World;
use crate::grid;
use crate::number::{counted, fixed};
use crate::output::{self, List, abridged, csv_text, printable};
use crate::plot::{Axes, MAX_SERIES, Marks, Plot};

/// The most tracks in one picture.
const MAX_PLOTS: usize = 64;
/// The CSV columns that say which track a row is of.
const NAMES: [&str; 5] = ["clip", "clip_name", "node", "target", "property"];

/// A track, and the times at which it is wanted.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub clip: &'a Clip<'a>,
    pub track: &'a Track<'a>,
    pub times: &'a [f64],
}

#[derive(Serialize)]
struct Sample {
    t: f64,
    value: Vec<f64>,
}

impl Row<'_> {
    fn samples(self) -> impl Iterator<Item = Sample> + Clone {
        self.times.iter().map(move |&t| Sample { t, value: self.track.sample(t, usize::MAX) })
    }

    fn title(self) -> String {
        format!(
            "{} of {}, clip {}",
            self.track.property,
            abridged(self.track.target),
            self.clip.label()
        )
    }

    /// One cell for each of [`NAMES`].
    fn names(self) -> Vec<String> {
        let Self { clip, track, .. } = self;
        let name = csv_text(clip.name.unwrap_or_default());
        let node = track.node.map(|node| node.to_string()).unwrap_or_default();
        vec![clip.index.to_string(), name, node, csv_text(track.target), track.property.clone()]
    }
}

pub fn json(rows: &[Row], world: Option<&World>) -> Result<()> {
    #[derive(Serialize)]
    struct Results<T, N> {
        tracks: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        nodes: Option<N>,
    }
    #[derive(Serialize)]
    struct Entry<'a, S> {
        clip: usize,
        clip_name: Option<&'a str>,
        #[serde(flatten)]
        track: &'a Track<'a>,
        samples: S,
    }
    let tracks = rows.iter().map(|row| Entry {
        clip: row.clip.index,
        clip_name: row.clip.name,
        track: row.track,
        samples: List(row.samples()),
    });
    output::json(Results { tracks: List(tracks), nodes: world.map(World::json) })
}

pub fn list(rows: &[Row]) -> Result<()> {
    let cells = rows.iter().map(|Row { clip, track, .. }| {
        let node = track.node.map_or("-".to_owned(), |node| node.to_string());
        let mut cells = vec![clip.label(), abridged(track.target), track.property.clone(), node];
        cells.extend([track.keys.to_string(), fixed(track.start, 3), fixed(track.end, 3)]);
        cells
    });
    output::print(|out| {
        if rows.is_empty() {
            return Ok(writeln!(out, "No tracks.")?);
        }
        output::table(
            out,
            &["clip", "target", "property", "node", "keys", "from (s)", "to (s)"],
            3,
            cells,
        )?;
        let count = counted(rows.len(), "track", "tracks");
        Ok(writeln!(out, "\n{count}. Add --at or --fps for values.")?)
    })
}

pub fn list_csv(rows: &[Row]) -> Result<()> {
    let cells = rows.iter().map(|row| {
        let Track { keys, start, end, .. } = row.track;
        [row.names(), vec![keys.to_string(), format!("{start:?}"), format!("{end:?}")]].concat()
    });
    output::csv(&[&NAMES[..], &["keys", "start", "end"]].concat(), cells)
}

pub fn samples(rows: &[Row]) -> Result<()> {
    output::print(|out| {
        for (place, row) in rows.iter().enumerate() {
            writeln!(out, "{}{}", if place > 0 { "\n" } else { "" }, printable(&row.title()))?;
            let header: Vec<_> = iter::once("t".to_owned()).chain(row.track.components()).collect();
            let cells =
                |Sample { t, value }| iter::once(t).chain(value).map(|x| fixed(x, 6)).collect();
            output::table(out, &header, 0, row.samples().map(cells))?;
        }
        Ok(())
    })
}

pub fn samples_csv(rows: &[Row]) -> Result<()> {
    let widest = rows.iter().map(|row| row.track.width).max().unwrap_or(0);
    let named = NAMES.into_iter().chain(["t"]).map(str::to_owned);
    let header: Vec<_> = named.chain((0..widest).map(|i| format!("v{i}"))).collect();
    let cells = rows.iter().flat_map(|row| {
        row.samples().map(|Sample { t, value }| {
            let mut cells = row.names();
            cells.extend(iter::once(t).chain(value).map(|x| format!("{x:?}")));
            cells.resize(header.len(), String::new());
            cells
        })
    });
    output::csv(&header, cells)
}

/// One plot a track, over its clip and any times outside that.
pub fn plots(rows: &[Row]) -> Vec<Plot> {
    let drawn = &rows[..rows.len().min(MAX_PLOTS)];
    if drawn.len() < rows.len() {
        let count = rows.len();
        output::message(
            "warning",
            format_args!("the plot has only the first {MAX_PLOTS} of {count} tracks"),
        );
    }
    if drawn.iter().any(|row| row.track.width > MAX_SERIES) {
        output::message(
            "warning",
            format_args!("the plot has only the first {MAX_SERIES} numbers of each value"),
        );
    }
    let plot = |row: &Row| {
        let [start, end] =
            row.times.iter().fold(row.clip.span, |[start, end], t| [t.min(start), t.max(end)]);
        let sample = |t| Sample { t, value: row.track.sample(t, MAX_SERIES) };
        let samples: Vec<_> = grid::divided(start, end, 801).map(sample).collect();
        let series = row.track.components().take(MAX_SERIES).enumerate().map(|(i, name)| {
            let points: Vec<_> = samples.iter().map(|sample| (sample.t, sample.value[i])).collect();
            (name, Marks::graph(&points))
        });
        Plot {
            title: row.title(),
            labels: ["time (s)", "value"],
            axes: Axes::Wide,
            series: series.collect(),
        }
    };
    drawn.iter().map(plot).collect()
}
