//! What `DropScene` does for each cube, in short. It is shown, and compiled by a test that checks
//! that it draws the same poses.

use std::error::Error;
use std::time::Duration;

use midstep::{Clock, Mode, Pose3};
use midstep_rapier::DrawnBodies;
use rapier3d::prelude::{PhysicsWorld, RigidBodyHandle};

#[rustfmt::skip]
pub fn play(
    mut world: PhysicsWorld,
    cube: RigidBodyHandle,
    mode: Mode,
    mut clock: Clock,
    frames: &[Duration],
    mut draw: impl FnMut(Pose3),
) -> Result<(), Box<dyn Error>> {
    world.integration_parameters.dt = clock.last_tick().dt();
    // shown {
    let mut drawn = DrawnBodies::new(Mode::None);
    drawn.set_mode(&world.bodies, cube, mode)?;

    for &elapsed in frames {
        let frame = clock.advance(elapsed, |tick| {
            world.step();
            drawn.record(tick, &world.bodies);
        });
        draw(drawn.sample(frame, cube)?);
    }
    // }
    Ok(())
}
