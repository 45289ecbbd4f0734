//! A track file or a path file never samples to NaN, and saves and loads back equal.

#![no_main]

use std::fmt::Debug;

use midstep::{Angle, AnyTrack, Path, Pose2, Pose3, Rotation, Track, TrackValue};
use midstep_fuzz::{accepted, check_finite, check_path};

/// Times before, within and after the keys.
fn times(start: f64, end: f64) -> impl Iterator<Item = f64> {
    let fractions = [-2.3, 0.0, 0.01, 0.3, 0.5, 0.99, 1.0, 4.6];
    fractions.into_iter().map(move |t| midstep::lerp(start, end, t)).filter(|t| t.is_finite())
}

/// A track may overflow to infinity, as its page says.
fn check_numbers(numbers: &[f64]) {
    assert!(!numbers.iter().any(|x| x.is_nan()), "{numbers:?}");
}

fn check<T: TrackValue + Debug + PartialEq>(text: &str) {
    let Some(track) = accepted(Track::<T>::from_json(text)) else { return };
    let keys = track.keys();
    for time in times(keys[0].time(), keys[keys.len() - 1].time()) {
        check_numbers(&track.sample(time).to_numbers());
    }
    assert_eq!(Track::from_json(&track.to_json()), Ok(track));
}

fn track_file(text: &str) {
    let Some(track) = accepted(AnyTrack::from_json(text)) else { return };
    for time in times(track.times()[0], track.times()[track.times().len() - 1]) {
        check_numbers(&track.sample(time));
    }
    match track.kind() {
        "angle" => check::<Angle<f32>>(text),
        "rotation" => check::<Rotation>(text),
        "pose2" => check::<Pose2<f32>>(text),
        "pose3" => check::<Pose3<f64>>(text),
        _ => [check::<f32>, check::<[f64; 2]>].iter().for_each(|check| check(text)),
    }
}

fn path_file(text: &str) {
    if let Some(path) = accepted(Path::<[f64; 3]>::from_json(text)) {
        check_path(&path);
    }
    if let Some(path) = accepted(Path::<[f32; 2]>::from_json(text)) {
        let middle = path.length() / 2.0;
        check_finite([path.point_at(middle), path.direction_at(middle)].as_flattened());
        assert_eq!(Path::from_json(&path.to_json()), Ok(path));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if text.contains("midstep-path") { path_file(text) } else { track_file(text) }
});
