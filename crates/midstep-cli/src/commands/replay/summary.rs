//! A replay's results, as the JSON, the table and the page all give them.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use midstep::{Mode, Rate};
use midstep_import::Reading;
use midstep_judder::{Capture, DisplayTimes, Hints, Pacing, Report};
use serde::{Serialize, Serializer};

use crate::number::{counted, fixed};
use crate::output;

pub const COLUMNS: [&str; 7] = ["mode", "pacing", "judder", "p99", "lag", "max drift", "dropped"];

pub const KEY: &str = "All in ms. Judder is the mean error of the motion drawn from one displayed \
    frame to the next, and p99 that error's 99th percentile. Lag is how far the picture trails \
    real time, drift how far the pacer strays from it, and dropped the time cut from long frames.";

/// Where the frames came from.
#[derive(Default, Serialize)]
pub struct Source {
    #[serde(skip)]
    pub title: String,
    pub format: String,
    pub process: Option<String>,
    #[serde(skip)]
    pub reading: Option<Reading>,
    /// The reader's notes and warnings.
    #[serde(skip)]
    pub remarks: Vec<String>,
}

#[derive(Serialize)]
pub struct Summary {
    pub capture: Frames,
    pub results: Vec<Run>,
    tick_rate_hz: f64,
    refresh_hz: Option<f64>,
    vsync: Option<bool>,
    pub advice: String,
    read: Option<output::Read>,
}

#[derive(Serialize)]
pub struct Frames {
    #[serde(flatten)]
    pub source: Source,
    frames: usize,
    mean_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    #[serde(serialize_with = "as_text")]
    display_times: DisplayTimes,
}

#[derive(Serialize)]
pub struct Run {
    #[serde(serialize_with = "as_text")]
    pub mode: Mode,
    #[serde(serialize_with = "as_text")]
    pub pacing: Pacing,
    judder_ms: f64,
    judder_p99_ms: f64,
    lag_ms: f64,
    max_drift_ms: f64,
    dropped_ms: f64,
    ticks: u64,
    pub ticks_per_frame: BTreeMap<u64, u64>,
}

fn as_text<S: Serializer>(
    value: &impl std::fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

impl Summary {
    pub fn new(
        source: Source,
        capture: &Capture,
        rate: Rate,
        hints: Hints,
        report: &Report,
    ) -> Self {
        let stats = capture.stats();
        let results = report.results().iter().map(|&(mode, pacing, ref outcome)| Run {
            mode,
            pacing,
            judder_ms: outcome.score.judder_ms,
            judder_p99_ms: outcome.score.judder_p99_ms,
            lag_ms: outcome.lag_ms,
            max_drift_ms: outcome.max_drift_ms,
            dropped_ms: outcome.dropped_ms,
            ticks: outcome.ticks,
            ticks_per_frame: outcome.ticks_per_frame.clone(),
        });
        Self {
            read: source.reading.clone().map(output::Read),
            capture: Frames {
                source,
                frames: stats.frames,
                mean_ms: stats.mean_ms,
                p99_ms: stats.p99_ms,
                max_ms: stats.max_ms,
                display_times: capture.display_times(),
            },
            results: results.collect(),
            tick_rate_hz: rate.as_hz(),
            refresh_hz: hints.refresh_rate.map(Rate::as_hz),
            vsync: hints.vsync,
            advice: report.advice().to_owned(),
        }
    }

    pub fn interpolate(&self, pacing: Pacing) -> &Run {
        let run =
            self.results.iter().find(|run| (run.mode, run.pacing) == (Mode::Interpolate, pacing));
        run.expect("a report has every mode and pacing")
    }

    pub fn paced_interpolate_ms(&self) -> f64 {
        self.interpolate(Pacing::Paced).judder_ms
    }

    /// What was replayed, and how: a name and a phrase for each fact.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let Frames { source, frames, mean_ms, p99_ms, max_ms, display_times } = &self.capture;
        let process = source.process.as_deref().map(|name| format!(", {}", output::abridged(name)));
        let frames = counted(*frames, "frame", "frames");
        let hz = |hz: f64| format!("{} Hz", crate::number::short((hz * 1e6).round() / 1e6));
        let refresh = self.refresh_hz.map_or("unknown".to_owned(), hz);
        let vsync = self.vsync.map_or("unknown", |on| if on { "on" } else { "off" });
        let display = match display_times {
            DisplayTimes::Measured => "times measured",
            _ => "times estimated: each frame is shown as the next starts",
        };
        let mut facts = vec![
            ("Capture", format!("{}{}", source.format, process.unwrap_or_default())),
            (
                "Frames",
                format!("{frames}: mean {mean_ms:.2} ms, p99 {p99_ms:.2} ms, max {max_ms:.2} ms"),
            ),
            ("Display", display.to_owned()),
            (
                "Clock",
                format!(
                    "{} ticks; pacer's hints: refresh {refresh}, vsync {vsync}",
                    hz(self.tick_rate_hz)
                ),
            ),
        ];
        facts.splice(1..1, source.reading.iter().map(|reading| ("Read", reading.to_string())));
        facts
    }

    pub fn show(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "{}", output::printable(&self.capture.source.title))?;
        for (name, fact) in self.facts() {
            writeln!(out, "  {name:9}{}", output::printable(&fact))?;
        }
        writeln!(out)?;
        output::table(out, &COLUMNS, 2, self.results.iter().map(Run::cells))?;
        for text in [KEY, &self.advice] {
            writeln!(out)?;
            output::paragraph(out, text)?;
        }
        Ok(())
    }
}

impl Run {
    /// One for each of the [`COLUMNS`].
    pub fn cells(&self) -> Vec<String> {
        let mut cells = vec![self.mode.to_string(), self.pacing.to_string()];
        cells.extend([self.judder_ms, self.judder_p99_ms].map(|ms| fixed(ms, 3)));
        cells.extend([self.lag_ms, self.max_drift_ms, self.dropped_ms].map(|ms| fixed(ms, 1)));
        cells
    }
}
