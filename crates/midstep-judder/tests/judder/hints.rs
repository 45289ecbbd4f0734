//! The hints that are read from a capture.

use fastrand::Rng;
use midstep_judder::{Capture, CapturedFrame, DisplayKind, Hints};

use crate::assert_near;

fn refresh_hz(display_intervals: impl Iterator<Item = f64>) -> Option<f64> {
    Capture::ideal(display_intervals).unwrap().hints().refresh_rate.map(|rate| rate.as_hz())
}

#[test]
fn the_refresh_is_found_through_noise_strays_and_mixed_multiples() {
    let mut rng = Rng::with_seed(1);
    for hz in [24.0, 59.94, 60.0, 75.0, 144.0, 165.0, 240.0, 360.0] {
        for least in 1..6 {
            let mut error = 0.0;
            let intervals = (0..2000).map(|_| {
                let before = std::mem::replace(&mut error, 0.15 * rng.f64());
                let stray = if rng.f64() < 0.02 { 5.0 * rng.f64() } else { 0.0 };
                f64::from(least + rng.u8(..2)) * 1e3 / hz + error - before + stray
            });
            if f64::from(least + 1) * 1e3 / hz < 200.0 {
                assert_near(refresh_hz(intervals).unwrap(), hz, 2e-4 * hz);
            }
        }
    }
}

#[test]
fn the_longest_period_that_fits_is_taken() {
    assert_eq!(refresh_hz([1e3 / 30.0; 100].into_iter()), Some(30.0));
    assert_eq!(refresh_hz([1e3 / 30.0, 1e3 / 20.0].repeat(50).into_iter()), Some(60.0));
}

#[test]
fn a_variable_refresh_display_has_none() {
    let mut rng = Rng::with_seed(1);
    assert_eq!(refresh_hz((0..500).map(|_| 8.0 + 6.0 * rng.f64())), None);
}

#[test]
fn a_list_of_frame_times_gives_no_hints() {
    assert_eq!(Capture::from_frame_times([16.0; 100]).unwrap().hints(), Hints::default());
}

#[test]
fn vsync_follows_most_known_sync_intervals() {
    let vsync = |intervals: &[Option<u32>]| {
        let frame = |&sync_interval| {
            let mut frame = CapturedFrame::new(0.0, None, None);
            frame.sync_interval = sync_interval;
            frame
        };
        Capture::new(intervals.iter().map(frame).collect()).unwrap().hints().vsync
    };
    assert_eq!(vsync(&[Some(2), Some(1), Some(0), None, None]), Some(true));
    assert_eq!(vsync(&[Some(0), Some(1), Some(0)]), Some(false));
    assert_eq!(vsync(&[None, None]), None);
    let hints = DisplayKind::Uncapped.capture(500, 1).unwrap().hints();
    assert_eq!(
        (hints.refresh_rate.map(|rate| rate.as_hz()), hints.vsync),
        (Some(60.0), Some(false))
    );
}
