//! The sentence that ends a report.

use midstep::Rate;
use midstep_judder::{Capture, DisplayKind, Replay, Report};

use crate::replay;

fn advice(kind: DisplayKind) -> String {
    replay(&kind.capture(2000, 1).unwrap()).report(|| {}).advice().to_owned()
}

#[test]
fn the_pacer_is_advised_where_it_helps() {
    assert!(advice(DisplayKind::Vsync5994).contains("add a Pacer"));
    assert!(advice(DisplayKind::Vsync5994).ends_with("too small to see."));
    assert!(advice(DisplayKind::Uncapped).contains("a Pacer gains little"));
}

#[test]
fn the_display_is_blamed_only_when_it_is_uneven_and_measured() {
    for kind in [DisplayKind::Uncapped, DisplayKind::Vsync240, DisplayKind::Vsync60] {
        assert!(advice(kind).ends_with("no clock can remove it."), "{kind}");
    }
    let estimated = Capture::from_frame_times([5.0, 15.0].repeat(100)).unwrap();
    assert!(replay(&estimated).report(|| {}).advice().contains("no display times"));
}

#[test]
fn a_pacer_that_adds_judder_is_advised_against() {
    let capture = Capture::ideal([6.0, 7.0, 13.0, 9.0].repeat(100)).unwrap();
    assert!(replay(&capture).report(|| {}).advice().contains("leave the Pacer out"));
}

#[test]
fn nothing_is_advised_when_there_is_nothing_to_gain() {
    let capture = Capture::ideal([20.0; 100]).unwrap();
    let mut runs = 0;
    let report = Replay::new(&capture, Rate::hz(50).unwrap()).unwrap().report(|| runs += 1);
    assert!(report.advice().contains("little or nothing at this tick rate"));
    assert_eq!((runs, report.results().len()), (Report::RUNS, Report::RUNS));
}

#[test]
fn frames_that_are_never_shown_are_named_as_the_cause() {
    assert!(advice(DisplayKind::Uncapped).contains("frames that the display never shows"));
    assert!(advice(DisplayKind::Vsync240).contains("the display, which shows frames unevenly"));
}

#[test]
fn a_short_capture_gets_no_verdict_on_the_pacer() {
    let capture = DisplayKind::Vsync60.capture(20, 1).unwrap();
    assert!(replay(&capture).report(|| {}).advice().contains("capture at least 60 frames"));
}

#[test]
fn a_capture_in_which_no_time_passes_is_refused() {
    let capture = Capture::from_frame_times([0.0; 5]).unwrap();
    let error = Replay::new(&capture, Rate::hz(50).unwrap()).unwrap_err();
    assert!(error.to_string().contains("no time passes"), "{error}");
}
