use midstep_lab::PageName;

use crate::user::User;

fn gap(user: &User, method: &str) -> f32 {
    let [slow, fast] = [30, 144].map(|fps| user.place(&format!("{method} at {fps} fps")));
    slow.distance(fast)
}

#[test]
fn a_factor_separates_the_followers_and_a_half_life_or_a_spring_does_not() {
    let mut user = User::on(PageName::Smoothing);
    user.wait(45);
    for _ in 0..12 {
        user.wait(7);
        assert!(gap(&user, "Per-frame factor") > 30.0);
        // In pixels: what is left is the guess across one frame at 30 fps.
        assert!(gap(&user, "Half-life") < 2.0 && gap(&user, "Spring") < 2.0);
    }
}

#[test]
fn followers_come_to_the_pointer_at_the_pace_of_the_half_life() {
    let mut user = User::on(PageName::Smoothing);
    user.set("Half-life in seconds", 0.5);
    let pointer = user.rect("Half-life panel").lerp_inside(egui::vec2(0.8, 0.9));
    user.0.hover_at(pointer);
    user.wait(10);
    let before = user.place("Half-life at 30 fps").distance(pointer);
    user.wait(30);
    let after = user.place("Half-life at 30 fps").distance(pointer);
    assert!((after / before - 0.5).abs() < 0.005, "{before} {after}");
}

#[test]
fn a_loose_spring_stays_in_its_panel() {
    let mut user = User::on(PageName::Smoothing);
    user.set("Damping ratio", 0.1);
    user.set("Spring frequency", 0.4);
    // The ring's radius is 19.
    let panel = user.rect("Spring panel").shrink(19.0);
    assert!(user.watch("Spring at 30 fps", 300).into_iter().all(|place| panel.contains(place)));
}
