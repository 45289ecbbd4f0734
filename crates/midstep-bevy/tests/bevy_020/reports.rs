//! Bodies that an engine reports. `bevy-physics` tests the same with real engines.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_transform::prelude::*;
use midstep::{Mode, Velocity3};
use midstep_bevy::bevy_020::{BodyReports, MidstepCommands, Smooth};

use crate::game::Game;

const CENTER: Vec3 = Vec3::new(2.0, 1.0, 0.0);

/// Moves a body by the closed form: its centre along x at 50 units and about z at 40 radians a second.
fn fly(game: &mut Game, body: Entity, parent: Transform) {
    let step = move |mut all: Query<&mut Transform>, mut reports: ResMut<BodyReports>| {
        let mut local = all.get_mut(body).unwrap();
        let mut world = parent * *local;
        let center = world.translation + world.rotation * CENTER + Vec3::X;
        world.rotate_z(0.8);
        world.translation = center - world.rotation * CENTER;
        *local = GlobalTransform::from(world).reparented_to(&parent.into());
        reports.add(body, CENTER, Some(Velocity3::new([50.0, 0.0, 0.0], [0.0, 0.0, 40.0])));
    };
    game.0.add_systems(FixedUpdate, step);
}

fn drawn_center(game: &mut Game, body: Entity) -> Vec3 {
    let drawn = game.entity(body).get::<GlobalTransform>().unwrap().compute_transform();
    drawn.translation + drawn.rotation * CENTER
}

#[test]
fn the_centre_of_mass_moves_evenly_in_every_mode_under_a_turned_and_scaled_parent() {
    let parent = Transform::from_rotation(Quat::from_rotation_y(1.0)).with_scale(Vec3::splat(2.0));
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::None) {
        for mut game in [Game::new(), Game::teleporting()] {
            let above = game.spawn(parent);
            let body = game.spawn((Smooth::new(mode), ChildOf(above)));
            fly(&mut game, body, parent);
            let start = drawn_center(game.run(40), body);
            for frame in 1..20 {
                let moved = drawn_center(game.run(5), body) - start;
                // Rounding, at a few units from the origin.
                assert!(moved.abs_diff_eq(Vec3::X * 0.25 * frame as f32, 2e-5), "{mode}: {moved}");
            }
        }
    }
}

#[test]
fn the_first_tick_and_a_teleport_start_from_the_origin_and_not_the_centre() {
    let mut game = Game::new();
    let body = game.spawn(Smooth::default());
    fly(&mut game, body, Transform::IDENTITY);
    assert!(drawn_center(game.run(25), body).abs_diff_eq(CENTER + Vec3::X * 0.25, 1e-5));
    game.entity(body).teleport(Transform::IDENTITY);
    assert!(game.run(5).in_world(body).abs_diff_eq(Vec3::ZERO, 1e-5));
    assert!(drawn_center(game.run(20), body).abs_diff_eq(CENTER + Vec3::X * 0.5, 1e-5));
}

#[test]
fn reports_that_make_no_sense_are_ignored() {
    let mut game = Game::new();
    let flat = game.spawn(Transform::from_scale(Vec3::ZERO));
    let bodies = [game.spawn(Smooth::default()), game.spawn((Smooth::default(), ChildOf(flat)))];
    game.0.add_systems(FixedUpdate, move |mut reports: ResMut<BodyReports>| {
        for body in bodies.into_iter().chain([Entity::PLACEHOLDER]) {
            reports.add(body, Vec3::NAN, Some(Velocity3::new([f32::NAN; 3], [1.0; 3])));
        }
    });
    game.run(50);
    assert_eq!(bodies.map(|body| game.transform(body)), [Transform::IDENTITY; 2]);
}
