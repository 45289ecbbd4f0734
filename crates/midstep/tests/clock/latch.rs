use std::time::Duration;

use midstep::{ButtonLatch, MotionLatch};

use crate::clock;

#[test]
fn a_tap_and_its_motion_reach_exactly_one_tick() {
    let (mut key, mut mouse) = (ButtonLatch::default(), MotionLatch::default());
    key.set(true);
    key.set(false);
    let (mut clock, mut seen, mut ticks) = (clock(50), Vec::new(), Vec::new());
    for millis in [10, 35, 20] {
        mouse.add(1.0);
        let frame = clock.advance(Duration::from_millis(millis), |_| {
            let key = key.take();
            seen.push((key.presses(), key.releases(), mouse.take()));
        });
        ticks.push(frame.ticks_run());
    }
    assert_eq!(ticks, [0, 2, 1]);
    assert_eq!(seen, [(1, 1, 2.0), (0, 0, 0.0), (0, 0, 1.0)]);
}

#[test]
fn a_cleared_button_that_is_still_held_is_not_pressed_again() {
    let mut key = ButtonLatch::default();
    key.set(true);
    key.clear();
    key.set(true);
    let seen = key.take();
    assert!(seen.is_down() && seen.presses() == 0);
}

#[test]
fn bad_motion_does_not_spoil_the_sum() {
    let mut mouse = MotionLatch::default();
    for motion in [[1.0, 2.0], [f32::NAN, 0.0], [1.0, 2.0]] {
        mouse.add(motion);
    }
    assert_eq!(mouse.pending(), [2.0, 4.0]);
    mouse.clear();
    assert_eq!(mouse.take(), [0.0, 0.0]);
}
