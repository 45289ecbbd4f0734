use midstep_lab::{Lab, PageName};

use crate::user::{User, distances};

#[test]
fn the_lab_opens_on_the_game_loop_and_shows_its_code() {
    assert_eq!(Lab::default().page(), PageName::GameLoop);
    let user = User::on(PageName::GameLoop);
    assert!(user.sees("*green = ball.sample(frame);"));
    assert!(!user.sees("shown {"));
}

#[test]
fn red_steps_and_green_glides_at_the_same_average_speed() {
    let mut user = User::on(PageName::GameLoop);
    user.wait(30);
    let red = distances(&user.watch("Last tick circle", 61));
    let green = distances(&user.watch("Interpolated circle", 61));
    assert_eq!(red.iter().filter(|&&moved| moved > 0.0).count(), 5, "five ticks a second");
    let a_frame = user.rect("Stage").width() * 0.25 / 60.0;
    assert!(green.iter().all(|moved| (moved - a_frame).abs() < 0.05), "{green:?}");
    assert!((red.iter().sum::<f32>() - 60.0 * a_frame).abs() < 0.5);
}

#[test]
fn green_streaks_at_the_edge_only_without_the_carry() {
    let mut user = User::on(PageName::GameLoop);
    user.set("Speed", 2.0);
    let steps_back = |user: &mut User| {
        user.click("Reset");
        let places = user.watch("Interpolated circle", 140);
        places.windows(2).filter(|pair| pair[1].x < pair[0].x).count()
    };
    assert_eq!(steps_back(&mut user), 1);
    user.click("Carry the history across the edge");
    assert!(steps_back(&mut user) >= 4);
}

#[test]
fn the_marker_is_as_far_along_as_the_readout_says() {
    let mut user = User::on(PageName::GameLoop);
    let mut read = || {
        user.wait(4);
        let alpha = user.texts().iter().find_map(|t| t.strip_prefix("alpha = ")?.parse().ok());
        (alpha.unwrap(), user.place("Drawn marker").x)
    };
    let mut seen: [(f32, f32); 3] = [read(), read(), read()];
    seen.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [(a, from), (b, middle), (c, to)] = seen;
    assert!(to > from + 100.0);
    // The readout has two decimals.
    assert!(((middle - from) / (to - from) - (b - a) / (c - a)).abs() < 0.02);
}
