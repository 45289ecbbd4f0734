//! Plays the game with no terminal, on uneven frame times.

use std::iter::repeat_with;
use std::time::Duration;

use midstep::{Mode, Rate};
use midstep_game::{DOOR_X, GUARD_SPEED, Game, Picture, RUNNER_SPEED, screen};
use midstep_judder::{Capture, Pacing, Replay};
use rapier2d::prelude::Vector;

/// Frames of 2 to 70 ms, so that they run no tick, one or two.
fn uneven_ms() -> impl Iterator<Item = u64> {
    let mut random = fastrand::Rng::with_seed(1);
    repeat_with(move || if random.u8(..8) == 0 { random.u64(30..70) } else { random.u64(2..20) })
}

fn play(game: &mut Game, ms: u64) -> Picture {
    game.frame(Duration::from_millis(ms)).unwrap()
}

/// The judder of the scenery while the runner, at full speed, crosses the edge of the world.
fn judder_ms(mode: Mode) -> f64 {
    let mut game = Game::new(mode).unwrap();
    while play(&mut game, 10).runner.x < 52.0 {}
    let capture = Capture::ideal(uneven_ms().take(180).map(|ms| ms as f64)).unwrap();
    let replay = Replay::new(&capture, Rate::hz(20).unwrap()).unwrap();
    let score = replay.score(Pacing::Raw, -RUNNER_SPEED, |elapsed| {
        game.frame(elapsed).unwrap().on_screen(Vector::ZERO).x
    });
    assert!(play(&mut game, 0).runner.x < DOOR_X, "the runner has not wrapped");
    score.unwrap().judder_p99_ms
}

#[test]
fn the_scenery_moves_evenly_through_the_wrap() {
    // An `f32` near 64 m moves in steps of 8e-6 m, which the runner covers in 0.001 ms.
    assert!(judder_ms(Mode::Interpolate) < 0.01, "{}", judder_ms(Mode::Interpolate));
    assert!(judder_ms(Mode::None) > 1.0, "{}", judder_ms(Mode::None));
}

#[test]
fn nothing_jumps_in_three_laps() {
    let mut game = Game::new(Mode::Interpolate).unwrap();
    let mut last = play(&mut game, 100);
    let (mut laps, mut waited_ms) = (0, 0);
    for ms in uneven_ms().take(1700) {
        let (now, seconds) = (play(&mut game, ms), ms as f32 / 1000.0);
        let speed = |of: fn(&Picture) -> Vector| of(&now).distance(of(&last)) / seconds;
        // On the guard's curve a chord is a little shorter than the way walked.
        let guard = speed(|picture| picture.guard) / GUARD_SPEED;
        assert!((0.98..1.002).contains(&guard), "{guard}");
        // The clip's steepest is 1.5 x 2.8 m in 1.2 s, and the fade's 1.5 in 0.4 s.
        assert!(speed(|picture| picture.door) < 3.51);
        assert!((now.panel - last.panel).abs() / seconds < 3.76);
        // On screen the runner can stop dead while the camera is at full speed.
        assert!(speed(|picture| picture.on_screen(picture.runner)) < 1.5 * RUNNER_SPEED);

        laps += u32::from(now.runner.x < last.runner.x - 1.0);
        if speed(|picture| picture.runner) < 1.0 {
            waited_ms += ms;
            assert!(now.panel > 0.0 && (now.runner.x - (DOOR_X - 1.0)).abs() < 0.5, "{now:?}");
        }
        last = now;
    }
    assert_eq!(laps, 3);
    assert!(waited_ms > 3 * 200, "the door did not hold the runner up: {waited_ms} ms");
}

#[test]
fn the_world_is_the_same_at_any_frame_rate() {
    let [mut uneven, mut fast] = [(); 2].map(|()| Game::new(Mode::Interpolate).unwrap());
    for ms in uneven_ms().take(700) {
        let (a, b) = (play(&mut uneven, ms), (0..ms).map(|_| play(&mut fast, 1)).last().unwrap());
        assert_eq!([a.runner, a.door, a.guard], [b.runner, b.door, b.guard]);
    }
}

#[test]
fn the_screen_shows_the_runner_at_the_door_under_the_panel() {
    let mut game = Game::new(Mode::Interpolate).unwrap();
    let picture = repeat_with(|| play(&mut game, 10)).take(500).find(|now| now.panel == 1.0);
    let text = screen::lines(&picture.unwrap()).join("\n");
    assert!(
        ["@", "|", "#", "The door is opening"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}
