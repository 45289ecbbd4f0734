use fastrand::Rng;
use midstep::{Key, Outside, Span, Tangent, Track};

use crate::tracks::{RULES, any_track, assert_near, between, cubic, eased, linear, repeating};

const TIMES: [f64; 7] = [-3.5, 0.5, 1.0, 3.0, 3.5, 5.0, 5.5];

#[test]
fn each_rule_gives_its_values_before_and_after() {
    let expected = [
        [0.0, 0.0, 0.0, 6.0, 6.0, 6.0, 6.0],
        [7.0, 7.0, 0.0, 6.0, 4.0, 0.0, 4.0],
        [4.0, 4.0, 0.0, 6.0, 7.0, 0.0, 4.0],
        [-11.0, 1.0, 0.0, 6.0, 10.0, 12.0, 16.0],
        [-36.0, -4.0, 0.0, 6.0, 5.0, 2.0, 1.0],
    ];
    for (rule, values) in RULES.into_iter().zip(expected) {
        let track = repeating(linear(&[(1.0, 0.0), (2.0, 8.0), (3.0, 6.0)]), rule);
        assert_eq!(TIMES.map(|time| track.sample(time)), values, "{rule:?}");
    }
}

#[test]
fn keys_at_one_time_clamp_under_every_rule() {
    for rule in RULES {
        let one = repeating(cubic(&[(1.0, 7.0)], Tangent::Given(1.0)), rule);
        assert_eq!(TIMES.map(|time| one.sample(time)), [7.0; 7]);
        let jump = repeating(linear(&[(1.0, 7.0), (1.0, 9.0)]), rule);
        assert_eq!([0.0, 1.0, 2.0].map(|time| jump.sample(time)), [7.0, 9.0, 9.0]);
    }
}

#[test]
fn any_track_repeats_mirrors_and_climbs_by_whole_cycles() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let track = any_track(&mut rng, |rng| between(rng, -9.0, 9.0));
        let (first, last) = (&track.keys()[0], track.keys().last().unwrap());
        let length = last.time() - first.time();
        if length < 1.0 {
            continue;
        }
        let time = between(&mut rng, first.time(), last.time());
        let cycles = f64::from(rng.i32(-50..50));
        let check = |rule, other: f64, rise: f64| {
            let track = repeating(track.clone(), rule);
            assert_near(track.sample(other), track.sample(time) + rise, 1e-6);
        };
        check(Outside::Loop, time + cycles * length, 0.0);
        check(
            Outside::LoopWithOffset,
            time + cycles * length,
            cycles * (last.value() - first.value()),
        );
        check(Outside::PingPong, time + 2.0 * cycles * length, 0.0);
        check(Outside::PingPong, 2.0 * (last.time() + cycles * length) - time, 0.0);
    }
}

#[test]
fn a_loop_keeps_its_phase_after_years() {
    let track = repeating(linear(&[(0.0, 0.0), (0.75, 3.0)]), Outside::Loop);
    assert_eq!([track.sample(3e8 + 0.25), track.sample(-3e8 - 0.25)], [1.0, 2.0]);
}

#[test]
fn extension_follows_the_outer_tangent_the_chord_or_holds() {
    let extended = |span: Span| {
        let keys = [(0.0, 0.0), (1.0, 2.0)].map(|(time, value)| {
            Key::new(time, value, span.clone())
                .with_tangents(Tangent::Given(5.0), Tangent::Given(-3.0))
        });
        let track = repeating(Track::new(keys).unwrap(), Outside::Linear);
        [track.sample(-2.0), track.sample(3.0)]
    };
    assert_eq!(extended(Span::Cubic), [-10.0, -4.0]);
    assert_eq!(extended(eased("quad-in")), [-4.0, 6.0]);
    assert_eq!(extended(Span::Step), [0.0, 2.0]);

    let jump = repeating(linear(&[(0.0, 0.0), (1.0, 1.0), (1.0, 5.0)]), Outside::Linear);
    assert_eq!(jump.sample(3.0), 5.0);
}

#[test]
fn automatic_tangents_leave_no_corner_at_the_seam_of_a_loop() {
    let slopes = |end: f64, rule| {
        let keys = [(0.0, 0.0), (1.0, 4.0), (2.0, -2.0), (3.0, end)];
        let track = repeating(cubic(&keys, Tangent::Auto), rule);
        [track.slopes(0).unwrap()[1], track.slopes(3).unwrap()[0]]
    };
    assert_eq!(slopes(0.0, Outside::Loop), [3.0, 3.0]);
    assert_eq!(slopes(6.0, Outside::LoopWithOffset), [6.0, 6.0]);
    // A loop that jumps back, like a track that does not loop, has two separate ends.
    assert_eq!(slopes(6.0, Outside::Loop), [4.0, 8.0]);
    assert_eq!(slopes(0.0, Outside::Clamp), [4.0, 2.0]);
}

#[test]
fn an_outer_tangent_along_the_end_keys_extends_as_unreals_rich_curve_does() {
    let key = |time, value, incoming, outgoing| {
        Key::new(time, value, Span::Cubic)
            .with_tangents(Tangent::Given(incoming), Tangent::Given(outgoing))
    };
    let stored = Track::new([key(1.0, 0.0, 9.0, 9.0), key(3.0, 4.0, -5.0, -5.0)]).unwrap();
    let matched = Track::new([key(1.0, 0.0, 2.0, 9.0), key(3.0, 4.0, -5.0, 2.0)]).unwrap();
    let matched = repeating(matched, Outside::Linear);
    assert_eq!([-1.0, 1.5, 5.0].map(|time| matched.sample(time)), [-4.0, stored.sample(1.5), 8.0]);
}
