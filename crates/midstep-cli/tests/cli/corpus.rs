//! The commands on real files, against figures that were worked out without midstep.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use serde_json::Value;

use crate::replay::result;
use crate::shell::{Shell, assert_near, column, number, numbers};

type Row = HashMap<String, String>;

fn file(name: &str) -> String {
    let folder = PathBuf::from(std::env::var_os("MIDSTEP_CORPUS").expect("MIDSTEP_CORPUS is set"));
    folder.join(name).canonicalize().unwrap().display().to_string()
}

fn table(name: &str) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_path(file(name)).unwrap();
    let rows: Vec<Row> = reader.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

fn cell(row: &Row, name: &str) -> f64 {
    row[name].parse().unwrap()
}

fn json(arguments: &[&str]) -> Value {
    Shell::new().run_with(&[arguments, &["--json"]].concat(), "").json()
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn the_demo_runs_on_a_real_game_s_frames() {
    let capture = file("captures/presentmon-1.x-farcry-120hz-display.csv");
    crate::demo::check(&json(&["demo", "--capture", &capture, "--bodies", "1000"]), 1000);
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn replay_reproduces_the_judder_of_real_captures() {
    for row in table("captures/judder.tsv") {
        let json = json(&["replay", &file(&format!("captures/{}", row["file"]))]);
        let figures = ["frames", "mean_ms"];
        assert_near(
            &figures.map(|key| number(&json["capture"][key])),
            &figures.map(|key| cell(&row, key)),
            1e-4,
        );
        for (mode, name, share) in [("interpolate", "raw", 0.01), ("none", "none_50hz", 0.03)] {
            let (found, expected) =
                (number(&result(&json, mode, "raw")["judder_ms"]), cell(&row, name));
            assert!((found / expected - 1.0).abs() <= share, "{found} for {name} in {row:?}");
        }
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn ease_gives_the_outputs_of_the_css_tests() {
    for row in table("css/cases.tsv").iter().filter(|row| row["needs"].is_empty()) {
        let spec = row["easing"].as_str();
        match (row["kind"].as_str(), row["valid"].as_str()) {
            ("output", _) => {
                let values =
                    column(&json(&["ease", spec, "--at", &row["input"]])["samples"], "value");
                assert_near(&values, &[cell(row, "output")], cell(row, "tolerance"));
            }
            ("computed", _) => assert_eq!(json(&["ease", spec])["easing"], row["serialisation"]),
            (_, "valid") => assert!(json(&["ease", spec])["easing"].is_string()),
            _ => Shell::new().run_with(&["ease", spec], "").refused(&["error"]),
        }
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn path_measures_real_icons() {
    let text = std::fs::read_to_string(file("svg/paths.txt")).unwrap();
    let lines: Vec<_> = text.lines().collect();
    for row in table("svg/lengths.tsv") {
        let json = json(&["path", "--data", lines[cell(&row, "line") as usize - 1]]);
        assert_near(
            &numbers(&json["length"]),
            &[cell(&row, "length")],
            1e-5 * cell(&row, "length"),
        );
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn sample_gives_the_world_matrices_of_three_js() {
    let (rows, mut runs) = (table("gltf/world.tsv"), BTreeMap::new());
    assert_eq!(rows.len(), 261);
    for row in rows {
        let arguments =
            [file(&format!("gltf/{}", row["file"])), row["clip"].clone(), row["t"].clone()];
        let json = runs.entry(arguments).or_insert_with_key(|[file, clip, time]| {
            json(&["sample", file, "--clip", clip, "--at", time, "--world"])
        });
        let node = &json["nodes"][cell(&row, "node") as usize];
        let expected: Vec<_> =
            (0..12).map(|i| cell(&row, &format!("m{}{}", i / 4, i % 4))).collect();
        let largest = expected.iter().fold(1.0, |largest, x| x.abs().max(largest));
        assert_near(&column(&node["samples"], "matrix"), &expected, 2e-5 * largest);
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn sample_gives_the_values_of_real_animations() {
    let mut runs = BTreeMap::new();
    for row in table("gltf/samples.tsv") {
        let arguments =
            [file(&format!("gltf/{}", row["file"])), row["animation"].clone(), row["time"].clone()];
        let json = runs.entry(arguments).or_insert_with_key(|[file, clip, time]| {
            json(&["sample", file, "--clip", clip, "--at", time])
        });
        let wanted = |track: &&Value| {
            track["node"] == cell(&row, "node") && track["property"] == row["path"]
        };
        let track = json["tracks"].as_array().unwrap().iter().find(wanted).unwrap();
        let found = column(&track["samples"], "value");
        let mut expected: Vec<f64> = row["value"].split(',').map(|x| x.parse().unwrap()).collect();
        if row["path"] == "rotation"
            && found.iter().zip(&expected).map(|(a, b)| a * b).sum::<f64>() < 0.0
        {
            expected.iter_mut().for_each(|x| *x = -*x);
        }
        // These files hold rotations in 8 bits.
        let coarse =
            ["SamplerType_01", "SparseType_03"].iter().any(|name| row["file"].contains(name));
        assert_near(&found, &expected, if coarse { 2e-3 } else { 1e-4 });
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn awkward_files_give_the_right_result_or_say_why_not() {
    let failures = table("awkward/cases.tsv").into_iter().filter(|row| {
        let path = file(&format!("awkward/{}", row["file"]));
        let arguments: Vec<_> = row["command"].split(' ').chain([&path, "--json"]).collect();
        let ran = Shell::new().run_with(&arguments, "");
        if ran.code != Some(0) {
            return ran.code != Some(2)
                || row["or_else"].is_empty()
                || !ran.stderr.contains("error:");
        }
        let json = ran.json();
        let found = match &row["key"][..] {
            "length" => number(&json["length"]),
            "value" => numbers(&json["tracks"][0]["samples"][0]["value"])[0],
            "judder_ms" => number(&result(&json, "interpolate", "paced")["judder_ms"]),
            "raw_judder_ms" => number(&result(&json, "interpolate", "raw")["judder_ms"]),
            key => number(&json["capture"][key]),
        };
        let is_right =
            !row["right"].is_empty() && (found - cell(row, "right")).abs() <= cell(row, "within");
        !(is_right || row["or_else"] == "warning" && ran.stderr.contains("warning:"))
    });
    assert_eq!(failures.map(|row| row["file"].clone()).collect::<Vec<_>>(), [""; 0]);
}
