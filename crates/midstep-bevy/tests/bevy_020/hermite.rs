//! Curves between ticks, against closed forms.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_time::Time;
use bevy_transform::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::Smooth;

use crate::game::{Game, Linear, assert_near, step};

/// A cubic, which a curve draws exactly only if it has the velocities at both its ends.
fn height(seconds: f32) -> f32 {
    1000.0 * seconds.powi(3)
}

fn climb(time: Res<Time>, mut rockets: Query<(&mut Transform, &mut Linear)>) {
    for (mut transform, mut velocity) in &mut rockets {
        transform.translation.y = height(time.elapsed_secs());
        velocity.0.y = 3000.0 * time.elapsed_secs().powi(2);
    }
}

fn rocket(game: &mut Game) -> Entity {
    game.spawn((Smooth::new(Mode::Hermite), step(1.0), Linear(Vec3::X * 50.0)))
}

#[test]
fn a_cubic_is_drawn_exactly_among_entities_that_have_no_velocity() {
    for mut game in [Game::new(), Game::teleporting()] {
        game.0.add_systems(FixedUpdate, climb.after(crate::game::take_steps));
        let pairs =
            [(); 3].map(|()| (game.spawn((Smooth::default(), step(4.0))), rocket(&mut game)));
        game.run(60);
        for frame in 1..16 {
            game.run(5);
            for (plain, rocket) in pairs {
                assert_near(game.in_world(rocket).y, height(0.04 + 0.005 * frame as f32));
                assert_near(game.in_world(plain).x, 8.0 + frame as f32);
            }
        }
    }
}

#[test]
fn a_jump_between_ticks_is_not_taken_for_a_velocity() {
    let mut game = Game::teleporting();
    game.0.add_systems(FixedUpdate, climb.after(crate::game::take_steps));
    let rocket = rocket(&mut game);
    game.run(70).write(rocket, |it| it.translation.x = 100.0).run(5);
    for frame in 0..8 {
        let drawn = game.run(5).in_world(rocket);
        assert_near(drawn.x, 100.0 + 0.25 * frame as f32);
        assert_near(drawn.y, height(0.06 + 0.005 * frame as f32));
    }
}
