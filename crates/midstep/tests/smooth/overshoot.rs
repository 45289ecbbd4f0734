//! Springs that are told never to pass their target.

use midstep::Spring;

use crate::{assert_near, between, frames, seconds, tuning};

fn thrown(omega: f64, damping_ratio: f64, velocity: f64, overshoot: bool) -> Spring<f64> {
    let mut spring = Spring::new(0.0, tuning(omega, damping_ratio));
    spring.set_velocity(velocity).unwrap();
    spring.set_overshoot(overshoot);
    spring
}

#[test]
fn a_critical_spring_flung_at_its_target_stops_there() {
    for (overshoot, furthest) in [(true, 144.6), (false, 100.0)] {
        let mut spring = thrown(10.0, 1.0, 3000.0, overshoot);
        assert_eq!(spring.can_overshoot(), overshoot);
        let values = frames(1000).map(|(_, elapsed)| spring.follow(100.0, elapsed));
        assert_near(values.fold(0.0, f64::max), furthest, if overshoot { 0.05 } else { 0.0 });
    }
}

#[test]
fn in_any_frames_it_is_the_free_spring_until_that_arrives_and_then_rests() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let (omega, ratio) = (between(&mut random, 3.0, 40.0), 0.5 * f64::from(random.u8(..4)));
        let velocity = between(&mut random, -3000.0, 6000.0);
        let target = if random.bool() { 100.0 } else { -100.0 };
        let [mut free, mut held] = [true, false].map(|free| thrown(omega, ratio, velocity, free));
        let mut arrived = false;
        for _ in 0..6 {
            // A long frame may hold several swings, which the free spring's small steps all see.
            let millis = random.u32(1..250);
            for _ in 0..millis {
                arrived |= free.follow(target, seconds(0.001)) / target >= 1.0;
            }
            let value = held.follow(target, seconds(0.001) * millis);
            let expected = if arrived { (target, 0.0) } else { (free.value(), free.velocity()) };
            assert_near((value, held.velocity()), expected, 1e-7);
        }
    }
}

#[test]
fn it_sets_off_again_for_a_new_target_and_never_leads_one_that_moves() {
    let mut spring = thrown(20.0, 0.2, 0.0, false);
    assert_eq!(spring.follow(1.0, seconds(1.0)), 1.0);
    assert!((0.1..0.9).contains(&spring.follow(0.0, seconds(0.05))));
    spring.snap(0.0);
    let lags = frames(100).map(|(time, dt)| 9.0 * time - spring.follow_moving(9.0 * time, dt));
    let lags: Vec<_> = lags.collect();
    assert!(
        lags[3] > 0.1
            && lags.iter().all(|&lag| lag >= 0.0)
            && lags[17..].iter().all(|&lag| lag < 1e-14),
        "{lags:?}"
    );
}

#[cfg(feature = "serde")]
#[test]
fn the_choice_is_saved_with_or_without_field_names() {
    for (overshoot, limit) in [true, false]
        .into_iter()
        .flat_map(|allowed| [0.0, 50.0, f64::INFINITY].map(|limit| (allowed, limit)))
    {
        let mut spring = thrown(10.0, 1.0, 30.0, overshoot);
        spring.set_speed_limit(limit).unwrap();
        assert_eq!(spring, serde_json::from_value(serde_json::json!(spring)).unwrap());
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&spring).unwrap()), Ok(spring));
    }
}
