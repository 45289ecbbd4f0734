//! The client, which draws the bots in the past and its own player in the present.

use std::thread::sleep;
use std::time::Duration;

use midstep::{Clock, Correction, Displace, HalfLife, Playout, Remotes, Stopwatch, Tracked};

use crate::Result;
use crate::game::{Inputs, MOVES, Position, Snapshot, rate, step};
use crate::link::Link;

/// The local player, who moves at once and is put right when the server disagrees.
struct Player {
    tracked: Tracked<Position>,
    correction: Correction<Position>,
    /// The inputs that the server has not confirmed, and the number of the first.
    pending: Inputs,
}

impl Player {
    /// Starts again from the server's position, and replays the inputs that it has not yet had.
    fn reconcile(&mut self, snapshot: &Snapshot) {
        let Some(confirmed) = snapshot.inputs.checked_sub(self.pending.first) else {
            return; // A newer snapshot overtook this one.
        };
        self.pending.sticks.drain(..confirmed.min(self.pending.sticks.len()));
        self.pending.first = snapshot.inputs;
        let predicted = *self.tracked.current();
        let replayed = self.pending.sticks.iter().copied().fold(snapshot.player, step);
        self.tracked.carry(|position| position.displaced(&predicted.delta_to(&replayed)));
        self.correction.absorb(predicted, replayed);
    }
}

pub fn run(mut link: Link) -> Result<()> {
    let (mut clock, mut stopwatch) = (Clock::new(rate()), Stopwatch::new());
    let (mut playout, mut bots) = (Playout::new(rate()), Remotes::new());
    let mut player = Player {
        tracked: Tracked::new([0.0; 2]),
        correction: Correction::new(HalfLife::new(0.1)?),
        pending: Inputs { first: 0, sticks: Vec::new() },
    };
    let mut printed = 0;
    println!("server tick  delay ms  player x      y   bot 1 x  bot 2 x");
    while player.pending.first < MOVES {
        let elapsed = stopwatch.lap();
        for snapshot in link.poll::<Snapshot>()?.ok_or("the server has gone")? {
            let arrival = playout.receive(snapshot.tick);
            for &(id, position) in &snapshot.bots {
                bots.record(arrival, id, position);
            }
            bots.despawn_absent(arrival);
            player.reconcile(&snapshot);
        }
        playout.advance(elapsed);

        let frame = clock.advance(elapsed, |tick| {
            if tick.number() <= MOVES as u64 {
                let stick = 1.0; // A game would read the controls here.
                player.pending.sticks.push(stick);
                player.tracked.record(tick, step(*player.tracked.current(), stick));
            }
        });
        if frame.ticks_run() > 0 {
            link.send(&player.pending)?;
        }
        player.correction.advance(frame.elapsed());

        // A game would draw every frame. This prints ten a second.
        if let Some((tick, fraction)) = playout.drawn().filter(|&(tick, _)| tick / 6 > printed) {
            let [x, y] = player.correction.apply(player.tracked.sample(frame));
            let delay = 1e3 * playout.delay().as_secs_f64();
            print!("{:11.2}  {delay:8.1}  {x:8.3}  {y:5.3} ", tick as f64 + fraction);
            bots.iter(&playout).for_each(|(_, [x, _])| print!("  {x:7.3}"));
            println!();
            printed = tick / 6;
        }
        sleep(Duration::from_millis(7));
    }
    let ([x, y], counts) = (player.tracked.current(), playout.counts());
    println!("The player ended at {x:.3}, {y:.3}.");
    println!(
        "Of the snapshots, {} came, {} late, and {} were lost.",
        counts.received, counts.late, counts.lost
    );
    Ok(())
}
