//! Teleport and carry.

use std::f32::consts::FRAC_PI_2;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepCommands, Smooth};

use crate::game::{Game, Step, assert_near, at, step, take_steps};

#[test]
fn a_teleport_shows_in_a_frame_that_runs_no_tick_and_the_simulation_goes_on_from_there() {
    for &mode in Mode::ALL {
        let mut game = Game::new();
        let ship = game.spawn((Smooth::new(mode), step(1.0)));
        game.run(45).world().commands().entity(ship).teleport(at(200.0));
        game.world().flush();
        assert_eq!(game.run(5).in_world(ship).x, 200.0, "{mode}");
        game.run(20).entity(ship).remove::<Smooth>();
        assert_eq!(game.x(ship), 201.0, "{mode}");
    }
}

#[test]
fn motion_after_a_teleport_in_the_same_tick_is_blended_from_there() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(20).in_next_tick(move |world| _ = world.entity_mut(ship).teleport(at(200.0)));
    assert_eq!(game.run(30).x(ship), 200.5);
}

#[test]
fn a_jump_in_a_tick_is_never_guessed_to_be_a_teleport() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1e6)));
    assert_eq!(game.run(30).x(ship), 5e5);
}

#[test]
fn a_wrap_neither_streaks_nor_stalls() {
    let wrap = |mut commands: Commands, ship: Single<(Entity, &Transform)>| {
        if ship.1.translation.x >= 100.0 {
            commands.entity(ship.0).carry(at(-100.0));
        }
    };
    for (mode, lag) in [(Mode::Interpolate, 4.0), (Mode::Extrapolate, 0.0), (Mode::Converge, 0.0)] {
        let mut game = Game::new();
        game.0.add_systems(FixedUpdate, wrap.after(take_steps));
        let ship = game.spawn((Smooth::new(mode), at(82.0), step(4.0)));
        game.run(40);
        for frame in 1..150 {
            let expected = (90.0 - lag + frame as f32) % 100.0;
            assert_eq!(game.run(5).x(ship).rem_euclid(100.0), expected, "{mode}");
        }
    }
}

#[test]
fn a_carry_between_ticks_moves_the_true_pose_and_the_picture_alike() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(4.0)));
    let portal = at(10.0).with_rotation(Quat::from_rotation_z(FRAC_PI_2));
    game.run(25).entity(ship).carry(portal);
    assert!(game.run(5).in_world(ship).abs_diff_eq(Vec3::new(10.0, 2.0, 0.0), 1e-6));
    assert_near(game.angle(ship), FRAC_PI_2);
    game.entity(ship).remove::<Smooth>();
    assert!(game.transform(ship).translation.abs_diff_eq(Vec3::new(10.0, 4.0, 0.0), 1e-6));
}

#[test]
fn a_carry_through_a_mirror_turns_the_pose_and_its_history_the_same_way() {
    let mut game = Game::new();
    let turned = at(3.0).with_rotation(Quat::from_rotation_z(0.5));
    let ship = game.spawn((Smooth::default(), turned, Step::default()));
    let mirror = Transform::from_scale(Vec3::new(-1.0, 1.0, 1.0));
    game.in_next_tick(move |world| _ = world.entity_mut(ship).carry(mirror));
    let drawn = game.run(30).transform(ship).to_matrix();
    assert!(drawn.abs_diff_eq(mirror.to_matrix() * turned.to_matrix(), 1e-6));
}

#[test]
fn the_commands_move_entities_that_the_plugin_does_not_draw() {
    for mut game in [Game::new(), Game::without_plugin()] {
        let (parent, ship) = (game.spawn(at(10.0)), game.spawn(at(0.0)));
        game.entity(ship).teleport(at(5.0)).carry(at(1.0)).carry_to_parent(Some(parent));
        assert_eq!((game.run(20).x(ship), game.in_world(ship).x), (-4.0, 6.0));
    }
}
