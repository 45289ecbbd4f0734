//! Prints a Markdown table of the pacer beside the usual filters: judder in ms, with Interpolate.
//!
//! ```sh
//! cargo run --release -p midstep-judder --example compare -- CAPTURE...
//! ```
//!
//! With no files it uses the synthetic displays.

mod baselines;

use std::error::Error;
use std::fs::File;
use std::path::Path;

use baselines::{geometric_mean, mean, snap_mean4};
use midstep::{Mode, Rate};
use midstep_judder::{Capture, DisplayKind, Hints, Pacing, Replay};

fn main() -> Result<(), Box<dyn Error>> {
    let mut captures: Vec<(String, Capture)> = Vec::new();
    for path in std::env::args_os().skip(1) {
        let path = Path::new(&path);
        let named = |error: &dyn Error| format!("{}: {error}", path.display());
        let file = File::open(path).map_err(|error| named(&error))?;
        let file = midstep_import::read_capture(file, None).map_err(|error| named(&error))?;
        let name = path.file_stem().unwrap_or_default().display().to_string();
        captures.push((name, file.into_capture()));
    }
    if captures.is_empty() {
        // The perfect displays score 0 with every filter.
        let perfect = [DisplayKind::Steady60, DisplayKind::Steady144];
        for kind in DisplayKind::ALL.iter().filter(|kind| !perfect.contains(kind)) {
            captures.push((kind.to_string(), kind.capture(10_000, 1)?));
        }
    }

    println!(
        "| Capture | raw | snap_mean4 | mean10 | Pacer, no hints | Pacer | mean10 drift | Pacer drift |"
    );
    println!("|---|{}", "--:|".repeat(7));
    let mut ratios = [const { Vec::new() }; 5];
    for (name, capture) in &captures {
        let replay = Replay::new(capture, Rate::hz(50)?)?;
        let mut unhinted = replay;
        unhinted.set_hints(Hints::default());
        let outcomes = [
            replay.run(Mode::Interpolate, Pacing::Raw),
            replay.run_filtered(Mode::Interpolate, snap_mean4(replay.hints().refresh_rate)),
            replay.run_filtered(Mode::Interpolate, mean(10)),
            unhinted.run(Mode::Interpolate, Pacing::Paced),
            replay.run(Mode::Interpolate, Pacing::Paced),
        ];
        let [_, _, mean10, _, paced] = &outcomes;
        print!("| {name} |");
        for (outcome, ratios) in outcomes.iter().zip(&mut ratios) {
            print!(" {:.3} |", outcome.score.judder_ms);
            ratios.push(outcome.score.judder_ms / mean10.score.judder_ms);
        }
        println!(" {:.1} | {:.1} |", mean10.max_drift_ms, paced.max_drift_ms);
    }
    print!("| Geometric mean, as a share of mean10 |");
    for ratios in &ratios {
        print!(" {:.2} |", geometric_mean(ratios));
    }
    println!(" | |");
    Ok(())
}
