//! Three ways to follow a target, in a game that runs at one frame rate.

use std::time::Duration;

use midstep::{Clock, HalfLife, Mode, Rate, Smoother, Spring, SpringTuning, Tracked, lerp};

use crate::look::Point;

#[derive(Clone, Copy)]
pub struct Tuning {
    pub factor: f64,
    pub half_life: HalfLife,
    pub spring: SpringTuning,
}

pub struct Game {
    /// Each of its ticks is one of the game's frames.
    clock: Clock,
    naive: Point,
    smoother: Smoother<Point>,
    spring: Spring<Point>,
    tracked: [Tracked<Point>; 3],
    /// Where to draw the follower with a factor, with a half-life and with a spring.
    pub drawn: [Point; 3],
}

impl Game {
    #[rustfmt::skip]
    pub fn new(fps: u32, start: Point, tuning: Tuning) -> Self {
        let mut clock = Clock::new(Rate::hz(fps).expect("the frame rates are constants"));
        clock.set_max_frame(Duration::MAX).expect("it is not zero");
        let half_life = tuning.half_life;
        // shown {
        let smoother = Smoother::new(start, half_life);
        let spring = Spring::new(start, tuning.spring);
        // }
        Self {
            clock,
            naive: start,
            smoother,
            spring,
            // Interpolation would lag by a frame, and so part the games by itself.
            tracked: [(); 3].map(|()| Tracked::new(start).with_mode(Mode::Extrapolate)),
            drawn: [start; 3],
        }
    }

    /// Runs the game's frames within `elapsed`, during which the target goes `from` one place `to`
    /// another.
    pub fn advance(&mut self, elapsed: Duration, [from, to]: [Point; 2], tuning: Tuning) {
        self.smoother.set_half_life(tuning.half_life);
        self.spring.set_tuning(tuning.spring);
        let before = self.clock.end_frame();
        let mut passed = -before.alpha_f64() * before.last_tick().dt_f64();
        self.clock.begin_frame(elapsed);
        while let Some(tick) = self.clock.next_tick() {
            passed += tick.dt_f64();
            let target = midstep::lerp_clamped(from, to, passed / elapsed.as_secs_f64());
            let followers = self.follow(target, tuning.factor, tick.rate().step());
            for (tracked, follower) in self.tracked.iter_mut().zip(followers) {
                tracked.record(tick, follower);
            }
        }
        let frame = self.clock.end_frame();
        self.drawn = self.tracked.each_ref().map(|tracked| tracked.sample(frame));
    }

    #[rustfmt::skip]
    fn follow(&mut self, target: Point, factor: f64, elapsed: Duration) -> [Point; 3] {
        let Self { naive, smoother, spring, .. } = self;
        // shown {
        // Each frame. Wrong: more frames pull harder.
        *naive = lerp(*naive, target, factor);

        // Right: these are told the time that passed.
        smoother.follow_moving(target, elapsed);
        spring.follow_moving(target, elapsed);
        // }
        [*naive, smoother.value(), spring.value()]
    }
}
