//! The server, whose word on every position is final.

use std::thread::sleep;
use std::time::Duration;

use midstep::{Clock, Stopwatch};

use crate::Result;
use crate::game::{Inputs, Snapshot, TICKS_A_SNAPSHOT, rate, step};
use crate::link::Link;

/// A gust, of which the client knows nothing, pushes the player aside at this input.
const GUST: usize = 60;

/// Runs until the client has gone.
pub fn run(mut link: Link) -> Result<()> {
    let (mut clock, mut stopwatch) = (Clock::new(rate()), Stopwatch::new());
    let (mut player, mut inputs) = ([0.0; 2], 0);
    while let Some(packets) = link.poll::<Inputs>()? {
        for Inputs { first, sticks } in packets {
            for &stick in sticks.iter().skip(inputs - first.min(inputs)) {
                (player, inputs) = (step(player, stick), inputs + 1);
                player[1] += if inputs == GUST { 1.0 } else { 0.0 };
            }
        }
        clock.begin_frame(stopwatch.lap());
        while let Some(tick) = clock.next_tick() {
            if tick.number() % TICKS_A_SNAPSHOT == 0 {
                // Each bot walks along its own row, at 1 or 2 m/s.
                let time = tick.time().as_secs_f32();
                let bots = (1..=2).map(|id| (id, [id as f32 * time, id as f32])).collect();
                link.send(&Snapshot { tick: tick.number(), player, inputs, bots })?;
            }
        }
        clock.end_frame();
        sleep(Duration::from_millis(2));
    }
    Ok(())
}
