//! Curves through recorded values and their velocities.

use midstep::{Bodies, Frame, Mode, Pose3, Rate, Rotation, Tick, Tracked, Velocity3};

fn tick(number: u64) -> Tick {
    Tick::new(number, Rate::hz(10).unwrap())
}

/// The greatest distance of the drawn value from `motion`, which gives a value and its velocity.
fn worst_error(mode: Mode, ticks: u64, motion: impl Fn(f64) -> [[f64; 2]; 2]) -> f64 {
    let [value, velocity] = motion(0.0);
    let mut body = Tracked::new(value).with_mode(mode);
    body.teleport_moving(tick(0), value, velocity);
    let mut worst: f64 = 0.0;
    for number in 1..=ticks {
        let [value, velocity] = motion(number as f64 / 10.0);
        body.record_moving(tick(number), value, velocity);
        for alpha in (0..20).map(|part| f64::from(part) / 20.0) {
            let [x, y] = body.sample(Frame::new(tick(number), alpha).unwrap());
            let [truth, _] = motion((number as f64 - 1.0 + alpha) / 10.0);
            worst = worst.max((x - truth[0]).hypot(y - truth[1]));
        }
    }
    worst
}

#[test]
fn a_thrown_body_flies_on_its_parabola() {
    let thrown = |t: f64| [[3.0 * t, 7.3 * t - 5.0 * t * t], [3.0, 7.3 - 10.0 * t]];
    assert!(worst_error(Mode::Hermite, 20, thrown) < 1e-12);
    // A chord falls short of the parabola by g t^2 / 8.
    assert!((worst_error(Mode::Interpolate, 20, thrown) - 0.0125).abs() < 1e-12);
}

#[test]
fn an_orbit_is_followed_to_within_the_cubics_error() {
    for turn in [0.1_f64, 0.3, 0.5] {
        let orbit = |t: f64| {
            let (sin, cos) = (10.0 * turn * t).sin_cos();
            [[cos, sin], [-10.0 * turn * sin, 10.0 * turn * cos]]
        };
        // The bound for cubic Hermite interpolation is the fourth derivative over 384.
        let error = worst_error(Mode::Hermite, 200, orbit);
        assert!(error <= turn.powi(4) / 384.0, "{turn} rad a tick: {error}");
    }
}

#[test]
fn a_landing_never_goes_through_the_floor() {
    for height in (1..100).map(|part| 0.013 * f64::from(part)) {
        let mut body = Tracked::moving(tick(0), height + 1.4, -14.0).with_mode(Mode::Hermite);
        for (number, value, velocity) in [(1, height, -14.0), (2, 0.0, 0.0), (3, 0.0, 0.0)] {
            body.record_moving(tick(number), value, velocity);
            for alpha in (0..50).map(|part| f64::from(part) / 50.0) {
                let drawn = body.sample(Frame::new(tick(number), alpha).unwrap());
                assert!(drawn >= -1e-12, "from {height}, tick {number} at {alpha}: {drawn}");
            }
        }
    }
}

#[test]
fn bodies_on_curves_and_on_lines_are_drawn_together() {
    let pose = |t: f32| {
        Pose3::new([0.0, t - 5.0 * t * t, 0.0], Rotation::from_scaled_axis([0.0, 0.0, 3.0 * t * t]))
    };
    let velocity = |t: f32| Velocity3::new([0.0, 1.0 - 10.0 * t, 0.0], [0.0, 0.0, 6.0 * t]);
    let (mut bodies, mut drawn) = (Bodies::new(), [Pose3::default(); 40]);
    for mode in [Mode::Hermite, Mode::Interpolate].repeat(20) {
        bodies.insert_moving(tick(0), pose(0.0), velocity(0.0), mode).unwrap();
    }
    for (number, t) in [(1, 0.1), (2, 0.2)] {
        bodies.record_all(tick(number), &[pose(t); 40], Some(&[velocity(t); 40])).unwrap();
    }
    bodies.sample_all(Frame::new(tick(2), 0.5).unwrap(), &mut drawn).unwrap();
    for (drawn, [height, angle]) in drawn.iter().zip([[0.0375, 0.0675], [0.025, 0.075]].repeat(20))
    {
        let turn = 2.0 * drawn.rotation.to_xyzw()[2].asin();
        assert!((drawn.position[1] - height).abs() < 1e-6 && (turn - angle).abs() < 1e-6);
    }
}
