//! A tween's velocity, and retargeting in flight.

use std::time::Duration;

use midstep::{Angle, Displace, Easing, Pose3, Rotation, Turn, Tween, Vector, ease_f32};

use crate::{cut, ms, tween};

fn distance<V: Vector>(a: V, b: V) -> f64 {
    (0..V::LEN).map(|i| (a.component(i) - b.component(i)).abs()).fold(0.0, f64::max)
}

/// The mean velocity over the `step` on either side of now.
fn measured<T: Displace>(tween: &Tween<T>, step: Duration) -> T::Delta {
    let [before, after] = [tween.time() - step, tween.time() + step].map(|time| {
        let mut copy = tween.clone();
        copy.seek(time);
        copy.value()
    });
    let change = before.delta_to(&after);
    Vector::from_components(|i| change.component(i) / (2.0 * step.as_secs_f64()))
}

#[test]
fn a_retarget_at_849_px_a_second_keeps_it_and_ends_at_rest_on_time() {
    let mut x = tween(0.0, 283.0, 500).with_easing(Easing::CUBIC_OUT);
    x.advance(Duration::from_secs_f64(0.5 * (1.0 - 0.5_f64.sqrt())));
    let value = x.value();
    assert!((x.velocity() - 849.0).abs() < 1e-4, "{}", x.velocity());
    x.retarget(0.0, ms(300)).unwrap();
    assert_eq!((x.value(), x.target()), (value, 0.0));
    assert!((x.velocity() - 849.0).abs() < 1e-4);

    // Hermite's basis at a half is 1/2, 1/8 and 1/2.
    x.advance(ms(150));
    assert!((x.value() - (0.5 * value + 849.0 * 0.3 / 8.0)).abs() < 1e-5);
    x.advance(ms(150) - Duration::from_nanos(1));
    assert!(x.velocity().abs() < 1e-4 && !x.is_finished());
    assert!(x.advance(Duration::from_nanos(1)).just_finished());
    assert_eq!((x.value(), x.velocity()), (0.0, 0.0));
}

#[test]
fn velocity_is_the_rate_of_change_of_the_value_for_every_easing() {
    let mut random = fastrand::Rng::with_seed(27);
    for easing in Easing::NAMED {
        let mut x = tween(2.0, 3.0, 1000).with_easing(easing.clone()).looping().with_ping_pong();
        for time in [130, 410, 770, 1220, 1830] {
            x.seek(ms(time));
            x.set_reversed(random.bool());
            let sign = if x.is_reversed() { -1.0 } else { 1.0 };
            let error = x.velocity() - sign * measured(&x, Duration::from_micros(1));
            assert!(error.abs() < 1e-4, "{easing} at {time}: {error}");
        }
    }
    let mut single = tween(0.0, 1.0, 1000).with_easing(ease_f32(|t| t * t));
    single.advance(ms(700));
    assert!((single.velocity() - 1.4).abs() < 2e-3, "the closure rounds to f32");
}

#[test]
fn waiting_and_jumping_are_not_speed() {
    let mut x = tween(0.0, 1.0, 100).with_delay(ms(10)).with_repeats(1).with_repeat_delay(ms(10));
    let at = |time| (x.seek(ms(time)), x.velocity()).1;
    assert_eq!([0, 10, 109, 110, 119, 120, 220].map(at), [0.0, 10.0, 10.0, 0.0, 0.0, 10.0, 0.0]);

    let mut steps = tween(0.0, 1.0, 100).with_easing("steps(4)".parse::<Easing>().unwrap());
    while !steps.advance(Duration::from_micros(5)).just_finished() {
        assert_eq!(steps.velocity(), 0.0);
    }
}

/// Retargets again and again, checking each against the motion before it.
fn interrupt<T: Displace + PartialEq + std::fmt::Debug>(
    mut tween: Tween<T>,
    tolerance: f64,
    mut any: impl FnMut(&mut fastrand::Rng) -> T,
) {
    let mut random = fastrand::Rng::with_seed(28);
    for _ in 0..300 {
        let time = ms(random.u64(100..800));
        let mut whole = tween.clone();
        whole.advance(time);
        cut(time, &mut random).into_iter().for_each(|frame| _ = tween.advance(frame));
        assert_eq!(tween, whole);

        let (value, velocity, to) = (tween.value(), tween.velocity(), any(&mut random));
        let error = distance(velocity, measured(&tween, ms(1)));
        assert!(error < tolerance, "{error} from the motion before, in {tween:?}");
        tween.retarget(to.clone(), ms(1000)).unwrap();
        assert_eq!(tween.value(), value);
        assert!(distance(tween.velocity(), velocity) < tolerance);

        // The second chord takes the acceleration out of the first.
        let mut ahead = tween.clone();
        let [one, two] = [(); 2].map(|()| (ahead.advance(ms(1)), value.delta_to(&ahead.value())).1);
        let leaving = Vector::from_components(|i| 2e3 * one.component(i) - 5e2 * two.component(i));
        assert!(distance(leaving, velocity) < 4.0 * tolerance, "{tween:?}");
        ahead.seek(ms(999));
        assert!(distance(ahead.value().delta_to(&to), to.delta_to(&to)) < tolerance);
    }
}

#[test]
fn any_retarget_keeps_the_value_and_the_velocity() {
    // In units a second. The f64 tolerances are the error of a chord of 1 ms; the last is the
    // rounding of an f32 rotation over that time.
    let point = |random: &mut fastrand::Rng| [random.f64() * 100.0, random.f64()];
    interrupt(Tween::new([0.0; 2], [90.0; 2], ms(1000)).unwrap(), 1e-3, point);

    let spin = Tween::new(Angle(0.0), Angle(1.0), ms(1000)).unwrap().with_turn(Turn::Decreasing(9));
    interrupt(spin, 1e-3, |random| Angle(random.f64() * 7.0));

    let pose = |random: &mut fastrand::Rng| {
        let turn = [(); 3].map(|()| random.f32() * 4.0 - 2.0);
        Pose3::new([random.f64(); 3], Rotation::default().displaced(&turn))
    };
    let end = pose(&mut fastrand::Rng::with_seed(1));
    interrupt(Tween::new(Pose3::default(), end, ms(1000)).unwrap(), 5e-3, pose);
}

#[test]
fn a_refused_retarget_changes_nothing() {
    let mut x = Tween::new(0.0_f32, 1e38, ms(1000)).unwrap();
    x.advance(ms(10));
    let before = x.clone();
    assert!(x.retarget(f32::NAN, ms(10)).unwrap_err().to_string().starts_with("to: "));
    assert!(x.retarget(0.0, Duration::MAX).unwrap_err().to_string().starts_with("velocity: "));
    assert_eq!(x, before);
    x.retarget(5.0, ms(0)).unwrap();
    assert_eq!((x.value(), x.velocity()), (5.0, 0.0));
}
