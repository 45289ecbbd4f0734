use std::time::Duration;

use fastrand::Rng;
use midstep::{Clock, Interpolate, MotionLatch, Pacer};

use crate::{duration, number, rate, tick, vector};

#[test]
fn a_clock_gives_sound_frames_under_any_settings() {
    let mut rng = Rng::with_seed(4);
    let (mut clock, mut pacer) = (Clock::new(rate(&mut rng)), Pacer::new());
    for _ in 0..50_000 {
        match rng.u8(..9) {
            0 => clock.set_rate(rate(&mut rng)),
            1 => drop(clock.set_time_scale(number(&mut rng, 4))),
            2 => drop(clock.set_max_frame(duration(&mut rng))),
            3 => clock.set_tick(tick(&mut rng).number()),
            4 => clock.set_paused(rng.u8(..4) == 0),
            5 => clock.single_step(),
            6 => pacer.set_refresh_rate(rng.bool().then(|| rate(&mut rng))),
            7 => pacer.set_vsync(rng.bool().then(|| rng.bool())),
            _ => clock = Clock::new(clock.rate()),
        }
        let elapsed = pacer.pace(duration(&mut rng));
        clock.begin_frame(elapsed);
        // Years of ticks can be due, so only the first few are pulled.
        for tick in std::iter::from_fn(|| clock.next_tick()).take(3) {
            assert!(
                tick.dt() > 0.0 && tick.dt().is_finite() && tick.rate().step() > Duration::ZERO
            );
        }
        let frame = clock.end_frame();
        assert!((0.0..1.0).contains(&frame.alpha()) && frame.ticks_run() <= 3, "{frame:?}");
        assert!(frame.dropped() <= elapsed && frame.time() <= frame.last_tick().time());
        assert!(pacer.debt().abs() <= 0.05);
    }
}

#[test]
fn a_motion_latch_gives_a_finite_sum() {
    let mut rng = Rng::with_seed(5);
    let mut latch = MotionLatch::<[f32; 2]>::default();
    for _ in 0..5_000 {
        (0..4).for_each(|_| latch.add(vector(&mut rng)));
        assert!(latch.pending().all_finite() && latch.take().all_finite());
    }
}
