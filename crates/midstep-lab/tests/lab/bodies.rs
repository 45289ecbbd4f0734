use std::time::Duration;

use egui::Key;
use midstep_lab::PageName;
use midstep_scenes::DropScene;
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};

use crate::user::User;

#[path = "../../src/pages/bodies/motion.rs"]
mod shown;

const CUBES: [&str; 3] = ["None cube", "Interpolate cube", "Extrapolate cube"];

/// The table's nine cells, and the game time below them.
fn table(user: &User) -> ([[Option<f64>; 3]; 3], f64) {
    let texts = user.texts();
    let first = texts.iter().position(|text| text.starts_with("Drawn below")).unwrap() + 1;
    let number = |at: usize, word| texts[first + at].split(' ').nth(word)?.parse().ok();
    ([0, 1, 2].map(|row| [1, 2, 3].map(|cell| number(4 * row + cell, 0))), number(12, 1).unwrap())
}

/// Watches a drop, and checks the table against the picture in each frame.
fn watch_a_drop(user: &mut User, hz: u32, mut next_frame: impl FnMut(&mut User)) {
    let (top, floor) = (user.place(CUBES[0]).y, user.place("Landing height").y);
    let height = |y: f32| f64::from((floor - y) / (floor - top) * DropScene::HEIGHT);
    let (mut arrivals, mut deepest) = ([None; 3], [0.0_f64; 3]);
    let mut frames_left = 3;
    while frames_left > 0 {
        next_frame(user);
        let (cells, now) = table(user);
        assert!(now < 6.0, "{hz} Hz: {cells:?}");
        for (cube, [physics, arrival, depth]) in cells.into_iter().enumerate() {
            let height = height(user.place(CUBES[cube]).y);
            arrivals[cube] = arrivals[cube].or((height <= 0.001).then_some(now));
            deepest[cube] = deepest[cube].max(-100.0 * height);
            assert_eq!(arrival, arrivals[cube], "{hz} Hz, cube {cube} at {height} m");
            // The cell is rounded to 0.1 cm.
            assert!((depth.unwrap_or(0.0) - deepest[cube]).abs() < 0.06, "{hz} Hz: {cells:?}");
            // None draws the physics as it is.
            assert_eq!((physics, physics.is_some()), (cells[0][0], arrivals[0].is_some()));
        }
        frames_left -= i32::from(arrivals.iter().all(Option::is_some));
    }
    assert!(deepest[0] < 0.05 && deepest[1] < 0.05, "{hz} Hz: {deepest:?}");
    // A fall of 5 m takes 1.0096 s, and a solver's steps gain less than a quarter of a tick.
    let (ticks, right) = (table(user).0[0][0].unwrap() * f64::from(hz), 1.0096 * f64::from(hz));
    assert!((right - 0.25..right + 1.0).contains(&ticks.round()), "{hz} Hz: {ticks}");
    assert!((ticks - ticks.round()).abs() <= 0.0005 * f64::from(hz), "{hz} Hz: {ticks}");
}

#[test]
fn the_table_agrees_with_the_picture_played_and_stepped_at_any_tick_rate() {
    let mut user = User::paused_on(PageName::RigidBodies);
    user.set("Speed", 0.9);
    for hz in [1, 2, 5, 12, 50, 240] {
        user.set("Tick rate", hz.into());
        watch_a_drop(&mut user, hz, |user| user.send_now(Key::S));
        user.press(Key::R);
        let mut is_paused = true;
        watch_a_drop(&mut user, hz, |user| match std::mem::take(&mut is_paused) {
            true => user.send_now(Key::Space),
            false => user.wait(1),
        });
        user.press(Key::Space);
    }
}

fn landing(user: &mut User) -> [[f64; 3]; 3] {
    for _ in 0..600 {
        user.wait(1);
        if !user.sees("falling") {
            return table(user).0.map(|row| row.map(Option::unwrap));
        }
    }
    panic!("the cubes never land");
}

#[test]
fn only_extrapolate_goes_through_the_floor_and_the_next_drop_gives_the_same_table() {
    let mut user = User::on(PageName::RigidBodies);
    user.set("Speed", 0.33);
    user.click("Reset");
    let first @ [none, interpolate, extrapolate] = landing(&mut user);
    assert_eq!([none[0], interpolate[0], extrapolate[0]], [1.02; 3]);
    assert!(extrapolate[1] < none[1] && none[1] < interpolate[1], "{first:?}");
    assert!(none[2] == 0.0 && interpolate[2] == 0.0 && extrapolate[2] > 5.0, "{first:?}");
    while !user.sees("falling") {
        user.wait(10);
    }
    assert_eq!(landing(&mut user), first);
}

#[test]
fn converge_takes_the_place_of_extrapolate() {
    let mut user = User::on(PageName::RigidBodies);
    user.set("Speed", 1.0);
    user.click("Converge in place of Extrapolate");
    assert!(user.sees("Converge cube") && !user.sees("Extrapolate cube"));
    assert_eq!(landing(&mut user)[2][0], 1.02);
}

#[test]
fn the_code_shown_draws_what_the_scene_draws() {
    let frames = [Duration::from_millis(70); 100];
    for (index, mode) in DropScene::MODES.into_iter().enumerate() {
        let mut world = PhysicsWorld::new();
        let start = Vector::new(0.0, DropScene::HEIGHT + 0.5, 0.0);
        let body = RigidBodyBuilder::dynamic().translation(start);
        let (cube, _) = world.insert(body, ColliderBuilder::cuboid(0.5, 0.5, 0.5));
        let (mut clock, mut scene) = (DropScene::clock(), DropScene::new(DropScene::MODES));
        shown::play(world, cube, mode, DropScene::clock(), &frames, |pose| {
            let frame = clock.advance(frames[0], |tick| scene.step(tick));
            scene.observe(frame);
            assert_eq!(pose.position[1], scene.cubes()[index].drawn.position[1]);
        })
        .unwrap();
        assert!(scene.cubes()[index].drawn.position[1] < 4.0);
    }
}
