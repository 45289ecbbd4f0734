use std::f32::consts::{PI, TAU};

use midstep::{ErrorKind, Frame, Mode, Rate, Tick};
use midstep_rapier::{DrawnBodies, Error};

/// A world at 50 Hz with no gravity, and what draws it.
struct Game {
    world: PhysicsWorld,
    drawn: DrawnBodies<RigidBodySet>,
    ticks: u64,
}

impl Game {
    fn new(mode: Mode) -> Self {
        let mut world = PhysicsWorld::new();
        (world.gravity, world.integration_parameters.dt) = (Vector::ZERO, 0.02);
        Self { world, drawn: DrawnBodies::new(mode), ticks: 0 }
    }

    /// Adds a small ball whose mass is `offset` along x from the body's origin.
    fn add(&mut self, body: RigidBodyBuilder, offset: f32) -> RigidBodyHandle {
        self.world.insert(body, ColliderBuilder::ball(0.1).translation(xy(offset, 0.0))).0
    }

    fn tick(&self) -> Tick {
        Tick::new(self.ticks, Rate::hz(50).unwrap())
    }

    fn record(&mut self) -> Vec<RigidBodyHandle> {
        self.drawn.record(self.tick(), &self.world.bodies).to_vec()
    }

    fn step(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.ticks += 1;
            self.world.step();
            assert_eq!(self.record(), []);
        }
    }

    fn frame(&self, alpha: f32) -> Frame {
        Frame::new(self.tick(), alpha).unwrap()
    }

    fn pose(&self, body: RigidBodyHandle, alpha: f32) -> Drawn {
        self.drawn.sample(self.frame(alpha), body).unwrap()
    }

    /// The drawn origin is within a few roundings of an `f32` near 100 m.
    #[track_caller]
    fn assert_at(&self, body: RigidBodyHandle, alpha: f32, expected: Vector) {
        let drawn = Vector::from(self.pose(body, alpha).position);
        assert!(drawn.distance(expected) < 5e-5, "drawn at {drawn}, expected {expected}");
    }
}

/// A body that moves 0.1 m along x in each tick.
fn glider() -> RigidBodyBuilder {
    RigidBodyBuilder::dynamic().linvel(xy(5.0, 0.0))
}

fn refusal<T: std::fmt::Debug>(result: Result<T, Error>) -> ErrorKind {
    result.unwrap_err().kind()
}

fn wrapped(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// The ticks of motion that each mode shows at alpha 0.25, beyond the last tick.
const LEADS: [(Mode, f32); 5] = [
    (Mode::None, 0.0),
    (Mode::Interpolate, -0.75),
    (Mode::Extrapolate, 0.25),
    (Mode::Converge, 0.25),
    (Mode::Hermite, -0.75),
];

#[test]
fn a_new_body_moves_from_its_first_tick_in_every_mode() {
    for (mode, lead) in LEADS {
        let mut game = Game::new(mode);
        game.step(2);
        let bullet = game.add(glider().translation(xy(7.0, 3.0)), 0.0);
        for ticks in [1.0, 2.0, 3.0] {
            game.step(1);
            game.assert_at(bullet, 0.25, xy(7.0 + 0.1 * (ticks + lead), 3.0));
        }
    }
}

#[test]
fn a_hammer_is_drawn_turning_about_its_centre_of_mass() {
    for (mode, lead) in LEADS {
        for body in [RigidBodyBuilder::dynamic(), RigidBodyBuilder::kinematic_velocity_based()] {
            let mut game = Game::new(mode);
            let hammer = game.add(body.angvel(about_z(30.0)), 1.0);
            game.step(3);
            let angle = angle_of(game.pose(hammer, 0.25));
            // Rapier's own turn in a tick falls up to 1% short of velocity x time.
            assert!(wrapped(angle - 0.6 * (3.0 + lead)).abs() < 0.02, "{mode}: {angle}");
            // A straight blend of the origin would miss this circle by 3 cm.
            game.assert_at(hammer, 0.25, xy(1.0 - angle.cos(), -angle.sin()));
        }
    }
}

#[test]
fn a_change_of_mass_is_not_drawn_as_motion() {
    for (mode, lead) in LEADS {
        let mut game = Game::new(mode);
        let cart = game.add(glider(), 0.0);
        game.step(2);
        game.world.insert_collider(ColliderBuilder::ball(0.5).translation(xy(0.0, 3.0)), Some(cart));
        game.step(1);
        assert!(game.world.bodies[cart].local_center_of_mass().y > 2.0);
        game.assert_at(cart, 0.25, xy(0.3 + 0.1 * lead, 0.0));
    }
}

#[test]
fn a_placed_door_swings_about_its_hinge_and_stops() {
    for (mode, lead) in LEADS {
        let mut game = Game::new(mode);
        let door = game.add(RigidBodyBuilder::kinematic_position_based(), 1.0);
        game.record();
        for angle in [0.3, 0.6, 0.9] {
            game.world.bodies[door].set_next_kinematic_position(Pose::rotation(about_z(angle)));
            game.step(1);
        }
        game.assert_at(door, 0.25, Vector::ZERO);
        assert!((angle_of(game.pose(door, 0.25)) - 0.3 * (3.0 + lead)).abs() < 1e-5, "{mode}");
        game.step(2);
        assert!((angle_of(game.pose(door, 0.25)) - 0.9).abs() < 1e-5, "{mode}");
    }
}

#[test]
fn a_body_that_sleeps_or_is_disabled_is_drawn_still_until_it_moves_again() {
    let stops: [fn(&mut RigidBody); 2] = [RigidBody::sleep, |body| body.set_enabled(false)];
    for (mode, lead) in LEADS {
        for stop in stops {
            let mut game = Game::new(mode);
            let body = game.add(glider(), 0.0);
            game.step(3);
            stop(&mut game.world.bodies[body]);
            game.step(2);
            let (frame, mut out) = (game.frame(0.25), [Drawn::default()]);
            assert!(game.drawn.sample_changed(frame, &mut out).unwrap().eq([0]));
            assert_eq!(game.drawn.sample_changed(frame, &mut out).unwrap().count(), 0);
            game.assert_at(body, 0.25, xy(0.3, 0.0));
            game.world.bodies[body].set_enabled(true);
            game.world.bodies[body].set_linvel(xy(5.0, 0.0), true);
            game.step(2);
            game.assert_at(body, 0.25, xy(0.5 + 0.1 * lead, 0.0));
        }
    }
}

#[test]
fn a_fixed_body_that_is_moved_is_followed_without_overshoot() {
    let mut game = Game::new(Mode::Extrapolate);
    let wall = game.add(RigidBodyBuilder::fixed(), 1.0);
    game.step(1);
    game.world.bodies[wall].set_translation(xy(4.0, 0.0), false);
    game.step(1);
    game.assert_at(wall, 0.5, xy(4.0, 0.0));
}

#[test]
fn a_body_in_a_removed_one_s_place_inherits_nothing() {
    let mut game = Game::new(Mode::Interpolate);
    let old = game.add(glider(), 0.0);
    game.drawn.set_mode(&game.world.bodies, old, Mode::None).unwrap();
    game.step(2);
    game.world.remove_body(old);
    let new = game.add(glider().translation(xy(50.0, 0.0)), 0.0);
    assert_eq!(old.into_raw_parts().0, new.into_raw_parts().0);
    game.step(1);
    assert_eq!(refusal(game.drawn.sample(game.frame(0.5), old)), ErrorKind::StaleId);
    assert_eq!(game.drawn.mode(new), Ok(Mode::Interpolate));
    game.assert_at(new, 0.5, xy(50.05, 0.0));
}

#[test]
fn a_teleport_shows_at_once_and_a_carry_keeps_the_motion() {
    let mut game = Game::new(Mode::Interpolate);
    let ship = game.add(glider(), 0.5);
    game.step(2);
    game.world.bodies[ship].set_translation(xy(90.0, 0.0), true);
    game.drawn.teleport(&game.world.bodies, ship).unwrap();
    game.assert_at(ship, 0.5, xy(90.0, 0.0));
    game.step(1);
    game.assert_at(ship, 0.5, xy(90.05, 0.0));
    assert!((game.drawn.velocity(game.frame(0.5), ship).unwrap().linear[0] - 5.0).abs() < 2e-3);

    let portal = Pose::new(xy(0.0, -90.0), about_z(PI / 2.0));
    let body = &mut game.world.bodies[ship];
    body.set_position(portal * *body.position(), true);
    body.set_linvel(xy(0.0, 5.0), true);
    game.drawn.carry(ship, portal).unwrap();
    game.assert_at(ship, 0.5, xy(0.0, 0.05));
    game.step(1);
    game.assert_at(ship, 0.5, xy(0.0, 0.15));
    assert_eq!(game.drawn.carry_all(Pose::from_translation(xy(8.0, 0.0))), Ok(&[][..]));
    game.assert_at(ship, 0.5, xy(8.0, 0.15));
}

#[test]
fn a_rollback_leaves_nothing_of_the_abandoned_ticks() {
    let mut game = Game::new(Mode::Interpolate);
    let lift = game.add(RigidBodyBuilder::fixed(), 0.0);
    game.step(4);
    game.world.bodies[lift].set_translation(xy(0.0, 1.0), false);
    game.step(1);
    game.ticks = 2;
    game.step(3);
    game.assert_at(lift, 0.5, xy(0.0, 1.0));
}

#[test]
fn a_body_that_is_not_finite_is_reported_and_spoils_no_other() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let mut game = Game::new(Mode::Interpolate);
        let (good, lost) = (game.add(glider(), 0.0), game.add(glider(), 1.0));
        game.step(2);
        game.ticks += 1;
        game.world.step();
        game.world.bodies[lost].set_translation(xy(bad, 0.0), true);
        let stillborn = game.world.insert_body(glider().translation(xy(0.0, bad)));
        assert_eq!(game.record(), [lost, stillborn]);

        let nowhere = Pose::from_translation(xy(bad, 0.0));
        assert_eq!(refusal(game.drawn.teleport(&game.world.bodies, lost)), ErrorKind::InvalidArgument);
        assert_eq!(refusal(game.drawn.carry(good, nowhere)), ErrorKind::InvalidArgument);
        assert_eq!(refusal(game.drawn.carry_all(nowhere)), ErrorKind::InvalidArgument);
        assert_eq!(refusal(game.drawn.index(stillborn)), ErrorKind::StaleId);
        game.assert_at(good, 0.5, xy(0.25, 0.0));
        game.assert_at(lost, 0.5, xy(0.2, 0.0));
    }
}

#[test]
fn a_body_that_rapier_quarantines_rests_where_it_was() {
    for mode in [Mode::Interpolate, Mode::Extrapolate] {
        let mut game = Game::new(mode);
        let body = game.add(glider(), 1.0);
        game.step(2);
        game.world.bodies[body].set_linvel(xy(f32::NAN, 0.0), true);
        game.step(1);
        assert_eq!(game.world.quarantine().bodies(), [body]);
        game.assert_at(body, 0.5, xy(0.2, 0.0));
    }
}

#[test]
fn a_body_inserted_between_ticks_is_named_in_the_error_and_shown_by_a_teleport() {
    let mut game = Game::new(Mode::Interpolate);
    game.step(1);
    let body = game.add(glider().translation(xy(3.0, 0.0)), 0.0);
    let message = game.drawn.sample(game.frame(0.5), body).unwrap_err().to_string();
    assert!(message.contains("body (0, 0)") && message.contains("teleport"), "{message}");
    game.drawn.teleport(&game.world.bodies, body).unwrap();
    game.assert_at(body, 0.5, xy(3.0, 0.0));
    game.step(1);
    game.assert_at(body, 0.5, xy(3.05, 0.0));
}

/// Rapier caps a spin unless it is allowed to be fast, and even then turns a body by less than
/// its velocity says: each of four substeps turns by an arctangent.
#[test]
fn a_fast_wheel_is_drawn_turning_as_far_as_rapier_turns_it() {
    for (fast, spin) in [(false, 400.0), (true, 100.0), (true, 200.0), (true, 300.0)] {
        let mut game = Game::new(Mode::Interpolate);
        let wheel = RigidBodyBuilder::dynamic().angvel(about_z(spin)).allow_fast_rotation(fast);
        let wheel = game.add(wheel, 0.0);
        game.step(2);
        let before = angle_of(game.pose(wheel, 1.0));
        game.step(1);
        let turn = (angle_of(game.pose(wheel, 1.0)) - before).rem_euclid(TAU);
        assert!(if fast { turn < spin * 0.02 - 0.03 } else { turn < PI / 4.0 }, "{spin}: {turn}");
        for alpha in [0.1, 0.3, 0.5, 0.8] {
            let error = wrapped(angle_of(game.pose(wheel, alpha)) - before - alpha * turn);
            assert!(error.abs() < 1e-4, "{spin} rad/s at {alpha}: {error} rad");
        }
    }
}

#[test]
fn an_invalid_handle_or_a_short_slice_is_refused() {
    let mut game = Game::new(Mode::Interpolate);
    game.add(glider(), 1.0);
    game.step(1);
    let invalid = RigidBodyHandle::invalid();
    let refused = game.drawn.set_mode(&game.world.bodies, invalid, Mode::None);
    assert_eq!(refusal(refused), ErrorKind::StaleId);
    assert_eq!(game.drawn.handle_at(usize::MAX), None);
    let error = game.drawn.sample_all::<Drawn>(game.frame(0.5), &mut []).unwrap_err();
    assert_eq!(error.to_string(), "out: the slice holds 0 items, but 1 are needed");
}

#[test]
fn a_steady_frame_does_not_allocate() {
    let mut game = Game::new(Mode::Interpolate);
    for row in 0..70_u8 {
        game.add(glider().translation(xy(0.0, row.into())), (row % 2).into());
    }
    let mut out = [Drawn::default().to_matrix(); 70];
    let mut allocations = || {
        game.ticks += 1;
        game.world.step();
        let counted = allocation_counter::measure(|| {
            game.drawn.record(game.tick(), &game.world.bodies);
            _ = game.drawn.sample_changed(game.frame(0.5), &mut out).unwrap();
            game.drawn.sample_all(game.frame(0.5), &mut out).unwrap();
        });
        counted.count_total
    };
    assert!(allocations() > 0);
    assert_eq!([allocations(), allocations()], [0, 0]);
}

#[test]
fn twin_worlds_stay_bit_identical_while_every_output_follows_them() {
    let mut twins = [Game::new(Mode::Interpolate), Game::new(Mode::Interpolate)];
    for game in &mut twins {
        game.world.gravity = xy(0.0, -9.81);
        let ground = RigidBodyBuilder::fixed().translation(xy(0.0, -100.0));
        game.world.insert(ground, ColliderBuilder::ball(100.0));
    }
    let (mut random, mut live, mut kept) = (fastrand::Rng::with_seed(7), Vec::new(), Vec::new());
    for _ in 0..150 {
        let (x, spin, offset) =
            (random.f32(), 20.0 * random.f32(), f32::from(random.u8(..2)) * 0.3);
        let body = RigidBodyBuilder::dynamic().translation(xy(x, 1.0)).angvel(about_z(spin));
        let doomed =
            (live.len() > random.usize(8..20)).then(|| live.swap_remove(random.usize(..8)));
        live.push(twins.each_mut().map(|game| game.add(body.clone(), offset))[0]);
        let [game, plain] = &mut twins;
        if let Some(doomed) = doomed {
            game.world.remove_body(doomed);
            plain.world.remove_body(doomed);
        }
        let (chosen, mode) = (*random.choice(&live).unwrap(), *random.choice(Mode::ALL).unwrap());
        game.drawn.set_mode(&game.world.bodies, chosen, mode).unwrap();
        game.step(1);
        plain.world.step();

        let frame = game.frame(random.f32());
        let mut all = vec![Drawn::default(); game.drawn.slots()];
        kept.resize(all.len(), Drawn::default().to_matrix());
        game.drawn.sample_all(frame, &mut all).unwrap();
        _ = game.drawn.sample_changed(frame, &mut kept).unwrap();
        assert!(all.iter().map(|pose| pose.to_matrix()).eq(kept.iter().copied()));
        assert_eq!(all.iter().filter(|pose| pose.scale[0] == 1.0).count(), live.len() + 1);
        for (handle, body) in game.world.bodies.iter() {
            // Distinct floats print differently, so equal text means equal bits.
            let state = |body: &RigidBody| format!("{:?} {:?}", body.position(), body.vels());
            assert_eq!(state(body), state(&plain.world.bodies[handle]));
            let index = game.drawn.index(handle).unwrap();
            assert_eq!(game.drawn.handle_at(index), Some(handle));
            assert_eq!(all[index], game.drawn.sample(frame, handle).unwrap());
            if matches!(game.drawn.mode(handle).unwrap(), Mode::None | Mode::Extrapolate) {
                game.assert_at(handle, 0.0, body.translation());
            }
        }
    }
}

#[test]
fn a_bullet_that_has_hit_a_wall_is_not_predicted_through_it() {
    // It covers 2 m a tick, and hits at every part of its first, second or third.
    for distance in (1..300).map(|part| 0.02 * part as f32 - 0.003) {
        let mut game = Game::new(Mode::Extrapolate);
        let wall = RigidBodyBuilder::fixed().translation(xy(distance + 1.1, 0.0));
        game.world.insert(wall, ColliderBuilder::ball(1.0));
        let bullet = game.add(RigidBodyBuilder::dynamic().linvel(xy(100.0, 0.0)), 0.0);
        game.drawn.teleport(&game.world.bodies, bullet).unwrap();
        for tick in 1..6 {
            game.step(1);
            let [at, drawn] = [0.0, 0.99].map(|alpha| game.pose(bullet, alpha).position[0]);
            if at > 2.0 * tick as f32 - 1e-4 {
                assert!((drawn - at - 1.98).abs() < 1e-4, "{distance} m away, tick {tick}");
            } else if tick > 1 || at < 1.9 {
                assert!(drawn < distance + 0.1, "{distance} m away, tick {tick}: {at}, {drawn}");
            }
        }
    }
}

#[test]
fn a_fast_body_that_hits_nothing_is_always_predicted() {
    for (velocity, damping) in [(xy(3.0, -20.0), 0.0), (xy(10.0, 40.0), 0.0), (xy(90.0, 0.0), 0.5)] {
        let mut game = Game::new(Mode::Extrapolate);
        game.world.gravity = xy(0.0, -9.81);
        let body = RigidBodyBuilder::dynamic().translation(xy(900.0, 0.0)).linvel(velocity);
        let body = game.add(body.linear_damping(damping), 0.0);
        for tick in 0..300 {
            game.step(1);
            let drawn = Vector::from(game.drawn.velocity(game.frame(0.5), body).unwrap().linear);
            // An `f32` near 1000 m holds a step to 1e-4 m, which is 0.005 m/s.
            let error = drawn.distance(game.world.bodies[body].linvel());
            assert!(error < 0.01, "{velocity} at tick {tick}: {drawn}");
        }
    }
}

#[test]
fn a_thrown_body_flies_on_an_arc_in_hermite() {
    // A chord sags below the arc by g t^2 / 8 half way along.
    for (mode, sag) in [(Mode::Interpolate, 0.05), (Mode::Hermite, 0.0)] {
        let mut game = Game::new(mode);
        game.world.gravity = xy(0.0, -1000.0);
        let ball = game.add(RigidBodyBuilder::dynamic().linvel(xy(5.0, 110.0)), 0.0);
        game.step(1);
        for _ in 0..10 {
            game.step(1);
            let [start, middle] = [0.0, 0.5].map(|alpha| game.pose(ball, alpha).position[1]);
            let chord = start.midpoint(game.world.bodies[ball].translation().y);
            assert!((middle - chord - (0.05 - sag)).abs() < 1e-4, "{mode}: {}", middle - chord);
        }
    }
}
