//! Rapier steps on a thread of its own, and the main thread draws from what it sends.
//!
//! Run it with `cargo run -p midstep-remote-examples --bin thread`.

use std::error::Error;
use std::sync::mpsc::{Sender, TryRecvError, channel};
use std::thread;
use std::time::Duration;

use midstep::{Clock, Playout, Pose2, Rate, Remotes, Stopwatch, Velocity2};
use rapier2d::prelude::*;

const BALLS: u32 = 5;
const TICKS: u64 = 150;

/// A tick's number, and each ball's pose and velocity.
type Snapshot = (u64, Vec<(Pose2, Velocity2)>);

fn simulate(rate: Rate, snapshots: Sender<Snapshot>) {
    let mut world = PhysicsWorld::new();
    world.insert(
        RigidBodyBuilder::fixed().translation(-Vector::Y),
        ColliderBuilder::cuboid(50.0, 1.0),
    );
    let balls: Vec<_> = (0..BALLS)
        .map(|ball| {
            let place = Vector::new(2.0 * ball as f32, 3.0 + ball as f32);
            let body = RigidBodyBuilder::dynamic().translation(place);
            world.insert(body, ColliderBuilder::ball(0.5).restitution(1.2)).0
        })
        .collect();

    let (mut clock, mut stopwatch) = (Clock::new(rate), Stopwatch::new());
    loop {
        let frame = clock.advance(stopwatch.lap(), |tick| {
            world.integration_parameters.dt = tick.dt();
            world.step();
            let states = balls.iter().map(|&ball| &world.bodies[ball]).map(|ball| {
                let pose = Pose2::new(ball.translation().into(), ball.rotation().angle());
                (pose, Velocity2::new(ball.linvel().into(), ball.angvel()))
            });
            // Nobody is listening once the picture has closed.
            let _ = snapshots.send((tick.number(), states.collect()));
        });
        if frame.last_tick().number() >= TICKS {
            return;
        }
        thread::sleep(Duration::from_millis(3));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (rate, (sender, snapshots)) = (Rate::hz(50)?, channel());
    thread::spawn(move || simulate(rate, sender));

    let (mut playout, mut balls) = (Playout::new(rate), Remotes::new());
    let (mut stopwatch, mut printed) = (Stopwatch::new(), 0);
    println!("    tick  delay ms  heights");
    loop {
        let ended = loop {
            let (tick, states) = match snapshots.try_recv() {
                Ok(snapshot) => snapshot,
                Err(error) => break error == TryRecvError::Disconnected,
            };
            let arrival = playout.receive(tick);
            for (id, (pose, velocity)) in states.into_iter().enumerate() {
                balls.record_moving(arrival, id, pose, velocity);
            }
        };
        playout.advance(stopwatch.lap());

        // A game would draw every frame. This prints one in every ten ticks.
        if let Some((tick, fraction)) = playout.drawn().filter(|&(tick, _)| tick / 10 > printed) {
            print!("{:8.2}  {:8.1}", tick as f64 + fraction, 1e3 * playout.delay().as_secs_f64());
            balls.iter(&playout).for_each(|(_, pose)| print!("  {:.3}", pose.position[1]));
            println!();
            printed = tick / 10;
        }
        if ended && playout.is_starving() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(7));
    }
}
