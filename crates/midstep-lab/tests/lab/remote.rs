use std::f32::consts::TAU;

use midstep_lab::PageName;

use crate::user::{User, distances};

const CLIENTS: [&str; 3] = ["Newest packet", "Fixed delay", "Adaptive delay"];

/// A client's lag in ms, and its percentage of uneven frames.
fn scores(user: &User, client: &str) -> [f32; 2] {
    let texts = user.texts();
    let text = texts.iter().find_map(|text| text.strip_prefix(&format!("{client}: "))).unwrap();
    let numbers = text.split([' ', '%']).filter_map(|word| word.parse().ok());
    numbers.collect::<Vec<_>>().try_into().unwrap()
}

fn on_a_link(delay: f64, jitter: f64, loss: f64) -> User {
    let mut user = User::on(PageName::Remote);
    for (name, value) in [("Link delay", delay), ("Link jitter", jitter), ("Loss", loss)] {
        user.set(name, value);
    }
    user.click("Reset");
    user
}

#[test]
fn on_a_steady_link_the_scores_are_those_of_the_balls_drawn() {
    let mut user = on_a_link(40.0, 0.0, 0.0);
    user.wait(500);
    let [newest, fixed, adaptive] = CLIENTS.map(|client| scores(&user, client));
    // A packet waits for the next frame, at 50 ms, and is then the newest for three frames.
    assert!((newest[0] - 66.7).abs() < 1.5 && newest[1] == 100.0, "{newest:?}");
    assert!((fixed[0] - 150.0).abs() < 2.0 && fixed[1] == 0.0, "{fixed:?}");
    assert!(adaptive[0] < fixed[0] - 20.0 && adaptive[1] == 0.0, "{adaptive:?}");

    // The ball goes round in 3 s, so the angle between two balls is a lag.
    let rings = user.rect("Rings");
    let angle = |name: &str, ring: f32| {
        let centre = rings.lerp_inside([(ring + 0.5) / 4.0, 0.5]) - egui::vec2(0.0, 8.0);
        (user.place(name) - centre).angle()
    };
    let behind = (angle("Sender ball", 0.0) - angle("Fixed delay ball", 2.0)).rem_euclid(TAU);
    assert!((behind / TAU * 3000.0 - fixed[0]).abs() < 2.0, "{behind}");
}

#[test]
fn with_more_jitter_than_the_fixed_delay_covers_only_the_adaptive_one_is_smooth() {
    let mut user = on_a_link(30.0, 200.0, 5.0);
    user.wait(900);
    let [newest, fixed, adaptive] = CLIENTS.map(|client| scores(&user, client)[1]);
    assert!(newest > 90.0 && fixed > 15.0 && adaptive < fixed / 3.0, "{fixed} {adaptive}");
}

#[test]
fn an_outage_stops_the_clients_until_it_ends() {
    let mut user = on_a_link(0.0, 0.0, 0.0);
    user.wait(60);
    user.click("Cut the link for a second");
    user.wait(25);
    let moves = |user: &mut User| distances(&user.watch("Adaptive delay ball", 10));
    assert_eq!(moves(&mut user), [0.0; 9]);
    user.wait(60);
    assert!(moves(&mut user).iter().all(|&moved| moved > 0.0));
    assert!(user.sees("20 are lost"), "{:?}", user.texts());
}

#[test]
fn a_new_tick_rate_starts_a_new_run() {
    let mut user = on_a_link(0.0, 0.0, 0.0);
    user.wait(60);
    user.set("Tick rate", 5.0);
    user.wait(120);
    assert!(user.sees("9 packets came"), "{:?}", user.texts());
}
