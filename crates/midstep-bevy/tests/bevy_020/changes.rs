//! Change detection.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::{Time, Virtual};
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::Smooth;

use crate::game::{Game, Linear, Step, at, step};

#[derive(Resource, Default)]
struct Changes(usize);

fn counting() -> Game {
    type Either = Or<(Changed<Transform>, Changed<GlobalTransform>)>;
    let count = |mut changes: ResMut<Changes>, changed: Query<(), Either>| {
        changes.0 += changed.count();
    };
    let mut game = Game::new();
    game.0.init_resource::<Changes>().add_systems(FixedFirst, count).add_systems(Last, count);
    game
}

fn changes_in(game: &mut Game, frames: usize) -> usize {
    game.world().resource_mut::<Changes>().0 = 0;
    (0..frames).for_each(|_| _ = game.run(13));
    game.world().resource::<Changes>().0
}

#[test]
fn entities_that_never_move_are_never_marked() {
    let mut game = counting();
    let awkward = [
        Transform::from_xyz(0.1, -0.0, 1e9).with_rotation(Quat::from_rotation_x(0.7)),
        Transform::from_rotation(Quat::from_rotation_x(0.7) * 1.0001),
        Transform::from_scale(Vec3::ZERO),
        at(f32::NAN),
    ];
    for &mode in Mode::ALL {
        for transform in awkward {
            let parent = game.spawn((Smooth::new(mode), transform));
            game.spawn((Smooth::new(mode), transform, Linear(Vec3::ZERO), ChildOf(parent)));
        }
    }
    // Being spawned is a change, which each system sees once.
    game.run(20).run(20);
    assert_eq!(changes_in(&mut game, 20), 0);
}

#[test]
fn an_entity_that_stops_is_drawn_at_its_last_pose_and_then_left_alone() {
    for &mode in Mode::ALL {
        for frame in [3, 20, 110] {
            let mut game = counting();
            let ship = game.spawn((Smooth::new(mode), Step { x: 1.0, turn: 0.3, growth: 0.0 }));
            game.run(70);
            assert!(changes_in(&mut game, 1) > 0);
            game.entity(ship).remove::<Step>();
            (0..100_u64.div_ceil(frame)).for_each(|_| _ = game.run(frame));
            assert_eq!(game.in_world(ship).x, 4.0, "{mode}, {frame} ms");
            game.run(20).run(20);
            assert_eq!(changes_in(&mut game, 20), 0, "{mode}, {frame} ms");
        }
    }
}

#[test]
fn a_system_that_waits_for_changes_is_told_of_the_last_pose() {
    #[derive(Resource)]
    struct Copied(f32);
    let mut game = Game::new();
    let copy = |mut copied: ResMut<Copied>, ship: Single<&Transform, Changed<Transform>>| {
        copied.0 = ship.translation.x;
    };
    game.0.insert_resource(Copied(0.0)).add_systems(Update, copy);
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(30).entity(ship).remove::<Step>();
    assert_eq!(game.run(20).world().resource::<Copied>().0, 1.0);
}

#[test]
fn nothing_is_marked_while_paused() {
    let mut game = counting();
    game.spawn((Smooth::default(), step(1.0)));
    game.run(30).world().resource_mut::<Time<Virtual>>().pause();
    assert_eq!(changes_in(&mut game, 10), 0);
}
