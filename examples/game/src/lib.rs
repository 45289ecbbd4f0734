//! A runner laps a world that wraps, past a guard on patrol and through a door that opens for it.
//!
//! `level.rs` is the simulation, at 20 ticks a second. This file is everything between that and the
//! screen: it is the part to copy. `screen.rs` turns a [`Picture`] into text.

mod level;
pub mod screen;

use std::time::Duration;

use level::Level;
pub use level::{DOOR_X, GUARD_SPEED, RUNNER_SPEED, WIDTH};
use midstep::{Clock, Easing, HalfLife, Mode, Rate, Spring, Tracked, Tween};
use midstep_rapier::DrawnBodies;
use rapier2d::prelude::{RigidBodySet, Vector};

/// Any error ends the game.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The level, and what draws it between its ticks.
#[derive(Debug)]
pub struct Game {
    clock: Clock,
    level: Level,
    bodies: DrawnBodies<RigidBodySet>,
    /// The distance is tracked, not the point, so that the guard stays on the curve between ticks.
    walked: Tracked<f64>,
    camera: Spring<Vector>,
    panel: Tween<f32>,
}

/// What one frame shows. Positions are in metres.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// The middle of the screen.
    pub eye: Vector,
    /// The runner.
    pub runner: Vector,
    /// The middle of the door.
    pub door: Vector,
    /// The guard.
    pub guard: Vector,
    /// The panel's opacity, from 0 to 1.
    pub panel: f32,
}

impl Game {
    /// A game whose moving things are drawn in `mode`.
    pub fn new(mode: Mode) -> Result<Self> {
        let (clock, level) = (Clock::new(Rate::hz(20)?), Level::new()?);
        let mut bodies = DrawnBodies::new(mode);
        bodies.record(clock.last_tick(), &level.world.bodies); // The first frames run no tick.
        let panel = Tween::new(0.0, 1.0, Duration::from_millis(400))?;
        Ok(Self {
            walked: Tracked::new(level.walked).with_mode(mode),
            camera: Spring::new(Vector::ZERO, HalfLife::new(0.15)?),
            panel: panel.with_easing(Easing::SMOOTHSTEP),
            clock,
            level,
            bodies,
        })
    }

    /// Lets `elapsed` pass, and returns what to show.
    pub fn frame(&mut self, elapsed: Duration) -> Result<Picture> {
        let Self { clock, level, bodies, walked, camera, panel } = self;

        clock.begin_frame(elapsed);
        while let Some(tick) = clock.next_tick() {
            // Whatever remembers the runner's position goes through the wrap with it.
            if let Some(wrap) = level.wrap() {
                bodies.carry(level.runner, wrap)?;
                camera.carry(|point| wrap * point);
            }
            level.step(tick)?;
            bodies.record(tick, &level.world.bodies);
            walked.record(tick, level.walked);
        }
        let frame = clock.end_frame();

        // The camera follows the drawn runner, not the simulated one.
        let runner = bodies.sample(frame, level.runner)?.position.into();
        let velocity = bodies.velocity(frame, level.runner)?.linear.into();
        let eye = camera.follow_with_velocity(runner, velocity, frame.elapsed());

        panel.set_reversed(!level.runner_is_at_door());
        panel.advance(frame.unscaled_elapsed());

        Ok(Picture {
            eye,
            runner,
            door: bodies.sample(frame, level.door)?.position.into(),
            guard: level.route.point_at(walked.sample(frame)),
            panel: panel.value(),
        })
    }
}

impl Picture {
    /// Where a point is from the middle of the screen, the nearer way round the world.
    pub fn on_screen(&self, point: Vector) -> Vector {
        let offset = point - self.eye;
        Vector::new((offset.x + WIDTH / 2.0).rem_euclid(WIDTH) - WIDTH / 2.0, offset.y)
    }
}
