use fastrand::Rng;
use midstep::{Interpolate, Key, Outside, Span, Track, TrackCursor, lerp};

use crate::tracks::{any_track, assert_near, between, eased, linear};

#[test]
fn textbook_linear_keys_blend_and_extrapolate() {
    let mut track = linear(&[(9.0, 10.0), (10.0, 14.0)]);
    track.set_outside(Outside::Clamp, Outside::Linear).unwrap();
    assert_eq!([track.sample(9.5), track.sample(11.0)], [12.0, 18.0]);
}

#[test]
fn two_keys_at_one_time_jump_and_the_later_holds() {
    let track = linear(&[(0.0, 0.0), (1.0, 10.0), (1.0, 20.0)]);
    assert_eq!([0.5, 1.0, 2.0].map(|time| track.sample(time)), [5.0, 20.0, 20.0]);

    let track = linear(&[(0.0, 1.0), (0.0, 2.0), (0.0, 3.0), (1.0, 5.0)]);
    assert_eq!([-1.0, 0.0, 0.5].map(|time| track.sample(time)), [1.0, 3.0, 4.0]);
}

#[test]
fn a_step_holds_until_the_very_time_of_the_next_key() {
    let keys = [(0.1, 1.0), (0.7, 2.0), (0.9, 3.0)].map(|(t, v)| Key::new(t, v, Span::Step));
    let track = Track::new(keys).unwrap();
    let times = [0.1, 0.7_f64.next_down(), 0.7, 0.9_f64.next_down(), 0.9];
    assert_eq!(times.map(|time| track.sample(time)), [1.0, 1.0, 2.0, 2.0, 3.0]);
}

#[test]
fn each_span_follows_its_own_key() {
    let track = Track::new([
        Key::new(0.0, 0.0, eased("quad-in")),
        Key::new(5.0, 100.0, Span::Step),
        Key::new(6.0, 0.0, Span::Linear),
        Key::new(8.0, 8.0, Span::Step),
    ])
    .unwrap();
    for (time, value) in [(1.0, 4.0), (4.0, 64.0), (5.5, 100.0), (7.0, 4.0)] {
        // Easings are within 1e-6, here of a change of 100.
        assert_near(track.sample(time), value, 1e-4);
    }
}

#[test]
fn every_key_is_hit_exactly() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let track = any_track(&mut rng, |rng| [rng.f32() * 1e8, rng.f32()]);
        for key in track.keys() {
            let holder = track.keys().iter().rfind(|other| other.time() == key.time()).unwrap();
            assert_eq!(track.sample(key.time()), *holder.value());
        }
    }
}

#[test]
fn the_span_found_is_the_one_a_scan_finds_however_keys_are_spaced() {
    let mut rng = Rng::with_seed(2);
    for round in 0..300 {
        let mut time = between(&mut rng, -1e3, 1e3);
        let keys = (0..rng.u8(1..100)).map(|number| {
            time += [1.0 / 30.0, rng.f64(), 10_f64.powi(rng.i32(-16..6))][round % 3];
            Key::new(time, f64::from(number), Span::Step)
        });
        let track = Track::new(keys).unwrap();
        for key in track.keys() {
            let at = key.time();
            for time in [at.next_down(), at, at.next_up(), at + between(&mut rng, -2.0, 2.0)] {
                let scanned = track.keys().iter().rposition(|key| key.time() <= time).unwrap_or(0);
                assert_eq!(track.sample(time), scanned as f64);
            }
        }
    }
}

#[test]
fn a_long_track_takes_memory_in_proportion_to_its_keys() {
    let counts = allocation_counter::measure(|| {
        let keys = (0..100_000).map(|i| Key::new(f64::from(i), f64::from(i), Span::Cubic));
        assert_eq!(Track::new(keys).unwrap().sample(98_765.5), 98_765.5);
    });
    assert!(counts.bytes_max < 200 * 100_000, "{counts:?}");
}

#[test]
fn f32_keys_are_hit_by_f32_times() {
    let keys = [(0.1_f32, 1.0_f32), (0.3, 2.0)].map(|(t, v)| Key::new(t, v, Span::Step));
    assert_eq!(Track::new(keys).unwrap().sample(0.3_f32), 2.0);
}

/// Blends in ratios and has no `Displace`.
#[derive(Clone, Debug, PartialEq)]
pub struct Zoom(pub f64);

impl Interpolate for Zoom {
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        Zoom(lerp(self.0.log2(), to.0.log2(), t).exp2())
    }
}

#[test]
fn a_type_with_no_velocity_blends_loops_and_extends_in_its_own_way() {
    let keys = [(0.0, 1.0), (1.0, 4.0)].map(|(t, v)| Key::new(t, Zoom(v), Span::Linear));
    let mut track = Track::without_tangents(keys).unwrap();
    track.set_outside(Outside::Loop, Outside::Linear).unwrap();
    assert_eq!([-0.5, 0.5, 2.0].map(|time| track.sample(time).0), [2.0, 2.0, 16.0]);

    let error = track.insert(Key::new(2.0, Zoom(1.0), Span::Cubic)).unwrap_err();
    assert!(error.to_string().contains("Track::new"), "{error}");
    assert!(track.set_outside(Outside::Clamp, Outside::LoopWithOffset).is_err());
    assert_eq!(track.outside(), [Outside::Loop, Outside::Linear]);
}

#[test]
fn sampling_never_allocates() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..50 {
        let track = any_track(&mut rng, |rng| [rng.f32(); 3]);
        let mut cursor = TrackCursor::default();
        let counts = allocation_counter::measure(|| {
            for step in -100..100 {
                let time = f64::from(step) * 0.21;
                assert_eq!(track.sample(time), track.play(time, &mut cursor));
            }
        });
        assert_eq!(counts.count_total, 0);
    }
}

#[test]
fn a_track_can_be_shared_between_threads() {
    let track = linear(&[(0.0, 0.0), (1.0, 2.0)]);
    let sampled = std::thread::scope(|scope| scope.spawn(|| track.sample(0.5)).join());
    assert_eq!(sampled.unwrap(), 1.0);
}
