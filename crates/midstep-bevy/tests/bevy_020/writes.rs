//! Writes between ticks, and reading either pose there.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;
use bevy_math::{Quat, Vec3};
use bevy_transform::TransformSystems;
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepCommands, MidstepSystems, Poses, Smooth, Writes};

use crate::game::{Game, Step, assert_near, at, step};
use crate::logged::warnings;

#[test]
fn either_choice_draws_the_same_motion() {
    for &mode in Mode::ALL {
        let [picture, teleport] = [Game::new(), Game::teleporting()].map(|mut game| {
            let ship = game.spawn((Smooth::new(mode), Step { x: 1.0, turn: 0.3, growth: 0.1 }));
            let turret = game.spawn((at(2.0), ChildOf(ship)));
            Vec::from_iter((0..30).map(|frame| {
                if frame == 20 {
                    game.entity(ship).remove::<Step>();
                }
                game.run(7).in_world(turret)
            }))
        });
        for (picture, teleport) in picture.into_iter().zip(teleport) {
            assert!(picture.abs_diff_eq(teleport, 1e-6), "{mode}: {picture} and {teleport}");
        }
    }
}

#[test]
fn a_respawn_in_update_is_drawn_at_once_and_moves_on_from_exactly_there() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), Writes::Teleport, step(4.0)));
    game.run(25).write(ship, |it| it.translation.x = 100.0);
    let drawn = [5; 5].map(|frame| game.run(frame).in_world(ship).x);
    assert_eq!(drawn, [100.0, 100.0, 100.0, 101.0, 102.0]);
    assert_eq!(game.x(ship), 104.0);
}

#[test]
fn an_addition_in_update_adds_to_the_true_pose_at_any_frame_rate() {
    for frame in [1, 4, 25, 50] {
        let mut game = Game::teleporting();
        let ship = game.spawn((Smooth::default(), step(4.0)));
        game.run(50).write(ship, |it| it.translation.x += 0.5);
        (0..100 / frame).for_each(|_| _ = game.run(frame));
        assert_eq!(game.x(ship), 7.0 * 4.0 + 0.5);
    }
}

#[test]
fn what_is_written_in_every_frame_leaves_the_rest_of_the_pose_smooth() {
    for (mode, lag) in [(Mode::Interpolate, 4.0), (Mode::Extrapolate, 0.0), (Mode::Converge, 0.0)] {
        let mut game = Game::teleporting();
        let player = game.spawn((Smooth::new(mode), step(4.0)));
        game.run(60);
        for frame in 1..20 {
            game.write(player, |it| {
                it.translation.z += 1.0;
                it.rotate_y(0.01);
            });
            game.run(5);
            let drawn = game.entity(player).get::<GlobalTransform>().unwrap().compute_transform();
            assert_near(drawn.translation.x, 12.0 - lag + frame as f32);
            assert_near(drawn.translation.z, frame as f32);
            assert!(drawn.rotation.abs_diff_eq(Quat::from_rotation_y(0.01 * frame as f32), 1e-6));
        }
    }
}

#[test]
fn a_carry_or_a_change_of_parent_in_update_keeps_the_motion() {
    let mut game = Game::teleporting();
    let (ship, dock) = (game.spawn((Smooth::default(), step(4.0))), game.spawn(at(64.0)));
    game.run(25).in_next_update(move |world| _ = world.entity_mut(ship).carry(at(100.0)));
    assert_eq!(game.run(5).in_world(ship).x, 102.0);
    game.in_next_update(move |world| {
        world.entity_mut(ship).set_parent_in_place(dock).set_parent_in_place(dock);
    });
    assert_eq!((game.run(5).in_world(ship).x, game.x(ship)), (103.0, 40.0));
    assert_eq!(game.run(10).in_world(ship).x, 105.0);
}

#[test]
fn a_write_is_taken_along_by_a_carry_that_follows_it() {
    let mut game = Game::teleporting();
    let ship = game.spawn((Smooth::default(), step(4.0)));
    let turn = Transform::from_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2));
    game.run(25).write(ship, |it| it.translation.x = 10.0);
    game.in_next_update(move |world| _ = world.entity_mut(ship).carry(turn));
    assert!(game.run(5).in_world(ship).abs_diff_eq(Vec3::Y * 10.0, 1e-5));
    assert!(game.run(20).in_world(ship).abs_diff_eq(Vec3::new(2.0, 10.0, 0.0), 1e-5));
}

#[test]
fn an_entitys_own_choice_beats_the_apps_and_can_be_changed() {
    let mut game = Game::teleporting();
    let ship = game.spawn((Smooth::default(), Writes::Picture, step(4.0)));
    game.run(25).write(ship, |it| it.translation.y = 9.0).run(5);
    assert_eq!(game.run(5).in_world(ship), Vec3::X * 3.0);
    game.entity(ship).remove::<Writes>();
    game.write(ship, |it| it.translation.y = 9.0).run(0);
    assert_eq!(game.run(15).in_world(ship), Vec3::new(6.0, 9.0, 0.0));
}

#[test]
fn a_resting_entity_is_not_marked_and_update_sees_only_true_changes() {
    #[derive(Resource, Default)]
    struct Changes([usize; 2]);
    fn count<C: Component, const N: usize>(
        mut all: ResMut<Changes>,
        changed: Query<(), Changed<C>>,
    ) {
        all.0[N] += changed.count();
    }
    let mut game = Game::teleporting();
    game.0.init_resource::<Changes>().add_systems(Update, count::<Transform, 0>);
    game.0.add_systems(Last, count::<GlobalTransform, 1>);
    let ship = game.spawn((Smooth::default(), Step { x: 1.0, turn: 0.3, growth: 0.0 }));
    let changes = |game: &mut Game| {
        game.world().insert_resource(Changes::default());
        (0..16).for_each(|_| _ = game.run(5));
        game.world().resource::<Changes>().0
    };
    assert_eq!(changes(game.run(20)), [4, 16]);
    game.entity(ship).remove::<Step>();
    changes(&mut game);
    assert_eq!(changes(&mut game), [0, 0]);
}

#[test]
fn both_poses_can_be_read_in_update_under_either_choice() {
    for mut game in [Game::new(), Game::teleporting()] {
        let ship = game.spawn((Smooth::default(), step(4.0)));
        game.run(20).in_next_update(move |world| {
            let read = move |poses: Poses| [poses.true_pose(ship), poses.drawn_pose(ship)];
            assert_eq!(world.run_system_once(read).unwrap(), [Some(at(4.0)), Some(at(1.0))]);
            world.despawn(ship);
        });
        assert!(game.run(5).world().get_entity(ship).is_err());
    }
}

#[test]
fn each_entity_whose_write_is_lost_is_named_once_up_to_a_limit() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), Name::new("ship\n")));
    let shake = |mut all: Query<&mut Transform>| all.iter_mut().for_each(|mut it| it.scale *= 2.0);
    game.0.add_systems(Update, shake);
    game.spawn((Smooth::default(), Writes::Picture));
    game.spawn(Smooth::default().with_scale(None));
    let logged = warnings(|| (0..9).for_each(|_| _ = game.run(7)));
    assert_eq!(logged.len(), 1);
    for words in [&format!("entity {ship} (\"ship\\n\")"), "Writes::Teleport", "in_fixed_schedule"]
    {
        assert!(logged[0].contains(words), "{logged:?}");
    }
    (0..20).for_each(|_| _ = game.spawn(Smooth::default()));
    assert_eq!(warnings(|| (0..9).for_each(|_| _ = game.run(7))).len(), 4);
}

#[test]
fn ticks_and_commands_are_not_taken_for_lost_writes() {
    for mut game in [Game::new(), Game::teleporting()] {
        let (ship, dock) = (game.spawn((Smooth::default(), step(4.0))), game.spawn(at(64.0)));
        let logged = warnings(|| {
            game.run(27).entity(ship).teleport(at(1.0));
            game.run(27).entity(ship).carry(at(1.0));
            game.run(27).entity(ship).set_parent_in_place(dock);
            game.run(27).entity(ship).insert(Smooth::new(Mode::Converge));
            game.run(27).run(3);
        });
        assert_eq!(logged, [""; 0]);
    }
}

#[test]
fn a_write_on_top_of_the_shown_blend_is_lost_and_reported_but_one_at_rest_is_kept() {
    let mut game = Game::teleporting();
    let (ship, camera) =
        (game.spawn((Smooth::default(), step(4.0))), game.spawn(Smooth::default()));
    game.run(25);
    let rise = |mut all: Query<&mut Transform>| {
        all.iter_mut().for_each(|mut it| it.translation.y += 1.0);
    };
    let rise = rise.after(MidstepSystems::Show).before(TransformSystems::Propagate);
    game.0.add_systems(PostUpdate, rise);
    let logged = warnings(|| (0..8).for_each(|_| _ = game.run(5)));
    assert_eq!((game.transform(ship), game.in_world(camera).y), (at(12.0), 8.0));
    assert!(logged.len() == 1 && logged[0].contains(&format!("entity {ship} ")), "{logged:?}");
}

#[test]
fn an_entity_that_loses_smooth_is_drawn_at_its_true_pose() {
    let mut game = Game::teleporting();
    let ship = game.spawn((Smooth::default(), step(4.0)));
    assert_eq!(game.run(25).in_world(ship).x, 1.0);
    game.entity(ship).remove::<(Smooth, Step)>();
    assert_eq!(game.run(5).in_world(ship).x, 4.0);
}

#[test]
fn one_that_loses_it_in_update_is_drawn_there_from_the_next_frame() {
    let mut game = Game::teleporting();
    let ship = game.spawn((Smooth::default(), step(4.0)));
    game.run(25).in_next_update(move |world| _ = world.entity_mut(ship).remove::<Smooth>());
    assert_eq!(game.run(5).run(5).in_world(ship).x, 4.0);
}
