use std::f32::consts::FRAC_1_SQRT_2;
use std::fs;
use std::path::PathBuf;

use egui::vec2;
use midstep_lab::PageName;
use tempfile::{TempDir, tempdir};

use crate::user::{User, distances};

/// An arm of two bones along y. Its one clip bends the elbow by a quarter turn about z, at once.
const ARM: &str = r#"{"asset": {"version": "2.0"}, "skins": [{"joints": [0, 1, 2]}],
    "nodes": [{"name": "hand", "translation": [0, 1, 0]},
        {"name": "elbow", "translation": [0, 2, 0], "children": [0]},
        {"name": "shoulder", "children": [1]}],
    "buffers": [{"uri": "keys.bin", "byteLength": 40}],
    "bufferViews": [{"buffer": 0, "byteLength": 40}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
        {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC4"}],
    "animations": [{"name": "bend", "samplers": [{"input": 0, "output": 1}],
        "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]}]}"#;

fn write_arm(folder: &TempDir, text: &str) -> PathBuf {
    let turn = [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2];
    let bytes = [&[0.0, 1.0][..], &turn, &turn].concat().into_iter().flat_map(f32::to_le_bytes);
    fs::write(folder.path().join("keys.bin"), bytes.collect::<Vec<_>>()).unwrap();
    fs::write(folder.path().join("arm.gltf"), text).unwrap();
    folder.path().join("arm.gltf")
}

#[test]
fn a_fade_that_interrupts_another_moves_no_joint_faster_than_running_does() {
    let mut user = User::on(PageName::Skeleton);
    let fastest = |places: &[_]| distances(places).into_iter().fold(0.0, f32::max);
    user.click("Run");
    user.wait(60);
    assert!(user.sees("Run 100%"));
    let running = fastest(&user.watch("Left hand", 43));
    let mut places = Vec::new();
    for clip in ["Walk", "Run", "Walk"] {
        user.click_now(clip);
        places.extend(user.watch("Left hand", 20));
        assert!(user.sees("%, Run "), "{:?}", user.texts());
    }
    assert!(fastest(&places) < running * 1.1, "{} against {running}", fastest(&places));
}

#[test]
fn the_figure_takes_two_steps_a_cycle_and_then_runs_by_itself() {
    let mut user = User::paused_on(PageName::Skeleton);
    user.click("Play");
    user.wait(144);
    assert!(user.sees("Footsteps: 4") && user.sees("Walk 100%"));
    user.wait(100);
    assert!(user.sees("Run 100%"));
}

#[test]
fn a_skinned_file_opens_here_with_its_joints_where_the_hierarchy_puts_them() {
    let (folder, mut user) = (tempdir().unwrap(), User::on(PageName::GameLoop));
    user.open(&write_arm(&folder, ARM));
    assert_eq!(user.lab().page(), PageName::Skeleton);
    // The camera starts 1.05 rad round, turns 1 rad in 120 pixels, and looks down by 0.2 rad.
    let stage = user.place("Skeleton stage");
    user.drag(stage, stage + vec2(126.0, 0.0));
    let [shoulder, elbow, hand] = ["shoulder", "elbow", "hand"].map(|name| user.place(name));
    let metre = (shoulder.y - elbow.y) / 2.0 / 0.2_f32.cos();
    assert!(metre > 100.0 && hand.distance(elbow - vec2(metre, 0.0)) < 0.1, "{elbow} {hand}");
    user.click("Keyframes");
    assert!(user.sees("bend: elbow rotation"));
}

#[test]
fn opening_a_figure_leaves_unsaved_edits_alone() {
    let (folder, mut user) = (tempdir().unwrap(), User::paused_on(PageName::Keyframes));
    user.set("Value", 0.5);
    user.click("Skeleton");
    user.open(&write_arm(&folder, ARM));
    assert!(user.sees("bend 100%"));
    user.click("Keyframes");
    assert_eq!(user.number("Value"), 0.5);
}

#[test]
fn a_hierarchy_with_a_cycle_is_refused_here_and_still_opens_in_the_editor() {
    let (folder, mut user) = (tempdir().unwrap(), User::on(PageName::Skeleton));
    let path = write_arm(&folder, &ARM.replace(r#""hand","#, r#""hand", "children": [2],"#));
    user.open(&path);
    assert!(user.sees("Cannot open arm.gltf") && user.sees("cycle") && user.sees("Left hand"));
    user.click("Keyframes");
    user.open(&path);
    assert!(user.sees("bend: elbow rotation"));
}
