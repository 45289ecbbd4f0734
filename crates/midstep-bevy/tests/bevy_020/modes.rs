//! Modes, parts and velocities.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepPlugin, MidstepSystems, Smooth};

use crate::game::{Angular, Game, Linear, Step, assert_near, at, step};

const EVERY_PART: Step = Step { x: 1.0, turn: 0.1, growth: 0.5 };

/// How many ticks' worth of steady motion each mode shows after 3.25 ticks.
const SHOWN: [(Mode, f32); 5] = [
    (Mode::None, 3.0),
    (Mode::Interpolate, 2.25),
    (Mode::Extrapolate, 3.25),
    (Mode::Converge, 3.25),
    (Mode::Hermite, 2.25),
];

#[test]
fn each_part_follows_its_own_mode_or_is_left_alone() {
    assert_eq!(SHOWN.map(|(mode, _)| mode), Mode::ALL);
    let choices: Vec<_> =
        SHOWN.iter().map(|&(mode, ticks)| (Some(mode), ticks)).chain([(None, 3.0)]).collect();
    let mut game = Game::new();
    let mut expected = Vec::new();
    for &(translation, moved) in &choices {
        for &(rotation, turned) in &choices {
            for &(scale, grown) in &choices {
                let smooth = Smooth::default().with_translation(translation);
                let smooth = smooth.with_rotation(rotation).with_scale(scale);
                expected.push((game.spawn((smooth, EVERY_PART)), moved, turned, grown));
            }
        }
    }
    game.run(30).run(31).run(4);
    for (entity, moved, turned, grown) in expected {
        assert_near(game.x(entity), moved);
        assert_near(game.angle(entity), 0.1 * turned);
        assert_near(game.transform(entity).scale.y, 1.0 + 0.5 * grown);
    }
}

#[test]
fn a_camera_turns_in_every_frame_while_its_position_is_interpolated() {
    let mut game = Game::new();
    let camera = game.spawn((Smooth::default().with_rotation(None), step(20.0)));
    game.0.add_systems(Update, |mut camera: Single<&mut Transform>| camera.rotate_z(0.03125));
    game.run(20);
    for frame in 1..20 {
        game.run(7);
        assert_near(game.x(camera), 7.0 * frame as f32);
        assert_near(game.angle(camera), 0.03125 * (frame + 1) as f32);
    }
}

#[test]
fn a_follower_ordered_after_the_blend_sees_this_frames_pose() {
    let mut game = Game::new();
    game.spawn((Smooth::default(), step(20.0)));
    let camera = game.spawn(at(0.0));
    let follow = |mut camera: Single<&mut Transform, Without<Smooth>>,
                  target: Single<&Transform, With<Smooth>>| **camera = **target;
    game.0.add_systems(RunFixedMainLoop, follow.after(MidstepSystems::Draw));
    assert_near(game.run(45).x(camera), 25.0);
    assert_near(game.run(3).x(camera), 28.0);
}

#[test]
fn a_change_of_mode_shows_at_once_and_keeps_the_history() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(65);
    for (mode, ticks) in SHOWN.into_iter().rev() {
        game.entity(ship).insert(Smooth::new(mode));
        assert_near(game.run(0).x(ship), ticks);
    }
}

#[test]
fn a_part_that_is_freed_gets_its_true_value_back() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), EVERY_PART));
    game.run(65).entity(ship).insert(Smooth::default().with_rotation(None));
    assert_near(game.angle(ship), 0.3);
    game.run(20);
    assert_near(game.x(ship), 3.25);
    assert_near(game.angle(ship), 0.4);
}

#[test]
fn a_prediction_follows_the_velocity_and_not_the_last_step() {
    let mut game = Game::new();
    let velocities = |times: f32| (Linear(Vec3::X * 50.0 * times), Angular(Vec3::Z * 5.0 * times));
    let ball = game.spawn((Smooth::new(Mode::Extrapolate), EVERY_PART, velocities(1.0)));
    game.run(40).in_next_tick(move |world| _ = world.entity_mut(ball).insert(velocities(-2.0)));
    game.run(30);
    assert_near(game.x(ball), 2.0);
    assert_near(game.angle(ball), 0.2);
}

#[test]
fn a_wheel_that_keeps_its_velocity_while_it_is_not_moved_is_drawn_still() {
    for &mode in Mode::ALL {
        let mut game = Game::new();
        let velocities = (Linear(Vec3::X * 50.0), Angular(Vec3::Z * 250.0));
        let wheel = game.spawn((Smooth::new(mode), Step { turn: 5.0, ..step(1.0) }, velocities));
        game.run(60).entity(wheel).remove::<Step>();
        game.run(60);
        for _ in 0..10 {
            assert_near(game.run(7).x(wheel), 3.0);
            assert_near(game.angle(wheel), 15.0 - 2.0 * std::f32::consts::TAU);
        }
    }
}

#[test]
fn what_has_no_velocity_is_predicted_from_the_last_step() {
    let mut game = Game::new();
    let smooth = (Smooth::new(Mode::Extrapolate), EVERY_PART);
    let entities = [
        game.spawn((smooth, Linear(Vec3::X * 50.0))),
        game.spawn((smooth, Angular(Vec3::Z * 5.0))),
        game.spawn((smooth, Linear(Vec3::NAN), Angular(Vec3::INFINITY))),
    ];
    game.run(70);
    for entity in entities {
        assert_near(game.x(entity), 3.5);
        assert_near(game.angle(entity), 0.35);
        assert_near(game.transform(entity).scale.x, 2.75);
    }
}

#[test]
fn a_velocity_that_is_removed_is_forgotten() {
    let mut game = Game::new();
    let ball = game.spawn((Smooth::new(Mode::Extrapolate), Linear(Vec3::X * 100.0)));
    assert_near(game.run(30).x(ball), 1.0);
    game.entity(ball).remove::<Linear>();
    assert_eq!(game.run(20).x(ball), 0.0);
}

#[test]
fn the_last_velocity_component_named_wins() {
    let mut game = Game::without_plugin();
    let plugin = MidstepPlugin::default().with_linear_velocity(|step: &Step| Vec3::X * step.x);
    game.0.add_plugins(plugin.with_linear_velocity(|linear: &Linear| linear.0));
    let first = game.spawn((Smooth::new(Mode::Extrapolate), step(100.0)));
    let both = game.spawn((Smooth::new(Mode::Extrapolate), step(100.0), Linear(Vec3::X * 200.0)));
    game.run(30);
    assert_near(game.x(first), 101.0);
    assert_near(game.x(both), 102.0);
}

#[test]
fn a_wheel_past_half_a_turn_a_tick_is_drawn_the_right_way() {
    let mut game = Game::new();
    let turn = 254.648_f32.to_radians();
    let spin = (Step { turn, ..Step::default() }, Angular(Vec3::Z * turn * 50.0));
    let wheel = game.spawn((Smooth::default(), spin));
    assert_near(game.run(30).angle(wheel), 127.324_f32.to_radians());
}

#[test]
fn a_sprite_flips_at_once_in_every_mode() {
    for &mode in Mode::ALL {
        let mut game = Game::new();
        let sprite = game.spawn((Smooth::new(mode), Linear(Vec3::ZERO)));
        game.in_next_tick(move |world| world.get_mut::<Transform>(sprite).unwrap().scale.x = -1.0);
        let drawn = game.run(30).transform(sprite);
        assert_eq!((drawn.scale.x, drawn.rotation), (-1.0, Quat::IDENTITY), "{mode}");
    }
}
