//! Pauses, snaps, wraps and portals.

use std::time::Duration;

use midstep::{Pose3, Rotation, Smoother, Spring, Velocity3};

use crate::{assert_near, frames, half_life, seconds, tuning};

#[test]
fn no_elapsed_time_changes_no_value_even_at_a_zero_half_life() {
    for half_life in [half_life(0.0), half_life(0.1)] {
        let (mut smoother, mut spring) =
            (Smoother::new(0.1, half_life), Spring::new(0.1, half_life));
        spring.set_velocity(3.0).unwrap();
        let values = [
            smoother.follow(1e9, Duration::ZERO),
            smoother.follow_moving(5.0, Duration::ZERO),
            smoother.follow_with_velocity(7.0, 2.0, Duration::ZERO),
            spring.follow(1e9, Duration::ZERO),
            spring.follow_moving(5.0, Duration::ZERO),
            spring.follow_with_velocity(7.0, 2.0, Duration::ZERO),
        ];
        assert_eq!((values, spring.velocity(), spring.target()), ([0.1; 6], 3.0, 7.0));
        assert_eq!(half_life.fraction(Duration::ZERO), 0.0);
    }
}

#[test]
fn a_zero_half_life_snaps_in_any_step() {
    for elapsed in [Duration::from_nanos(1), seconds(1.0), Duration::MAX] {
        let mut smoother = Smoother::new(1e8_f32, half_life(-0.0));
        let mut spring = Spring::new(1e8_f32, half_life(0.0));
        assert_eq!([smoother.follow(0.1, elapsed), spring.follow(0.1, elapsed)], [0.1; 2]);
        assert_eq!(spring.velocity(), 0.0);
        assert_eq!(
            [smoother.follow_moving(0.7, elapsed), spring.follow_moving(0.7, elapsed)],
            [0.7; 2]
        );
    }
}

#[test]
fn a_snap_is_not_taken_for_speed() {
    let mut smoother = Smoother::new(0.0, half_life(0.1));
    let mut spring = Spring::new(0.0, half_life(0.1));
    smoother.follow(5.0, seconds(0.1));
    spring.follow(5.0, seconds(0.1));
    smoother.snap(500.0);
    spring.snap(500.0);
    assert_eq!(smoother.follow_moving(500.0, seconds(0.1)), 500.0);
    assert_eq!((spring.follow_moving(500.0, seconds(0.1)), spring.velocity()), (500.0, 0.0));
}

#[test]
fn motion_through_a_portal_is_the_same_motion_seen_from_its_far_side() {
    let portal = Pose3::new([-100.0_f64, 3.0, 0.0], Rotation::from_scaled_axis([0.5, 2.0, 0.0]));
    let through = |pose| portal.compose(pose);
    let target = |time: f64| {
        Pose3::new([10.0 * time, 0.0, 1.0], Rotation::from_scaled_axis([0.0, 0.0, time as f32]))
    };
    let mut smoothers = [(); 2].map(|()| Smoother::new(target(0.0), half_life(0.3)));
    let mut springs = [(); 2].map(|()| Spring::new(target(0.0), tuning(3.0, 0.4)));
    for spring in &mut springs {
        spring.set_velocity(Velocity3::new([0.0, 4.0, 0.0], [9.0, 0.0, 0.0])).unwrap();
    }
    for (frame, (time, elapsed)) in frames(60).enumerate() {
        if frame == 5 {
            smoothers[1].carry(through);
            springs[1].carry(through);
        }
        let seen = |pose| if frame < 5 { pose } else { through(pose) };
        let straight = smoothers[0].follow_moving(target(time), elapsed);
        assert_near(smoothers[1].follow_moving(seen(target(time)), elapsed), seen(straight), 1e-5);
        let straight = springs[0].follow_moving(target(time), elapsed);
        assert_near(springs[1].follow_moving(seen(target(time)), elapsed), seen(straight), 1e-5);
    }
}

#[test]
fn following_allocates_nothing() {
    let mut smoother = Smoother::new(Pose3::<f32>::default(), half_life(0.1));
    let mut spring = Spring::new(Pose3::default(), half_life(0.1));
    let counts = allocation_counter::measure(|| {
        for x in [1.0, f32::NAN] {
            let target = Pose3::new([x; 3], Rotation::IDENTITY);
            spring.follow_moving(smoother.follow(target, seconds(0.1)), seconds(0.1));
        }
    });
    assert_eq!(counts.count_total, 0);
}
