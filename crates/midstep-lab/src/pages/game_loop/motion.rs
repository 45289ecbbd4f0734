//! A ball that crosses a screen one unit wide.

use std::time::Duration;

use midstep::{Clock, Frame, Tracked};

/// Screen widths a second.
pub const SPEED: f32 = 0.25;
const START: f32 = 0.1;

pub struct Ball {
    x: f32,
    ball: Tracked<f32>,
    /// Where each circle is drawn.
    pub red: f32,
    pub green: f32,
}

impl Default for Ball {
    fn default() -> Self {
        Self { x: START, ball: Tracked::new(START), red: START, green: START }
    }
}

impl Ball {
    #[rustfmt::skip]
    pub fn advance(&mut self, clock: &mut Clock, elapsed: Duration, carry: bool) -> Frame {
        let Self { x, ball, red, green } = self;
        // shown {
        // Each frame: run the ticks that are due,
        let frame = clock.advance(elapsed, |tick| {
            *x += SPEED * tick.dt();
            if *x >= 1.0 {
                *x -= 1.0;
                if carry {
                    ball.carry(|x| x - 1.0);
                }
            }
            ball.record(tick, *x);
        });

        // then draw.
        *red = *ball.current();
        *green = ball.sample(frame);
        // }
        frame
    }

    /// Where the tick before the last left the ball.
    pub fn previous(&self, frame: Frame) -> f32 {
        Frame::new(frame.last_tick(), 0.0).map_or(self.x, |start| self.ball.sample(start))
    }
}
