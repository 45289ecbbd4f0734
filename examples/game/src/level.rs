//! The simulation. It runs in ticks, and knows nothing of frames.

use std::fmt;

use midstep::{CatmullRom, CatmullRomKind, Path, Tick, Track, move_towards};
use midstep_import::{ChannelTrack, read_gltf};
use rapier2d::prelude::*;

use crate::Result;

/// The metres after which the world repeats along x.
pub const WIDTH: f32 = 64.0;
/// The runner's speed in metres a second.
pub const RUNNER_SPEED: f32 = 8.0;
/// The guard's.
pub const GUARD_SPEED: f32 = 3.0;
/// Where the wall and its door cross the runner's way.
pub const DOOR_X: f32 = 30.0;
/// Half the door's size.
pub const DOOR_HALF: Vector = Vector::new(0.5, 1.5);

pub struct Level {
    pub world: PhysicsWorld,
    pub runner: RigidBodyHandle,
    pub door: RigidBodyHandle,
    door_clip: Track<[f32; 3]>,
    /// The seconds into the clip. It plays forwards to open the door, and backwards to shut it.
    door_time: f64,
    pub route: Path<Vector>,
    /// The metres that the guard has walked. A closed path wraps any distance.
    pub walked: f64,
}

impl Level {
    pub fn new() -> Result<Self> {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO; // Seen from above.
        let (runner, _) = world.insert(
            RigidBodyBuilder::dynamic().lock_rotations(),
            ColliderBuilder::ball(0.5).friction(0.0),
        );
        let (door, _) = world.insert(
            RigidBodyBuilder::kinematic_position_based().translation(Vector::X * DOOR_X),
            ColliderBuilder::cuboid(DOOR_HALF.x, DOOR_HALF.y).friction(0.0),
        );
        let posts = [[8.0, 2.0], [20.0, 2.0], [22.0, 4.0], [10.0, 5.0]].map(Vector::from);
        let route = Path::from_spline(&CatmullRom::closed(&posts, CatmullRomKind::Centripetal)?)?;
        let door_clip = read_door_clip()?;
        Ok(Self { world, runner, door, door_clip, door_time: 0.0, route, walked: 0.0 })
    }

    pub fn runner_is_at_door(&self) -> bool {
        (self.world.bodies[self.runner].translation().x - DOOR_X).abs() < 4.0
    }

    /// Brings the runner back if it has left the world, and returns the transform that did so.
    pub fn wrap(&mut self) -> Option<Pose> {
        let runner = &mut self.world.bodies[self.runner];
        (runner.translation().x >= WIDTH).then(|| {
            let wrap = Pose::from_translation(Vector::X * -WIDTH);
            runner.set_position(wrap * *runner.position(), true);
            wrap
        })
    }

    pub fn step(&mut self, tick: Tick) -> Result<()> {
        let (shut, open) = self.door_clip.time_range().into_inner();
        let goal = if self.runner_is_at_door() { open } else { shut };
        self.door_time = move_towards(self.door_time, goal, 1.0, tick.rate().step())?;
        let [x, y, _] = self.door_clip.sample(self.door_time);
        self.world.bodies[self.door].set_next_kinematic_translation(Vector::new(DOOR_X + x, y));

        // The runner plays itself: onwards, and back to the middle of the road.
        let runner = &mut self.world.bodies[self.runner];
        runner.set_linvel(Vector::new(RUNNER_SPEED, -2.0 * runner.translation().y), true);

        self.walked += f64::from(GUARD_SPEED) * tick.dt_f64();
        self.world.integration_parameters.dt = tick.dt();
        self.world.step();
        Ok(())
    }
}

/// `PhysicsWorld` cannot be printed.
impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level").finish_non_exhaustive()
    }
}

fn read_door_clip() -> Result<Track<[f32; 3]>> {
    let file = read_gltf(&include_bytes!("../door.gltf")[..], None)?;
    let mut channels = file.clips().iter().flat_map(|clip| clip.channels());
    match channels.find(|channel| channel.target() == "Door").map(|channel| channel.track()) {
        Some(ChannelTrack::Vector(track)) => Ok(track.clone()),
        _ => Err("door.gltf does not move a node called Door".into()),
    }
}
