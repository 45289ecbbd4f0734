//! Opening, saving, and what must not be lost.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ViewportCommand, ViewportEvent, ViewportId, vec2};
use midstep::{Angle, Key, Pose2, Pose3, Rotation, Span, Track, TrackValue};
use midstep_lab::PageName;
use tempfile::{TempDir, tempdir};

use crate::keyframes::saved_text;
use crate::user::User;

fn write(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path
}

fn track<T: TrackValue>(times: [f64; 2], values: [T; 2]) -> String {
    let keys =
        times.into_iter().zip(values).map(|(time, value)| Key::new(time, value, Span::Cubic));
    T::track(keys.collect()).unwrap().to_json()
}

const DOOR: &str = r#"{"asset": {"version": "2.0"}, "nodes": [{"name": "door"}],
    "buffers": [{"uri": "keys.bin", "byteLength": 32}],
    "bufferViews": [{"buffer": 0, "byteLength": 32}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
        {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
    "animations": [{"name": "open", "samplers": [{"input": 0, "output": 1}], "channels": [
        {"sampler": 0, "target": {"node": 0, "path": "translation"}},
        {"sampler": 0, "target": {"node": 0, "path": "scale"}}]}]}"#;

fn write_door_buffer(folder: &TempDir) {
    let numbers = [0.0_f32, 2.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0];
    write(folder, "keys.bin", numbers.map(f32::to_le_bytes).concat());
}

fn with_an_edit() -> User {
    let mut user = User::paused_on(PageName::Keyframes);
    user.set("Value", 0.5);
    assert!(user.lab().has_unsaved_edits());
    user
}

#[test]
fn every_kind_of_track_opens_and_saves_unchanged() {
    let (folder, turn) = (tempdir().unwrap(), Rotation::from_scaled_axis([0.3, 1.0, 0.2]));
    let pose = |x: f64| Pose2 { position: [x, 0.0], angle: 0.5, scale: [1.0; 2] };
    let mut user = User::on(PageName::GameLoop);
    for (text, name) in [
        track([0.0, 1.0], [[0.1, 2.0], [3.0, 4.0]]),
        track([-1.0, 1.0], [Angle(0.0), Angle(2.0)]),
        track([0.0, 1.0], [Rotation::IDENTITY, turn]),
        track([0.0, 1.0], [pose(0.0), pose(1.0)]),
        track([0.0, 1.0], [Pose3::new([0.0; 3], turn), Pose3::new([1.0; 3], turn)]),
        track([-1e300, 1e300], [-1e300, 1e300]),
        track([0.0, 5e-324], [0.0, 5e-324]),
        track([1.0, 1.0], [2.0, 2.0]),
    ]
    .into_iter()
    .zip(["[f32; 2]", "Angle", "Rotation", "Pose2", "Pose3", "f32", "f32", "f32"])
    {
        user.open(&write(&folder, "in.json", &text));
        assert_eq!(user.lab().page(), PageName::Keyframes);
        if user.sees("Key 1") {
            user.click("Key 1");
        }
        assert_eq!(saved_text(&mut user), text);
        assert!(user.sees(&format!("Track::<{name}>::from_json")), "{name}");
    }
}

#[test]
fn a_track_opens_in_utf_16_and_with_a_byte_order_mark_under_any_name() {
    let (folder, text) = (tempdir().unwrap(), track([0.0, 1.0], [0.25, 3.0]));
    let marked = format!("\u{feff}{text}");
    let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), marked.clone().into_bytes()] {
        let mut user = User::on(PageName::GameLoop);
        user.open(&write(&folder, "track.txt", bytes));
        assert_eq!(saved_text(&mut user), text);
    }
}

#[test]
fn a_gltf_channel_is_chosen_edited_and_saved() {
    let folder = tempdir().unwrap();
    write_door_buffer(&folder);
    let mut user = User::on(PageName::Easing);
    user.open(&write(&folder, "door.gltf", DOOR));
    user.choose("Track", "open: door scale");
    user.click("y");
    user.click("Key 2");
    assert_eq!(user.number("Value"), 5.0);
    user.set("Value", 8.0);
    let saved = Track::<[f32; 3]>::from_json(&saved_text(&mut user)).unwrap();
    assert_eq!(saved.sample(1.0), [2.5, 5.0, 4.5]);
}

#[test]
fn an_unreadable_file_gives_a_message_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut user = with_an_edit();
    let whole = track([0.0, 1.0], [0.0, 1.0]);
    for path in [
        folder.path().join("missing.csv"),
        folder.path().to_owned(),
        write(&folder, "empty", ""),
        write(&folder, "drawing.svg", "<svg/>"),
        write(&folder, "noise.bin", [0xff, 0, 0xfe, 7]),
        write(&folder, "cut.json", &whole[..whole.len() - 9]),
        write(&folder, "wide.json", track([0.0, 1.0], [[0.0; 5], [1.0; 5]])),
        write(&folder, "still.gltf", r#"{"asset": {"version": "2.0"}}"#),
    ] {
        user.open(&path);
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(user.sees("Cannot open") && user.sees(&format!("{name}: ")), "{name}");
        assert_eq!((user.lab().page(), user.number("Value")), (PageName::Keyframes, 0.5));
        user.click("Dismiss");
        assert!(!user.sees("Cannot open"));
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_asks_before_it_replaces_edits() {
    let folder = tempdir().unwrap();
    let path = write(&folder, "other.json", track([0.0, 1.0], [0.0, 1.0]));
    let mut user = with_an_edit();
    for (answer, is_kept) in [("Keep editing", true), ("Discard", false)] {
        user.0.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
        user.wait(3);
        user.click(answer);
        assert_eq!([user.lab().has_unsaved_edits(), user.sees("Key 5")], [is_kept; 2]);
    }
}

#[test]
fn a_file_that_was_turned_down_is_not_said_to_be_open() {
    let folder = tempdir().unwrap();
    let path = write(&folder, "door.gltf", DOOR.replace(r#""path": "scale""#, r#""path": "odd""#));
    write_door_buffer(&folder);
    let mut user = with_an_edit();
    for (answer, is_open) in [("Keep editing", false), ("Discard", true)] {
        user.open(&path);
        assert!(!user.sees("Opened"));
        user.click(answer);
        assert_eq!(user.sees("Opened door.gltf"), is_open);
    }
}

#[test]
fn closing_the_window_asks_only_if_there_are_edits() {
    let is_held = |user: &mut User| {
        let root = user.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        root.events.push(ViewportEvent::Close);
        user.wait(1);
        let commands = &user.0.output().viewport_output[&ViewportId::ROOT].commands;
        commands.contains(&ViewportCommand::CancelClose)
    };
    assert!(!is_held(&mut User::on(PageName::Keyframes)));
    let mut user = with_an_edit();
    assert!(is_held(&mut user));
    user.wait(2);
    user.click("Discard");
    assert!(!is_held(&mut user));
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_edits() {
    let folder = tempdir().unwrap();
    let old = write(&folder, "old.json", "old");
    let mut permissions = fs::metadata(&old).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&old, permissions).unwrap();
    let mut user = with_an_edit();
    for path in [old.clone(), old.join("inside.json"), folder.path().to_owned()] {
        user.save(&path);
        assert!(user.sees("Cannot save") && user.lab().has_unsaved_edits());
        user.click("Dismiss");
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_save_never_writes_into_the_old_file() {
    let folder = tempdir().unwrap();
    let (path, same) = (write(&folder, "track.json", "old"), folder.path().join("same"));
    fs::hard_link(&path, &same).unwrap();
    let mut user = with_an_edit();
    user.drag(user.place("Key 3"), user.place("Key 3") + vec2(0.0, 30.0));
    user.save(&path);
    assert!(Track::<f64>::from_json(&fs::read_to_string(path).unwrap()).is_ok());
    assert_eq!(fs::read_to_string(same).unwrap(), "old");
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn real_captures_and_gltf_files_open() {
    let corpus = PathBuf::from(std::env::var_os("MIDSTEP_CORPUS").expect("MIDSTEP_CORPUS is set"));
    let mut opened = 0;
    for (folder, page) in [("captures", PageName::Judder), ("gltf", PageName::Keyframes)] {
        for path in fs::read_dir(corpus.join(folder)).unwrap().map(|entry| entry.unwrap().path()) {
            if path.extension().is_some_and(|end| end == "csv" || end == "gltf" || end == "glb") {
                let mut user = User::on(PageName::GameLoop);
                user.open(&path);
                let is_open = [page, PageName::Skeleton].contains(&user.lab().page());
                assert!(is_open || user.sees("no animations"), "{path:?}");
                opened += usize::from(is_open);
            }
        }
    }
    assert!(opened >= 20, "{opened}");
}
