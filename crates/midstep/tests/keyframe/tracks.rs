//! The tracks that the tests play.

use fastrand::Rng;
use midstep::{Displace, Key, Outside, Span, Tangent, Track, Vector};

pub const RULES: [Outside; 5] =
    [Outside::Clamp, Outside::Loop, Outside::PingPong, Outside::LoopWithOffset, Outside::Linear];

pub fn linear(keys: &[(f64, f64)]) -> Track<f64> {
    Track::new(keys.iter().map(|&(time, value)| Key::new(time, value, Span::Linear))).unwrap()
}

pub fn cubic(keys: &[(f64, f64)], tangent: Tangent<f64>) -> Track<f64> {
    Track::new(keys.iter().map(|&(time, value)| cubic_key(time, value, tangent))).unwrap()
}

pub fn cubic_key<T: Displace>(time: f64, value: T, tangent: Tangent<T::Delta>) -> Key<T> {
    Key::new(time, value, Span::Cubic).with_tangents(tangent, tangent)
}

pub fn eased(name: &str) -> Span {
    Span::Eased(name.parse().unwrap())
}

pub fn repeating<T: Displace>(mut track: Track<T>, rule: Outside) -> Track<T> {
    track.set_outside(rule, rule).unwrap();
    track
}

pub fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + rng.f64() * (high - low)
}

/// A key with any span, tangents and weights, whose slopes come from `number`.
pub fn any_key<T: Displace>(
    rng: &mut Rng,
    time: f64,
    value: T,
    number: fn(&mut Rng) -> f64,
) -> Key<T> {
    let span = match rng.u8(..8) {
        0 => Span::Step,
        1 | 2 => Span::Linear,
        3 => eased("ease-in-out"),
        4 => eased("back-out"),
        _ => Span::Cubic,
    };
    let [incoming, outgoing] = [(); 2].map(|()| match rng.u8(..4) {
        0 => Tangent::Auto,
        1 => Tangent::Monotone,
        2 => Tangent::Flat,
        _ => Tangent::Given(Vector::from_components(|_| number(rng))),
    });
    let [before, after] = [(); 2].map(|()| any_weight(rng));
    Key::new(time, value, span).with_tangents(incoming, outgoing).with_weights(before, after)
}

pub fn any_weight(rng: &mut Rng) -> f64 {
    [0.0, 1.0, rng.f64(), 1.0 / 3.0, 1.0 / 3.0][rng.usize(..5)]
}

/// A track with every feature, whose keys are spread out, bunched and at one time.
pub fn any_track<T: Displace>(rng: &mut Rng, value: impl Fn(&mut Rng) -> T) -> Track<T> {
    let mut time = between(rng, -5.0, 5.0);
    let keys = (0..rng.usize(1..24)).map(|_| {
        time += [0.0, 1e-6, 1.0, 1.0, 1.0][rng.usize(..5)] * rng.f64();
        let value = value(rng);
        any_key(rng, time, value, |rng| between(rng, -9.0, 9.0))
    });
    let mut track = Track::new(keys).unwrap();
    track.set_outside(RULES[rng.usize(..5)], RULES[rng.usize(..5)]).unwrap();
    track
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} +/- {tolerance}");
}
