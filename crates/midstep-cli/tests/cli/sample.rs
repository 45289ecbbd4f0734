//! `midstep sample`.

use midstep::{Key, Span, Track};
use serde_json::json;

use crate::shell::{Shell, assert_near, column};

/// Writes `door.gltf` and its buffer. Clip "Open" slides a node from x = 0 to 2 and turns it by 90
/// degrees about z in a second. Clip "Blink" steps its scale from 1 to 3 at 0.1 s and ends at 0.25.
pub fn door(shell: &Shell, name: &str) {
    let half = std::f32::consts::FRAC_1_SQRT_2;
    let parts: [(&str, usize, &[f32]); 5] = [
        ("SCALAR", 2, &[0.0, 1.0]),
        ("VEC3", 2, &[0.0, 0.0, 0.0, 2.0, 0.0, 0.0]),
        ("VEC4", 2, &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, half, half]),
        ("SCALAR", 3, &[0.0, 0.1, 0.25]),
        ("VEC3", 3, &[1.0, 1.0, 1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]),
    ];
    let mut bytes = Vec::new();
    let accessors = parts.map(|(kind, count, numbers)| {
        let offset = bytes.len();
        bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        json!({"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": count, "type": kind})
    });
    let channel = |sampler, path| json!({"sampler": sampler, "target": {"node": 1, "path": path}});
    let document = json!({
        "asset": {"version": "2.0"},
        "nodes": [{}, {"name": name}],
        "buffers": [{"uri": "door.bin", "byteLength": bytes.len()}],
        "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}],
        "accessors": accessors,
        "animations": [
            {"name": "Open", "samplers": [{"input": 0, "output": 1}, {"input": 0, "output": 2}],
             "channels": [channel(0, "translation"), channel(1, "rotation")]},
            {"name": "Blink", "samplers": [{"input": 3, "output": 4, "interpolation": "STEP"}],
             "channels": [channel(0, "scale"), channel(0, "colour")]},
        ],
    });
    shell.write("door.gltf", document.to_string());
    shell.write("door.bin", bytes);
}

fn with_door(name: &str) -> Shell {
    let shell = Shell::new();
    door(&shell, name);
    shell
}

fn saved_track() -> String {
    Track::new([Key::new(9.0, 10.0, Span::Linear), Key::new(10.0, 14.0, Span::Linear)])
        .unwrap()
        .to_json()
}

#[test]
fn tracks_are_listed_and_a_channel_of_no_use_is_named() {
    let shell = with_door("Door");
    let ran = shell.run("sample door.gltf --json");
    let blink = json!({"clip": 1, "clip_name": "Blink", "node": 1, "target": "Door", "property": "scale",
        "keys": 3, "start": 0.0, "end": 0.25, "samples": []});
    assert_eq!(ran.json()["tracks"][2], blink);
    assert!(ran.stderr.starts_with("warning: door.gltf: ") && ran.stderr.contains("colour"));
    assert!(shell.run("sample door.gltf").text().contains("3 tracks"));
    assert!(
        shell.run("sample door.gltf --csv").text().ends_with("\n1,Blink,1,Door,scale,3,0.0,0.25\n")
    );
}

#[test]
fn a_clip_is_sampled_by_name_or_index() {
    let shell = with_door("Door");
    let json = shell.run("sample door.gltf --clip Open --at=-1,0.5 --json").json();
    assert_eq!(json, shell.run("sample door.gltf --clip 0 --at -1,0.5 --json").json());
    assert_eq!(column(&json["tracks"], "clip"), [0.0, 0.0]);
    assert_eq!(column(&json["tracks"][0]["samples"], "value"), [0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    let (sin, cos) = 22.5_f64.to_radians().sin_cos();
    assert_near(&column(&json["tracks"][1]["samples"], "value")[4..], &[0.0, 0.0, sin, cos], 1e-6);
    assert!(
        shell
            .run("sample door.gltf --at 0.5")
            .text()
            .contains("0.500000  0.000000  0.000000  0.382683")
    );
}

#[test]
fn a_baked_frame_that_falls_on_a_step_takes_the_new_value() {
    let json = with_door("Door").run("sample door.gltf --clip Blink --fps 10 --json").json();
    let samples = &json["tracks"][0]["samples"];
    assert_eq!(column(samples, "t"), [0.0, 0.1, 0.2, 0.25]);
    assert_eq!(column(samples, "value")[..6], [1.0, 1.0, 1.0, 3.0, 3.0, 3.0]);
}

#[test]
fn a_track_file_is_baked_from_its_first_key() {
    let json =
        Shell::new().run_with(&["sample", "-", "--fps", "2", "--json"], &saved_track()).json();
    let track = &json["tracks"][0];
    assert_eq!((&track["node"], &track["property"]), (&json!(null), &json!("vector")));
    assert_eq!(column(&track["samples"], "t"), [9.0, 9.5, 10.0]);
    assert_eq!(column(&track["samples"], "value"), [10.0, 12.0, 14.0]);
}

#[test]
fn a_track_file_reads_the_same_as_windows_saves_it() {
    let shell = Shell::with("track", saved_track());
    let (plain, marked) = (shell.run("sample track --fps 2"), format!("\u{feff}{}", saved_track()));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), wide] {
        shell.write("track", bytes);
        assert_eq!(shell.run("sample track --fps 2").text(), plain.text());
    }
}

#[test]
fn a_node_s_name_stays_text_everywhere() {
    let shell = with_door("=1+1,\"<b>&\u{1b}[2J\u{ffff}");
    for flags in ["", "--at 0", "--csv"] {
        assert!(!shell.run(&format!("sample door.gltf {flags}")).text().contains('\u{1b}'));
    }
    let ran = shell.run("sample door.gltf --at 1 --csv --plot out.svg");
    let rows: Vec<_> = csv::Reader::from_reader(ran.text().as_bytes())
        .into_records()
        .map(Result::unwrap)
        .collect();
    assert!(rows[0][3].starts_with("'=1+1,\"<b>&"));
    assert_eq!(
        rows[0].iter().skip(4).collect::<Vec<_>>(),
        ["translation", "1.0", "2.0", "0.0", "0.0", ""]
    );
    let (text, bold) = shell.markup("out.svg", "b");
    assert_eq!((text.matches("<b>&").count(), bold), (3, 0));
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let shell = with_door("Door");
    let (gltf, track) = (shell.read("door.gltf"), saved_track());
    for (content, words) in [
        (&gltf[..200], &["cut short"][..]),
        (&gltf.replace("\"count\":3", "\"count\":4000000000"), &["accessors[3]"]),
        (&gltf.replace("door.bin", "../door.bin"), &["buffers[0]"]),
        (&gltf.replace("\"2.0\"", "\"3.0\""), &["3.0"]),
        (&track.replace("\"version\": 1", "\"version\": 9"), &["version 9", "newer"]),
        (&track[..track.len() - 9], &["line"]),
        (&track.replace("\"format\"", "\"form\""), &["missing field `format`"]),
        ("{}", &["neither glTF 2 nor a midstep track file"]),
    ] {
        shell.write("bad", content);
        shell.run("sample bad --at 0").refused(&[words, &["error: bad: "]].concat());
    }
    shell.run("sample door.gltf --clip Shut").refused(&["Shut", "0 Open, 1 Blink"]);
    shell.run("sample door.gltf --fps 0").refused(&["--fps"]);
    shell.run("sample door.gltf --fps 1e9").refused(&["--fps", "5000000"]);
    shell.run("sample door.gltf --fps 3e6").refused(&["5000000", "--clip"]);
}

#[test]
fn a_value_that_overflows_is_refused_and_not_printed_as_null() {
    let shell = with_door("Door");
    let steep = json!({"time": 0, "value": [0, 0, 0, 1, 1], "span": "cubic", "out": {"given": [0, 0, 0, 1e44, 0]}});
    let end = json!({"time": 3, "value": [0, 0, 0, 1, 1], "span": "step"});
    let file =
        json!({"format": "midstep-track", "version": 1, "kind": "pose2", "keys": [steep, end]});
    shell.write("steep.json", file.to_string());
    shell.run("sample steep.json --at 1 --json").refused(&["steep.json", "at 1 s overflows"]);
}

/// The door, hung from a frame that is given as a matrix: twice the size, and 10 along y.
fn with_hung_door(name: &str) -> Shell {
    let shell = with_door(name);
    let frame =
        json!({"children": [1], "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 10, 0, 1]});
    shell.write("door.gltf", shell.read("door.gltf").replace("[{},", &format!("[{frame},")));
    shell
}

#[test]
fn world_matrices_are_given_for_every_node() {
    let shell = with_hung_door("=Door");
    let json = shell.run("sample door.gltf --clip Open --at=0,1 --world --json").json();
    let names =
        |node: usize| ["node", "name", "parent"].map(|key| json["nodes"][node][key].clone());
    assert_eq!(json!([names(0), names(1)]), json!([[0, null, null], [1, "=Door", 0]]));
    let samples = &json["nodes"][1]["samples"];
    assert_eq!(
        (column(samples, "t"), column(&json["tracks"], "node")),
        (vec![0.0, 1.0], vec![1.0; 2])
    );
    let open = [0, -2, 0, 4, 2, 0, 0, 10, 0, 0, 2, 0].map(f64::from);
    assert_near(&column(samples, "matrix")[12..], &open, 1e-6);

    let csv = shell.run("sample door.gltf --at=0.2 --world --csv");
    assert!(
        csv.text().ends_with(
            "\n1,Blink,1,'=Door,0,0.2,6.0,0.0,0.0,0.0,0.0,6.0,0.0,10.0,0.0,0.0,6.0,0.0\n"
        )
    );
    assert!(shell.run("sample door.gltf --at=1 --world").text().contains("4.0000  10.0000"));
    assert!(shell.run("sample door.gltf --at=1 --json").json().get("nodes").is_none());

    shell.write("still.gltf", r#"{"asset": {"version": "2.0"}, "nodes": [{"scale": [3, 1, 1]}]}"#);
    let json = shell.run("sample still.gltf --fps 30 --world --json").json();
    assert_eq!(column(&json["nodes"][0]["samples"], "matrix")[0], 3.0);
}

#[test]
fn world_matrices_that_cannot_be_had_are_refused() {
    let shell = with_hung_door("Door");
    let gltf = shell.read("door.gltf");
    shell.run("sample door.gltf --world").refused(&["--world", "--at"]);
    shell.run("sample door.gltf --clip Open --fps 2.4e6 --world").refused(&["50000000 numbers"]);
    shell.write("track", saved_track());
    shell.run("sample track --at 0 --world").refused(&["track", "glTF"]);
    for (content, words) in [
        (gltf.replace("\"children\":[1]", "\"children\":[0]"), ["nodes[0]", "cycle"]),
        (gltf.replace("\"matrix\":[2,", "\"matrix\":[3e38,"), ["node 1", "overflows"]),
    ] {
        shell.write("bad", content);
        shell.run("sample bad --at 1 --world --json").refused(&words);
        assert!(shell.run("sample bad --at 1").text().contains("translation"));
    }
}

#[test]
fn a_pointer_is_a_track_and_a_clip_with_no_channel_left_fails() {
    let shell = with_door("Door");
    let mut gltf: serde_json::Value = shell.read("door.gltf").parse().unwrap();
    let pointer = "/materials/0/emissiveFactor";
    gltf["animations"][1]["channels"][0]["target"] =
        json!({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": pointer}}});
    shell.write("door.gltf", gltf.to_string());
    shell.run("sample door.gltf --clip Blink").refused(&[pointer, "every channel was left out"]);

    gltf["materials"] = json!([{}]);
    shell.write("door.gltf", gltf.to_string());
    let json = shell.run("sample door.gltf --clip Blink --at 0.2 --json").json();
    let track = &json["tracks"][0];
    assert_eq!(
        json!([track["node"], track["target"], track["property"]]),
        json!([null, pointer, "pointer"])
    );
    assert_eq!(column(&track["samples"], "value"), [3.0; 3]);
}

#[test]
fn a_plot_never_replaces_a_buffer_or_an_image_of_its_file() {
    let shell = with_door("Door");
    let gltf = shell.read("door.gltf").replacen('{', r#"{"images": [{"uri": "my%20map.svg"}],"#, 1);
    shell.write("door.gltf", gltf);
    shell.write("my map.svg", "<svg/>");
    for name in ["door.bin", "./my map.svg"] {
        let before = std::fs::read(shell.path(name)).unwrap();
        shell.run_with(&["sample", "door.gltf", "--plot", name], "").refused(&["an input file"]);
        assert_eq!(std::fs::read(shell.path(name)).unwrap(), before);
    }
}
