use std::time::Duration;

use midstep::{Angle, Rotation, Spring, move_towards};

use crate::{assert_near, distance, frames, half_life, seconds, tuning};

#[test]
fn move_towards_covers_the_same_ground_at_any_frame_rate_and_stops_on_the_target() {
    for fps in [1, 30, 144] {
        let run = |speed| {
            let step = |x, (_, elapsed)| move_towards(x, [6.0, 8.1], speed, elapsed).unwrap();
            frames(fps).fold([6.0, 0.1], step)
        };
        assert_near(run(5.0), [6.0, 5.1], 1e-12);
        assert_eq!((run(0.0), run(8.5), run(f64::INFINITY)), ([6.0, 0.1], [6.0, 8.1], [6.0, 8.1]));
    }
}

#[test]
fn move_towards_turns_the_short_way_in_radians_a_second() {
    let turned = move_towards(Angle(3.0), Angle(-3.0), 0.1, seconds(1.0)).unwrap();
    assert_near(turned.0, 3.1, 1e-15);
    let about_x = |angle| Rotation::from_scaled_axis([angle, 0.0, 0.0]);
    let turned = move_towards(about_x(0.0), about_x(4.0), 0.5, seconds(1.0)).unwrap();
    assert_near(turned, about_x(-0.5), 1e-6);
}

#[test]
fn move_towards_neither_stalls_nor_overflows() {
    let moved = move_towards(10_000.0_f32, 10_001.0, 0.1, seconds(0.001)).unwrap();
    assert_eq!(moved, 10_000.0_f32.next_up());
    assert_near(move_towards(-1e308, 1e308, 1e308, seconds(0.5)).unwrap() / 1e308, -0.5, 1e-12);
    assert_near(move_towards(-3e38_f32, 3e38, 1e38, seconds(1.0)).unwrap() / 1e38, -2.0, 1e-3);
}

#[test]
fn a_limited_spring_never_exceeds_its_speed_and_still_arrives() {
    for (fps, zeta) in [(5, 1.0), (30, 0.2), (60, 1.0), (1000, 3.0)] {
        let mut spring = Spring::new([0.0_f64; 2], tuning(30.0, zeta));
        spring.set_speed_limit(5.0).unwrap();
        spring.set_velocity([0.0, -40.0]).unwrap();
        for (_, elapsed) in (0..8).flat_map(|_| frames(fps)) {
            let moved = distance(&spring.value(), &spring.follow([6.0, 8.0], elapsed));
            assert!(moved <= 5.0 * elapsed.as_secs_f64() + 1e-14);
            assert!(distance(&spring.velocity(), &[0.0; 2]) <= 5.0 + 1e-14);
        }
        assert!(spring.is_settled(1e-6));
    }
}

#[test]
fn a_limited_spring_cruises_at_its_limit_towards_a_far_target() {
    for fps in [30, 1000] {
        let mut spring = Spring::new(0.0_f32, half_life(0.1));
        spring.set_speed_limit(1.0).unwrap();
        frames(fps).for_each(|(_, elapsed)| _ = spring.follow(1e6, elapsed));
        assert_near([spring.value(), spring.velocity()], [1.0, 1.0], 1e-6);
    }
}

#[test]
fn a_limit_changes_the_motion_between_frame_rates_by_under_a_frames_travel() {
    let run = |fps, frames_run| {
        let mut spring = Spring::new(0.0, half_life(0.15));
        spring.set_speed_limit(5.0).unwrap();
        (0..frames_run).for_each(|_| _ = spring.follow(4.0, Duration::from_secs(1) / fps));
        spring.value()
    };
    for frame in 1..50 {
        assert_near(run(25, frame), run(1000, 40 * frame), 5.0 / 25.0);
    }
}

#[test]
fn a_limit_that_is_not_reached_changes_nothing() {
    let mut free = Spring::new(0.0, half_life(0.1));
    let mut limited = free.clone();
    limited.set_speed_limit(100.0).unwrap();
    for (time, elapsed) in frames(60) {
        assert_eq!(limited.follow_moving(time, elapsed), free.follow_moving(time, elapsed));
    }
    limited.set_speed_limit(f32::INFINITY).unwrap();
    assert_eq!(limited, free);
}
