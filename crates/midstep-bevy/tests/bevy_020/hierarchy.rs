//! Parents and children.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::prelude::*;
use midstep_bevy::bevy_020::{MidstepCommands, Smooth};

use crate::game::{Game, Step, assert_near, at, step, take_steps};

#[test]
fn a_child_swings_along_an_arc_with_or_without_smooth_of_its_own() {
    let mut game = Game::new();
    let parent = game.spawn((Smooth::default(), Step { turn: FRAC_PI_2, ..Step::default() }));
    let plain = game.spawn((at(1.0), ChildOf(parent)));
    let walking = game.spawn((Smooth::default(), step(2.0), ChildOf(parent)));
    game.run(30);
    for child in [plain, walking] {
        assert!(game.in_world(child).abs_diff_eq(Vec3::new(1.0, 1.0, 0.0) * FRAC_1_SQRT_2, 1e-6));
    }
}

/// Ways to leave a parent without moving in the world.
const DETACH: [fn(&mut EntityWorldMut); 2] =
    [|child| _ = child.remove_parent_in_place(), |child| _ = child.carry_to_parent(None)];

#[test]
fn a_child_detached_in_place_stays_there_in_a_tick_or_between_two() {
    for detach in DETACH {
        for in_tick in [false, true] {
            let mut game = Game::new();
            let parent = game.spawn((Smooth::default(), at(100.0)));
            let child = game.spawn((Smooth::default(), at(1.0), ChildOf(parent)));
            let detach = move |world: &mut World| {
                detach(&mut world.entity_mut(child));
                world.despawn(parent);
            };
            game.run(25);
            if in_tick {
                game.in_next_tick(detach)
            } else {
                detach(game.world())
            }
            for _ in 0..10 {
                assert_eq!(game.run(5).in_world(child).x, 101.0);
            }
            assert_eq!(game.x(child), 101.0);
        }
    }
}

#[test]
fn bevys_in_place_commands_between_ticks_keep_the_true_pose_and_not_the_drawn_one() {
    let mut game = Game::new();
    let train = game.spawn((Smooth::default(), at(100.0), step(8.0)));
    let walker = game.spawn((Smooth::default(), step(4.0)));
    game.run(25).entity(walker).set_parent_in_place(train);
    // Drawn, they are at 102 and 1; truly, at 108 and 4.
    game.in_next_tick(move |world| {
        assert_eq!(world.get::<Transform>(walker).unwrap().translation.x, -104.0);
    });
    game.run(20).entity(walker).remove_parent_in_place();
    game.run(0).entity(walker).remove::<Smooth>();
    assert_eq!(game.x(walker), 16.0);
}

#[test]
fn a_walker_keeps_its_speed_as_it_boards_and_leaves_a_resting_platform() {
    let mut game = Game::new();
    let platform = game.spawn(at(100.0));
    let walker = game.spawn((Smooth::default(), step(4.0)));
    game.run(20);
    for frame in 1..30 {
        match frame {
            5 => _ = game.entity(walker).set_parent_in_place(platform),
            10 => _ = game.entity(walker).remove_parent_in_place(),
            15 => _ = game.entity(walker).carry_to_parent(Some(platform)),
            20 => game.in_next_tick(move |w| _ = w.entity_mut(walker).carry_to_parent(None)),
            _ => {}
        }
        assert_near(game.run(5).in_world(walker).x, frame as f32);
    }
}

#[test]
fn a_rider_that_leaves_a_moving_platform_late_in_a_tick_is_blended_from_where_it_was() {
    let mut game = Game::new();
    let platform = game.spawn((Smooth::default(), at(100.0), step(8.0)));
    let rider = game.spawn((Smooth::default(), at(1.0), ChildOf(platform)));
    game.run(20);
    let leave = move |mut commands: Commands| _ = commands.entity(rider).carry_to_parent(None);
    game.0.add_systems(FixedUpdate, leave.after(take_steps));
    assert_eq!(game.run(30).in_world(rider).x, 113.0);
}

#[test]
fn an_item_snapped_to_a_new_parent_does_not_slide_there() {
    let mut game = Game::new();
    let hand = game.spawn(at(100.0));
    let items = [(); 3].map(|()| game.spawn((Smooth::default(), at(7.0))));
    game.run(25);
    game.entity(items[0]).insert(ChildOf(hand)).teleport(at(1.0));
    game.entity(items[1]).insert(ChildOf(hand));
    game.in_next_tick(move |world| _ = world.entity_mut(items[2]).insert((ChildOf(hand), at(1.0))));
    game.run(20);
    assert_eq!(items.map(|item| game.in_world(item).x), [101.0, 107.0, 101.0]);
}

#[test]
fn inserting_the_same_parent_again_does_not_interrupt_motion() {
    let mut game = Game::new();
    let parent = game.spawn(at(100.0));
    let child = game.spawn((Smooth::default(), step(4.0), ChildOf(parent)));
    game.run(25).entity(child).insert(ChildOf(parent));
    assert_eq!(game.run(5).x(child), 2.0);
}

#[test]
fn a_parent_at_scale_zero_gone_or_itself_leaves_the_pose_finite() {
    let mut game = Game::new();
    let flat = game.spawn(Transform::from_scale(Vec3::ZERO));
    let gone = game.spawn(at(5.0));
    let child = game.spawn((Smooth::default(), at(1.0)));
    game.run(25).world().despawn(gone);
    game.entity(child).carry_to_parent(Some(gone)).carry_to_parent(Some(child));
    assert!(!game.entity(child).contains::<ChildOf>());
    game.entity(child).carry_to_parent(Some(flat));
    assert_eq!(game.run(20).transform(child), at(1.0));
}

#[test]
fn a_cycle_of_parents_does_not_hang() {
    let mut game = Game::new();
    let first = game.spawn(at(0.0));
    let second = game.spawn((at(0.0), ChildOf(first)));
    let child = game.spawn((Smooth::default(), step(1.0), ChildOf(second)));
    game.run(30).entity(first).insert(ChildOf(second));
    assert_eq!(game.run(20).x(child), 1.5);
    game.entity(child).carry_to_parent(None);
    game.entity(first).insert((Smooth::default(), step(1.0)));
    assert_eq!(game.run(20).run(20).x(first), 1.5);
}
