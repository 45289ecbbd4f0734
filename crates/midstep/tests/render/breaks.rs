//! Spawns, teleports, carries and bad records.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use midstep::{Mode, Pose2, Recorded, Tracked};

use crate::{frame, tick};

#[test]
fn a_spawned_body_does_not_slide_in_or_stall() {
    assert_eq!(Tracked::new([100.0, 50.0]).sample(frame(7, 0.5)), [100.0, 50.0]);
    let bullet = Tracked::moving(tick(7), [100.0, 50.0], [600.0, 0.0]);
    assert_eq!(bullet.sample(frame(7, 0.5)), [95.0, 50.0]);
    assert_eq!(bullet.with_mode(Mode::Extrapolate).sample(frame(7, 0.5)), [105.0, 50.0]);
}

#[test]
fn a_wrap_neither_streaks_nor_stalls_in_any_mode() {
    for (mode, expected) in Mode::ALL.iter().zip([2.0, 0.0, 4.0, 4.0, 0.0]) {
        let mut x = Tracked::new(94.0).with_mode(*mode);
        x.record(tick(1), 98.0);
        x.carry(|x| x - 100.0);
        x.record(tick(2), 2.0);
        assert_eq!(x.sample(frame(2, 0.5)), expected, "{mode}");
    }
}

#[test]
fn a_teleport_shows_with_no_tick_and_a_record_blends_from_it() {
    let mut x = Tracked::new(90.0);
    x.record(tick(1), 98.0);
    x.teleport(2.0);
    assert_eq!(x.sample(frame(1, 0.5)), 2.0);
    x.record(tick(1), 4.0);
    assert_eq!(x.sample(frame(1, 0.5)), 3.0);
}

#[test]
fn a_detached_child_stays_where_it_was() {
    let parent = Pose2::new([100.0, 0.0], 0.0);
    let mut child = Tracked::new(Pose2::new([1.0, 0.0], 0.0));
    child.carry(|local| parent.compose(local));
    child.record(tick(1), Pose2::new([101.0, 0.0], 0.0));
    assert_eq!(child.sample(frame(1, 0.5)).position, [101.0, 0.0]);
}

#[test]
fn a_child_swings_on_an_arc_when_blended_locally() {
    let mut parent = Tracked::new(Pose2::default());
    parent.record(tick(1), Pose2::new([0.0, 0.0], FRAC_PI_2));
    let child = parent.sample(frame(1, 0.5)).compose(Pose2::new([1.0_f32, 0.0], 0.0));
    assert!(child.position.iter().all(|x| (x - FRAC_1_SQRT_2).abs() < 1e-7));
}

#[test]
fn nothing_that_is_not_finite_is_stored() {
    for mode in Mode::ALL {
        for bad in [f32::NAN, f32::INFINITY] {
            let mut x = Tracked::new(0.0).with_mode(*mode);
            x.record(tick(1), 1.0);
            let before = x.clone();
            let results = [
                x.record(tick(2), bad),
                x.record_moving(tick(2), 2.0, bad),
                x.record_predicted(tick(2), 2.0, bad),
                x.teleport(bad),
                x.teleport_moving(tick(2), 2.0, bad),
                x.carry(|x| x + bad),
            ];
            assert_eq!((results, &x), ([Recorded::NotFinite; 6], &before));
            assert_eq!(x.sample(frame(3, 0.5)), 1.0);

            let mut born_bad = Tracked::new(bad).with_mode(*mode);
            born_bad.record(tick(1), 5.0);
            assert_eq!(born_bad.sample(frame(1, 0.5)), 5.0);
        }
    }
}

#[test]
fn a_prediction_that_would_overflow_rests() {
    let mut x = Tracked::new(f32::MIN).with_mode(Mode::Extrapolate);
    x.record_moving(tick(1), f32::MAX, f32::MAX);
    assert_eq!(x.sample(frame(1, 0.5)), f32::MAX);
}
