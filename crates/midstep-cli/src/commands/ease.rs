//! `midstep ease`.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use midstep::Easing;
use serde::Serialize;

use crate::grid::{self, MAX_SAMPLES};
use crate::number::{self, fixed};
use crate::output::{self, List};
use crate::plot::{self, Axes, Marks, Plot};

/// The width, in characters, of the bar beside each value.
const BAR: f64 = 40.0;

/// Print or plot an easing
///
/// With neither --at nor --samples, it prints 11 samples.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  midstep ease easeOutBounce --plot bounce.svg
  midstep ease 'cubic-bezier(0.25, 0.1, 0.25, 1)' --at=0.25,0.5
  midstep ease 'steps(4, jump-both)' --samples 9 --json
  midstep ease 'spring(1 100 10 0)' --css")]
pub struct Arguments {
    /// A name in any usual spelling, spring(mass stiffness damping velocity), or CSS:
    /// cubic-bezier(), steps() or linear()
    #[arg(required_unless_present = "list")]
    spec: Option<String>,
    /// Sample at these progress values, where 0 is the start and 1 the end
    #[arg(long, value_name = "T,T,...", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(value_parser = number::finite)]
    at: Vec<f64>,
    /// Take N evenly spaced samples from 0 to 1, both included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(2..=MAX_SAMPLES as u64))]
    samples: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the easing as CSS, in place of samples. A spring's duration comes before it
    #[arg(long, conflicts_with_all = ["at", "samples"])]
    css: bool,
    /// Also draw the curve, as an SVG file
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
    /// Print the names of the easings
    #[arg(long, conflicts_with_all = ["spec", "at", "samples", "plot", "css"])]
    list: bool,
}

#[derive(Serialize)]
struct Results<S> {
    easing: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    settling_ms: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    css: Option<String>,
    samples: S,
}

#[derive(Serialize)]
struct Sample {
    t: f64,
    value: f64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Some(spec) = &arguments.spec else { return list(arguments.json) };
    let easing: Easing = spec.parse()?;
    let mut times = arguments.at.clone();
    if let Some(count) = arguments.samples.or(times.is_empty().then_some(11)) {
        times.extend(grid::divided(0.0, 1.0, count));
    }
    if let Some(file) = &arguments.plot {
        output::write_file(file, &plot::svg(&[picture(&easing, &arguments.at)])?, None::<&str>)?;
    }
    let samples = times.iter().map(|&t| Sample { t, value: easing.ease(t) });
    let settling_ms = easing.settling_time().map(|time| time.as_millis());
    let css = arguments.css.then(|| easing.to_css());
    if arguments.json {
        let (easing, samples) = (easing.to_string(), List(samples));
        return output::json(Results { easing, settling_ms, css, samples });
    } else if let Some(css) = css {
        let duration = settling_ms.map(|ms| format!("{ms}ms ")).unwrap_or_default();
        return output::print(|out| Ok(writeln!(out, "{duration}{css}")?));
    }
    let settling = settling_ms.map(|ms| format!(", which settles in {ms} ms")).unwrap_or_default();
    let values = samples.clone().map(|sample| sample.value);
    let (low, high) =
        values.fold((0.0, 1.0), |(low, high), value| (value.min(low), value.max(high)));
    let rows = samples.map(|Sample { t, value }| {
        let marker = (BAR * midstep::inverse_lerp(low, high, value)).round() as usize;
        let bar = format!("{:marker$}*", "");
        vec![fixed(t, 6), fixed(value, 6), format!("|{bar:0$}|", BAR as usize + 1)]
    });
    output::print(|out| {
        writeln!(out, "{easing}{settling}\n")?;
        Ok(output::table(out, &["t", "value", ""], 0, rows)?)
    })
}

fn list(json: bool) -> Result<()> {
    #[derive(Serialize)]
    struct Names {
        easings: Vec<String>,
    }
    let easings: Vec<_> = Easing::NAMED.iter().map(Easing::to_string).collect();
    if json {
        return output::json(Names { easings });
    }
    output::print(|out| Ok(writeln!(out, "{}", easings.join("\n"))?))
}

fn picture(easing: &Easing, marked: &[f64]) -> Plot {
    let (start, end) = marked.iter().fold((0.0, 1.0), |(start, end), t| (t.min(start), t.max(end)));
    let point = |t: f64| (t, easing.ease(t));
    let curve: Vec<_> = grid::divided(start, end, 1601).map(point).collect();
    let mut series = vec![("curve".to_owned(), Marks::graph(&curve))];
    if !marked.is_empty() {
        series.push(("samples".to_owned(), Marks::dots(marked.iter().copied().map(point))));
    }
    Plot { title: easing.to_string(), labels: ["progress t", "value"], axes: Axes::Tall, series }
}
