//! Poses that are not finite, and commands in any order.

use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepCommands, Smooth, Writes};

use crate::game::{Angular, Game, Linear, Step, at, step};

#[test]
fn an_exploded_entity_rests_at_its_last_good_pose_while_the_simulation_keeps_its_nan() {
    let mut game = Game::new();
    let [ragdoll, ship] = [(); 2].map(|()| game.spawn((Smooth::default(), step(1.0))));
    game.run(30).entity(ragdoll).insert(step(f32::NAN));
    for tick in 1..4 {
        game.run(20);
        assert_eq!((game.in_world(ragdoll).x, game.x(ship)), (1.0, tick as f32 + 0.5));
    }
    game.entity(ragdoll).remove::<(Smooth, Step)>();
    assert!(game.x(ragdoll).is_nan());
}

#[test]
fn an_entity_spawned_with_a_nan_starts_once_it_is_mended() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), at(f32::NAN), step(1.0)));
    game.run(30).entity(ship).insert(at(7.0));
    assert_eq!(game.run(20).x(ship), 7.5);
}

#[test]
fn commands_for_an_entity_that_is_gone_or_has_no_transform_do_nothing() {
    let mut game = Game::new();
    let (gone, bare, parent) = (game.spawn(Smooth::default()), game.spawn(()), game.spawn(at(1.0)));
    game.run(20).world().despawn(gone);
    for entity in [gone, bare] {
        let mut commands = game.world().commands();
        commands.entity(entity).teleport(at(1.0)).carry(at(1.0)).carry_to_parent(Some(parent));
    }
    game.world().flush();
    assert!(!game.entity(bare).contains::<Transform>());
    assert!(!game.entity(parent).contains::<Children>());
}

fn vector(random: &mut fastrand::Rng) -> Vec3 {
    let awkward = [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e-42, 0.0, -0.0, -1.0];
    let mut number = || awkward.get(random.usize(..30)).copied().unwrap_or(random.f32() + 0.5);
    Vec3::new(number(), number(), number())
}

fn meddle(world: &mut World, entities: &[Entity], seed: u64) {
    let random = &mut fastrand::Rng::with_seed(seed);
    let index = random.usize(..entities.len());
    // Only an earlier entity becomes a parent, so that there is no cycle.
    let parent = (index > 0 && random.bool()).then(|| entities[random.usize(..index)]);
    let rotation = Quat::from_vec4(vector(random).extend(0.0));
    let pose = Transform { translation: vector(random), rotation, scale: vector(random) };
    let mode = Mode::ALL.get(random.usize(..=Mode::ALL.len())).copied();
    let mut entity = world.entity_mut(entities[index]);
    match random.u32(..11) {
        0 => entity.teleport(pose),
        1 => entity.carry(pose),
        2 => entity.carry_to_parent(parent),
        3 => entity.insert(pose),
        4 => entity.insert((Linear(vector(random)), Angular(vector(random)))),
        5 => entity.insert(Smooth::new(mode.unwrap_or_default())),
        6 => entity.insert(Smooth::default().with_rotation(mode)),
        7 => entity.remove::<Smooth>(),
        8 => entity.insert([Writes::Picture, Writes::Teleport][random.usize(..2)]),
        9 => entity.remove::<Writes>(),
        _ => entity.remove_parent_in_place(),
    };
}

#[test]
fn awkward_values_in_any_order_disturb_no_other_entity_and_a_teleport_mends_everything() {
    let (mut game, mut random) = (Game::new(), fastrand::Rng::with_seed(9));
    let bystander = game.spawn((Smooth::default(), step(4.0)));
    let entities = [(); 8].map(|()| game.spawn((Smooth::default(), step(1.0))));
    game.run(20);
    for frame in 1..600 {
        let seed = random.u64(..);
        game.in_next_tick(move |world| meddle(world, &entities, seed));
        meddle(game.world(), &entities, random.u64(..));
        assert_eq!(game.run(10).x(bystander), 2.0 * frame as f32);
    }
    game.run(20);
    for entity in entities {
        game.entity(entity).insert(Smooth::default()).remove::<ChildOf>().teleport(at(3.0));
    }
    game.run(20);
    assert_eq!(entities.map(|entity| game.in_world(entity).x), [3.5; 8]);
}
