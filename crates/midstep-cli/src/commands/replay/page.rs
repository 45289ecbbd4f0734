//! The report: one HTML page with no script, which fetches nothing.

use std::fmt::Write;

use anyhow::Result;
use midstep::Mode;
use midstep_judder::{Pacing, Replay, ReplayedFrame};

use super::summary::{COLUMNS, KEY, Summary};
use crate::output::printable;
use crate::plot::{self, Axes, Marks, Plot};

const PACINGS: [Pacing; 2] = [Pacing::Raw, Pacing::Paced];

pub fn html(summary: &Summary, replay: &Replay) -> Result<String> {
    let source = &summary.capture.source;
    let (title, advice, style) =
        (escaped(&source.title), escaped(&summary.advice), include_str!("page.css"));
    let mut page = format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>Judder in {title}</title>
<style>
{style}</style>
</head>
<body>
<h1>Judder in {title}</h1>
<p class="advice">{advice}</p>
<dl>
"#
    );
    let remarks = source.remarks.iter().map(|remark| ("Note", remark.clone()));
    for (name, fact) in summary.facts().into_iter().chain(remarks) {
        writeln!(page, "<dt>{name}</dt><dd>{}</dd>", escaped(&fact))?;
    }
    writeln!(page, "</dl>\n<div class=\"table\"><table>")?;
    writeln!(page, "<tr><th>{}</th></tr>", COLUMNS.join("</th><th>"))?;
    for run in &summary.results {
        writeln!(page, "<tr><td>{}</td></tr>", run.cells().join("</td><td>"))?;
    }
    writeln!(page, "</table></div>\n<p class=\"key\">{KEY}</p>")?;
    for (plot, caption) in figures(summary, replay) {
        let svg = plot::svg(&[plot])?;
        writeln!(page, "<figure>\n{svg}<figcaption>{caption}</figcaption>\n</figure>")?;
    }
    page.push_str(
        "<p class=\"key\">A replay is open-loop: it cannot show how another clock would have \
         changed the frame times.</p>\n</body>\n</html>\n",
    );
    Ok(page)
}

fn escaped(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into_owned()
}

fn figures(summary: &Summary, replay: &Replay) -> [(Plot, &'static str); 4] {
    let over_time =
        |title: &str, label, mode, pacings: &[Pacing], value: fn(ReplayedFrame) -> _| {
            let series = pacings.iter().map(|&pacing| {
                let mut points = Vec::new();
                replay.trace(mode, pacing, |frame| {
                    points.extend(Option::map(value(frame), |value| (frame.time_ms / 1e3, value)));
                });
                (pacing.to_string(), Marks::graph(&points))
            });
            let (title, series) = (title.to_owned(), series.collect());
            Plot { title, labels: ["time (s)", label], axes: Axes::Wide, series }
        };
    // The frame on which the clock starts has no time of its own.
    let given = |frame: ReplayedFrame| (frame.time_ms > 0.0).then_some(frame.given_ms);
    let error = |frame: ReplayedFrame| frame.error_ms;
    let bars = PACINGS.map(|pacing| {
        let counts = summary.interpolate(pacing).ticks_per_frame.iter();
        let bars = counts.map(|(&ticks, &frames)| (ticks as f64, frames as f64));
        (pacing.to_string(), Marks::Bars(bars.collect()))
    });
    let (title, labels) = ("Ticks a frame".to_owned(), ["ticks run in a frame", "frames"]);
    [
        (
            over_time("Frame times", "frame time (ms)", Mode::None, &PACINGS, given),
            "The time from each frame's start to the next, as measured and as the pacer hands it over.",
        ),
        (
            over_time(
                "Error with no interpolation",
                "error (ms)",
                Mode::None,
                &[Pacing::Raw],
                error,
            ),
            "Above zero the body jumped too far for the time that passed on screen; below, it hung back.",
        ),
        (
            over_time("Error with Interpolate", "error (ms)", Mode::Interpolate, &PACINGS, error),
            "The same error once the body is drawn between ticks. Note the scale.",
        ),
        (
            Plot { title, labels, axes: Axes::Wide, series: bars.into() },
            "With no interpolation, a frame that runs no tick shows the same picture again.",
        ),
    ]
}
