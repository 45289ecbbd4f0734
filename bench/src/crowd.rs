//! Many bodies with two recorded ticks.

use std::hint::black_box;

use anyhow::Result;
use fastrand::Rng;
use midstep::{Bodies, BodyId, Frame, Mode, Pose, Pose3, PoseOutput, Rate, Rotation, Tick};

pub const ALPHA: f32 = 0.37;

pub struct Crowd<P: Pose> {
    pub bodies: Bodies<P>,
    pub ids: Vec<BodyId>,
    pub frame: Frame,
}

impl<P: Pose> Crowd<P> {
    pub fn new([from, to]: &[Vec<P>; 2]) -> Result<Self> {
        let (mut bodies, tick) = (Bodies::new(), Tick::new(1, Rate::hz(50)?));
        bodies.reserve(from.len())?;
        let mut ids = Vec::with_capacity(from.len());
        for pose in from {
            ids.push(bodies.insert(*pose, Mode::Interpolate)?);
        }
        bodies.record_all(tick, to, None)?;
        Ok(Self { bodies, ids, frame: Frame::new(tick, ALPHA)? })
    }

    pub fn draw<O: PoseOutput<P>>(&self, out: &mut [O]) {
        self.bodies.sample_all(black_box(self.frame), out).expect("room for all");
    }
}

pub fn rotation(rng: &mut Rng) -> Rotation {
    Rotation::from_xyzw([(); 4].map(|()| rng.f32() - 0.5))
}

/// Two ticks of unrelated poses, so that every angle occurs.
pub fn ticks(count: usize) -> [Vec<Pose3>; 2] {
    let rng = &mut Rng::with_seed(1);
    let mut pose = |_| {
        let position = [(); 3].map(|()| rng.f32() * 2.0 - 1.0);
        Pose3 { position, rotation: rotation(rng), scale: [(); 3].map(|()| rng.f32() + 0.5) }
    };
    [(); 2].map(|()| (0..count).map(&mut pose).collect())
}

/// Two ticks of poses that move, but keep their rotation and scale, as most of a game's do.
pub fn unturned(count: usize) -> [Vec<Pose3>; 2] {
    let [from, to] = ticks(count);
    let moved = from.iter().zip(to).map(|(from, to)| Pose3 { position: to.position, ..*from });
    let to = moved.collect();
    [from, to]
}

/// [`ticks`] or [`unturned`].
pub type Motion = fn(usize) -> [Vec<Pose3>; 2];

/// Poses are compared as matrices, in which a quaternion and its negation are equal.
pub fn numbers(pose: Pose3) -> impl Iterator<Item = f32> {
    pose.to_matrix().into_iter().flatten()
}
