use egui::vec2;
use midstep_lab::PageName;

use crate::user::{User, distances};

#[test]
fn the_construction_ends_on_the_cubic_of_the_dragged_points() {
    let mut user = User::paused_on(PageName::Curves);
    let to = user.place("P1") + vec2(60.0, 90.0);
    user.drag(user.place("P1"), to);
    assert!(user.place("P1").distance(to) < 0.1);
    user.set("Bezier t", 0.5);
    let [a, b, c, d] = ["P0", "P1", "P2", "P3"].map(|name| user.place(name).to_vec2());
    let middle = ((a + 3.0 * b + 3.0 * c + d) / 8.0).to_pos2();
    assert!(user.place("Bezier point").distance(middle) < 0.1);
}

#[test]
fn one_rider_keeps_its_speed_and_the_other_does_not() {
    let mut user = User::on(PageName::Curves);
    user.wait(5);
    let mut unevenness = |rider| {
        let mut moves = distances(&user.watch(rider, 110));
        moves.sort_by(f32::total_cmp);
        moves[moves.len() - 1] / moves[0]
    };
    assert!(unevenness("Rider at constant parameter") > 2.0);
    assert!(unevenness("Rider at constant speed") < 1.01);
}

#[test]
fn waypoints_are_added_dragged_and_deleted_down_to_two() {
    let mut user = User::paused_on(PageName::Curves);
    let between = user.place("Waypoint 1").lerp(user.place("Waypoint 2"), 0.5) + vec2(30.0, 0.0);
    user.click_at(between, 1);
    assert!(user.sees("Waypoint 8") && user.place("Waypoint 2").distance(between) < 0.1);

    let to = user.place("Path board");
    user.drag(user.place("Waypoint 1"), to);
    assert!(user.place("Rider at constant speed").distance(to) < 0.1, "it starts there");

    for _ in 0..7 {
        user.click_at(user.place("Waypoint 2"), 2);
    }
    assert!(user.sees("Waypoint 2") && !user.sees("Waypoint 3"));
}

#[test]
fn the_kind_and_the_loop_change_the_path() {
    let mut user = User::on(PageName::Curves);
    user.wait(30);
    user.click("Pause");
    for option in ["Uniform", "Chordal", "Closed loop"] {
        let before = user.place("Rider at constant speed");
        user.click(option);
        assert!(user.place("Rider at constant speed").distance(before) > 1.0, "{option}");
    }
}
