//! Records that come out of order, and velocities that the recorded poses do not bear out.

use std::f32::consts::TAU;

use midstep::{Bodies, BodyId, Frame, Mode, Pose2, Rate, Tick, Tracked, Velocity2};

const ALPHAS: [f64; 4] = [0.0, 0.25, 0.5, 0.99];

/// One body at 50 Hz, in a `Tracked` and in `Bodies`, which must agree.
struct Body {
    tracked: Tracked<Pose2>,
    bodies: Bodies<Pose2>,
    id: BodyId,
}

fn tick(number: u64) -> Tick {
    Tick::new(number, Rate::hz(50).unwrap())
}

fn at(x: f32, angle: f32) -> Pose2 {
    Pose2::new([x, 0.0], angle.rem_euclid(TAU))
}

fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0
}

impl Body {
    fn new(mode: Mode) -> Self {
        let mut bodies = Bodies::new();
        let id = bodies.insert(at(0.0, 0.0), mode).unwrap();
        Self { tracked: Tracked::new(at(0.0, 0.0)).with_mode(mode), bodies, id }
    }

    fn record(&mut self, number: u64, x: f32) {
        self.tracked.record(tick(number), at(x, 0.0));
        self.bodies.record_all(tick(number), &[at(x, 0.0)], None).unwrap();
    }

    fn record_moving(&mut self, number: u64, pose: Pose2, [speed, spin]: [f32; 2]) {
        let velocity = Velocity2::new([speed, 0.0], spin);
        self.tracked.record_moving(tick(number), pose, velocity);
        self.bodies.record_all(tick(number), &[pose], Some(&[velocity])).unwrap();
    }

    fn sample(&self, number: u64, alpha: f64) -> Pose2 {
        let frame = Frame::new(tick(number), alpha).unwrap();
        let (drawn, mut all) = (self.tracked.sample(frame), [Pose2::default()]);
        self.bodies.sample_all(frame, &mut all).unwrap();
        assert_eq!([self.bodies.sample(frame, self.id).unwrap(), all[0]], [drawn; 2]);
        drawn
    }
}

#[test]
fn a_frame_from_before_the_last_record_is_not_drawn_ahead_of_the_next() {
    for &mode in Mode::ALL {
        let mut body = Body::new(mode);
        body.record(1, 1.0);
        body.record(2, 2.0);
        let [old, next] = [(1, 0.5), (2, 0.0)].map(|(n, alpha)| body.sample(n, alpha).position[0]);
        assert!(old <= next, "{mode}: {old}, then {next}");
        assert!(old <= 1.0 || mode == Mode::Converge, "{mode}: {old}");
    }
}

#[test]
fn a_rollback_that_replays_the_same_values_draws_the_same() {
    for &mode in Mode::ALL {
        for back in 1..=4 {
            let mut body = Body::new(mode);
            (1..=5).for_each(|number| body.record(number, number as f32));
            let before = ALPHAS.map(|alpha| body.sample(5, alpha));
            (5 - back..=5).for_each(|number| body.record(number, number as f32));
            assert_eq!(ALPHAS.map(|alpha| body.sample(5, alpha)), before, "{mode}, {back} back");
        }
    }
}

#[test]
fn a_body_whose_physics_is_paused_is_still_whatever_its_velocity_reads() {
    for &mode in Mode::ALL {
        for spin in [20.0, 200.0, 50.0 * TAU, -700.0] {
            let pose = |ticks: u64| at(0.2 * ticks as f32, 0.02 * spin * ticks as f32);
            let mut wheel = Body::new(mode);
            for number in 1..=12 {
                wheel.record_moving(number, pose(number.min(5)), [10.0, spin]);
                // Converge works off its last prediction in the first tick.
                for alpha in ALPHAS
                    .into_iter()
                    .filter(|_| number > 6 || number == 6 && mode != Mode::Converge)
                {
                    let drawn = wheel.sample(number, alpha);
                    let turn = turn_between(pose(5).angle, drawn.angle);
                    let moved = drawn.position[0] - pose(5).position[0];
                    // A wheel at exactly a turn a tick has the same poses paused as spinning.
                    let still = moved.abs() < 1e-6 && (turn.abs() < 1e-5 || spin == 50.0 * TAU);
                    assert!(still, "{mode} at {spin} rad/s, tick {number}: {moved}, {turn}");
                }
            }
        }
    }
}

#[test]
fn a_body_whose_physics_is_slowed_moves_as_its_poses_do() {
    for &mode in &Mode::ALL[1..] {
        for (share, spin) in [(0.1, 200.0), (0.5, 200.0), (0.1, 450.0), (0.5, 450.0)] {
            let mut wheel = Body::new(mode);
            for number in 1..=8 {
                let time = 0.02 * share * number as f32;
                wheel.record_moving(number, at(10.0 * time, spin * time), [10.0, spin]);
            }
            let [start, middle] = [0.0, 0.5].map(|alpha| wheel.sample(8, alpha));
            let moved =
                [middle.position[0] - start.position[0], turn_between(start.angle, middle.angle)];
            let errors = [moved[0] - 0.1 * share, moved[1] - 0.01 * spin * share];
            assert!(errors.iter().all(|error| error.abs() < 1e-5), "{mode} at {share}: {moved:?}");
        }
    }
}

#[test]
fn a_velocity_is_believed_again_as_soon_as_the_body_follows_it() {
    let mut body = Body::new(Mode::Extrapolate);
    for (number, x) in (1..).zip([0.0, 0.0, 0.0, 0.0, 0.2]) {
        body.record_moving(number, at(x, 0.0), [10.0, 0.0]);
    }
    assert!((body.sample(5, 0.5).position[0] - 0.3).abs() < 1e-6);
}

#[test]
fn a_jump_from_rest_is_predicted_at_once() {
    let mut body = Body::new(Mode::Extrapolate);
    (1..4).for_each(|number| body.record_moving(number, at(0.0, 0.0), [0.0; 2]));
    body.record_moving(4, at(0.0, 0.0), [10.0, 0.0]);
    assert!((body.sample(4, 0.5).position[0] - 0.1).abs() < 1e-6);
}
