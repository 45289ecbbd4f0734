//! Real captures, against figures that were worked out independently.

use std::path::PathBuf;

use midstep::Mode;
use midstep_import::read_capture;
use midstep_judder::{Capture, DisplayTimes, Pacing};

use crate::baselines::{geometric_mean, mean};
use crate::{assert_near, judder, replay};

fn text(name: &str) -> String {
    let corpus = PathBuf::from(std::env::var_os("MIDSTEP_CORPUS").expect("MIDSTEP_CORPUS is set"));
    let bytes = std::fs::read(corpus.join("captures").join(name)).expect("the file is there");
    String::from_utf8_lossy(&bytes).into_owned()
}

struct Expected {
    file: String,
    capture: Capture,
    none_50hz: f64,
    raw: f64,
    mean10: f64,
}

fn expected() -> Vec<Expected> {
    let table = text("judder.tsv");
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    let column = |name| rows[0].iter().position(|cell| *cell == name).unwrap();
    assert_eq!(rows.len(), 8);
    let parse = |row: &Vec<&str>| Expected {
        file: row[0].to_owned(),
        capture: read_capture(text(row[0]).as_bytes(), None).unwrap().into_capture(),
        none_50hz: row[column("none_50hz")].parse().unwrap(),
        raw: row[column("raw")].parse().unwrap(),
        mean10: row[column("mean10")].parse().unwrap(),
    };
    rows[1..].iter().map(parse).collect()
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn the_reference_scores_are_reproduced() {
    for row in expected() {
        println!("{}", row.file);
        let replay = replay(&row.capture);
        assert_near(judder(&replay, Pacing::Raw), row.raw, 0.01 * row.raw);
        let none = replay.run(Mode::None, Pacing::Raw).score.judder_ms;
        assert_near(none, row.none_50hz, 0.03 * row.none_50hz);
        let mean10 = replay.run_filtered(Mode::Interpolate, mean(10)).score.judder_ms;
        assert_near(mean10, row.mean10, 0.01 * row.mean10);
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn the_pacer_beats_mean10_by_a_tenth_and_is_never_3_percent_worse_than_raw() {
    let mut shares = Vec::new();
    for row in expected() {
        let paced = judder(&replay(&row.capture), Pacing::Paced);
        assert!(paced <= 1.03 * row.raw, "{}: {paced}", row.file);
        if row.capture.display_times() == DisplayTimes::Measured {
            // Only under vsync is there much to gain.
            let most = if row.file.contains("vsync") { 0.5 } else { 1.0 };
            assert!(paced <= most * row.mean10, "{}: {paced}", row.file);
            shares.push(paced / row.mean10);
        }
    }
    assert_eq!(shares.len(), 6);
    assert!(geometric_mean(&shares) <= 0.90, "{shares:?}");
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn hints_are_those_of_the_displays() {
    for (file, hz, vsync) in [
        ("presentmon-1.5-trivflip-vsync60.csv", Some(60.0), Some(true)),
        ("presentmon-1.x-csgo-118fps.csv", Some(60.0), None),
        ("presentmon-1.x-farcry-120hz-display.csv", Some(120.0), Some(false)),
        ("presentmon-2.5-bench90-on-60hz.csv", Some(60.0), Some(false)),
        ("capframex-re2-uncapped.csv", Some(120.0), Some(false)),
        ("ocat-metro-uncapped.csv", None, Some(false)),
    ] {
        let hints = read_capture(text(file).as_bytes(), None).unwrap().capture().hints();
        let found = (hints.refresh_rate.map(|rate| rate.as_hz().round()), hints.vsync);
        assert_eq!(found, (hz, vsync), "{file}");
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn errors_match_presentmons_own_column_row_by_row() {
    for (file, name, rows_with_errors) in [
        ("presentmon-2.5-bench90-on-60hz.csv", "MsAnimationError", 554),
        ("presentmon-2.5-multi.csv", "MsAnimationError", 339),
        ("presentmon-2.3-multi.csv", "AnimationError", 339),
    ] {
        let text = text(file);
        let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
        let column = rows[0].iter().position(|cell| *cell == name).unwrap();
        let mut streams: Vec<&[&str]> = rows[1..].iter().map(|row| &row[..3]).collect();
        streams.sort_unstable();
        streams.dedup();

        let mut compared = 0;
        for stream in streams {
            let own: Vec<_> = rows.iter().filter(|row| row.starts_with(stream)).collect();
            let lines = [&rows[0]].into_iter().chain(own.iter().copied());
            let alone: String = lines.map(|row| row.join(",") + "\n").collect();
            let capture = read_capture(alone.as_bytes(), None).unwrap().into_capture();
            replay(&capture).trace(Mode::Interpolate, Pacing::Raw, |frame| {
                let theirs = own[frame.index][column].parse::<f64>().ok();
                if let Some((ours, theirs)) = frame.error_ms.zip(theirs) {
                    // PresentMon's game has no cap on a frame, and the clock has one of 250 ms.
                    let dropped = (frame.given_ms - 250.0).max(0.0);
                    assert_near(ours + dropped, theirs, 0.002);
                    compared += 1;
                }
            });
        }
        assert_eq!(compared, rows_with_errors, "{file}");
    }
}
