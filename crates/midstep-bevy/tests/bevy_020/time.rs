//! Bevy's clocks: pause, speed, a change of step, and pacing.

use std::time::Duration;

use bevy_app::FixedMain;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy_time::{Fixed, Real, Time, TimeUpdateStrategy, Virtual};
use midstep::Pacer;
use midstep_bevy::bevy_020::{FramePacing, MidstepPlugin, MidstepSystems, Smooth};

use crate::game::{Game, assert_near, step};

#[test]
fn a_pause_holds_the_picture_and_resumes_from_there() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(25).world().resource_mut::<Time<Virtual>>().pause();
    for _ in 0..10 {
        assert_eq!(game.run(16).x(ship), 0.25);
    }
    game.world().resource_mut::<Time<Virtual>>().unpause();
    assert_eq!(game.run(5).x(ship), 0.5);
}

#[test]
fn slow_motion_moves_in_every_frame() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(20.0)));
    game.run(20).world().resource_mut::<Time<Virtual>>().set_relative_speed(1.0 / 16.0);
    for frame in 1..50 {
        assert_near(game.run(16).x(ship), frame as f32);
    }
}

#[test]
fn ticks_run_by_hand_start_from_the_true_pose() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    game.run(30).world().run_schedule(FixedMain);
    assert_eq!(game.x(ship), 2.0);
    assert_eq!(game.run(0).x(ship), 1.5);
}

#[test]
fn any_step_and_any_time_left_over_draws_between_the_last_two_ticks() {
    let odd = Duration::new(4_000, 1);
    for timestep in [Duration::from_nanos(1), odd, Duration::MAX] {
        let mut game = Game::new();
        let ship = game.spawn((Smooth::default(), step(1.0)));
        game.run(20).world().resource_mut::<Time<Fixed>>().set_timestep(timestep);
        assert_eq!(game.run(0).x(ship), 0.0);
    }

    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(1.0)));
    let shorten = |mut time: ResMut<Time<Fixed>>| {
        time.set_timestep(Duration::from_millis(1));
    };
    let after_ticks = RunFixedMainLoopSystems::FixedMainLoop;
    let shorten = shorten.after(after_ticks).before(MidstepSystems::Draw);
    game.0.add_systems(RunFixedMainLoop, shorten);
    assert_near(game.run(39).x(ship), 1.0);
}

#[test]
fn virtual_time_gets_what_the_pacer_gives_and_real_time_what_was_measured() {
    let mut game = Game::new();
    game.0.init_resource::<FramePacing>();
    game.world().resource_mut::<Time<Virtual>>().set_relative_speed(2.0);
    let (mut pacer, mut random) = (Pacer::new(), fastrand::Rng::with_seed(2));
    let (mut total, mut altered) = (Duration::ZERO, 0);
    for frame in 0..200 {
        let paused = (50..60).contains(&frame);
        let mut time = game.world().resource_mut::<Time<Virtual>>();
        if paused != time.is_paused() {
            time.toggle();
        }
        let measured = Duration::from_micros(random.u64(16_000..17_300));
        let paced = pacer.pace(measured);
        let expected = if paused { Duration::ZERO } else { 2 * paced };
        total += expected;
        altered += u32::from(paced != measured);

        let world = game.run_for(measured).world();
        assert_eq!(world.resource::<Time<Real>>().delta(), measured);
        assert_eq!(world.resource::<Time>().delta(), expected);
        assert_eq!(world.resource::<Time<Virtual>>().elapsed(), total);
        let fixed = world.resource::<Time<Fixed>>();
        assert_eq!(fixed.elapsed() + fixed.overstep(), total);
    }
    assert!(altered > 100);

    game.world().remove_resource::<FramePacing>();
    assert_eq!(game.run(7).world().resource::<Time>().delta(), Duration::from_millis(14));
}

#[test]
fn pacing_keeps_the_number_of_ticks_that_fixed_timesteps_promises() {
    let mut game = Game::new();
    game.0.init_resource::<FramePacing>();
    let mut ticks = 0;
    for count in [1, 1, 1, 1, 3, 1, 2, 0, 1].repeat(10) {
        game.0.insert_resource(TimeUpdateStrategy::FixedTimesteps(count)).update();
        ticks += count;
        let fixed = game.world().resource::<Time<Fixed>>();
        assert_eq!(fixed.elapsed(), fixed.timestep() * ticks);
    }
}

#[test]
fn an_app_that_forbids_ambiguous_systems_runs() {
    let plugin = MidstepPlugin::default().with_component::<crate::components::Fuel>();
    let mut game = Game::with(plugin.with_remote_ids::<u8>().with_remote_ids::<u32>());
    let ship = game.spawn((Smooth::default(), step(1.0)));
    let strict =
        ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
    game.0.init_resource::<FramePacing>().configure_schedules(strict);
    assert_near(game.run(30).x(ship), 0.5);
}
