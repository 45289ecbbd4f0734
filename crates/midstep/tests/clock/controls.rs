use std::time::Duration;

use fastrand::Rng;
use midstep::{Rate, Tracked};

use crate::clock;

#[test]
fn slow_motion_runs_fewer_ticks_of_the_same_step() {
    let (mut clock, mut steps) = (clock(60), Vec::new());
    clock.set_time_scale(1.0 / 16.0).unwrap();
    for _ in 0..400 {
        clock.advance(Duration::from_millis(10), |tick| steps.push(tick.dt_f64()));
    }
    assert_eq!(steps, [1.0 / 60.0; 15]);
    clock.set_time_scale(0.1_f32).unwrap();
    assert_eq!(clock.time_scale(), 0.1);
}

#[test]
fn pause_holds_the_picture_and_a_single_step_moves_it_one_tick() {
    let (mut clock, mut x) = (clock(50), Tracked::new(0.0));
    let mut draw = |clock: &mut midstep::Clock, millis| {
        let frame = clock.advance(Duration::from_millis(millis), |tick| {
            x.record(tick, tick.number() as f64);
        });
        (x.sample(frame), frame.elapsed().as_millis())
    };
    assert_eq!(draw(&mut clock, 25), (0.25, 25));
    clock.set_paused(true);
    for _ in 0..10 {
        assert_eq!(draw(&mut clock, 16), (0.25, 0));
    }
    clock.single_step();
    assert_eq!(draw(&mut clock, 16), (1.25, 20));
    clock.set_paused(false);
    assert_eq!(draw(&mut clock, 5), (1.5, 5));
}

#[test]
fn a_rate_change_does_not_move_the_picture() {
    let (mut clock, mut x) = (clock(100), Tracked::new(0.0_f64));
    clock.advance(Duration::from_millis(19), |tick| {
        x.record(tick, 0.1);
    });
    clock.set_rate(Rate::hz(10).unwrap());
    assert!((x.sample(clock.advance(Duration::ZERO, drop)) - 0.09).abs() < 1e-15);
}

#[test]
fn drawn_motion_follows_game_time_through_every_control() {
    let (mut clock, mut rng) = (clock(100), Rng::with_seed(3));
    let (mut x, mut drawn) = (0.0, Tracked::new(0.0));
    let mut game_time = -0.01;
    for _ in 0..20_000 {
        let frame = clock.advance(Duration::from_micros(rng.u64(10_000..40_000)), |tick| {
            x += tick.dt_f64();
            drawn.record(tick, x);
        });
        game_time += frame.elapsed().as_secs_f64();
        // A microsecond covers each rate change rounding the time at which it began.
        assert!((drawn.sample(frame) - game_time).abs() < 1e-6);
        assert!((frame.time().as_secs_f64() - game_time).abs() < 1e-6);
        match rng.u8(..12) {
            0 => clock.set_rate(Rate::ratio(rng.u32(5..500), rng.u32(1..4)).unwrap()),
            1 => clock.set_time_scale(rng.f32() * 3.0).unwrap(),
            2 => clock.set_paused(rng.u8(..4) == 0),
            _ => {}
        }
    }
}

#[test]
fn setting_the_tick_keeps_alpha_and_renumbers_what_follows() {
    let mut clock = clock(50);
    clock.advance(Duration::from_millis(205), drop);
    clock.set_tick(4);
    let frame = clock.advance(Duration::from_millis(20), |tick| assert_eq!(tick.number(), 5));
    assert_eq!(
        (frame.ticks_run(), frame.alpha(), frame.last_tick().time().as_millis()),
        (1, 0.25, 100)
    );
}

#[test]
fn a_refused_setting_changes_nothing() {
    let mut clock = clock(50);
    let before = clock.clone();
    for scale in [-1.0, f64::NAN, f64::INFINITY, 1001.0] {
        assert!(clock.set_time_scale(scale).unwrap_err().to_string().starts_with("time scale"));
    }
    assert!(clock.set_max_frame(Duration::ZERO).is_err());
    assert_eq!(clock, before);
}

#[test]
fn replaying_rolled_back_ticks_is_not_new_game_time() {
    let mut clock = clock(50);
    let before = clock.advance(Duration::from_millis(210), drop);
    clock.set_tick(5);
    (0..5).for_each(|_| clock.single_step());
    let after = clock.advance(Duration::from_millis(16), drop);
    assert_eq!((after.ticks_run(), after.elapsed().as_millis()), (6, 16));
    assert_eq!(after.time() - before.time(), after.elapsed());
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_clock_with_impossible_settings_is_refused() {
    use serde_json::json;

    for (field, value) in
        [("scale", json!(u64::MAX)), ("max_frame", json!({"secs": 0, "nanos": 0}))]
    {
        let mut saved = serde_json::to_value(clock(50)).unwrap();
        saved[field] = value;
        let error = serde_json::from_value::<midstep::Clock>(saved).unwrap_err();
        assert!(error.to_string().contains(&field.replace('_', " ")), "{error}");
    }
}

#[test]
fn a_stop_inside_a_tick_holds_back_the_rest_of_the_frame_until_it_resumes() {
    let stops: [fn(&mut midstep::Clock, bool); 2] = [midstep::Clock::set_paused, |clock, stop| {
        clock.set_time_scale(if stop { 0.0 } else { 1.0 }).unwrap();
    }];
    for stop in stops {
        let mut clock = clock(50);
        clock.begin_frame(Duration::from_millis(200));
        assert!(clock.next_tick().is_some());
        stop(&mut clock, true);
        assert_eq!(clock.next_tick(), None);
        let stopped = clock.end_frame();
        let waiting = clock.advance(Duration::from_millis(200), |_| {});
        assert_eq!((stopped.ticks_run(), waiting.ticks_run()), (1, 0));
        assert_eq!((waiting.time(), waiting.elapsed()), (stopped.time(), Duration::ZERO));

        stop(&mut clock, false);
        let resumed = clock.advance(Duration::ZERO, |_| {});
        assert_eq!((resumed.ticks_run(), resumed.last_tick().number()), (9, 10));
        assert_eq!(stopped.elapsed() + resumed.elapsed(), Duration::from_millis(200));
    }
}

#[test]
fn a_single_step_after_a_change_of_rate_reports_how_far_the_picture_moved() {
    for (old, new, past) in [(10, 100, 10), (100, 10, 5), (10, 100, 0), (50, 60, 19), (20, 20, 7)] {
        let (mut clock, mut time) = (clock(old), Tracked::new(0.0));
        let mut draw = |clock: &mut midstep::Clock, millis| {
            let frame = clock.advance(Duration::from_millis(millis), |tick| {
                time.record(tick, tick.time().as_secs_f64());
            });
            (time.sample(frame), frame.elapsed().as_secs_f64())
        };
        let (mut before, _) = draw(&mut clock, 200 + past);
        clock.set_paused(true);
        clock.set_rate(Rate::hz(new).unwrap());
        for _ in 0..3 {
            clock.single_step();
            let (after, elapsed) = draw(&mut clock, 16);
            // Times are rounded to a nanosecond.
            assert!((after - before - elapsed).abs() < 3e-9, "{old} to {new} Hz: {elapsed}");
            before = after;
        }
    }
}
