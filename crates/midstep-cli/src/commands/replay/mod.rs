//! `midstep replay`.

mod page;
mod summary;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use midstep::Rate;
use midstep_import::TimeUnit;
use midstep_judder::{Capture, DisplayKind, Replay, Report};
use summary::{Source, Summary};

use crate::flags::{self, TableFlags};
use crate::progress::Progress;
use crate::{input, number, output};

/// The length and the seed of a synthetic run.
const SYNTHETIC_FRAMES: usize = 10_000;
const SEED: u64 = 1;

/// Score the judder of each drawing mode on the frame times of a real game
///
/// A body that moves at constant speed is run through midstep's clock on the capture's frames, in
/// each mode, with the frame times raw and then paced. Judder is how far its drawn motion departs
/// from the time that passed on screen.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
#[command(after_help = "Examples:
  midstep replay presentmon.csv --report judder.html
  midstep replay presentmon.csv --tick-rate 60 --fail-above 1.5
  midstep replay engine.log --column dt --unit s
  midstep replay --display vsync-60")]
pub struct Arguments {
    /// A capture from PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS or Unreal, or a list
    /// of frame times; - is stdin
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// Replay 10,000 frames of a synthetic display in place of a file
    #[arg(long, value_name = "KIND", group = "source", value_parser = display_kinds())]
    #[arg(conflicts_with = "table")]
    display: Option<DisplayKind>,
    /// The simulation's ticks a second, such as 60, 59.94 or 60000/1001
    #[arg(long, value_name = "HZ", default_value = "50", allow_negative_numbers = true)]
    tick_rate: Rate,
    /// Take this process, by name, id, swap chain or run [default: the one with most frames, compositor aside]
    #[arg(long, value_name = "NAME", conflicts_with = "display")]
    process: Option<String>,
    /// The column of frame times, by name or by number from 1 [default: found from the header]
    #[arg(long, value_name = "NAME|N", conflicts_with = "display")]
    column: Option<String>,
    /// The unit of that column [default: found from its name and its values]
    #[arg(long, conflicts_with = "display", value_parser = flags::time_units())]
    unit: Option<TimeUnit>,
    #[command(flatten)]
    table: TableFlags,
    /// The rows to each frame of the game, if frames were generated: 2 for 2x, and 1 for none
    #[arg(long, value_name = "N", conflicts_with = "display", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=255))]
    frame_generation: Option<u32>,
    /// The refresh rate to tell the pacer [default: found from the display times]
    #[arg(long, value_name = "HZ", allow_negative_numbers = true)]
    refresh: Option<Rate>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also write the results with plots, as one page that works offline
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
    /// Exit with 1 if the judder of paced Interpolate is above this
    #[arg(long, value_name = "MS", value_parser = number::not_negative, allow_negative_numbers = true)]
    fail_above: Option<f64>,
}

fn display_kinds() -> impl TypedValueParser<Value = DisplayKind> {
    let value = |kind: &DisplayKind| PossibleValue::new(kind.name()).help(kind.description());
    PossibleValuesParser::new(DisplayKind::ALL.iter().map(value)).try_map(|name| name.parse())
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let (capture, source) = load(arguments)?;
    let name = || arguments.file.as_deref().map_or_else(|| source.title.clone(), input::name);
    let mut replay = Replay::new(&capture, arguments.tick_rate).with_context(name)?;
    let mut hints = replay.hints();
    hints.refresh_rate = arguments.refresh.or(hints.refresh_rate);
    replay.set_hints(hints);

    let mut progress = Progress::new("Replaying", Some(Report::RUNS as u64));
    let report = replay.report(|| progress.advance(1));
    let summary = Summary::new(source, &capture, arguments.tick_rate, replay.hints(), &report);
    let page = arguments.report.as_ref().map(|file| (file, page::html(&summary, &replay)));
    drop(progress);

    if let Some((file, page)) = page {
        output::write_file(file, &page?, arguments.file.as_deref())?;
    }
    if arguments.json {
        output::json(&summary)?;
    } else {
        output::print(|out| summary.show(out))?;
    }
    let judder = summary.paced_interpolate_ms();
    if let Some(limit) = arguments.fail_above.filter(|&limit| judder > limit) {
        let judder = number::short(judder);
        let verdict =
            format!("paced Interpolate has {judder} ms of judder, above the limit of {limit} ms");
        output::message("failed", verdict);
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn load(arguments: &Arguments) -> Result<(Capture, Source)> {
    let Some(path) = &arguments.file else {
        let kind = arguments.display.context("name a file or a --display")?;
        let title = format!("{kind}, {}", kind.description());
        let source = Source { title, format: "synthetic".to_owned(), ..Source::default() };
        return Ok((kind.capture(SYNTHETIC_FRAMES, SEED)?, source));
    };
    let mut overrides = arguments.table.overrides(arguments.column.as_slice());
    overrides.unit = arguments.unit;
    overrides.process = arguments.process.clone();
    overrides.frame_generation = arguments.frame_generation;
    let file = input::capture(path, &overrides)?;
    let source = Source {
        title: input::title(path),
        format: file.format().to_string(),
        process: file.process().map(str::to_owned),
        reading: Some(file.reading().clone()),
        remarks: [file.notes(), file.warnings()].concat(),
    };
    Ok((file.into_capture(), source))
}
