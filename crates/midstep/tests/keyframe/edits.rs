use midstep::{Key, Span, Tangent, Track};

use crate::tracks::{cubic, cubic_key, linear};

fn values(track: &Track<f64>) -> Vec<f64> {
    track.keys().iter().map(|key| *key.value()).collect()
}

#[test]
fn a_key_inserted_at_a_taken_time_goes_last_and_holds() {
    let mut track = linear(&[(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)]);
    assert_eq!(track.insert(Key::new(1.0, 9.0, Span::Linear)), Ok(2));
    assert_eq!([0.5, 1.0, 1.5].map(|time| track.sample(time)), [0.5, 9.0, 5.5]);
}

#[test]
fn a_key_dragged_past_others_keeps_all_but_its_time() {
    let key = |time| cubic_key(time, 7.0, Tangent::Given(3.0)).with_weights(0.1, 0.9);
    let mut track = linear(&[(1.0, 1.0), (2.0, 2.0)]);
    let index = track.insert(key(0.0)).unwrap();
    assert_eq!(track.move_key(index, 5.0), Ok(2));
    assert_eq!((values(&track), &track.keys()[2]), (vec![1.0, 2.0, 7.0], &key(5.0)));
}

#[test]
fn changing_one_side_of_a_jump_keeps_its_order() {
    let mut track = linear(&[(0.0, 0.0), (1.0, 1.0), (1.0, 2.0), (2.0, 3.0)]);
    assert_eq!(track.replace(1, track.keys()[1].clone().with_value(8.0)), Ok(1));
    assert_eq!(track.replace(2, track.keys()[2].clone().with_span(Span::Step)), Ok(2));
    assert_eq!(track.move_key(0, 1.0), Ok(0));
    assert_eq!((values(&track), track.sample(1.5)), (vec![0.0, 8.0, 2.0, 3.0], 2.0));
}

#[test]
fn automatic_tangents_follow_their_neighbours() {
    let mut track = cubic(&[(0.0, 0.0), (1.0, 1.0), (2.0, 8.0), (4.0, 4.0)], Tangent::Auto);
    assert_eq!(track.slopes(1), Some([4.0; 2]));
    assert_eq!(*track.remove(2).unwrap().value(), 8.0);
    assert_eq!((track.slopes(1), track.sample(2.5)), (Some([1.0; 2]), 2.5));
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let mut track = linear(&[(0.0, 3.0)]);
    let refusals = [
        (track.remove(0).map(drop), "index: a track needs at least one key"),
        (track.remove(usize::MAX).map(drop), "index: there is no key"),
        (track.move_key(1, 0.0).map(drop), "index: there is no key 1"),
        (track.move_key(0, f32::NAN).map(drop), "keys[0]: the time is NaN"),
        (
            track.replace(0, Key::new(0.0, f64::INFINITY, Span::Step)).map(drop),
            "keys[0]: the value",
        ),
        (track.insert(Key::new(f64::INFINITY, 0.0, Span::Step)).map(drop), "key: the time is inf"),
    ];
    for (result, start) in refusals {
        let message = result.unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(track, linear(&[(0.0, 3.0)]));
}
