//! The judder of a whole app, on displays with uneven frame times.

use midstep::{Mode, Rate};
use midstep_bevy::bevy_020::{FramePacing, Smooth};
use midstep_judder::{Capture, CapturedFrame, DisplayKind, Pacing, Replay};

use crate::game::{Game, step};

/// Positions stay below 1024 at 50 units a second, so `f32` rounds each by 0.0006 ms at most.
const ROUNDING_MS: f64 = 0.002;

fn judder_ms(mut game: Game, mode: Mode, replay: &Replay) -> f64 {
    let ship = game.spawn((Smooth::new(mode), step(1.0)));
    game.run(60);
    let drawn = |elapsed| game.run_for(elapsed).in_world(ship).x;
    replay.score(Pacing::Raw, 50.0, drawn).unwrap().judder_ms
}

fn replay(capture: &Capture) -> Replay<'_> {
    Replay::new(capture, Rate::hz(50).unwrap()).unwrap()
}

#[test]
fn uneven_frames_shown_on_time_have_no_judder_with_the_plugin_and_much_without() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut start = 0.0;
    let frames = (0..300).map(|_| {
        let frame_time_ms = f64::from(random.u32(2_000..45_000)) / 1e3;
        start += frame_time_ms;
        let (cpu_start_ms, displayed_ms) = (Some(start), Some(start + 50.0));
        CapturedFrame::new(frame_time_ms, cpu_start_ms, displayed_ms)
    });
    let capture = Capture::new(frames.collect()).unwrap();
    let replay = replay(&capture);
    assert!(judder_ms(Game::without_plugin(), Mode::Interpolate, &replay) > 5.0);
    assert!(judder_ms(Game::new(), Mode::None, &replay) > 5.0);
    for mode in [Mode::Interpolate, Mode::Extrapolate, Mode::Converge] {
        let judder = judder_ms(Game::new(), mode, &replay);
        assert!(judder < ROUNDING_MS, "{mode}: {judder} ms");
    }
}

#[test]
fn the_app_scores_as_the_librarys_own_clock_does() {
    for kind in [DisplayKind::Steady144, DisplayKind::Vsync60, DisplayKind::Stutter] {
        let capture = kind.capture(250, 7).unwrap();
        let replay = replay(&capture);
        for &mode in Mode::ALL {
            let expected = replay.run(mode, Pacing::Raw).score.judder_ms;
            let found = judder_ms(Game::new(), mode, &replay);
            assert!((found - expected).abs() < ROUNDING_MS, "{kind:?} {mode}: {found}, {expected}");
        }
    }
}

#[test]
fn pacing_removes_most_of_the_timer_noise_under_vsync() {
    let capture = DisplayKind::Vsync5994.capture(600, 3).unwrap();
    let replay = replay(&capture);
    let mut pacing = FramePacing::default();
    *pacing = replay.hints().pacer();
    let mut game = Game::new();
    game.0.insert_resource(pacing);
    let paced = judder_ms(game, Mode::Interpolate, &replay);
    let raw = judder_ms(Game::new(), Mode::Interpolate, &replay);
    assert!(paced < raw / 2.0, "paced {paced} ms, raw {raw} ms");
}
