use fastrand::Rng;
use midstep::{Track, TrackCursor};

use crate::tracks::{any_key, any_track, between};

fn track(rng: &mut Rng) -> Track<f64> {
    any_track(rng, |rng| between(rng, -9.0, 9.0))
}

#[test]
fn playing_forwards_backwards_or_by_leaps_equals_sampling() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let (track, mut cursor) = (track(&mut rng), TrackCursor::default());
        let sweep = (-150..150).map(|step| f64::from(step) * 0.1);
        let keys = track.keys().iter().map(|key| key.time());
        let leaps = (0..100).map(|_| between(&mut rng, -15.0, 15.0));
        for time in
            sweep.clone().chain(sweep.rev()).chain(keys.clone()).chain(keys.rev()).chain(leaps)
        {
            assert_eq!(track.play(time, &mut cursor), track.sample(time));
        }
    }
}

#[test]
fn a_cursor_may_move_from_one_track_to_another() {
    let mut rng = Rng::with_seed(2);
    let tracks: Vec<_> = (0..30).map(|_| track(&mut rng)).collect();
    let mut cursor = TrackCursor::default();
    for step in -5000..10_000 {
        let (track, time) = (&tracks[rng.usize(..30)], f64::from(step) * 1e-3);
        assert_eq!(track.play(time, &mut cursor), track.sample(time));
    }
}

#[test]
fn a_cursor_kept_through_edits_plays_what_a_new_track_of_those_keys_gives() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..60 {
        let (mut track, mut cursor) = (track(&mut rng), TrackCursor::default());
        for _ in 0..40 {
            let (index, time) = (rng.usize(..track.keys().len()), between(&mut rng, -5.0, 9.0));
            track.play(time, &mut cursor);
            let key = any_key(&mut rng, time - 0.1, time.sin(), Rng::f64);
            match rng.u8(..5) {
                0 => drop(track.insert(key).unwrap()),
                1 => drop(track.replace(index, key).unwrap()),
                2 => drop(track.move_key(index, time).unwrap()),
                _ if track.keys().len() > 1 => drop(track.remove(index).unwrap()),
                _ => {}
            }
            let mut fresh = Track::new(track.keys().to_vec()).unwrap();
            fresh.set_outside(track.outside()[0], track.outside()[1]).unwrap();
            for time in [time, time + 0.3, -time] {
                assert_eq!(track.play(time, &mut cursor), fresh.sample(time));
            }
        }
    }
}
