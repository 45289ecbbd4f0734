use std::time::Duration;

use midstep_lab::PageName;
use midstep_scenes::DropScene;
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, Vector};

use crate::user::User;

#[path = "../../src/pages/bodies/motion.rs"]
mod shown;

fn landed(user: &mut User) {
    user.click("Drop again after landing");
    user.set("Speed", 0.4);
    user.click("Reset");
    user.wait(180);
    assert!(!user.sees("falling"));
}

/// A row of the table, found by its cells since the side card names the modes again.
fn row(user: &User, index: usize) -> [f64; 3] {
    let texts = user.texts();
    let cells =
        texts.iter().filter_map(|text| text.strip_suffix(" s").or(text.strip_suffix(" cm")));
    let cells: Vec<f64> = cells.filter_map(|cell| cell.parse().ok()).collect();
    cells[3 * index..][..3].try_into().unwrap()
}

#[test]
fn physics_contact_is_equal_and_drawn_arrival_is_not() {
    let mut user = User::on(PageName::RigidBodies);
    assert!(user.sees("falling"));
    landed(&mut user);
    let [none, interpolate, extrapolate] = [0, 1, 2].map(|mode| row(&user, mode));
    assert_eq!([none[0], none[0]], [interpolate[0], extrapolate[0]]);
    // A fall of 5 m takes 1.01 s, which is in the tick that ends at 1.02 s.
    assert!((none[0] - 1.02 / 0.4).abs() < 0.051, "{none:?}");
    assert!(extrapolate[1] < none[1] && none[1] < interpolate[1]);
}

#[test]
fn converge_takes_the_place_of_extrapolate() {
    let mut user = User::on(PageName::RigidBodies);
    user.click("Converge in place of Extrapolate");
    assert!(user.sees("Converge cube") && !user.sees("Extrapolate cube"));
    landed(&mut user);
    assert_eq!(row(&user, 2)[0], row(&user, 0)[0]);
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
