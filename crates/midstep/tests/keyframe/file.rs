use std::fmt::Debug;

use fastrand::Rng;
use midstep::{
    Angle, AnyTrack, Displace, Key, Outside, Pose2, Pose3, Rotation, Span, Tangent, Track,
    TrackValue, lerp,
};

use crate::rotations::any_rotation;
use crate::tracks::{any_track, between, cubic_key, repeating};

/// The example in the manual.
fn bounce() -> &'static str {
    let manual = include_str!("../../../../docs/json.md");
    manual.split_once("```json\n").unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_documented_file_is_what_is_written_and_read() {
    let track = Track::new([
        cubic_key(0.0, 1.0, Tangent::Flat),
        Key::new(1.0, 0.0, Span::Cubic)
            .with_tangents(Tangent::Given(-2.0), Tangent::Given(1.0))
            .with_weights(0.25, 0.5),
        Key::new(2.0, 0.5, Span::Eased("ease-in".parse().unwrap())),
        Key::new(3.0, 0.0, Span::Step),
    ])
    .unwrap();
    assert_eq!(track.to_json(), bounce());
    assert_eq!(Track::from_json(bounce()), Ok(track));
}

fn loads_back<T: TrackValue + Displace + PartialEq + Debug>(value: fn(&mut Rng) -> T) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..40 {
        let track = any_track(&mut rng, value);
        let text = track.to_json();
        let loaded = Track::<T>::from_json(&text).unwrap();
        assert_eq!((&loaded, loaded.to_json()), (&track, text));
        let time = between(&mut rng, -9.0, 9.0);
        assert_eq!(loaded.sample(time), track.sample(time));

        let embedded = serde_json::to_string(&[&track]).unwrap();
        assert_eq!(serde_json::from_str::<[Track<T>; 1]>(&embedded).unwrap(), [track]);
    }
}

fn any_pose2(rng: &mut Rng) -> Pose2<f64> {
    Pose2 { position: [rng.f64(), 1e9], angle: 9.0 * rng.f32(), scale: [rng.f32(), -1.0] }
}

fn any_pose3(rng: &mut Rng) -> Pose3<f64> {
    Pose3 {
        position: [rng.f64(), 1e9, 3.0],
        rotation: any_rotation(rng),
        scale: [rng.f32(), 2.0, -1.0],
    }
}

#[test]
fn tracks_of_every_kind_load_back_unchanged() {
    loads_back(Rng::f32);
    loads_back(|rng| [rng.f64(), 1e-310, -1e300]);
    loads_back(|rng| Angle(9.0 * rng.f32()));
    loads_back(any_rotation);
    loads_back(|rng| lerp(any_rotation(rng), any_rotation(rng), rng.f32()));
    loads_back(any_pose2);
    loads_back(any_pose3);
    #[cfg(feature = "glam-033")]
    loads_back(|rng| glam_033::Quat::from(any_rotation(rng)));
    #[cfg(feature = "mint-05")]
    loads_back(|rng| mint_05::Quaternion::<f32>::from(any_rotation(rng)));
    #[cfg(feature = "nalgebra-035")]
    loads_back(|rng| nalgebra_035::UnitQuaternion::<f64>::from(any_rotation(rng)));
    #[cfg(feature = "nalgebra-035")]
    loads_back(|rng| nalgebra_035::Point2::new(rng.f32(), 1.0));
}

#[test]
fn a_typed_quaternion_is_normalised_and_a_zero_one_refused() {
    let load = |value: &str| {
        let key = format!(r#"{{"time": 0, "value": {value}, "span": "step"}}"#);
        let start = r#""format": "midstep-track", "version": 1, "kind": "rotation""#;
        Track::<Rotation>::from_json(&format!(r#"{{{start}, "keys": [{key}]}}"#))
    };
    assert_eq!(load("[0, 3, 0, 4]").unwrap().sample(0.0).to_xyzw(), [0.0, 0.6, 0.0, 0.8]);
    assert_eq!(load("[0, 0, 0, 0]").unwrap_err().to_string(), "keys[0]: the value is not finite");
}

fn opens_untyped<T: TrackValue + Displace>(kind: &str, value: fn(&mut Rng) -> T) {
    let mut rng = Rng::with_seed(2);
    for _ in 0..10 {
        let track = any_track(&mut rng, value);
        let any = AnyTrack::from_json(&track.to_json()).unwrap();
        assert_eq!(any.kind(), kind);
        assert!(any.times().iter().copied().eq(track.keys().iter().map(Key::time)));
        for time in (-10..20).map(|step| f64::from(step) * 0.7) {
            assert_eq!(any.sample(time), track.sample(time).to_numbers());
        }
    }
}

#[test]
fn a_file_of_unknown_type_samples_as_its_own_type_does() {
    opens_untyped("vector", Rng::f64);
    opens_untyped("vector", |rng| [(); 4].map(|()| rng.f64()));
    opens_untyped("vector", |rng| [(); 5].map(|()| rng.f64()));
    opens_untyped("vector", |rng| [(); 52].map(|()| rng.f64()));
    opens_untyped("angle", |rng| Angle(9.0 * rng.f64()));
    opens_untyped("rotation", any_rotation);
    opens_untyped("pose2", any_pose2);
    opens_untyped("pose3", any_pose3);
}

#[test]
fn a_file_loads_in_either_precision_but_not_as_another_kind_or_size() {
    let track = Track::new([Key::new(0.0, [0.0, 0.0, 0.1_f32, 1.0], Span::Step)]).unwrap();
    let text = repeating(track, Outside::Loop).to_json();
    assert_eq!(Track::<[f64; 4]>::from_json(&text).unwrap().sample(0.0)[2], f64::from(0.1_f32));
    assert_eq!(
        Track::<Rotation>::from_json(&text).unwrap_err().to_string(),
        r#"kind: the track holds "vector", but "rotation" was asked for"#
    );
    assert_eq!(
        Track::<[f32; 3]>::from_json(&text).unwrap_err().to_string(),
        "keys[0]: the value has 4 numbers, but needs 3"
    );
    let error = Track::<f32>::from_json(&bounce().replace("[0.5]", "[1e39]")).unwrap_err();
    assert_eq!(error.to_string(), "keys[2]: the value is not finite");
}

#[test]
fn a_bad_file_is_refused_with_the_place() {
    let long = format!("[{}1.0], \"span", "0, ".repeat(256));
    let faults = [
        ("\"version\": 1", "\"version\": 2, \"new\": 0", "version 2 is newer"),
        ("midstep-track", "midstep-path", "midstep-path"),
        ("vector", "colour\\u001b", "\"colour\\u{1b}\""),
        ("\"after\"", "\"aftr\"", "line 6"),
        ("\"weights\"", "\"weight\"", "line 9"),
        ("\"time\": 2.0", "\"time\": null", "line 10"),
        ("\"time\": 2.0", "\"time\": 1e999", "line 10"),
        ("ease-in", "ease-inn", "line 10"),
        ("\"time\": 2.0", "\"time\": 0.5", "keys[2]: the time is 0.5"),
        ("[0.5]", "[0.5, 1]", "keys[2]: the value has 2 numbers"),
        ("[1.0], \"span", &long, "keys[0]: the value has 257 numbers"),
        ("[-2.0]", "[]", "slope has 0 numbers, but needs 1"),
        ("0.25", "1.25", "keys[1]: the incoming weight is 1.25"),
    ];
    for (good, bad, place) in faults {
        let text = bounce().replace(good, bad);
        for error in
            [Track::<f32>::from_json(&text).unwrap_err(), AnyTrack::from_json(&text).unwrap_err()]
        {
            assert!(error.to_string().contains(place), "{bad}: {error}");
        }
    }
    let empty = r#"{"format": "midstep-track", "version": 1, "kind": "vector", "keys": []}"#;
    assert!(AnyTrack::from_json(empty).unwrap_err().to_string().contains("at least one key"));
}

#[test]
fn a_truncated_file_is_refused_and_a_damaged_one_never_panics() {
    let text = bounce().trim_end();
    assert!((0..text.len()).all(|length| AnyTrack::from_json(&text[..length]).is_err()));

    let mut rng = Rng::with_seed(3);
    let mut loaded = 0;
    for _ in 0..3000 {
        let mut text = text.to_owned();
        let at = rng.usize(..text.len());
        let scraps = ["", "-", "9", "e300", "e-320", "[", "]", ",", "\"", "null"];
        text.replace_range(at..at + rng.usize(..2), scraps[rng.usize(..scraps.len())]);
        if let Ok(track) = AnyTrack::from_json(&text) {
            loaded += 1;
            assert!(!track.sample(between(&mut rng, -1.0, 4.0))[0].is_nan(), "{text}");
        }
    }
    assert!(loaded > 100, "{loaded}");
}

#[test]
fn keys_are_counted_before_any_is_loaded() {
    let start = r#"{"format": "midstep-track", "version": 1, "kind": "vector", "keys": [0"#;
    let text = format!("{start}{}]}}", ",0".repeat(10_000_000));
    let error = Track::<f32>::from_json(&text).unwrap_err();
    assert!(error.to_string().contains("at most 10000000 keys"), "{error}");
}
