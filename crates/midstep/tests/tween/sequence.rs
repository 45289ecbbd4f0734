//! Tweens in sequence.

use midstep::{Easing, Sequence};

use crate::{ms, tween};

#[test]
fn no_time_is_lost_between_tweens() {
    let tweens = (0..10).map(|index| tween(index.into(), (index + 1).into(), 20));
    let mut sequence = Sequence::new(tweens).unwrap();
    let mut completed = Vec::new();
    for frame in 1..=13 {
        let played = sequence.advance(ms(16));
        completed.extend(played.completed_tweens());
        assert_eq!(played.just_finished(), frame == 13);
        assert_eq!(played.left_over(), ms(if frame == 13 { 8 } else { 0 }));
        assert!((sequence.value() - (0.8 * f64::from(frame)).min(10.0)).abs() < 1e-12);
    }
    assert!(completed.into_iter().eq(0..10));
}

#[test]
fn one_frame_reports_each_tween_in_the_order_played() {
    let tweens = [tween(0.0, 1.0, 10), tween(1.0, 2.0, 0), tween(2.0, 3.0, 10)];
    let mut sequence = Sequence::new(tweens).unwrap().looping().with_ping_pong();
    let played = sequence.advance(ms(55));
    assert_eq!((played.completions(), sequence.value(), sequence.current_tween()), (2, 2.5, 2));
    assert!(played.completed_tweens().eq([0, 1, 2, 2, 1, 0, 0, 1]));
    sequence.set_reversed(true);
    assert!(sequence.advance(ms(30)).completed_tweens().eq([2, 1, 0, 0, 1]));
}

#[test]
fn each_tween_keeps_its_delay_easing_and_repeats() {
    let mut spent = tween(0.0, 4.0, 10).with_easing(Easing::QUAD_IN);
    spent.advance(ms(10));
    let pulse = tween(4.0, 14.0, 10).with_delay(ms(5)).with_repeats(1).with_ping_pong();
    let mut sequence = Sequence::new([spent, pulse]).unwrap();
    let values = [5, 14, 20, 33, 99].map(|time| (sequence.seek(ms(time)), sequence.value()).1);
    assert_eq!(values, [1.0, 4.0, 9.0, 6.0, 4.0]);
}

#[test]
fn playing_allocates_nothing() {
    let stepped = "linear(0, 0.8 30%, 1)".parse::<Easing>().unwrap();
    let mut single = tween(0.0, 1.0, 30).with_easing(Easing::EASE).looping();
    let tweens = [tween(0.0, 1.0, 7).with_easing(stepped), tween(1.0, 0.0, 9)];
    let mut sequence = Sequence::new(tweens).unwrap().looping();
    let counted = allocation_counter::measure(|| {
        for _ in 0..100 {
            single.advance(ms(16));
            assert_eq!(sequence.advance(ms(16)).completed_tweens().count(), 2);
            std::hint::black_box((single.value(), sequence.value()));
        }
    });
    assert_eq!(counted.count_total, 0);
}
