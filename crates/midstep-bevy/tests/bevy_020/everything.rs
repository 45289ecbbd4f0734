//! Smoothing entities without marking each.

use bevy_math::Vec3;
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepPlugin, Smooth};

use crate::game::{Game, Step, at, step};

#[test]
fn every_entity_is_smoothed_and_one_that_is_moved_in_update_still_moves() {
    let mut game = Game::without_plugin();
    let early = game.spawn((at(0.0), step(4.0)));
    game.0.add_plugins(MidstepPlugin::default().smooth_all::<Transform>(Smooth::default()));
    let (late, camera) = (game.spawn((at(0.0), step(4.0))), game.spawn(at(0.0)));
    let own = game.spawn((Smooth::new(Mode::None), step(4.0)));
    game.run(20);
    for frame in 1..=9 {
        game.write(camera, |it| it.translation.y += 1.0).run(5);
        let x = frame as f32;
        assert_eq!([early, late].map(|ship| game.in_world(ship).x), [x; 2]);
        assert_eq!(game.in_world(camera), Vec3::Y * x);
    }
    assert_eq!(game.in_world(own).x, 12.0);
}

#[test]
fn only_entities_with_the_named_component_are_smoothed() {
    let mut game = Game::with(MidstepPlugin::default().smooth_all::<Step>(Smooth::default()));
    let (ship, rock) = (game.spawn(step(4.0)), game.spawn(at(0.0)));
    assert_eq!(game.run(25).in_world(ship).x, 1.0);
    assert!(!game.entity(rock).contains::<Smooth>());
}
