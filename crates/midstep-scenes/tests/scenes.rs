//! The scenes, against the closed form of a fall and their own references.

use std::time::Duration;

use midstep::{Clock, Frame, Mode, Rate, Tick};
use midstep_scenes::{CrowdScene, DropScene, FrameTimes};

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
fn the_modes_land_in_order_and_extrapolation_sinks_deepest() {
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
        assert!(extrapolated.deepest > none.deepest.max(interpolated.deepest) + 0.02, "{cubes:#?}");
    }
}

#[test]
fn modes_do_not_change_the_physics_and_a_pause_is_not_counted() {
    let (mut clock, mut scene) = (DropScene::clock(), DropScene::new(DropScene::MODES));
    play(&mut scene, &mut clock, 500);
    scene.set_modes([Mode::Converge; 3]);
    clock.set_paused(true);
    play(&mut scene, &mut clock, 100);
    assert_eq!(scene.time(), Duration::from_secs(5));
    clock.set_paused(false);
    play(&mut scene, &mut clock, 1100);
    assert!(scene.is_finished());
    for (cube, usual) in scene.cubes().iter().zip(DropScene::run(&steady(10))) {
        assert_eq!((cube.mode, cube.physics), (Mode::Converge, usual.physics));
        assert_eq!(cube.physics_contact, usual.physics_contact);
    }
}

#[test]
fn a_new_scene_starts_afresh_on_a_clock_that_has_run() {
    let mut clock = DropScene::clock();
    play(&mut DropScene::new(DropScene::MODES), &mut clock, 200);
    let mut scene = DropScene::new(DropScene::MODES);
    play(&mut scene, &mut clock, 1600);
    assert_eq!(scene.cubes(), DropScene::run(&steady(10)));
}

#[test]
fn the_cubes_land_at_any_tick_rate() {
    for hz in [1, 2, 5, 10, 30, 240] {
        let mut scene = DropScene::new([Mode::Interpolate, Mode::Extrapolate, Mode::Converge]);
        play(&mut scene, &mut Clock::new(Rate::hz(hz).unwrap()), 600);
        assert!(scene.is_finished(), "{hz} Hz: {scene:#?}");
        assert!(scene.cubes().iter().all(|cube| cube.physics.position[1] > 0.0), "{hz} Hz");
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
