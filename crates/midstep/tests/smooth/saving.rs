use std::time::Duration;

use midstep::{
    Clock, Correction, Interpolate, Mode, Pose3, Rate, Rotation, Smoother, Spring, Tracked,
};
use serde_json::{Value, json};

use crate::{half_life, seconds, tuning};

type Game = (Clock, Tracked<Pose3>, Correction<Pose3>, Smoother<Pose3>, Spring<Pose3>);

/// Runs a frame and returns what is drawn.
fn play((clock, body, correction, smoother, spring): &mut Game, elapsed: Duration) -> [Pose3; 3] {
    let frame = clock.advance(elapsed, |tick| {
        let time = tick.time().as_secs_f32();
        let rotation = Rotation::from_scaled_axis([time, 2.0 * time, 0.5]);
        body.record(tick, Pose3::new([5000.0 + time, time.sin(), 0.0], rotation));
    });
    correction.advance(frame.elapsed());
    let drawn = correction.apply(body.sample(frame));
    let sprung = spring.follow_with_velocity(drawn, body.velocity(frame), frame.elapsed());
    [drawn, smoother.follow_moving(drawn, frame.elapsed()), sprung]
}

fn in_mid_motion(mode: Mode, half_life: midstep::HalfLife, limit: f64) -> Game {
    let start = Pose3::new([5000.0, 0.0, 0.0], Rotation::IDENTITY);
    let mut game = (
        Clock::new(Rate::hz(60).unwrap()),
        Tracked::new(start).with_mode(mode),
        Correction::new(half_life),
        Smoother::new(start, half_life),
        Spring::new(start, if limit.is_finite() { tuning(7.0, 0.4) } else { half_life.into() }),
    );
    game.0.set_time_scale(0.7).unwrap();
    game.2.absorb(Pose3::new([5001.0, 2.0, 0.0], Rotation::IDENTITY), start);
    game.4.set_speed_limit(limit).unwrap();
    (0..23).for_each(|_| _ = play(&mut game, seconds(0.007)));
    game
}

#[test]
fn a_game_restored_or_cloned_in_mid_motion_goes_on_bit_for_bit() {
    for mode in [Mode::None, Mode::Interpolate, Mode::Extrapolate, Mode::Converge] {
        for (halving, limit) in [(0.3, 2.0), (0.3, f64::INFINITY), (0.0, f64::INFINITY)] {
            let mut game = in_mid_motion(mode, half_life(halving), limit);
            let mut restored: Game =
                serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            let mut cloned = game.clone();
            for frame in 0..100 {
                let elapsed = Duration::from_micros(frame * 7919 % 30_000);
                let drawn = play(&mut game, elapsed);
                assert_eq!([play(&mut restored, elapsed), play(&mut cloned, elapsed)], [drawn; 2]);
            }
        }
    }
}

#[test]
fn saved_settings_are_checked_as_new_ones_are() {
    let saved = json!(in_mid_motion(Mode::Interpolate, half_life(0.3), 2.0));
    for (place, cause) in [
        ("/2/half_life", "half-life"),
        ("/3/half_life", "half-life"),
        ("/4/tuning/frequency", "frequency"),
        ("/4/tuning/damping_ratio", "damping ratio"),
        ("/4/speed_limit", "speed limit"),
    ] {
        let mut saved = saved.clone();
        *saved.pointer_mut(place).unwrap() = json!(-1.0);
        assert!(serde_json::from_value::<Game>(saved).unwrap_err().to_string().starts_with(cause));
    }
}

#[test]
fn state_survives_a_format_with_no_null_and_no_huge_integer() {
    let state = (Tracked::new(1.5_f32), Spring::new(1.5_f32, half_life(0.3)));
    let mut saved = json!(state);
    for (part, field) in [(0, "tick"), (1, "speed_limit")] {
        assert_eq!(saved[part].as_object_mut().unwrap().remove(field), Some(Value::Null));
    }
    assert_eq!(state, serde_json::from_value(saved).unwrap());
}

fn numbers(value: &Value, place: &str) -> Vec<String> {
    let inside = |key: &dyn std::fmt::Display, value| numbers(value, &format!("{place}/{key}"));
    match value {
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(i, item)| inside(&i, item)).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| inside(key, field)).collect()
        }
        Value::Number(_) => vec![place.to_owned()],
        _ => vec![],
    }
}

#[test]
fn a_tampered_smoother_is_refused_or_finite_after_a_frame() {
    let saved = json!(in_mid_motion(Mode::Interpolate, half_life(0.3), 2.0));
    let mut accepted = 0;
    for place in (2..5).flat_map(|part| numbers(&saved[part], &format!("/{part}"))) {
        for number in [1e308, -3e38, 0.0, 1e-320] {
            let mut saved = saved.clone();
            *saved.pointer_mut(&place).unwrap() = json!(number);
            if let Ok(mut game) = serde_json::from_value::<Game>(saved) {
                assert!(play(&mut game, seconds(0.02)).all_finite(), "{place} = {number}");
                assert!(game.4.velocity().all_finite());
                accepted += 1;
            }
        }
    }
    assert!(accepted > 300);
}
