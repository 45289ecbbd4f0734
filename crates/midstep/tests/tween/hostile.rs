//! Bad and extreme input.

use std::time::Duration;

use midstep::{Sequence, Tween};

use crate::{ms, tween};

#[test]
fn bad_arguments_are_named() {
    let message = |result: Result<Tween<f32>, _>| midstep::Error::to_string(&result.unwrap_err());
    assert!(message(Tween::new(f32::NAN, 0.0, ms(1))).starts_with("from: "));
    assert!(message(Tween::new(0.0, f32::INFINITY, ms(1))).starts_with("to: "));
    for seconds in [-1.0, -1e-3, f64::NAN, f64::INFINITY, f64::MAX] {
        assert!(message(Tween::from_seconds(0.0, 1.0, seconds)).starts_with("duration: "));
    }
    for seconds in [0.0, -0.0, 5e-324] {
        assert_eq!(Tween::from_seconds(0.0, 1.0, seconds).unwrap().value(), 1.0);
    }
}

#[test]
fn a_sequence_that_is_empty_or_endless_is_refused() {
    let message = |tweens: Vec<Tween<f64>>| Sequence::new(tweens).unwrap_err().to_string();
    let (short, longest) = (tween(0.0, 1.0, 1), Tween::new(0.0, 1.0, Duration::MAX).unwrap());
    assert!(message(vec![]).contains("1 to 1000000"));
    assert!(message(vec![short.clone(), short.clone().looping()]).contains("tween 1 never ends"));
    assert!(message(vec![longest, short.clone()]).contains("tween 1 never ends"));
    assert!(Sequence::new(std::iter::repeat(short)).is_err());
}

#[test]
fn a_closure_that_gives_nan_leaves_the_value_finite() {
    let mut tween = tween(0.0, 4.0, 4).with_easing(|_: f64| f64::NAN);
    tween.advance(ms(1));
    assert_eq!(tween.value(), 1.0);
}

#[test]
fn extreme_durations_neither_panic_nor_hang() {
    let mut random = fastrand::Rng::with_seed(6);
    let durations = [ms(0), Duration::from_nanos(1), ms(16), Duration::MAX / 3, Duration::MAX];
    for round in 0..3000 {
        let mut any = || durations[random.usize(..durations.len())];
        let first = Tween::new(-f32::MAX, f32::MAX, any()).unwrap().with_delay(any());
        let mut single = first.clone().with_repeats(u32::MAX).with_ping_pong();
        let second = Tween::new(1e-45, 0.0, any()).unwrap();
        let Ok(sequence) = Sequence::new([first, second]) else { continue };
        let mut sequence = sequence.with_delay(any()).with_ping_pong().with_repeats(u32::MAX);
        if round % 2 == 0 {
            (single, sequence) = (single.looping(), sequence.looping());
        }
        for step in 0..9 {
            let elapsed = any();
            if step % 4 == 1 {
                single.set_reversed(!single.is_reversed());
                sequence.set_reversed(!sequence.is_reversed());
            } else if step == 6 {
                single.seek(any());
                sequence.seek(any());
            }
            let before = single.time();
            let left_over = single.advance(elapsed).left_over();
            assert_eq!(single.time().abs_diff(before) + left_over, elapsed);
            assert!(sequence.advance(elapsed).completed_tweens().take(5).all(|index| index < 2));
            assert!(single.value().is_finite() && sequence.value().is_finite());
            assert!((0.0..=1.0).contains(&single.phase()));
        }
    }
}
