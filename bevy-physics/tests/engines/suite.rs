//! What must hold under every engine. Ticks are at 64 Hz and frames at 144, unless a test says not.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{MidstepPlugin, Poses, Smooth, Writes};

use super::{MidstepPhysicsPlugin, engine};
use crate::game::{Game, bits, turned};
use crate::logged::warnings;

const FPS: f32 = 144.0;
/// The modes that draw motion in every frame.
const MODES: [Mode; 4] = [Mode::Interpolate, Mode::Extrapolate, Mode::Converge, Mode::Hermite];

fn smoothed(app: &mut App) {
    engine::in_ticks(app);
    app.add_plugins(MidstepPhysicsPlugin);
}

fn weightless(set_up: impl FnOnce(&mut App)) -> Game {
    let mut game = Game::new(64.0, 144, set_up);
    engine::set_gravity(game.world(), 0.0);
    game
}

/// One entity in each of the modes, too far apart to touch.
fn in_each_mode<B: Bundle>(game: &mut Game, bundle: impl Fn() -> B) -> Vec<Entity> {
    let place = |row: usize| Transform::from_xyz(0.0, 8.0 * row as f32, 0.0);
    (0..)
        .zip(MODES)
        .map(|(row, mode)| game.spawn((bundle(), place(row), Smooth::new(mode))))
        .collect()
}

/// Checks that a point of each body moves at `velocity` in every frame, to 1% of its speed.
#[track_caller]
fn assert_even(films: &[Vec<Transform>], point: Vec3, velocity: Vec3) {
    for (film, mode) in films.iter().zip(MODES) {
        for pair in film.windows(2) {
            let found = (pair[1] * point - pair[0] * point) * FPS;
            assert!(found.distance(velocity) <= 0.01 * velocity.length(), "{mode}: {found}");
        }
    }
}

/// Checks that the bodies are drawn just where they are, and that nothing is marked as changed.
#[track_caller]
fn assert_at_rest(game: &mut Game, bodies: &[Entity]) {
    let look = |game: &mut Game, body: Entity| {
        let global = game.world().entity(body).get_ref::<GlobalTransform>().unwrap();
        (*global, global.last_changed())
    };
    let before = Vec::from_iter(bodies.iter().map(|&body| look(game, body)));
    for _ in 0..10 {
        game.run(1);
        for ((&body, before), mode) in bodies.iter().zip(&before).zip(MODES) {
            assert_eq!(look(game, body), *before, "{mode}");
            assert_eq!(before.0, game.transform(body).into(), "{mode}");
        }
    }
}

#[test]
fn one_line_smooths_every_body() {
    let mut game = weightless(smoothed);
    let body = game.spawn(engine::body(Vec3::X * 10.0, 0.0));
    assert_even(&game.run(8).film(&[body], 20), Vec3::ZERO, Vec3::X * 10.0);
}

#[test]
fn a_body_that_is_stepped_in_post_update_moves() {
    let mut game = weightless(|app| {
        engine::in_post_update(app);
        app.add_plugins(MidstepPhysicsPlugin);
    });
    let bodies = in_each_mode(&mut game, || engine::body(Vec3::X * 10.0, 0.0));
    let logged =
        warnings(|| assert_even(&game.run(4).film(&bodies, 140), Vec3::ZERO, Vec3::X * 10.0));
    assert_eq!(logged, [""; 0]);
    // The first frame may only make the body.
    assert!((9.9..10.01).contains(&game.drawn(bodies[0]).translation.x));
}

#[test]
fn with_no_choice_of_writes_such_a_body_is_named_with_the_cure() {
    let mut game = weightless(|app| {
        engine::in_post_update(app);
        app.add_plugins(MidstepPlugin::default());
    });
    game.spawn((engine::body(Vec3::X * 10.0, 0.0), Smooth::default(), Name::new("crate")));
    let logged = warnings(|| _ = game.run(20));
    assert_eq!(logged.len(), 1);
    assert!(logged[0].contains("\"crate\"") && logged[0].contains("in_fixed_schedule"));
}

#[test]
fn a_respawn_in_update_is_drawn_at_once_and_stays() {
    let mut game = weightless(|app| {
        smoothed(app);
        let respawn = |mut bodies: Query<&mut Transform, With<Smooth>>, mut frame: Local<u32>| {
            if *frame == 10 {
                bodies.iter_mut().for_each(|mut body| body.translation.x = 100.0);
            }
            *frame += 1;
        };
        app.add_systems(Update, respawn);
    });
    let bodies = in_each_mode(&mut game, || engine::body(Vec3::X * 10.0, 0.0));
    for (film, mode) in game.run(9).film(&bodies, 20).into_iter().zip(MODES) {
        let x = Vec::from_iter(film.iter().map(|drawn| drawn.translation.x));
        assert!(x[0] == 100.0 && x.is_sorted() && (101.0..101.5).contains(&x[19]), "{mode}: {x:?}");
    }
}

#[test]
fn update_reads_and_adds_to_the_same_pose_as_without_the_plugin() {
    let [plain, smooth] = [engine::in_ticks, smoothed].map(|set_up| {
        let mut game = weightless(set_up);
        let body = game.spawn((engine::body(Vec3::X * 10.0, 3.0), Transform::IDENTITY));
        game.0.add_systems(Update, move |mut all: Query<&mut Transform>| {
            all.get_mut(body).unwrap().translation.y += 0.01;
        });
        Vec::from_iter((0..30).map(|_| {
            let read = move |poses: Poses| poses.true_pose(body).unwrap();
            let pose = game.run(1).world().run_system_once(read).unwrap();
            assert_eq!(pose, game.transform(body));
            pose
        }))
    });
    assert!(smooth[29].translation.y > 0.25, "{:?}", smooth[29]);
    assert_eq!(plain, smooth);
}

/// 4.7 radians a tick, which two poses alone would show as 1.6 the other way.
const FAST: f32 = 300.0;

fn wheels(game: &mut Game) -> Vec<Entity> {
    in_each_mode(game, || engine::body(Vec3::X * 10.0, FAST))
}

#[test]
fn a_fast_wheel_is_drawn_turning_evenly_and_the_right_way() {
    let mut game = weightless(smoothed);
    let wheels = wheels(&mut game);
    for (film, mode) in game.run(10).film(&wheels, 20).iter().zip(MODES) {
        let share = |pair: &[Transform]| turned(pair[0], pair[1]) * FPS / FAST;
        // rapier turns a wheel this fast by up to a quarter less than its velocity says.
        assert!((0.7..1.01).contains(&share(film)), "{mode}: {}", share(film));
        for pair in film.windows(2) {
            assert!((share(pair) - share(film)).abs() < 0.01, "{mode}: {}", share(pair));
        }
    }
}

#[test]
fn a_fast_wheel_is_still_when_paused_stopped_or_disabled() {
    let stops: [fn(&mut World, Entity); 3] = [
        |world, _| engine::pause(world),
        |world, _| engine::set_speed(world, 0.0),
        |world, wheel| _ = world.entity_mut(wheel).insert(engine::disabled()),
    ];
    for stop in stops {
        let mut game = weightless(smoothed);
        let wheels = wheels(&mut game);
        game.run(10);
        wheels.iter().for_each(|&wheel| stop(game.world(), wheel));
        for (film, mode) in game.run(7).film(&wheels, 20).iter().zip(MODES) {
            assert!(film.iter().all(|drawn| *drawn == film[0]), "{mode}");
        }
    }
}

#[test]
fn a_fast_wheel_is_slow_in_slow_motion() {
    let mut game = weightless(smoothed);
    let wheels = wheels(&mut game);
    engine::set_speed(game.run(10).world(), 0.1);
    let films = game.run(7).film(&wheels, 20);
    assert_even(&films, Vec3::ZERO, Vec3::X);
    for (film, mode) in films.iter().zip(MODES) {
        for pair in film.windows(2) {
            let share = turned(pair[0], pair[1]) * FPS / FAST;
            assert!((share - 0.1).abs() < 0.001, "{mode}: {share}");
        }
    }
}

#[test]
fn a_sleeping_body_is_at_rest() {
    // Frames are few, so that the wait is short.
    let mut game = Game::new(32.0, 50, smoothed);
    engine::set_gravity(game.world(), 9.81);
    let bodies = in_each_mode(&mut game, || engine::body(Vec3::X * 0.5, 0.0));
    for &body in &bodies {
        let under = game.transform(body).translation - Vec3::Y * 1.05;
        game.spawn((engine::fixed(), Transform::from_translation(under)));
    }
    let fell_asleep = (0..400).any(|_| {
        let world = game.run(1).world();
        bodies.iter().all(|&body| engine::is_asleep(world.entity(body)))
    });
    assert!(fell_asleep);
    assert_at_rest(game.run(8), &bodies);
}

#[test]
fn an_offset_centre_of_mass_moves_evenly() {
    let (mut game, center) = (weightless(smoothed), Vec3::new(2.0, 0.5, 0.0));
    let bodies = in_each_mode(&mut game, || {
        (engine::body(Vec3::X * 10.0, 10.0), engine::center_of_mass(center))
    });
    assert_even(&game.run(10).film(&bodies, 30), center, Vec3::X * 10.0);
}

#[test]
fn a_body_under_a_turned_parent_moves_evenly() {
    let [(mut plain, simulated), (mut game, bodies)] = [engine::in_ticks, smoothed].map(|set_up| {
        let mut game = weightless(set_up);
        let parent = game.spawn(Transform::from_rotation(Quat::from_rotation_z(1.2)));
        let bodies =
            in_each_mode(&mut game, || (engine::body(Vec3::X * 10.0, 2.0), ChildOf(parent)));
        game.run(10);
        (game, bodies)
    });
    // bevy_rapier itself misplaces such a body, so its own motion over four ticks is the measure.
    let film = &plain.film(&simulated, 10)[0];
    let velocity = (film[9].translation - film[0].translation) * 16.0;
    assert!(velocity.length() > 9.9, "{velocity}");
    assert_even(&game.film(&bodies, 30), Vec3::ZERO, velocity);
}

#[test]
fn hermite_rounds_off_the_corners_of_a_throw_at_ten_ticks_a_second() {
    let mut game = Game::new(10.0, 144, smoothed);
    engine::set_gravity(game.world(), 10.0);
    let bodies = in_each_mode(&mut game, || engine::body(Vec3::new(3.0, 6.0, 0.0), 0.0));
    let films = game.run(45).film(&bodies, 144);
    // The sharpest change of velocity from one frame to the next, as a multiple of gravity's.
    let jolt = |film: &[Transform]| {
        let bend =
            |at: &[Transform]| at[0].translation - 2.0 * at[1].translation + at[2].translation;
        film.windows(3).map(|at| bend(at).length() * FPS * FPS / 10.0).fold(0.0, f32::max)
    };
    // A straight blend takes a tick's change, 14.4 frames' worth, in one or two frames.
    let (straight, curved) = (jolt(&films[0]), jolt(&films[3]));
    assert!(straight > 7.0 && curved < 2.0, "{straight} and {curved}");
}

/// The true poses of a collapsing pile after every tick, and how many drawn poses were none of those.
fn pile(frames: u32, writes: Option<Writes>) -> (Vec<Vec<u32>>, usize) {
    #[derive(Resource, Default)]
    struct Record(Vec<Vec<u32>>);

    let mut game = Game::new(64.0, frames, |app| {
        engine::in_ticks(app);
        if let Some(writes) = writes {
            app.add_plugins((MidstepPlugin::default().with_writes(writes), MidstepPhysicsPlugin));
        }
    });
    engine::set_gravity(game.world(), 20.0);
    game.fill_archetypes(500);
    for x in -7..=7 {
        game.spawn((engine::fixed(), Transform::from_xyz(x as f32, 0.0, 0.0)));
    }
    let parent = game.spawn(Transform::from_rotation(Quat::from_rotation_z(0.05)));
    let boxes = Vec::from_iter((0..10).zip(Mode::ALL.iter().cycle()).map(|(index, &mode)| {
        let (column, row) = ((index % 2) as f32, (index / 2) as f32);
        let mut place = Transform::from_xyz(1.3 * column + 0.3 * row - 1.0, 1.4 + 1.3 * row, 0.0);
        place.rotate_z(0.1 * row);
        let body =
            game.spawn((engine::body(Vec3::X * (0.5 - column), row), place, Smooth::new(mode)));
        match index {
            2 | 6 => _ = game.world().entity_mut(body).insert(ChildOf(parent)),
            3 | 9 => {
                _ = game.world().entity_mut(body).insert(engine::center_of_mass(Vec3::X * 0.2))
            }
            _ => {}
        }
        body
    }));
    let recorded = boxes.clone();
    let record = move |mut record: ResMut<Record>, all: Query<&Transform>| {
        record.0.extend(recorded.iter().map(|&body| bits(*all.get(body).unwrap())));
    };
    game.0.init_resource::<Record>().add_systems(FixedLast, record);
    let films = game.film(&boxes[1..2], 3 * frames as usize / 2);
    let record = game.world().remove_resource::<Record>().unwrap().0;
    let is_blend = |drawn: &&Transform| record.iter().all(|pose| pose[..3] != bits(**drawn)[..3]);
    let blends = films[0].iter().skip(3).filter(is_blend).count();
    // The top box has come down on the others, and has not fallen through them.
    let top = f32::from_bits(record.last().unwrap()[1]);
    assert!((0.9..6.2).contains(&top), "{top}");
    (record, blends)
}

#[test]
fn a_pile_is_simulated_to_the_same_bits_with_and_without_the_plugin() {
    for frames in [23, 144] {
        let (plain, blends) = pile(frames, None);
        assert!(plain.len() >= 940 && blends == 0, "{} poses, {blends} blends", plain.len());
        for writes in [Writes::Teleport, Writes::Picture] {
            let (smooth, blends) = pile(frames, Some(writes));
            let first_difference = plain.iter().zip(&smooth).position(|(a, b)| a != b);
            assert_eq!(
                (first_difference, smooth.len()),
                (None, plain.len()),
                "{frames}, {writes:?}"
            );
            assert!(blends > frames as usize / 2, "{blends} blends at {frames} fps");
        }
    }
}
