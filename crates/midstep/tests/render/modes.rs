use midstep::{Angle, Displace, Mode, Pose2, Pose3, Rotation, Tracked, Velocity3};

use crate::{frame, tick};

fn recorded(mode: Mode, values: &[f64]) -> Tracked<f64> {
    let mut x = Tracked::new(0.0).with_mode(mode);
    for (number, value) in (1..).zip(values) {
        x.record(tick(number), *value);
    }
    x
}

const DRAWN: [(Mode, f64); 5] = [
    (Mode::Hermite, 22.5),
    (Mode::None, 30.0),
    (Mode::Interpolate, 22.5),
    (Mode::Extrapolate, 32.5),
    (Mode::Converge, 32.5),
];

#[test]
fn each_mode_draws_steady_motion_with_its_own_lag() {
    for (mode, expected) in DRAWN {
        let x = recorded(mode, &[10.0, 20.0, 30.0]);
        assert_eq!((x.sample(frame(3, 0.25)), *x.current()), (expected, 30.0), "{mode}");
        assert_eq!(x.velocity(frame(3, 0.25)), if mode == Mode::None { 0.0 } else { 600.0 });
    }
}

#[test]
fn any_mode_switches_to_any_other_at_once() {
    for from in Mode::ALL {
        for (to, expected) in DRAWN {
            let x = recorded(*from, &[10.0, 20.0, 30.0]).with_mode(to);
            assert_eq!(x.sample(frame(3, 0.25)), expected, "{from} to {to}");
        }
    }
}

#[test]
fn at_a_wall_extrapolate_snaps_back_and_converge_does_not() {
    for (mode, after) in [(Mode::Extrapolate, [20.0, 20.0]), (Mode::Converge, [30.0, 25.0])] {
        let mut x = recorded(mode, &[10.0, 20.0]);
        assert_eq!(x.sample(frame(2, 0.5)), 25.0);
        // It makes no difference whether the stopped body is recorded or left alone.
        assert_eq!([0.0, 0.5].map(|alpha| x.sample(frame(3, alpha))), after);
        assert_eq!(x.sample(frame(4, 0.0)), 20.0);
        x.record(tick(3), 20.0);
        assert_eq!([0.0, 0.5].map(|alpha| x.sample(frame(3, alpha))), after);
    }
}

#[test]
fn a_given_velocity_or_prediction_replaces_the_last_step() {
    let mut x = recorded(Mode::Extrapolate, &[10.0]);
    x.record_moving(tick(2), 20.0, -120.0);
    assert_eq!(x.sample(frame(2, 0.5)), 19.0);
    x.record_predicted(tick(3), 20.0, 28.0);
    assert_eq!(x.sample(frame(3, 0.5)), 24.0);
}

#[test]
fn recording_a_tick_again_overwrites_and_an_earlier_one_restarts() {
    for (mode, expected) in DRAWN {
        let mut x = recorded(mode, &[10.0, 20.0, 999.0]);
        x.record(tick(3), 30.0);
        assert_eq!(x.sample(frame(3, 0.25)), expected, "{mode}");
        x.record(tick(1), 7.0);
        assert_eq!(x.sample(frame(1, 0.5)), 7.0, "{mode}");
    }
}

#[test]
fn a_body_that_is_no_longer_recorded_rests_and_resumes_from_there() {
    let mut x = recorded(Mode::Interpolate, &[1.0]);
    assert_eq!((x.sample(frame(2, 0.5)), x.velocity(frame(2, 0.5))), (1.0, 0.0));
    x.record(tick(9), 3.0);
    assert_eq!(x.sample(frame(9, 0.5)), 2.0);
}

#[test]
fn a_wheel_past_half_a_turn_a_tick_turns_the_right_way() {
    let step = 254.648_f32.to_radians();
    let mut wheel = Tracked::new(Angle(0.0));
    wheel.record_moving(tick(1), Angle(step - std::f32::consts::TAU), step * 60.0);
    assert!((wheel.sample(frame(1, 0.5)).0.to_degrees() - 127.324).abs() < 1e-3);
    assert!((wheel.velocity(frame(1, 0.9)) - step * 60.0).abs() < 1e-3);
}

#[test]
fn a_fast_spin_follows_its_closed_form_in_each_smooth_mode() {
    let tilt = Rotation::from_scaled_axis([0.3, 0.2, 0.0]);
    for step in [0.5, 3.1, 3.2, -4.4, 6.3, 40.0, 100.0] {
        let at = |ticks: f64| {
            let turn = (step * ticks).rem_euclid(std::f64::consts::TAU) as f32;
            Pose3::new([ticks, 0.0, 0.0], tilt.displaced(&[0.0, 0.0, turn]))
        };
        let velocity = Velocity3::new([60.0, 0.0, 0.0], [0.0, 0.0, step as f32 * 60.0]);
        for (mode, lag) in [
            (Mode::Interpolate, 1.0),
            (Mode::Extrapolate, 0.0),
            (Mode::Converge, 0.0),
            (Mode::Hermite, 1.0),
        ] {
            let mut wheel = Tracked::new(at(0.0)).with_mode(mode);
            wheel.record_moving(tick(1), at(1.0), velocity);
            wheel.record_moving(tick(2), at(2.0), velocity);
            for alpha in [0.0, 0.1, 0.5, 0.77, 0.999] {
                let error = wheel.sample(frame(2, alpha)).delta_to(&at(2.0 + alpha - lag));
                // An f32 holds a step of 100 rad to 4e-6.
                assert!(
                    error.linear[0].abs() < 1e-12 && Pose3::turn_angle(&error) < 2e-5,
                    "{mode} {step}"
                );
            }
        }
    }
}

#[test]
fn a_scale_that_changes_sign_flips_at_once() {
    let mut sprite = Tracked::new(Pose2::<f32>::default());
    sprite.record(tick(1), Pose2 { scale: [-1.0, 1.0], ..Pose2::new([10.0, 0.0], 0.0) });
    let drawn = sprite.sample(frame(1, 0.5));
    assert_eq!((drawn.position, drawn.scale), ([5.0, 0.0], [-1.0, 1.0]));
    assert_eq!(sprite.velocity(frame(1, 0.5)).scale, [0.0, 0.0]);
}

#[test]
fn shrinking_to_nothing_keeps_the_rotation_and_never_turns_inside_out() {
    let rotation = Rotation::from_scaled_axis([0.0, 0.0, 30_f32.to_radians()]);
    let sized = |size| Pose3 { position: [0.0_f32; 3], rotation, scale: [size; 3] };
    let mut body = Tracked::new(sized(1.0));
    body.record(tick(1), sized(0.0));
    assert_eq!(body.sample(frame(1, 0.5)), sized(0.5));

    let mut body = Tracked::new(sized(1.0)).with_mode(Mode::Extrapolate);
    body.record(tick(1), sized(0.25));
    assert_eq!(body.sample(frame(1, 0.5)), sized(0.125));
}

#[test]
fn a_converging_wheel_starts_from_rest_the_right_way() {
    for step in [1.0, 1.55, 2.0, 2.9] {
        let mut wheel = Tracked::new(Angle(0.0_f64)).with_mode(Mode::Converge);
        wheel.record_moving(tick(1), Angle(step), step * 60.0);
        let error = wheel.sample(frame(1, 0.25)).delta_to(&Angle(0.5 * step));
        assert!(error.abs() < 1e-12, "{step}");
    }
}
