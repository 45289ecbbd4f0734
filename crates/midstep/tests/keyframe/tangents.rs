use fastrand::Rng;
use kurbo::{CubicBez, ParamCurve};
use midstep::{Float, Key, Span, Tangent, Track};

use crate::tracks::{RULES, any_weight, assert_near, between, cubic, cubic_key, repeating};

#[test]
fn slopes_are_scaled_by_the_span() {
    assert_eq!(cubic(&[(0.0, 0.0), (0.25, 2.0)], Tangent::Given(8.0)).sample(0.0625), 0.5);
}

#[test]
fn a_plateau_stays_level_with_monotone_tangents_and_sags_with_automatic_ones() {
    let keys = [(0.0, 0.0), (1.0, 90.0), (2.0, 0.0), (3.0, 0.0), (4.0, 90.0)];
    assert_eq!(cubic(&keys, Tangent::Monotone).sample(2.5), 0.0);
    // The key at 2 s lies between 90 and 0, and the one at 3 s between 0 and 90.
    assert_eq!(cubic(&keys, Tangent::Auto).sample(2.5), -11.25);
}

#[test]
fn flat_tangents_give_smoothstep() {
    let track = cubic(&[(2.0, 0.0), (6.0, 1.0)], Tangent::Flat);
    assert_eq!([3.0, 4.0, 5.0].map(|time| track.sample(time)), [0.15625, 0.5, 0.84375]);
}

#[test]
fn given_slopes_reproduce_any_cubic_polynomial() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let [a, b, c, d] = [(); 4].map(|()| between(&mut rng, -2.0, 2.0));
        let value = |t: f64| a + t * (b + t * (c + t * d));
        let slope = |t: f64| b + t * (2.0 * c + t * 3.0 * d);
        let times = [-2.0, between(&mut rng, -2.0, 0.0), between(&mut rng, 0.0, 2.0), 2.0];
        let key = |t| cubic_key(t, [value(t), -value(t)], Tangent::Given([slope(t), -slope(t)]));
        let track = Track::new(times.map(key)).unwrap();
        for _ in 0..20 {
            let time = between(&mut rng, -2.0, 2.0);
            assert_near(track.sample(time)[0], value(time), 1e-13);
            assert_near(track.sample(time)[1], -value(time), 1e-13);
        }
    }
}

#[test]
fn tangents_may_differ_in_and_out() {
    let track = Track::new([
        cubic_key(0.0, 1.0, Tangent::Flat),
        Key::new(1.0, 0.0, Span::Cubic).with_tangents(Tangent::Given(-2.0), Tangent::Given(1.0)),
        cubic_key(2.0, 0.5, Tangent::Flat),
    ])
    .unwrap();
    // A ball falls along 1 - t² and rises along u - u²/2.
    assert_eq!([track.sample(0.5), track.sample(1.5)], [0.75, 0.375]);
    assert_eq!((track.slopes(1), track.slopes(3)), (Some([-2.0, 1.0]), None));
}

#[test]
fn weighted_spans_lie_on_the_bezier_that_an_editor_draws_from_the_slopes() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let track = crate::tracks::any_track(&mut rng, |rng| between(rng, -9.0, 9.0));
        for (index, pair) in track.keys().windows(2).enumerate() {
            let (from, to) = (&pair[0], &pair[1]);
            let seconds = to.time() - from.time();
            if *from.span() != Span::Cubic || seconds < 1e-2 {
                continue;
            }
            let handle = |key: &Key<f64>, reach: f64, slope: f64| {
                (key.time() + reach, key.value() + reach * slope)
            };
            let curve = CubicBez::new(
                (from.time(), *from.value()),
                handle(from, from.weights()[1] * seconds, track.slopes(index).unwrap()[1]),
                handle(to, -to.weights()[0] * seconds, track.slopes(index + 1).unwrap()[0]),
                (to.time(), *to.value()),
            );
            let size = [curve.p1.y, curve.p2.y, 9.0].map(f64::abs).into_iter().fold(0.0, f64::max);
            for s in [0.01, 0.2, 0.45, 0.7, 0.99] {
                let point = curve.eval(s);
                assert_near(track.sample(point.x), point.y, 1e-9 * size);
            }
        }
    }
}

#[test]
fn zero_weights_make_a_straight_line_and_an_f32_third_is_unweighted() {
    let track = |weight: f32| {
        let key = |time| cubic_key(time, time, Tangent::Given(-7.0)).with_weights(weight, weight);
        Track::new([key(0.0), key(1.0)]).unwrap()
    };
    assert_near(track(0.0).sample(0.1), 0.1, 1e-12);
    assert_eq!(track(1.0 / 3.0), cubic(&[(0.0, 0.0), (1.0, 1.0)], Tangent::Given(-7.0)));
}

#[test]
fn automatic_and_monotone_tangents_keep_a_line_straight_at_any_spacing() {
    let keys = [0.0, 0.01, 1.0, 1.5, 9.0].map(|time| (time, 3.0 * time - 1.0));
    for tangent in [Tangent::Auto, Tangent::Monotone] {
        for time in (0..90).map(|step| f64::from(step) * 0.1) {
            assert_near(cubic(&keys, tangent).sample(time), 3.0 * time - 1.0, 1e-13);
        }
    }
}

#[test]
fn automatic_tangents_do_not_look_across_a_jump_or_a_step() {
    let mut track = cubic(&[(0.0, 0.0), (1.0, 1.0), (1.0, 50.0), (2.0, 48.0)], Tangent::Auto);
    assert_eq!([track.slopes(1), track.slopes(2)], [Some([1.0; 2]), Some([-2.0; 2])]);

    track.replace(1, Key::new(0.5, 1.0, Span::Step)).unwrap();
    assert_eq!([track.slopes(1), track.slopes(2)], [Some([2.0; 2]), Some([-2.0; 2])]);
}

#[test]
fn monotone_tangents_are_as_steep_as_they_can_be_and_have_no_corner() {
    let track = cubic(&[(0.0, 0.0), (1.0, 1.0), (2.0, 100.0)], Tangent::Monotone);
    assert_eq!(track.slopes(1), Some([3.0; 2]));
    for step in [-1e-7, 1e-7] {
        assert_near((track.sample(1.0 + step) - 1.0) / step, 3.0, 1e-4);
    }
}

fn never_overshoots<F: Float>(seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..400 {
        let mut time = 0.0;
        let keys = (0..6).map(|_| {
            time += 10_f64.powf(between(&mut rng, -4.0, 2.0));
            let value = [(); 2].map(|()| {
                let size = 10_f64.powi(rng.i32(-8..8));
                F::from_f64([0.0, 1.0, 1.0 + 1e-7, between(&mut rng, -size, size)][rng.usize(..4)])
            });
            let weights = [(); 2].map(|()| any_weight(&mut rng));
            cubic_key(time, value, Tangent::Monotone).with_weights(weights[0], weights[1])
        });
        let track = repeating(Track::new(keys).unwrap(), RULES[rng.usize(..5)]);
        for (pair, part) in track.keys().windows(2).flat_map(|pair| [(pair, 0), (pair, 1)]) {
            let [from, to] = [0, 1].map(|end| pair[end].value()[part].to_f64());
            let rounding = 4.0 * F::EPSILON * from.abs().max(to.abs());
            let mut previous = from;
            for fraction in
                [1e-12, 1e-5, 0.1, 0.3, 0.49, 0.5, 0.51, 0.7, 0.9, 1.0 - 1e-5, 1.0 - 1e-12]
            {
                let time = midstep::lerp(pair[0].time(), pair[1].time(), fraction);
                let value = track.sample(time)[part].to_f64();
                assert!(from.min(to) <= value && value <= from.max(to), "{value} in {pair:?}");
                assert!(
                    (value - previous) * (to - from).signum() >= -rounding,
                    "{value} in {pair:?}"
                );
                previous = value;
            }
        }
    }
}

#[test]
fn monotone_tangents_never_overshoot_even_by_rounding_at_any_weights() {
    never_overshoots::<f32>(3);
    never_overshoots::<f64>(4);
}
