use fastrand::Rng;
use midstep::{
    Angle, Displace, ErrorKind, Key, Pose3, Rotation, Span, Tangent, Track, TrackCursor,
};

use crate::rotations::any_rotation;
use crate::tracks::{RULES, any_key, cubic_key, linear, repeating};

#[test]
fn a_bad_key_is_refused_by_name() {
    let good = |time| Key::new(time, 0.0, Span::Cubic);
    let bad = [
        (good(f64::NAN), "the time is NaN"),
        (good(f64::INFINITY), "the time is inf"),
        (good(f64::MAX), "within 1e300"),
        (good(0.5), "the time is 0.5, which is before the previous key's 1.0"),
        (good(2.0).with_value(f64::NAN), "the value is not finite"),
        (good(2.0).with_weights(-0.1, 0.5), "the incoming weight is -0.1"),
        (good(2.0).with_weights(0.5, f32::NAN), "the outgoing weight is NaN"),
        (
            good(2.0).with_tangents(Tangent::Flat, Tangent::Given(f64::INFINITY)),
            "the outgoing slope",
        ),
    ];
    for (key, reason) in bad {
        let error = Track::new([good(0.0), good(1.0), key, good(3.0)]).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with("keys[2]: ") && message.contains(reason), "{message}");
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    }
}

#[test]
fn no_keys_or_a_zero_quaternion_is_refused() {
    assert_eq!(
        Track::<f32>::new([]).unwrap_err().to_string(),
        "keys: a track needs at least one key"
    );
    assert!(Track::new([Key::new(0.0, Rotation::from_xyzw([0.0; 4]), Span::Linear)]).is_err());
}

#[test]
fn a_time_that_is_not_finite_gives_an_end_key() {
    for rule in RULES {
        let track = repeating(linear(&[(0.0, 1.0), (1.0, 2.0)]), rule);
        let times = [f64::NAN, f64::NEG_INFINITY, f64::INFINITY];
        assert_eq!(times.map(|time| track.sample(time)), [1.0, 1.0, 2.0]);
    }
}

#[test]
fn values_too_far_apart_to_subtract_still_blend() {
    let track =
        Track::new([(0.0, -3e38_f32), (1.0, 3e38)].map(|(t, v)| cubic_key(t, v, Tangent::Flat)));
    let value = track.unwrap().sample(0.25);
    assert!((value / -2.0625e38 - 1.0).abs() < 1e-6, "{value}");
}

fn extreme(rng: &mut Rng) -> f64 {
    let sizes = [0.0, 5e-324, 1e-300, 1e-44, 1e-9, 0.5, 1.0, 3.0, 1e18, 3e38, 1e300, f64::MAX];
    sizes[rng.usize(..sizes.len())] * if rng.bool() { 1.0 } else { -1.0 }
}

fn never_gives_nan<T: Displace + PartialEq + std::fmt::Debug>(value: fn(&mut Rng) -> T) {
    let mut rng = Rng::with_seed(1);
    let mut built = 0;
    while built < 500 {
        let mut times: Vec<_> = (0..rng.usize(1..5)).map(|_| extreme(&mut rng)).collect();
        times.sort_by(f64::total_cmp);
        let keys = times.iter().map(|&time| {
            let value = value(&mut rng);
            any_key(&mut rng, time, value, extreme)
        });
        let Ok(track) = Track::new(keys) else { continue };
        built += 1;
        let (track, mut cursor) = (repeating(track, RULES[built % 5]), TrackCursor::default());
        for _ in 0..30 {
            let time = [extreme(&mut rng) * rng.f64(), extreme(&mut rng), f64::NAN][rng.usize(..3)];
            // NaN equals nothing, so this finds one in either result.
            assert_eq!(track.sample(time), track.play(time, &mut cursor), "{time:e} in {track:?}");
        }
        assert!(track.slopes(times.len() - 1).is_some());
    }
}

#[test]
fn extreme_keys_and_times_never_panic_or_give_nan() {
    never_gives_nan(extreme);
    never_gives_nan(|rng| [extreme(rng) as f32, rng.f32()]);
    never_gives_nan(|rng| Angle(extreme(rng) as f32));
    never_gives_nan(any_rotation);
    never_gives_nan(|rng| Pose3::new([extreme(rng); 3], any_rotation(rng)));
}

#[test]
fn a_change_too_large_for_f32_gives_the_f64_value_or_an_infinity_and_never_nan() {
    let mut rng = Rng::with_seed(2);
    for case in 0..1500 {
        let ends = [[3e38, -3e38], [-3e38, 3e38], [3e38, 1e38]][case % 3];
        let seed = rng.u64(..);
        fn track<F: midstep::Float>(ends: [f32; 2], seed: u64) -> Track<F> {
            let mut rng = Rng::with_seed(seed);
            let keys = [0_u8, 1].map(|index| {
                let value = F::from_f64(ends[usize::from(index)].into());
                any_key(&mut rng, index.into(), value, |rng| (rng.f32() * 3e38).into())
            });
            repeating(Track::new(keys).unwrap(), RULES[3 + rng.usize(..2)])
        }
        let (single, double) = (track::<f32>(ends, seed), track::<f64>(ends, seed));
        for time in (-24..32).map(|eighths| f64::from(eighths) / 8.0) {
            let (found, right) = (f64::from(single.sample(time)), double.sample(time));
            // A value that has overflowed within the keys cannot be brought back by an offset.
            let inside = double.sample(time.rem_euclid(1.0));
            let overflows = right.abs().max(inside.abs()) > 3.4e38;
            let is_right = (found - right).abs() < 1e33 || (overflows && !found.is_nan());
            assert!(is_right, "{found:e}, not {right:e}, at {time} in {single:?}");
        }
    }
}
