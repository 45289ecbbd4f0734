//! Three cubes fall to a floor, each drawn in its own mode.

use std::fmt;
use std::time::Duration;

use midstep::{Clock, Frame, Mode, Pose3, Rate, Rotation, Tick};
use midstep_rapier::DrawnBodies;
use rapier3d::prelude::{
    ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, RigidBodySet, Vector,
};

use crate::FrameTimes;

/// A cube has made contact once it is this near the floor, in metres.
const CONTACT: f32 = 0.001;
/// The fall takes one second of game time, and the cubes settle in the rest.
const LENGTH: Duration = Duration::from_millis(1600);
const KNOWN: &str = "the cubes are never removed, and their poses are finite";

/// Three rapier cubes that fall side by side to a floor at y = 0, from x = -2, 0 and 2.
///
/// Their physics is the same, so any difference on screen comes from the mode. Call
/// [`step`](Self::step) in each tick and [`observe`](Self::observe) in each frame, then draw the
/// [`cubes`](Self::cubes). To start again, make a new scene; the clock can be kept.
///
/// ```
/// use midstep_scenes::DropScene;
/// use std::time::Duration;
///
/// let (mut clock, mut scene) = (DropScene::clock(), DropScene::new(DropScene::MODES));
/// while !scene.is_finished() {
///     let frame = clock.advance(Duration::from_millis(16), |tick| scene.step(tick));
///     scene.observe(frame);
/// }
/// let [none, interpolated, extrapolated] = scene.cubes().map(|cube| cube.drawn_contact.unwrap());
/// assert!(extrapolated < none && none < interpolated);
/// ```
pub struct DropScene {
    world: PhysicsWorld,
    drawn: DrawnBodies<RigidBodySet>,
    handles: [RigidBodyHandle; 3],
    cubes: [Cube; 3],
    /// The game time of the last tick, and of the last frame.
    ticked: Duration,
    observed: Duration,
}

/// One cube of a [`DropScene`], as of the last frame observed.
///
/// Its times are game time since the release, so they hold at any speed and under single steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cube {
    /// How it is drawn.
    pub mode: Mode,
    /// Where to draw its centre.
    pub drawn: Pose3,
    /// Where the physics has its centre.
    pub physics: Pose3,
    /// The end of the tick that brought it within 1 mm of the floor.
    pub physics_contact: Option<Duration>,
    /// The first frame that drew it within 1 mm of the floor.
    pub drawn_contact: Option<Duration>,
    /// The furthest below the floor that any frame has drawn it, in metres; 0 if none has.
    pub deepest: f32,
}

impl DropScene {
    /// The modes of the usual comparison.
    pub const MODES: [Mode; 3] = [Mode::None, Mode::Interpolate, Mode::Extrapolate];
    /// The length of a cube's edge, in metres.
    pub const EDGE: f32 = 1.0;
    /// How far a cube falls, in metres.
    pub const HEIGHT: f32 = 5.0;

    /// The usual clock for this scene: 50 Hz at 0.1 speed. Any other works too.
    pub fn clock() -> Clock {
        let mut clock = Clock::new(Rate::hz(50).expect("50 Hz is a rate"));
        clock.set_time_scale(0.1).expect("0.1 is a time scale");
        clock
    }

    /// The cubes at the moment of release, with a mode for each from left to right.
    pub fn new(modes: [Mode; 3]) -> Self {
        let half = Self::EDGE / 2.0;
        let mut world = PhysicsWorld::new();
        // rapier's usual 2 cm lets a cube cross the floor between ticks, and pushes it back later.
        world.integration_parameters.normalized_prediction_distance = 2.0 * Self::HEIGHT;
        // Its sweep of fast bodies would stop a cube 5 mm short of the floor for a tick.
        world.integration_parameters.max_ccd_substeps = 0;
        let floor = RigidBodyBuilder::fixed().translation(Vector::new(0.0, -50.0, 0.0));
        world.insert(floor, ColliderBuilder::cuboid(50.0, 50.0, 50.0));
        let handles = [-2.0, 0.0, 2.0].map(|x| {
            let start = Vector::new(x, Self::HEIGHT + half, 0.0);
            // Were they free to tip, the solver's rounding would give each its own landing.
            let body = RigidBodyBuilder::dynamic().translation(start).lock_rotations();
            world.insert(body, ColliderBuilder::cuboid(half, half, half)).0
        });
        let mut drawn = DrawnBodies::new(Mode::default());
        let cubes = std::array::from_fn(|cube| {
            let (mode, pose) = (modes[cube], physics_pose(&world, handles[cube]));
            drawn.set_mode(&world.bodies, handles[cube], mode).expect(KNOWN);
            let (physics_contact, drawn_contact) = (None, None);
            Cube { mode, drawn: pose, physics: pose, physics_contact, drawn_contact, deepest: 0.0 }
        });
        Self { world, drawn, handles, cubes, ticked: Duration::ZERO, observed: Duration::ZERO }
    }

    /// The usual comparison on the usual clock, run to its end as fast as possible. The cubes'
    /// times are turned into that clock's real time.
    pub fn run(frame_times: &FrameTimes) -> [Cube; 3] {
        let (mut clock, mut scene) = (Self::clock(), Self::new(Self::MODES));
        for elapsed in frame_times.looped() {
            let frame = clock.advance(elapsed, |tick| scene.step(tick));
            scene.observe(frame);
            if scene.is_finished() {
                break;
            }
        }
        let real = |time: Option<Duration>| time.map(|time| time.div_f64(clock.time_scale()));
        scene.cubes.map(|cube| Cube {
            physics_contact: real(cube.physics_contact),
            drawn_contact: real(cube.drawn_contact),
            ..cube
        })
    }

    /// Changes the cubes' modes from the next frame on. What has been measured is kept.
    pub fn set_modes(&mut self, modes: [Mode; 3]) {
        for ((cube, handle), mode) in self.cubes.iter_mut().zip(self.handles).zip(modes) {
            self.drawn.set_mode(&self.world.bodies, handle, mode).expect(KNOWN);
            cube.mode = mode;
        }
    }

    /// Runs one tick of physics.
    pub fn step(&mut self, tick: Tick) {
        self.world.integration_parameters.dt = tick.dt();
        self.world.step();
        self.drawn.record(tick, &self.world.bodies);
        self.ticked += tick.rate().step();
        for (cube, handle) in self.cubes.iter_mut().zip(self.handles) {
            cube.physics = physics_pose(&self.world, handle);
            if clearance(cube.physics) <= CONTACT {
                cube.physics_contact.get_or_insert(self.ticked);
            }
        }
    }

    /// Brings the [`cubes`](Self::cubes) up to a frame. Call it once for each frame.
    pub fn observe(&mut self, frame: Frame) {
        self.observed = self.ticked + frame.last_tick().rate().step().mul_f64(frame.alpha_f64());
        for (cube, handle) in self.cubes.iter_mut().zip(self.handles) {
            cube.drawn = self.drawn.sample(frame, handle).expect(KNOWN);
            if clearance(cube.drawn) <= CONTACT {
                cube.drawn_contact.get_or_insert(self.observed);
                cube.deepest = cube.deepest.max(0.0 - clearance(cube.drawn));
            }
        }
    }

    /// The cubes from left to right.
    pub fn cubes(&self) -> [Cube; 3] {
        self.cubes
    }

    /// The game time of the last frame observed, since the release.
    pub fn time(&self) -> Duration {
        self.observed
    }

    /// Whether the cubes have had time to land and settle. The scene can be stepped further.
    pub fn is_finished(&self) -> bool {
        self.ticked >= LENGTH && self.cubes.iter().all(|cube| cube.drawn_contact.is_some())
    }
}

impl fmt::Debug for DropScene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DropScene").field("cubes", &self.cubes).finish_non_exhaustive()
    }
}

fn physics_pose(world: &PhysicsWorld, handle: RigidBodyHandle) -> Pose3 {
    let pose = world.bodies[handle].position();
    Pose3::new(pose.translation.into(), Rotation::from_xyzw(pose.rotation.into()))
}

/// The height of a cube's underside above the floor.
fn clearance(pose: Pose3) -> f32 {
    pose.position[1] - DropScene::EDGE / 2.0
}
