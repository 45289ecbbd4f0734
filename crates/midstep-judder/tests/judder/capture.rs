//! Captures, real-shaped and synthetic.

use midstep_judder::{Capture, CapturedFrame, DisplayKind, DisplayTimes};

use crate::assert_near;

#[test]
fn percentiles_interpolate_between_ranks() {
    let stats = Capture::from_frame_times([40.0, 10.0, 30.0, 20.0]).unwrap().stats();
    assert_eq!((stats.frames, stats.mean_ms, stats.median_ms), (4, 25.0, 25.0));
    assert_eq!((stats.min_ms, stats.max_ms), (10.0, 40.0));
    assert_near(stats.p99_ms, 39.7, 1e-12);
}

#[test]
fn without_display_times_a_frame_appears_when_the_next_starts() {
    let frame = |start| CapturedFrame::new(7.0, Some(start), None);
    let capture = Capture::new(vec![frame(100.0), frame(110.0), frame(125.0)]).unwrap();
    let shown: Vec<_> = capture.frames().iter().filter_map(|frame| frame.displayed_ms).collect();
    assert_eq!(shown, [110.0, 125.0, 132.0]);
    assert_eq!(capture.display_times(), DisplayTimes::Estimated);
}

#[test]
fn a_bad_value_is_refused_with_its_frame() {
    for bad in [-0.001, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300] {
        let error = Capture::from_frame_times([16.0, 16.0, bad]).unwrap_err();
        assert_eq!(error.frame(), Some(2));
        assert!(error.to_string().starts_with("frame 3: the frame time must be"), "{error}");
    }
    for bad in [f64::NAN, f64::INFINITY, -1e300].map(Some) {
        let good = CapturedFrame::new(0.0, None, None);
        let start = Capture::new(vec![good, CapturedFrame::new(0.0, bad, None)]);
        assert!(start.unwrap_err().reason().contains("CPU start"));
        let shown = Capture::new(vec![good, CapturedFrame::new(0.0, None, bad)]);
        assert!(shown.unwrap_err().reason().contains("display"));
    }
    assert!(Capture::from_frame_times([16.0]).unwrap_err().reason().starts_with("too few"));
}

#[test]
fn every_kind_parses_from_its_name_and_an_unknown_one_lists_them() {
    let error = "plasma".parse::<DisplayKind>().unwrap_err().to_string();
    for &kind in DisplayKind::ALL {
        assert_eq!(format!(" {kind} ").to_uppercase().parse(), Ok(kind));
        assert!(error.contains(kind.name()));
        assert!(kind.capture(1, 0).is_err() && kind.capture(usize::MAX, 0).is_err());
    }
}

#[test]
fn a_seed_fixes_the_frames() {
    let capture = |seed| DisplayKind::Stutter.capture(100, seed).unwrap();
    assert_eq!(capture(1), capture(1));
    assert_ne!(capture(1), capture(2));
}

#[test]
fn each_kind_is_what_it_says() {
    let capture = |kind: DisplayKind| kind.capture(20_000, 1).unwrap();
    let share = |kind, test: fn(&CapturedFrame) -> bool| {
        capture(kind).frames().iter().filter(|frame| test(frame)).count() as f64 / 20_000.0
    };
    for (kind, fps) in [
        (DisplayKind::Steady144, 144.0),
        (DisplayKind::Vsync240, 43.0),
        (DisplayKind::Limiter, 120.0),
        (DisplayKind::Uncapped, 90.0),
        (DisplayKind::Stutter, 70.0),
        (DisplayKind::FrameGeneration, 120.0),
    ] {
        assert_near(1e3 / capture(kind).stats().mean_ms, fps, 0.03 * fps);
    }
    let missed = share(DisplayKind::Vsync60, |frame| (25.0..42.0).contains(&frame.frame_time_ms));
    assert_near(missed, 0.02, 0.004);
    assert_near(capture(DisplayKind::Vsync60).stats().max_ms, 133.3, 4.0);
    assert_near(capture(DisplayKind::Stall).stats().max_ms, 2000.0, 3.0);
    assert_near(share(DisplayKind::Uncapped, |frame| frame.displayed_ms.is_none()), 0.33, 0.02);
    assert_near(share(DisplayKind::FrameGeneration, |frame| frame.frame_time_ms < 4.0), 0.5, 1e-3);
}
