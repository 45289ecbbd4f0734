//! A capture replays to finite scores, and a stream's name picks a stream again.

#![no_main]

use midstep::Rate;
use midstep_fuzz::{accepted, check_finite, check_message, overrides};
use midstep_import::{read_capture, read_capture_with};
use midstep_judder::Replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let overrides = overrides(bytes, 1);
    let Some(file) = accepted(read_capture_with(bytes, &overrides)) else { return };
    check_message(&file.reading().to_string());
    file.notes().iter().chain(file.warnings()).for_each(|remark| check_message(remark));
    if let [taken, _, ..] = file.streams() {
        let again = read_capture(bytes, Some(&taken.to_string()));
        assert!(!again.is_err_and(|error| error.to_string().contains("no process matches")));
    }
    let stats = file.capture().stats();
    check_finite(&[stats.mean_ms, stats.p99_ms, stats.max_ms]);
    let Some(replay) = accepted(Replay::new(file.capture(), Rate::hz(50).unwrap())) else { return };
    let report = replay.report(|| {});
    check_message(report.advice());
    for (_, _, outcome) in report.results() {
        check_finite(&[outcome.score.judder_ms, outcome.score.judder_p99_ms, outcome.lag_ms]);
    }
});
