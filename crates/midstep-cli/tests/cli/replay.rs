//! `midstep replay`.

use std::fmt::Write;

use midstep_judder::DisplayKind;
use serde_json::{Value, json};

use crate::shell::{Shell, assert_near, number};

/// A PresentMon 1.x table of a process whose frames start 15 and 17 ms apart in turn, and are shown
/// every 16 ms.
pub fn presentmon(process: &str, frames: usize) -> String {
    let mut table = "Application,ProcessID,SwapChainAddress,SyncInterval,Dropped,TimeInSeconds,\
        MsBetweenPresents,MsInPresentAPI,MsUntilDisplayed\n"
        .to_owned();
    for frame in 0..frames {
        let early = (frame % 2) as f64;
        let (time, gap, wait) =
            ((16.0 * frame as f64 - early) / 1e3, 17.0 - 2.0 * early, 5.0 + early);
        writeln!(table, "{process},{frames},0x1,1,0,{time:.6},{gap},0,{wait}").unwrap();
    }
    table
}

#[track_caller]
pub fn result<'a>(json: &'a Value, mode: &str, pacing: &str) -> &'a Value {
    let mut results = json["results"].as_array().unwrap().iter();
    results.find(|run| run["mode"] == mode && run["pacing"] == pacing).unwrap()
}

#[test]
fn steady_frames_give_the_closed_form() {
    let json = Shell::new().run_with(&["replay", "-", "--json"], &"10\n".repeat(101)).json();
    let capture = json!({"format": "frame-time list", "process": null, "frames": 101,
        "mean_ms": 10.0, "p99_ms": 10.0, "max_ms": 10.0, "display_times": "estimated"});
    assert_eq!(json["capture"], capture);
    assert_eq!(json["results"].as_array().unwrap().len(), 8);
    // With 20 ms ticks, None moves 0 and 20 ms in turn where 10 ms passed.
    for (mode, judder, lag) in
        [("none", 10.0, 4.95), ("interpolate", 0.0, 20.0), ("extrapolate", 0.0, 0.0)]
    {
        let run = result(&json, mode, "raw");
        let figures = ["judder_ms", "judder_p99_ms", "lag_ms", "max_drift_ms", "dropped_ms"];
        assert_near(&figures.map(|key| number(&run[key])), &[judder, judder, lag, 0.0, 0.0], 1e-3);
        assert_eq!(
            (&run["ticks"], &run["ticks_per_frame"]),
            (&json!(50), &json!({"0": 50, "1": 50}))
        );
    }
}

#[test]
fn the_pacer_removes_timer_noise_and_the_gate_judges_what_is_left() {
    let shell = Shell::with("game.csv", presentmon("game.exe", 400));
    let json = shell.run("replay game.csv --tick-rate 60000/1001 --json").json();
    assert_eq!((&json["refresh_hz"], &json["vsync"]), (&json!(62.5), &json!(true)));
    assert_near(&[number(&json["tick_rate_hz"])], &[59.94], 1e-4);
    let judder = |pacing| number(&result(&json, "interpolate", pacing)["judder_ms"]);
    assert!((judder("raw") - 1.0).abs() < 1e-3 && judder("paced") < 0.1, "{json}");
    assert_eq!(shell.run("replay game.csv --refresh 125 --json").json()["refresh_hz"], 125.0);

    let passed = shell.run("replay game.csv --fail-above 0.5");
    assert!(passed.text().contains("Pacer") && passed.text().ends_with(".\n"));
    shell.write("stutter.txt", "5\n40\n".repeat(20));
    let failed = shell.run("replay stutter.txt --fail-above 0.5 --json");
    assert_eq!(failed.code, Some(1));
    assert!(failed.stdout.starts_with("{\"schema\":1,") && failed.stderr.contains("0.5 ms"));
}

#[test]
fn the_longest_game_is_taken_unless_a_process_is_named() {
    let rows = |process, frames| presentmon(process, frames).split_once('\n').unwrap().1.to_owned();
    let shell = Shell::with(
        "all.csv",
        presentmon("dwm.exe", 50) + &rows("game.exe", 30) + &rows("chat.exe", 9),
    );
    let ran = shell.run("replay all.csv --json");
    assert!(ran.json()["capture"]["process"] == "game.exe" && ran.stderr.contains("game.exe"));
    assert_eq!(shell.run("replay all.csv --process chat --json").json()["capture"]["frames"], 9);
    shell.run("replay all.csv --process editor").refused(&["all.csv", "editor", "game.exe"]);
}

#[test]
fn a_synthetic_display_stands_in_for_a_file() {
    let shell = Shell::new();
    let json = shell.run("replay --display steady-144 --json").json();
    assert_near(&[number(&json["capture"]["mean_ms"])], &[1000.0 / 144.0], 1e-6);
    let names: Vec<_> = DisplayKind::ALL.iter().map(|kind| kind.name()).collect();
    shell.run("replay --display crt").refused(&names);
    shell.run("replay a.csv --display stall").refused(&["cannot be used with"]);
    shell.run("replay").refused(&["FILE", "--display"]);
}

#[test]
fn the_report_is_one_offline_page_and_a_process_name_stays_text() {
    let name = "<script>alert(1)</script>&\u{1b}[2J.exe";
    let shell = Shell::with("game.csv", presentmon(name, 40));
    let ran = shell.run("replay game.csv --report out.html");
    assert!(!ran.text().contains('\u{1b}') && !ran.stderr.contains('\u{1b}'));
    let (text, plots) = shell.markup("out.html", "svg");
    assert_eq!((plots, shell.markup("out.html", "script").1), (4, 0));
    let shown = [
        "<script>alert(1)</script>&",
        "Frame times",
        "Error with Interpolate",
        "Ticks a frame",
        "1.000",
    ];
    assert!(shown.iter().all(|words| text.contains(words)), "{text}");
    assert!(
        ["src=", "href=", "url(", "@import"]
            .iter()
            .all(|fetch| !shell.read("out.html").contains(fetch))
    );
    assert_eq!(shell.run("replay game.csv --json").json()["capture"]["process"], name);
}

#[test]
fn a_long_report_stays_small_and_keeps_its_one_spike() {
    let shell =
        Shell::with("long.txt", ["1\n".repeat(9001), "90\n".into(), "1\n".repeat(9000)].concat());
    shell.run("replay long.txt --report out.html").text();
    let page = shell.read("out.html");
    assert!(page.len() < 400_000, "{}", page.len());
    // The axis of the first plot reaches up to it.
    assert!(page.split_once("</svg>").unwrap().0.contains("\n80\n"));
}

#[test]
fn a_last_row_cut_short_is_skipped_with_a_warning() {
    let ran = Shell::with("cut.csv", presentmon("game.exe", 9) + "game.exe,9,0x")
        .run("replay cut.csv --json");
    assert_eq!(ran.json()["capture"]["frames"], 9);
    assert!(
        ran.stderr.starts_with("warning: cut.csv: ") && ran.stderr.contains("line 11"),
        "{ran:?}"
    );
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    for (content, words) in [
        ("", &["empty"][..]),
        ("name,colour\nbox,red\n", &["line 1", "unknown format"]),
        ("16\n17\n-3\n16\n", &["line 3", "negative"]),
        ("16\n17\nslow\n16\n", &["line 3", "slow"]),
        ("16\n17\nNaN\n16\n", &["line 3", "NaN"]),
        ("16\n", &["too few frames"]),
    ] {
        let shell = Shell::with("bad.csv", content);
        shell.run("replay bad.csv --report out.html").refused(&[words, &["bad.csv"]].concat());
        assert!(!shell.path("out.html").exists());
    }
    for flag in [
        "--tick-rate 0",
        "--tick-rate -50",
        "--refresh fast",
        "--fail-above NaN",
        "--fail-above -1",
    ] {
        Shell::new()
            .run(&format!("replay a.csv {flag}"))
            .refused(&[flag.split(' ').next().unwrap()]);
    }
}
