//! The flags that override what is read of a table, and how the results say what was.

use serde_json::json;

use crate::replay::result;
use crate::shell::{Shell, number};

#[test]
fn replay_reads_the_column_unit_and_lines_that_it_is_given() {
    let shell = Shell::with("log.csv", "cpu;gpu\n9;99\n3.000;16.000\n7.000;18.000\n5.000;20.000\n");
    shell.run("replay log.csv").refused(&["line 1", "--column"]);
    for column in ["GPU", "2"] {
        let line =
            format!("replay log.csv --column {column} --unit us --lines 3- --decimal-mark comma");
        let json = shell.run(&format!("{line} --json")).json();
        assert_eq!(json["capture"]["mean_ms"], 18.0);
        assert_eq!(json["read"], json!({"columns": ["gpu"], "unit": "us", "lines": [3, 5]}));
        assert!(shell.run(&line).text().contains("column \"gpu\" in us, lines 3 to 5"));
    }
    for flag in ["--column fps", "--unit min", "--lines 0-4", "--lines 5-2", "--frame-generation 0"]
    {
        shell
            .run(&format!("replay log.csv {flag}"))
            .refused(&[flag.split(' ').next_back().unwrap()]);
    }
    shell.run("replay --display stall --lines 1-").refused(&["cannot be used with"]);
}

#[test]
fn a_log_in_seconds_fails_the_gate_that_it_fails_in_ms() {
    let rows = |unit: f64| {
        [8.0, 52.0].map(|ms| format!("{},{}\n", 1e3 / ms, ms / unit)).concat().repeat(50)
    };
    for unit in [1.0, 1e3] {
        let shell = Shell::with("log.csv", format!("fps,frametime\n{}", rows(unit)));
        assert_eq!(shell.run("replay log.csv --fail-above 1").code, Some(1));
    }
}

#[test]
fn no_pacer_is_advised_on_frames_that_may_be_generated() {
    let shell = Shell::with("bursts.txt", "15.5\n0.5\n".repeat(100));
    let ran = shell.run("replay bursts.txt --json");
    assert!(ran.stderr.contains("--frame-generation 2"), "{ran:?}");
    assert!(!ran.json()["advice"].as_str().unwrap().contains("Pacer"));
    let json = shell.run("replay bursts.txt --frame-generation 2 --json").json();
    assert_eq!(
        (&json["capture"]["frames"], &json["capture"]["mean_ms"]),
        (&json!(100), &json!(16.0))
    );
    assert!(number(&result(&json, "interpolate", "raw")["judder_ms"]) < 1e-3);
    assert!(shell.run("replay bursts.txt --frame-generation 1").text().contains("Pacer"));
}

#[test]
fn path_and_playout_read_the_columns_that_they_are_given() {
    let shell = Shell::with("lap.txt", "0.9 0 0 12\n0.9 3 4 12\n");
    shell.run("path lap.txt").refused(&["numbers in 4", "--columns"]);
    let json = shell.run("path lap.txt --columns 2,3 --json").json();
    assert!((number(&json["length"]) - 5.0).abs() < 1e-9);
    assert_eq!(json["read"], json!({"columns": ["2", "3"], "unit": null, "lines": [1, 2]}));
    shell.write("lap.svg", "<svg><path d='M0 0h1'/></svg>");
    shell.run("path lap.svg --columns 1,2").refused(&["for tables"]);

    let packets: String =
        (0..100).map(|at| format!("{},{}\n", at * 50_000 + 20_000, at * 50_000)).collect();
    shell.write("link.csv", packets);
    let json = shell.run("playout link.csv --columns 2,1 --unit us --json").json();
    assert_eq!((&json["least_delay_ms"], &json["read"]["unit"]), (&json!(20.0), &json!("us")));
}
