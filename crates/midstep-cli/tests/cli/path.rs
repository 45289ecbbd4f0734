//! `midstep path`.

use std::f64::consts::{PI, TAU};

use midstep::Path;

use crate::shell::{Shell, assert_near, column, number};

/// A circle of radius 2, and a line of length 5.
pub const DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg">
<circle id="wheel" r="1" transform="scale(2)"/><path d="M10 10l3 4"/></svg>"#;

#[track_caller]
fn assert_length(shell: &Shell, arguments: &str, expected: f64) {
    let length = number(&shell.run(&format!("path {arguments} --json")).json()["length"]);
    assert_near(&[length], &[expected], 1e-6 * expected);
}

#[test]
fn the_textbook_cubic_is_measured_and_addressed_by_distance() {
    let json = Shell::new()
        .run_with(&["path", "--data", "M0 0 C0 10 10 10 10 0", "--at=5,10", "--json"], "")
        .json();
    assert_near(&[number(&json["length"])], &[20.0], 2e-5);
    assert_eq!(column(&json["samples"], "distance"), [5.0, 10.0]);
    assert_near(&column(&json["samples"], "position"), &[1.05892543, 4.835239518, 5.0, 7.5], 2e-5);
    assert_near(&column(&json["samples"], "direction")[2..], &[1.0, 0.0], 2e-5);
}

#[test]
fn even_samples_reach_the_end_once() {
    let distances = |line: &str| column(&Shell::new().run(line).json()["samples"], "distance");
    assert_eq!(distances("path --data M0,0H5 --every 2 --json"), [0.0, 2.0, 4.0, 5.0]);
    assert_eq!(distances("path --data M0,0H5 --every 1e9 --json"), [0.0, 5.0]);
    assert_eq!(distances("path --data M0,0H4.0000001 --every 2 --json").len(), 3);
    assert_eq!(distances("path --data M0,0H5 --json").len(), 11);
}

#[test]
fn a_move_adds_no_length_and_closing_joins_each_subpath() {
    let shell = Shell::new();
    assert_length(&shell, "--data M0,0h3v4M50,50h6v8", 21.0);
    assert_length(&shell, "--data M0,0h3v4M50,50h6v8 --closed", 36.0);
    assert_length(&shell, "--data M0,0h3v4z --closed", 12.0);
}

#[test]
fn each_kind_of_file_is_told_from_its_content() {
    let shell = Shell::with("drawing", DRAWING);
    assert_length(&shell, "drawing", 4.0 * PI + 5.0);
    assert_length(&shell, "drawing --id wheel", 4.0 * PI);
    shell.write("data", "M 0 0 h 7\n");
    assert_length(&shell, "data", 7.0);
    shell.write("table", "# x_m;y_m;width\n0;0;9\n1;0;8\n1;0;7\n2;0;6\n");
    assert_length(&shell, "table", 2.0);
    shell.write(
        "flat",
        Path::builder([0.0_f32, 0.0]).line_to([3.0, 4.0]).build().unwrap().to_json(),
    );
    assert_eq!(
        shell.run("path flat --at 5 --csv").text().lines().next(),
        Some("distance,x,y,direction_x,direction_y")
    );
    shell.write(
        "spatial",
        Path::builder([0.0; 3]).line_to([0.0, 0.0, 4.0]).build().unwrap().to_json(),
    );
    let csv = "distance,x,y,z,direction_x,direction_y,direction_z\n1.0,0.0,0.0,1.0,0.0,0.0,1.0\n";
    assert_eq!(shell.run("path spatial --at 1 --csv").text(), csv);
}

#[test]
fn waypoints_on_a_circle_close_into_a_loop_that_wraps() {
    let angles = (0..360).map(|degree| f64::from(degree).to_radians());
    let shell = Shell::with(
        "ring.csv",
        angles.map(|a| format!("{},2,{}\n", a.cos(), a.sin())).collect::<String>(),
    );
    assert_length(&shell, "ring.csv --closed", TAU);
    let json = shell
        .run(&format!("path ring.csv --closed --at -{} --json --plot out.svg", PI / 2.0))
        .json();
    assert_near(&column(&json["samples"], "position"), &[0.0, 2.0, -1.0], 1e-5);
    assert_eq!(shell.markup("out.svg", "circle").1, 2, "one sample in each of two views");
}

#[test]
fn the_kind_of_spline_is_centripetal_unless_named() {
    let shell = Shell::with("uneven.csv", "0,0\n10,0\n10,1\n0,5\n");
    let length =
        |flag| number(&shell.run(&format!("path uneven.csv {flag} --json")).json()["length"]);
    assert_eq!(length(""), length("--kind centripetal"));
    assert!(length("") != length("--kind uniform") && length("") != length("--kind chordal"));
    assert!(shell.run("path uneven.csv").text().contains("centripetal"));
}

#[test]
fn paths_of_any_size_and_place_can_be_plotted() {
    let shell = Shell::new();
    for data in ["M0,0H0", "M0,0H1e-300", "M1e15,1e15h1", "M-1e99,0Q0,1e99,1e99,0", "M5,5v1e-12"] {
        shell.run(&format!("path --data {data} --plot out.svg")).text();
        assert_eq!(shell.markup("out.svg", "circle").1, 11, "{data}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let saved = Path::builder([0.0; 2]).line_to([1.0; 2]).build().unwrap().to_json();
    for (content, words) in [
        ("x,y\n1,2\n", &["too few points"][..]),
        ("x,y\n1,2\nNaN,3\n4,5\n", &["line 3", "NaN"]),
        ("1,2\n1,2\n", &["waypoints"]),
        (&DRAWING[..70], &[]),
        (&saved[..saved.len() - 9], &["line"]),
        (&saved.replace("\"version\": 1", "\"version\": 2"), &["version 2", "newer"]),
    ] {
        Shell::with("bad", content).run("path bad").refused(&[words, &["error: bad: "]].concat());
    }
    let shell = Shell::with("points.csv", "0,0\n1,1\n");
    shell.run("path --data M0,0L1,x").refused(&["--data"]);
    shell.run("path points.csv --every 0").refused(&["--every", "above 0"]);
    shell.run("path points.csv --every 1e-9").refused(&["--every", "5000000"]);
    shell.run("path points.csv --kind wobbly").refused(&["chordal"]);
    shell.run("path points.csv --id wheel").refused(&["--id"]);
    shell.run("path points.csv --json --csv").refused(&["cannot be used with"]);
}
