//! `midstep playout`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use midstep::Rate;
use midstep_import::{TimeUnit, read_arrivals_with};
use midstep_judder::{Lag, LinkKind, Playback, PlayedFrame, Trace};
use serde::Serialize;

use crate::flags::{self, TableFlags};
use crate::number::{self, counted, fixed, short};
use crate::plot::{self, Axes, Marks, Plot};
use crate::{input, output};

/// The delay to compare with, which is the Source engine's.
const USUAL_DELAY_MS: f64 = 100.0;
const SEED: u64 = 1;

/// Score how late and how smoothly remote bodies would be drawn over a real link
///
/// The packets are given to midstep's playout clock, each in the first frame at or after its
/// arrival. Its picture is compared with one that is a fixed 100 ms behind.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
#[command(after_help = "Examples:
  midstep playout packets.csv --plot delay.svg
  midstep playout packets.csv --delay 60 --fps 144
  midstep playout --link wifi")]
pub struct Arguments {
    /// A table with the columns sent_ms and arrived_ms, where an empty arrival is a loss; - is stdin
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// Play two minutes of a synthetic link in place of a file
    #[arg(long, value_name = "KIND", group = "source", value_parser = link_kinds(), conflicts_with = "table")]
    link: Option<LinkKind>,
    /// The two columns, by name or by number from 1 [default: found from the header]
    #[arg(long, value_name = "SENT,ARRIVED", value_delimiter = ',', conflicts_with = "link")]
    columns: Vec<String>,
    /// The unit of those columns [default: as their names give it, or ms]
    #[arg(long, conflicts_with = "link", value_parser = flags::time_units())]
    unit: Option<TimeUnit>,
    #[command(flatten)]
    table: TableFlags,
    /// The frames drawn a second, such as 144, 59.94 or 60000/1001
    #[arg(long, value_name = "N", default_value = "60000/1001", allow_negative_numbers = true)]
    fps: Rate,
    /// Keep this delay above the link's least [default: chosen from the packets]
    #[arg(long, value_name = "MS", value_parser = delay_ms, allow_negative_numbers = true)]
    delay: Option<f64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print each frame's client_ms and drawn_ms as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also plot the delay and the speed of the picture
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
}

fn link_kinds() -> impl TypedValueParser<Value = LinkKind> {
    let value = |kind: &LinkKind| PossibleValue::new(kind.name()).help(kind.description());
    PossibleValuesParser::new(LinkKind::ALL.iter().map(value)).try_map(|name| name.parse())
}

fn delay_ms(text: &str) -> Result<f64, &'static str> {
    let delay = number::not_negative(text).ok().filter(|&ms| ms <= 60_000.0);
    delay.ok_or("expected a number of ms from 0 to 60000")
}

#[derive(Serialize)]
struct Summary {
    source: String,
    read: Option<output::Read>,
    packets: usize,
    lost: usize,
    duration_ms: f64,
    least_delay_ms: f64,
    fps: f64,
    frames: usize,
    playout: Row,
    fixed_100: Row,
}

#[derive(Serialize)]
struct Row {
    /// `None` if the playout chose it.
    fixed_delay_ms: Option<f64>,
    delay_ms: f64,
    starved_percent: f64,
    warp_percent: f64,
    sway_percent: f64,
    cost: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (trace, source, read) = load(arguments)?;
    let play = |delay_ms: Option<f64>| {
        let delay = delay_ms.map(|ms| Duration::from_secs_f64(ms / 1e3));
        let name = || arguments.file.as_deref().map_or_else(|| source.clone(), input::name);
        Playback::new(&trace, arguments.fps, delay).with_context(name)
    };
    let (asked, usual) = (play(arguments.delay)?, play(Some(USUAL_DELAY_MS))?);
    let summary = Summary {
        source,
        read,
        packets: trace.sent(),
        lost: trace.lost(),
        duration_ms: trace.duration_ms(),
        least_delay_ms: trace.least_delay_ms(),
        fps: arguments.fps.as_hz(),
        frames: asked.frames.len(),
        playout: Row::new(arguments.delay, asked.lag),
        fixed_100: Row::new(Some(USUAL_DELAY_MS), usual.lag),
    };
    if let Some(file) = &arguments.plot {
        let svg = plot::svg(&summary.plots(&asked.frames, &usual.frames))?;
        output::write_file(file, &svg, arguments.file.as_deref())?;
    }
    if arguments.csv {
        let row =
            |frame: &PlayedFrame| vec![frame.client_ms.to_string(), frame.drawn_ms.to_string()];
        output::csv(&["client_ms", "drawn_ms"], asked.frames.iter().map(row))
    } else if arguments.json {
        output::json(&summary)
    } else {
        output::print(|out| summary.show(out))
    }
}

/// The trace, what to call it, and what was read of its file.
fn load(arguments: &Arguments) -> Result<(Trace, String, Option<output::Read>)> {
    let Some(path) = &arguments.file else {
        let kind = arguments.link.context("name a file or a --link")?;
        return Ok((kind.trace(SEED), format!("{kind}, {}", kind.description()), None));
    };
    let mut overrides = arguments.table.overrides(&arguments.columns);
    overrides.unit = arguments.unit;
    input::read(path, |input| {
        let file = read_arrivals_with(input, &overrides)?;
        input::remark(path, "warning", file.warnings());
        let trace = Trace::new(file.packets().iter().copied())?;
        Ok((trace, input::title(path), Some(output::Read(file.reading().clone()))))
    })
}

impl Row {
    fn new(fixed_delay_ms: Option<f64>, lag: Lag) -> Self {
        let Lag { delay_ms, starved_percent, warp_percent, sway_percent, cost, .. } = lag;
        Self { fixed_delay_ms, delay_ms, starved_percent, warp_percent, sway_percent, cost }
    }

    fn name(&self) -> String {
        self.fixed_delay_ms.map_or("adaptive".to_owned(), |ms| format!("fixed {} ms", short(ms)))
    }

    fn cells(&self) -> Vec<String> {
        let (starved, warp) = (fixed(self.starved_percent, 2), fixed(self.warp_percent, 1));
        vec![self.name(), fixed(self.delay_ms, 1), starved, warp, fixed(self.cost, 1)]
    }
}

impl Summary {
    fn show(&self, out: &mut dyn Write) -> Result<()> {
        let (packets, seconds) =
            (counted(self.packets, "packet", "packets"), self.duration_ms / 1e3);
        let (source, lost, fps) = (&self.source, self.lost, fixed(self.fps, 2));
        output::paragraph(
            out,
            &format!("{source}: {packets} in {seconds:.1} s, {lost} lost, drawn at {fps} fps"),
        )?;
        if let Some(output::Read(reading)) = &self.read {
            output::paragraph(out, &format!("Read {reading}."))?;
        }
        writeln!(out)?;
        let rows = [&self.playout, &self.fixed_100].map(Row::cells);
        output::table(out, &["", "delay ms", "starved %", "warp %", "cost"], 1, rows.into_iter())?;
        writeln!(out)?;
        Ok(output::paragraph(
            out,
            "Delay is how far the picture is behind the link's quickest packet. A frame starves when \
             it has nothing newer to move towards. Warp is the error in the picture's speed. Cost is \
             delay + 20 x starved + warp, and lower is better. The first 2 s are left out.",
        )?)
    }

    fn plots(&self, asked: &[PlayedFrame], usual: &[PlayedFrame]) -> [Plot; 2] {
        let seconds = |frame: &PlayedFrame| (frame.client_ms - asked[0].client_ms) / 1e3;
        let behind = |frames: &[PlayedFrame], time: fn(&PlayedFrame) -> f64| {
            let point =
                |frame| (seconds(frame), frame.client_ms - time(frame) - self.least_delay_ms);
            Marks::graph(&frames.iter().map(point).collect::<Vec<_>>())
        };
        let speed = |pair: &[PlayedFrame]| {
            // A jump would flatten all the rest.
            (seconds(&pair[1]), ((pair[1].drawn_ms - pair[0].drawn_ms) * self.fps / 1e3).min(3.0))
        };
        let delays = Plot {
            title: format!("Delay: {}", self.source.split(',').next().unwrap_or_default()),
            labels: ["time (s)", "behind the sender (ms)"],
            axes: Axes::Wide,
            series: vec![
                ("newest packet".to_owned(), behind(asked, |frame| frame.newest_ms)),
                (self.playout.name(), behind(asked, |frame| frame.drawn_ms)),
                (self.fixed_100.name(), behind(usual, |frame| frame.drawn_ms)),
            ],
        };
        let speeds = Plot {
            title: format!("Speed of the picture: {}", self.playout.name()),
            labels: ["time (s)", "speed (cut off at 3)"],
            axes: Axes::Wide,
            series: vec![(
                String::new(),
                Marks::graph(&asked.windows(2).map(speed).collect::<Vec<_>>()),
            )],
        };
        [delays, speeds]
    }
}
