use egui::{Pos2, vec2};
use midstep_lab::PageName;

use crate::user::User;

/// The largest change of speed from one frame to the next, as a share of the top speed.
fn jolt(places: &[Pos2]) -> f32 {
    let speeds: Vec<f32> = places.windows(2).map(|pair| pair[1].x - pair[0].x).collect();
    let changes = speeds.windows(2).map(|pair| (pair[1] - pair[0]).abs());
    changes.fold(0.0, f32::max) / speeds.iter().fold(0.0, |top, speed| speed.abs().max(top))
}

#[test]
fn the_button_turns_round_halfway_with_no_jolt() {
    let mut user = User::on(PageName::Timeline);
    let (rest, button) = (user.place("Button's edge"), user.place("Hover me"));
    user.0.hover_at(button);
    let mut places = user.watch("Button's edge", 15);
    user.0.hover_at(button + vec2(0.0, 60.0));
    places.extend(user.watch("Button's edge", 35));
    // Starting again from rest would be a jolt of 1.
    assert!(places[14].x > rest.x + 8.0 && jolt(&places) < 0.3, "{places:?}");
    assert_eq!(places[49], rest);
}

#[test]
fn the_list_comes_in_row_by_row_and_leaves_from_where_it_is() {
    let mut user = User::paused_on(PageName::Timeline);
    let rows = |user: &User| [1, 2, 3, 4, 5].map(|row| user.place(&format!("Row {row}")).x);
    let hidden = rows(&user);
    user.click("Play");
    user.wait(6);
    user.click("Pause");
    let partway = rows(&user);
    assert!(partway[0] > partway[1] && partway[1] > hidden[1] && partway[4] == hidden[4]);
    user.click("Hide the list");
    assert_eq!(rows(&user), partway);
    user.click("Play");
    user.wait(30);
    assert_eq!(rows(&user), hidden);
}

/// Moves the held pointer by `step` pixels down in each of six frames, and lets go.
fn throw(user: &mut User, step: f32) {
    let mut at = user.place("Sheet stage");
    user.0.hover_at(at);
    user.button(at, true);
    user.wait(1);
    for _ in 0..6 {
        at.y += step;
        user.0.hover_at(at);
        user.wait(1);
    }
    user.button(at, false);
    user.wait(1);
}

fn sheet(user: &User) -> f32 {
    let stage = user.rect("Sheet stage");
    (user.place("Sheet's edge").y - stage.top()) / stage.height()
}

#[test]
fn the_sheet_rests_on_the_stop_that_it_was_thrown_at_and_can_be_caught() {
    let mut user = User::on(PageName::Timeline);
    // Each drag alone is too short to reach the next stop.
    for (step, stop) in [(1.0, 0.5), (-7.0, 0.12), (7.0, 0.5), (25.0, 0.86)] {
        throw(&mut user, step);
        user.wait(90);
        assert!((sheet(&user) - stop).abs() < 1e-3, "{} after {step}", sheet(&user));
    }
    throw(&mut user, -7.0);
    user.wait(3);
    user.button(user.place("Sheet stage"), true);
    user.wait(1);
    let caught = sheet(&user);
    user.wait(20);
    assert!((0.52..0.8).contains(&caught) && (sheet(&user) - caught).abs() < 1e-4, "{caught}");
}

#[test]
fn scrubbing_shows_what_playing_does_and_markers_fire_once_a_pass() {
    let mut user = User::on(PageName::Timeline);
    user.wait(50);
    user.click("Pause");
    let (square, playhead) = (user.place("Timeline square"), user.place("Playhead"));
    let bars = user.rect("Timeline bars");
    user.drag(bars.center(), bars.right_center());
    assert!(user.place("Timeline square").x > square.x + 100.0);
    user.drag(bars.center(), egui::pos2(playhead.x, bars.center().y));
    assert!(user.place("Timeline square").distance(square) < 0.01);
    assert!(user.sees("take-off ×1") && user.sees("landed ×0"));
    // There and back takes 2.5 s each way, with 0.4 s at each end.
    user.click("Play");
    user.wait(280);
    assert!(user.sees("take-off ×2") && user.sees("landed ×2"), "{:?}", user.texts());
}
