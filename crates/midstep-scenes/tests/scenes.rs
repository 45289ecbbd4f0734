//! The scenes, against the closed form of a fall and their own references.

use std::time::Duration;

use midstep::{Clock, Frame, Mode, Rate, Tick};
use midstep_scenes::{CrowdScene, DropScene, FrameTimes};

/// Less than this, in metres, prints as 0.0 cm.
const UNSEEN: f32 = 0.0005;

fn steady(ms: u64) -> FrameTimes {
    FrameTimes::new(vec![Duration::from_millis(ms)]).unwrap()
}

fn seconds(time: Option<Duration>) -> f64 {
    time.unwrap().as_secs_f64()
}

fn play(scene: &mut DropScene, clock: &mut Clock, frames: usize) {
    for _ in 0..frames {
        let frame = clock.advance(Duration::from_millis(10), |tick| scene.step(tick));
        scene.observe(frame);
    }
}

#[test]
fn the_modes_land_in_order_and_only_extrapolation_goes_through_the_floor() {
    for times in [FrameTimes::uneven(), steady(1), steady(7), steady(33), steady(70)] {
        let cubes @ [none, interpolated, extrapolated] = DropScene::run(&times);
        // 5 m takes sqrt(2 x 5 / 9.81) = 1.0096 s, which ends in tick 51: 10.2 s at 0.1 speed.
        for cube in cubes {
            assert!((seconds(cube.physics_contact) - 10.2).abs() < 1e-6, "{cubes:#?}");
            assert_eq!(cube.physics_contact, none.physics_contact);
            assert!((cube.drawn.position[1] - 0.5).abs() < 0.005, "{cubes:#?}");
        }
        assert!(extrapolated.drawn_contact < none.drawn_contact, "{cubes:#?}");
        assert!(none.drawn_contact < interpolated.drawn_contact, "{cubes:#?}");
        assert!(none.deepest.max(interpolated.deepest) < UNSEEN, "{cubes:#?}");
        assert!(extrapolated.deepest > 0.02, "{cubes:#?}");
    }
}

#[test]
fn modes_do_not_change_the_physics_and_a_pause_is_not_counted() {
    let (mut clock, mut scene) = (DropScene::clock(), DropScene::new(DropScene::MODES));
    play(&mut scene, &mut clock, 500);
    scene.set_modes([Mode::Converge; 3]);
    clock.set_paused(true);
    play(&mut scene, &mut clock, 100);
    assert_eq!(scene.time(), Duration::from_millis(500));
    clock.set_paused(false);
    play(&mut scene, &mut clock, 1100);
    assert!(scene.is_finished());
    for (cube, usual) in scene.cubes().iter().zip(DropScene::run(&steady(10))) {
        assert_eq!((cube.mode, cube.physics), (Mode::Converge, usual.physics));
        assert_eq!(cube.physics_contact, Some(Duration::from_millis(1020)));
    }
}

#[test]
fn a_new_scene_starts_afresh_on_a_clock_that_has_run() {
    let mut clock = DropScene::clock();
    play(&mut DropScene::new(DropScene::MODES), &mut clock, 200);
    let mut scene = DropScene::new(DropScene::MODES);
    play(&mut scene, &mut clock, 1600);
    let mut first = DropScene::new(DropScene::MODES);
    play(&mut first, &mut DropScene::clock(), 1600);
    assert!(first.is_finished() && scene.cubes() == first.cubes());
}

#[test]
fn at_every_tick_rate_the_cubes_stop_on_the_floor_and_the_times_are_those_drawn() {
    // Unoptimised, rapier takes a minute over every rate.
    let is_thorough = std::env::var_os("MIDSTEP_THOROUGH").is_some();
    let rates = (1..=240).filter(|hz| is_thorough || *hz <= 20 || [30, 50, 144, 240].contains(hz));
    for (hz, stepped) in rates.flat_map(|hz| [(hz, false), (hz, true)]) {
        let mut clock = Clock::new(Rate::hz(hz).unwrap());
        clock.set_paused(stepped);
        let (mut scene, mut arrivals) = (DropScene::new(DropScene::MODES), [None; 3]);
        let (mut now, mut frames_left) = (0.0, 10);
        while frames_left > 0 {
            if stepped {
                clock.single_step();
            }
            play(&mut scene, &mut clock, 1);
            now += if stepped { 1.0 / f64::from(hz) } else { 0.01 };
            assert!(now < 15.0, "{hz} Hz: {scene:#?}");
            for (cube, arrival) in scene.cubes().into_iter().zip(&mut arrivals) {
                let height = cube.physics.position[1] - 0.5;
                let has_landed = cube.physics_contact.is_some();
                assert!(height > -UNSEEN && has_landed == (height <= 0.001), "{hz} Hz: {cube:#?}");
                *arrival = arrival.or((cube.drawn.position[1] - 0.5 <= 0.001).then_some(now));
                assert_eq!(cube.drawn_contact.is_some(), arrival.is_some());
                // Each tick is rounded to a nanosecond.
                assert!(
                    arrival.is_none_or(|time| (time - seconds(cube.drawn_contact)).abs() < 1e-6)
                );
            }
            frames_left -= i32::from(arrivals.iter().all(Option::is_some));
        }
    }
}

#[test]
fn extreme_ticks_and_frames_do_not_panic() {
    for rate in [Rate::ratio(1, u32::MAX), Rate::hz(1_000_000)].map(Result::unwrap) {
        let (mut scene, mut crowd) =
            (DropScene::new(DropScene::MODES), CrowdScene::new(9).unwrap());
        for (number, elapsed) in
            [(1, Duration::ZERO), (u64::MAX, Duration::MAX), (0, Duration::MAX)]
        {
            let tick = Tick::new(number, rate);
            scene.step(tick);
            crowd.step(tick);
            scene.observe(Frame::new(tick, 0.9).unwrap().with_elapsed(elapsed, elapsed));
        }
        assert!(scene.cubes().iter().all(|cube| cube.drawn.position[1].is_finite()));
    }
    let stalls = FrameTimes::new(vec![Duration::MAX, Duration::ZERO]).unwrap();
    assert!(DropScene::run(&stalls).iter().all(|cube| cube.drawn_contact.is_some()));
}

#[test]
fn frame_times_that_would_never_finish_are_refused() {
    let mut one_stall = vec![Duration::ZERO; 10_000];
    one_stall[0] = Duration::MAX;
    for times in [vec![], vec![Duration::ZERO; 5], vec![Duration::from_nanos(1)], one_stall] {
        assert!(FrameTimes::new(times).unwrap_err().to_string().contains("0.05 ms"));
    }
}

#[test]
fn the_crowd_is_drawn_within_a_microradian() {
    let measured = CrowdScene::new(333).unwrap().measure(&FrameTimes::uneven());
    assert_eq!((measured.bodies, measured.frames), (333, 120));
    assert!((1e-9..1e-6).contains(&measured.max_rotation_error_rad), "{measured:?}");
    // One unit in the last place of an `f32` at 50 m is 3.8e-6 m.
    assert!((1e-9..4e-6).contains(&measured.max_position_error_m), "{measured:?}");
}

#[test]
fn an_empty_or_vast_crowd_is_refused() {
    for count in [0, CrowdScene::MAX_BODIES + 1, usize::MAX] {
        assert!(CrowdScene::new(count).unwrap_err().to_string().contains("from 1 to 5000000"));
    }
}
