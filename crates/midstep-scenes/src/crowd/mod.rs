//! A crowd of bodies that tumble and bounce about in a box.

mod measure;
mod reference;

use midstep::{Bodies, Mode, Pose3, Rotation, Tick};

pub use measure::CrowdMeasurement;

use crate::Error;

/// The fastest spin about each axis, in radians a second. About all three at once it comes to
/// nearly half a turn in a tick at 50 Hz, so that the blend is tried at every angle.
const MAX_SPIN: f32 = 90.0;
/// The fastest speed along each axis, in metres a second.
const MAX_SPEED: f32 = 10.0;

/// Bodies that tumble and bounce about in a box, passing through one another.
///
/// ```
/// use midstep::{Clock, Pose3, Rate};
/// use midstep_scenes::CrowdScene;
/// use std::time::Duration;
///
/// let (mut clock, mut crowd) = (Clock::new(Rate::hz(50)?), CrowdScene::new(100)?);
/// let frame = clock.advance(Duration::from_millis(30), |tick| crowd.step(tick));
/// let mut drawn = [Pose3::<f32>::default(); 100];
/// crowd.bodies().sample_all(frame, &mut drawn)?;
/// assert!(drawn.iter().all(|pose| pose.position[0].abs() <= CrowdScene::HALF_WIDTH));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CrowdScene {
    bodies: Bodies<Pose3>,
    poses: Vec<Pose3>,
    motions: Vec<Motion>,
}

#[derive(Clone, Copy, Debug)]
struct Motion {
    velocity: [f32; 3],
    spin: [f32; 3],
}

impl CrowdScene {
    /// The most bodies in a crowd.
    pub const MAX_BODIES: usize = 5_000_000;
    /// The box reaches this far from the origin along each axis, in metres.
    pub const HALF_WIDTH: f32 = 50.0;

    /// A crowd that is the same every time, drawn in [`Mode::Interpolate`].
    ///
    /// # Errors
    /// If `count` is 0 or above [`MAX_BODIES`](Self::MAX_BODIES).
    pub fn new(count: usize) -> Result<Self, Error> {
        let max = Self::MAX_BODIES;
        if !(1..=max).contains(&count) {
            return Err(Error(format!("a crowd has from 1 to {max} bodies, not {count}")));
        }
        let mut random = fastrand::Rng::with_seed(3);
        let mut within = |limit: f32| [(); 3].map(|()| (2.0 * random.f32() - 1.0) * limit);
        let mut bodies = Bodies::new();
        bodies.reserve(count)?;
        let (mut poses, mut motions) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for _ in 0..count {
            let rotation = Rotation::from_scaled_axis(within(std::f32::consts::PI));
            let pose = Pose3::new(within(Self::HALF_WIDTH), rotation);
            bodies.insert(pose, Mode::Interpolate)?;
            poses.push(pose);
            // Most turn slowly, as in a game.
            let spin = within(MAX_SPIN);
            let share = within(1.0)[0].powi(2);
            motions.push(Motion { velocity: within(MAX_SPEED), spin: spin.map(|x| x * share) });
        }
        Ok(Self { bodies, poses, motions })
    }

    /// Runs one tick and records it.
    pub fn step(&mut self, tick: Tick) {
        let dt = tick.dt();
        for (pose, motion) in self.poses.iter_mut().zip(&mut self.motions) {
            for (x, speed) in pose.position.iter_mut().zip(&mut motion.velocity) {
                *x += *speed * dt;
                if x.abs() > Self::HALF_WIDTH {
                    (*x, *speed) = (Self::HALF_WIDTH.copysign(*x), -*speed);
                }
            }
            let turn = Rotation::from_scaled_axis(motion.spin.map(|x| x * dt));
            pose.rotation = turn.compose(pose.rotation);
        }
        self.bodies.record_all(tick, &self.poses, None).expect("there is a pose for each body");
    }

    /// The bodies to draw.
    pub fn bodies(&self) -> &Bodies<Pose3> {
        &self.bodies
    }
}
