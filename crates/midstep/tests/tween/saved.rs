//! Saving and restoring in mid-motion.

use midstep::{Angle, Easing, Sequence, Timeline, Turn, Tween};
use serde_json::{Value, from_value, json, to_value};

use crate::timeline::Group;
use crate::{ms, tween};

fn moving() -> (Tween<f64>, Sequence<f64>) {
    let easing = Easing::elastic_in(1.3, 0.21).unwrap().reversed();
    let mut single = tween(0.1, 7.3, 70).with_easing(easing).with_delay(ms(9)).with_repeats(3);
    let mut sequence = Sequence::new([single.clone(), tween(7.3, 1.0, 0)]).unwrap().looping();
    single = single.with_ping_pong();
    single.advance(ms(200));
    single.set_reversed(true);
    sequence.advance(ms(400));
    (single, sequence)
}

#[test]
fn restored_playback_carries_on_bit_for_bit() {
    let (mut single, mut sequence) = moving();
    let text = serde_json::to_string(&(&single, &sequence)).unwrap();
    let mut restored: (Tween<f64>, Sequence<f64>) = serde_json::from_str(&text).unwrap();
    for _ in 0..40 {
        assert_eq!(restored.0.advance(ms(7)), single.advance(ms(7)));
        assert_eq!(restored.1.advance(ms(7)), sequence.advance(ms(7)));
        assert_eq!((restored.0.value(), restored.1.value()), (single.value(), sequence.value()));
    }
}

#[test]
fn state_that_contradicts_itself_is_refused() {
    let table = [
        ("/tweens", json!([]), "tweens: "),
        ("/playhead/duration/secs", json!(9), "duration: "),
        ("/tweens/0/playhead/time/secs", json!(9), "time: "),
        ("/tweens/0/playhead/repeats", json!(null), "never ends"),
        ("/tweens/0/easing", json!("wobble"), "not an easing"),
    ];
    for (pointer, value, cause) in table {
        let mut saved = to_value(moving().1).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        let error = from_value::<Sequence<f64>>(saved).unwrap_err();
        assert!(error.to_string().contains(cause), "{pointer}: {error}");
    }
    let mut saved = to_value(moving().0).unwrap();
    saved["to"] = json!(1e300);
    assert!(from_value::<Tween<f32>>(saved).unwrap_err().to_string().starts_with("to: "));
}

fn tamper(value: &mut Value, random: &mut fastrand::Rng) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| tamper(field, random)),
        Value::Array(items) => items.iter_mut().for_each(|item| tamper(item, random)),
        _ if random.u8(..12) > 0 => {}
        Value::Bool(flag) => *flag ^= true,
        _ => *value = json!([0, 1, u32::MAX.into(), u64::MAX][random.usize(..4)]),
    }
}

#[test]
fn tampered_state_is_refused_or_plays() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..1000 {
        let mut saved = to_value(moving()).unwrap();
        tamper(&mut saved, &mut random);
        if let Ok(mut single) = from_value::<Tween<f64>>(saved[0].take()) {
            single.advance(ms(random.u64(..500)));
            assert!(single.value().is_finite());
        }
        if let Ok(mut sequence) = from_value::<Sequence<f64>>(saved[1].take()) {
            sequence.advance(ms(random.u64(..500)));
            assert!(sequence.value().is_finite());
            accepted += 1;
        }
    }
    assert!(accepted > 50);
}

#[test]
fn timelines_turns_pauses_and_retargets_are_saved_with_or_without_field_names() {
    let mut group = Group::new(&mut fastrand::Rng::with_seed(29));
    group.timeline.advance(ms(9));
    let spin = Tween::new(Angle(0.0), Angle(1.0), ms(70)).unwrap().with_turn(Turn::Decreasing(3));
    let mut turned = spin.clone();
    turned.advance(ms(20));
    turned.retarget(Angle(2.0), ms(90)).unwrap();
    let paused = moving().1.with_repeat_delay(ms(4)).with_delay(ms(1999));
    let state = (group, spin, turned, paused, moving());
    assert_eq!(state, from_value(to_value(&state).unwrap()).unwrap());
    assert_eq!(state, postcard::from_bytes(&postcard::to_allocvec(&state).unwrap()).unwrap());

    let mut saved = to_value(&state.0.timeline).unwrap();
    saved["markers"][0]["time"]["secs"] = json!(9);
    assert!(from_value::<Timeline>(saved).unwrap_err().to_string().starts_with("markers: "));
}
