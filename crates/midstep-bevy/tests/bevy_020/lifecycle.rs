//! Spawning, removing, cloning and disabling.

use bevy_app::prelude::*;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepPlugin, Smooth};

use crate::game::{Game, Linear, assert_near, at, step};

#[test]
fn a_new_entity_does_not_slide_in_from_any_schedule_even_if_it_is_placed_afterwards() {
    let spawn = |world: &mut World| {
        for &mode in Mode::ALL {
            let mut entity = world.spawn(Smooth::new(mode));
            entity.get_mut::<Transform>().unwrap().translation = Vec3::new(100.0, 50.0, 0.0);
        }
    };
    let mut game = Game::new();
    game.0.add_systems(PreUpdate, spawn).add_systems(FixedFirst, spawn);
    game.0.add_systems(FixedLast, spawn).add_systems(Update, spawn);
    for _ in 0..6 {
        let world = game.run(13).world();
        for global in world.query::<&GlobalTransform>().iter(world) {
            assert_eq!(global.translation(), Vec3::new(100.0, 50.0, 0.0));
        }
    }
}

#[test]
fn a_bullet_spawned_in_a_tick_with_a_velocity_does_not_stall() {
    let mut game = Game::new();
    let bullet = game.spawn(());
    game.in_next_tick(move |world| {
        let moving = (step(10.0), Linear(Vec3::X * 500.0));
        world.entity_mut(bullet).insert((Smooth::default(), at(90.0), moving));
    });
    assert_near(game.run(30).x(bullet), 95.0);
    assert_near(game.run(15).x(bullet), 102.5);
}

#[test]
fn an_entity_spawned_before_the_plugin_was_added_is_drawn() {
    let mut game = Game::without_plugin();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.0.add_plugins(MidstepPlugin::default());
    assert_eq!(game.run(30).x(ship), 0.5);
}

#[test]
fn removing_smooth_gives_the_true_pose_back_and_it_can_be_added_again() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(30).entity(ship).remove::<Smooth>();
    assert_eq!(game.x(ship), 1.0);
    assert_eq!(game.run(20).x(ship), 2.0);
    game.entity(ship).insert(Smooth::default());
    assert_eq!(game.run(0).x(ship), 2.0);
    assert_eq!(game.run(20).x(ship), 2.5);
}

#[test]
fn a_transform_that_is_removed_and_inserted_starts_afresh() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(30).entity(ship).remove::<Transform>();
    game.run(20).entity(ship).insert(at(50.0));
    assert_eq!(game.run(20).x(ship), 50.5);
}

#[test]
fn entities_that_come_and_go_never_take_on_each_others_motion() {
    let (mut game, mut random) = (Game::new(), fastrand::Rng::with_seed(5));
    let mut alive = Vec::new();
    game.run(10);
    for tick in 0..60 {
        for _ in 0..random.usize(..12) {
            let (x, speed) = (random.i16(..) as f32, random.i8(..) as f32);
            alive.push((game.spawn((Smooth::default(), at(x), step(speed))), x, speed, tick));
        }
        for _ in 0..random.usize(..8).min(alive.len()) {
            game.world().despawn(alive.swap_remove(random.usize(..alive.len())).0);
        }
        game.run(20);
        for &(entity, x, speed, born) in &alive {
            assert_eq!(game.x(entity), x + speed * ((tick - born) as f32 + 0.5));
        }
    }
    assert!(alive.len() > 64, "too few to fill a batch");
}

#[test]
fn a_clone_moves_on_its_own() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    let clone = game.run(30).entity(ship).clone_and_spawn();
    game.entity(clone).insert(at(50.0));
    game.run(20);
    assert_eq!((game.x(ship), game.x(clone)), (1.5, 50.5));
}

#[test]
fn a_disabled_entity_comes_back_in_a_tick_at_its_true_pose() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(30).entity(ship).insert(Disabled);
    game.in_next_tick(move |world| _ = world.entity_mut(ship).remove::<Disabled>());
    assert_eq!(game.run(20).x(ship), 1.5);
}
