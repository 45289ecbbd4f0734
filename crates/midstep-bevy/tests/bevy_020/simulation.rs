//! Nothing that is drawn reaches the simulation.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepCommands, Smooth};

use crate::game::{Game, Linear, Step, at, step};

#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
struct Number(usize);

/// What a fixed system saw of each entity: its bits, and whether its `Transform` had changed.
#[derive(Resource, Default)]
struct Seen(Vec<(Number, Vec<u32>, bool)>);

fn look(mut seen: ResMut<Seen>, entities: Query<(&Number, Ref<Transform>, &GlobalTransform)>) {
    for (&number, local, global) in entities.iter().sort::<&Number>() {
        let floats = local.translation.to_array().into_iter().chain(local.rotation.to_array());
        let floats = floats.chain(local.scale.to_array()).chain(global.affine().to_cols_array());
        seen.0.push((number, floats.map(f32::to_bits).collect(), local.is_changed()));
    }
}

/// Like a physics plugin, it owns `Transform` and takes a change by anything else as a push.
fn physics(
    mut bodies: Query<(&mut Transform, &GlobalTransform, &mut Linear)>,
    time: Res<bevy_time::Time>,
) {
    for (mut transform, global, mut velocity) in &mut bodies {
        if transform.is_changed() {
            velocity.0.y += 1.0;
        }
        // Each body sleeps for part of the time.
        if (time.elapsed_secs() * 4.0 + velocity.0.z).fract() < 0.6 {
            velocity.0.x -= 0.1 * global.translation().x.sin();
            transform.translation += velocity.0 * time.delta_secs();
            // Never normalised, and soon far enough from unit length to show it if it were.
            transform.rotation = Quat::from_rotation_y(0.3) * transform.rotation * 1.000_001;
        }
    }
}

/// With `writes`, entities are also written to in `Update`.
fn play(mut game: Game, seed: u64, writes: bool) -> Vec<(Number, Vec<u32>, bool)> {
    let mut random = fastrand::Rng::with_seed(seed);
    game.0.init_resource::<Seen>().add_systems(FixedFirst, look).add_systems(FixedLast, look);
    game.0.add_systems(FixedPostUpdate, physics);
    let mut entities: Vec<Entity> = Vec::new();
    for number in 0..24 {
        let mut mode = || Mode::ALL.get(random.usize(..=Mode::ALL.len())).copied();
        let smooth = Smooth::default().with_translation(mode()).with_rotation(mode());
        let smooth = smooth.with_scale(mode());
        let entity = game.spawn((Number(number), at(random.f32() * 9.0)));
        let mut entity = game.entity(entity);
        if number % 6 != 5 {
            entity.insert(smooth);
        }
        match number % 4 {
            0 => entity.insert(Step { x: 0.1, turn: 0.2, growth: 0.001 }),
            1 | 2 => entity.insert(Linear(Vec3::new(1.0, 0.0, random.f32()))),
            _ => &mut entity,
        };
        if number > 8 {
            entity.insert(ChildOf(entities[random.usize(..number)]));
        }
        entities.push(entity.id());
    }
    game.run(0);
    for _ in 0..150 {
        let (entity, to) = (entities[random.usize(..24)], at(random.f32()));
        match random.u32(..20) {
            0 => game.in_next_tick(move |world| _ = world.entity_mut(entity).teleport(to)),
            1 => game.in_next_tick(move |world| _ = world.entity_mut(entity).carry(to)),
            2 => game.in_next_tick(move |world| {
                world.entity_mut(entity).remove_parent_in_place();
            }),
            3 => _ = game.entity(entity).insert(Smooth::new(Mode::Converge)),
            4 if writes => _ = game.write(entity, |it| it.translation.x += 0.3),
            5 if writes => _ = game.write(entity, |it| it.translation.y = 7.0),
            6 if writes => _ = game.write(entity, |it| it.rotate_z(0.1)),
            7 if writes => game.in_next_update(move |world| _ = world.entity_mut(entity).carry(to)),
            _ => {}
        }
        game.run(random.u64(1..50));
    }
    game.world().remove_resource::<Seen>().unwrap().0
}

fn assert_same_without_the_plugin(game: fn() -> Game, writes: bool) {
    for seed in 0..3 {
        let (with, without) =
            (play(game(), seed, writes), play(Game::without_plugin(), seed, writes));
        assert!(with.len() > 7000 && with.len() == without.len());
        for (index, (with, without)) in with.iter().zip(&without).enumerate() {
            assert_eq!(with, without, "seed {seed}, tick {}", index / 48 + 1);
        }
    }
}

#[test]
fn fixed_systems_see_the_same_bits_and_changes_with_and_without_the_plugin() {
    assert_same_without_the_plugin(Game::new, false);
}

#[test]
fn they_still_do_when_writes_between_ticks_move_entities() {
    assert_same_without_the_plugin(Game::teleporting, true);
}

/// The x of the one entity at the start of each tick, local and global.
#[derive(Resource, Default)]
struct Starts(Vec<(f32, f32)>);

fn watched() -> Game {
    let mut game = Game::new();
    let watch = |mut starts: ResMut<Starts>, entity: Single<(&Transform, &GlobalTransform)>| {
        starts.0.push((entity.0.translation.x, entity.1.translation().x));
    };
    game.0.init_resource::<Starts>().add_systems(FixedFirst, watch);
    game
}

#[test]
fn a_write_between_ticks_changes_only_the_picture_of_a_moving_or_resting_entity() {
    for speed in [0.0, 4.0] {
        let mut game = watched();
        let ship = game.spawn((Smooth::default(), step(speed)));
        game.0.add_systems(Update, |mut ship: Single<&mut Transform>| ship.translation.x += 100.0);
        game.run(20);
        for frame in 1..=8 {
            assert_eq!(game.run(5).in_world(ship).x, 100.0 + speed * frame as f32 / 4.0);
        }
        let expected = [0.0, speed, 2.0 * speed].map(|x| (x, x));
        assert_eq!(game.world().resource::<Starts>().0, expected);
    }
}

#[test]
fn a_write_that_hides_from_change_detection_does_not_get_in_either() {
    let mut game = watched();
    let ship = game.spawn(Smooth::default());
    game.run(0).world().get_mut::<Transform>(ship).unwrap().bypass_change_detection().translation =
        Vec3::X;
    assert_eq!(game.run(20).world().resource::<Starts>().0, [(0.0, 0.0)]);
}

#[test]
fn the_tick_after_a_teleport_or_a_removal_sees_no_drawn_global_transform() {
    let mut game = watched();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(30).entity(ship).teleport(at(50.0));
    game.run(20).entity(ship).remove::<Smooth>();
    let starts = &game.run(20).world().resource::<Starts>().0;
    assert_eq!(*starts, [(0.0, 0.0), (50.0, 50.0), (51.0, 51.0)]);
}
