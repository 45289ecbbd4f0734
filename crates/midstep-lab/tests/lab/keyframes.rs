use std::fs;

use egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, vec2};
use midstep::{Outside, Span, Tangent, Track};
use midstep_lab::PageName;

use crate::user::User;

#[path = "../../src/pages/keyframes/motion.rs"]
mod shown;

pub fn saved_text(user: &mut User) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("track.json");
    user.save(&path);
    fs::read_to_string(path).unwrap()
}

fn saved(user: &mut User) -> Track<f64> {
    Track::from_json(&saved_text(user)).unwrap()
}

#[test]
fn a_drag_is_one_edit_that_can_be_undone_and_redone() {
    let mut user = User::paused_on(PageName::Keyframes);
    let from = user.place("Key 3");
    let to = from + vec2(30.0, -50.0);
    user.drag(from, to);
    assert!(user.place("Key 3").distance(to) < 0.1 && user.lab().has_unsaved_edits());
    user.press_with(Modifiers::COMMAND, Key::Z);
    assert!(user.place("Key 3") == from && !user.lab().has_unsaved_edits());
    user.click("Redo");
    assert!(user.place("Key 3").distance(to) < 0.1);
}

#[test]
fn looking_at_keys_is_not_an_edit() {
    let mut user = User::on(PageName::Keyframes);
    for key in 1..=5 {
        user.click(&format!("Key {key}"));
        assert!(user.sees(&format!("Selected key: {key}")));
    }
    assert!(!user.lab().has_unsaved_edits());
}

#[test]
fn a_handle_sets_the_slope_and_the_weight() {
    let mut user = User::paused_on(PageName::Keyframes);
    user.click("Key 3");
    // Key 3 is (1.1, 0.6) and key 4 is (1.6, 0).
    let halfway = user.place("Key 3").lerp(user.place("Key 4"), 0.5);
    user.drag(user.place("Outgoing handle"), halfway);
    let track = saved(&mut user);
    assert!((track.keys()[2].weights()[1] - 0.5).abs() < 1e-3);
    assert!(track.slopes(2).unwrap().iter().all(|slope| (slope + 1.2).abs() < 1e-3));
}

#[test]
fn the_menus_and_fields_reach_the_file_that_the_shown_code_plays() {
    let mut user = User::paused_on(PageName::Keyframes);
    user.set("Value", 0.25);
    user.set("In weight", 0.75);
    user.choose("In", "Monotone");
    user.choose("Span", "Step");
    user.choose("After", "Ping-pong");
    let text = saved_text(&mut user);
    assert!(!user.lab().has_unsaved_edits());
    let track = Track::<f64>::from_json(&text).unwrap();
    let key = &track.keys()[1];
    assert_eq!((key.span(), key.weights()[0]), (&Span::Step, 0.75));
    assert_eq!((key.tangents()[0], track.outside()[1]), (Tangent::Monotone, Outside::PingPong));
    let mut drawn = Vec::new();
    shown::play(&text, &[0.0, 1.0, 5.0], |height| drawn.push(height)).unwrap();
    assert_eq!(drawn, [1.0, 0.25, 0.25]);
}

#[test]
fn keys_are_added_on_the_curve_and_deleted_down_to_one() {
    let mut user = User::paused_on(PageName::Keyframes);
    let before = saved(&mut user);
    user.click_at(user.place("Key 4").lerp(user.place("Key 5"), 0.5) + vec2(0.0, 60.0), 2);
    let key = saved(&mut user).keys()[4].clone();
    assert!((key.time() - 2.3).abs() < 1e-3 && *key.value() == before.sample(key.time()));
    for _ in 0..7 {
        user.click("Key 1");
        user.press(Key::Delete);
    }
    assert_eq!(saved(&mut user).keys().len(), 1);
}

#[test]
fn the_view_pans_zooms_and_fits() {
    let mut user = User::paused_on(PageName::Keyframes);
    let (key, span) = (user.place("Key 3"), user.place("Key 4") - user.place("Key 3"));
    let empty = key + vec2(60.0, -90.0);
    user.drag(empty, empty + vec2(40.0, 20.0));
    assert!(user.place("Key 3").distance(key + vec2(40.0, 20.0)) < 0.1);
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    let (delta, source) = (vec2(0.0, -120.0), egui::MouseWheelSource::Wheel);
    user.0.event(Event::MouseWheel { unit, delta, phase, modifiers, source });
    user.wait(20);
    assert!((user.place("Key 4") - user.place("Key 3")).length() < 0.8 * span.length());
    user.click("Fit");
    assert!(user.place("Key 3") == key && !user.lab().has_unsaved_edits());
}

#[test]
fn a_typed_number_goes_to_its_own_key_and_is_one_undo_step() {
    let mut user = User::paused_on(PageName::Keyframes);
    let before = saved(&mut user);
    user.type_into("Value", "0.25");
    assert!(user.lab().has_unsaved_edits());
    // Key 4 has the value that key 2 had.
    user.click("Key 4");
    let values: Vec<f64> = saved(&mut user).keys().iter().map(|key| *key.value()).collect();
    assert_eq!(values, [1.0, 0.25, 0.6, 0.0, 1.0]);
    user.click("Undo");
    assert_eq!(saved(&mut user).keys(), before.keys());
}

#[test]
fn a_typed_number_outlasts_its_page_and_can_be_undone_before_it_is_applied() {
    let mut user = User::paused_on(PageName::Keyframes);
    user.type_into("Value", "0,5");
    user.click("Undo");
    assert!(!user.lab().has_unsaved_edits());
    user.type_into("Value", "0,75");
    user.click("Curves");
    user.click("Keyframes");
    assert_eq!(user.number("Value"), 0.75);
}

#[test]
fn entering_and_leaving_a_field_rounds_nothing_and_a_word_is_refused() {
    let mut user = User::paused_on(PageName::Keyframes);
    user.set("Value", 1.220518123456);
    let before = saved_text(&mut user);
    for text in ["", "nan", "inf", "1,000.5"] {
        user.type_into("Value", text);
        user.press(Key::Enter);
        assert_eq!(user.sees(&format!("\"{text}\" is not a number")), !text.is_empty());
        assert!(!user.lab().has_unsaved_edits());
    }
    assert_eq!(saved_text(&mut user), before);
}

#[test]
fn keys_do_nothing_in_the_middle_of_a_drag() {
    let mut user = User::paused_on(PageName::Keyframes);
    let from = user.place("Key 3");
    user.0.hover_at(from);
    user.button(from, true);
    user.0.hover_at(from + vec2(0.0, 40.0));
    user.press(Key::Delete);
    user.press_with(Modifiers::COMMAND, Key::S);
    user.button(from + vec2(0.0, 40.0), false);
    user.wait(2);
    assert!(user.sees("Key 5") && !user.sees("Save the track"));
}

#[test]
fn saved_shows_until_the_next_edit_and_moves_nothing() {
    let mut user = User::paused_on(PageName::Keyframes);
    let places = |user: &User| ["Undo", "Key 1", "Step"].map(|name| user.place(name));
    let before = places(&user);
    saved_text(&mut user);
    assert!(user.sees("Saved ") && places(&user) == before);
    user.set("Value", 0.5);
    assert!(!user.sees("Saved ") && places(&user) == before);
    saved_text(&mut user);
    user.click("Undo");
    assert!(!user.sees("Saved ") && user.sees("(not saved)"));
}
