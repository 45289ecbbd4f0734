//! Blending many poses.

use std::f32::consts::{PI, TAU};
use std::hint::black_box;
use std::time::Duration;

use fastrand::Rng;
use glam::{Affine3A, Quat, Vec2, Vec3};
use midstep::{Bodies, Clock, Frame, Mode, Pose, Pose2, Pose3, Rate, Rotation, Tick};

use super::{Outcome, agree};
use crate::timing::race;

const COUNT: usize = 10_000;
const ALPHA: f32 = 0.37;

#[derive(Clone, Copy, Default)]
struct Transform {
    position: Vec3,
    rotation: Quat,
    scale: Vec3,
}

impl Transform {
    fn new(pose: &Pose3) -> Self {
        Self {
            position: pose.position.into(),
            rotation: pose.rotation.into(),
            scale: pose.scale.into(),
        }
    }

    #[inline(always)]
    fn blend(&self, to: &Self, t: f32, turn: impl Fn(Quat, Quat, f32) -> Quat) -> Self {
        Self {
            position: self.position.lerp(to.position, t),
            rotation: turn(self.rotation, to.rotation, t),
            scale: self.scale.lerp(to.scale, t),
        }
    }

    #[inline(always)]
    fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }
}

/// Two ticks of bodies whose rotations are unrelated, so every angle occurs.
fn ticks(count: usize) -> [Vec<Pose3>; 2] {
    let mut rng = Rng::with_seed(1);
    let mut pose = |_| Pose3 {
        position: [(); 3].map(|()| rng.f32() * 2.0 - 1.0),
        rotation: Rotation::from_xyzw([(); 4].map(|()| rng.f32() - 0.5)),
        scale: [(); 3].map(|()| rng.f32() + 0.5),
    };
    [(); 2].map(|()| (0..count).map(&mut pose).collect())
}

fn transforms(ticks: &[Vec<Pose3>; 2]) -> [Vec<Transform>; 2] {
    ticks.each_ref().map(|poses| poses.iter().map(Transform::new).collect())
}

fn bodies<P: Pose>([from, to]: &[Vec<P>; 2]) -> anyhow::Result<(Bodies<P>, Frame)> {
    let (mut bodies, tick) = (Bodies::new(), Tick::new(1, Rate::hz(50)?));
    for pose in from {
        bodies.insert(*pose, Mode::Interpolate)?;
    }
    bodies.record_all(tick, to, None)?;
    Ok((bodies, Frame::new(tick, ALPHA)?))
}

fn each<T, O>([from, to]: &[Vec<T>; 2], t: f32, out: &mut [O], blend: impl Fn(&T, &T, f32) -> O) {
    let t = black_box(t);
    for ((from, to), out) in from.iter().zip(to).zip(black_box(out)) {
        *out = blend(from, to, t);
    }
}

/// Results are compared as matrices, in which a quaternion and its negation are equal.
fn agree_as_matrices(ours: &[Pose3], peer: &[Transform], allowed: f64) -> anyhow::Result<f64> {
    let numbers = |transform: Transform| transform.matrix().to_cols_array();
    agree(
        ours.iter().map(Transform::new).flat_map(numbers),
        peer.iter().copied().flat_map(numbers),
        allowed,
    )
}

fn against_glam(turn: impl Fn(Quat, Quat, f32) -> Quat + Copy, allowed: f64) -> Outcome {
    let ticks = ticks(COUNT);
    let ((bodies, frame), transforms) = (bodies(&ticks)?, transforms(&ticks));
    let (mut drawn, mut expected) = (ticks[0].clone(), transforms[0].clone());
    let ours = |out: &mut [Pose3]| bodies.sample_all(black_box(frame), out).expect("room for all");
    let peer = |out: &mut [Transform]| each(&transforms, ALPHA, out, |a, b, t| a.blend(b, t, turn));
    ours(&mut drawn);
    peer(&mut expected);
    let error = agree_as_matrices(&drawn, &expected, allowed)?;
    Ok((race(COUNT, || ours(&mut drawn), || peer(&mut expected)), error))
}

pub fn slerp() -> Outcome {
    against_glam(Quat::slerp, 1e-5)
}

pub fn nlerp() -> Outcome {
    // nlerp is up to 0.142 rad from slerp, at scales up to 1.5.
    against_glam(Quat::lerp, 0.22)
}

pub fn stream(count: usize) -> Outcome {
    let ticks = ticks(count);
    let (bodies, frame) = bodies(&ticks)?;
    let numbers =
        |pose: &Pose3| [&pose.position[..], &pose.rotation.to_xyzw(), &pose.scale].concat();
    let flat = ticks.each_ref().map(|poses| Vec::from_iter(poses.iter().flat_map(numbers)));
    let (mut drawn, mut streamed) = (ticks[0].clone(), flat[0].clone());
    let ours = |out: &mut [Pose3]| bodies.sample_all(black_box(frame), out).expect("room for all");
    let peer = |out: &mut [f32]| each(&flat, ALPHA, out, |a, b, t| a + t * (b - a));
    ours(&mut drawn);
    peer(&mut streamed);
    let positions = streamed.chunks(10).flat_map(|pose| [pose[0], pose[1], pose[2]]);
    let error = agree(drawn.iter().flat_map(|pose| pose.position), positions, 0.0)?;
    Ok((race(count, || ours(&mut drawn), || peer(&mut streamed)), error))
}

pub fn matrices() -> Outcome {
    let ticks = ticks(COUNT);
    let ((bodies, frame), transforms) = (bodies(&ticks)?, transforms(&ticks));
    let (mut drawn, mut expected) = (vec![[[0.0; 4]; 3]; COUNT], vec![Affine3A::ZERO; COUNT]);
    let ours =
        |out: &mut [[[f32; 4]; 3]]| bodies.sample_all(black_box(frame), out).expect("room for all");
    let peer = |out: &mut [Affine3A]| {
        each(&transforms, ALPHA, out, |a, b, t| a.blend(b, t, Quat::slerp).matrix())
    };
    ours(&mut drawn);
    peer(&mut expected);
    let columns = drawn.iter().flat_map(|rows| (0..12).map(|index| rows[index % 3][index / 3]));
    let error = agree(columns, expected.iter().flat_map(Affine3A::to_cols_array), 1e-5)?;
    Ok((race(COUNT, || ours(&mut drawn), || peer(&mut expected)), error))
}

pub fn plane() -> Outcome {
    let flatten = |pose: &Pose3| Pose2 {
        position: [pose.position[0], pose.position[1]],
        angle: pose.position[2] * PI,
        scale: [pose.scale[0], pose.scale[1]],
    };
    let ticks = ticks(COUNT).map(|poses| Vec::from_iter(poses.iter().map(flatten)));
    let (mut drawn, mut expected) = (ticks[0].clone(), ticks[0].clone());
    let (bodies, frame) = bodies(&ticks)?;
    let ours = |out: &mut [Pose2]| bodies.sample_all(black_box(frame), out).expect("room for all");
    let peer = |out: &mut [Pose2]| {
        each(&ticks, ALPHA, out, |a, b, t| {
            let turn = b.angle - a.angle;
            let turn =
                turn - if turn > PI { TAU } else { 0.0 } + if turn < -PI { TAU } else { 0.0 };
            Pose2 {
                position: Vec2::from(a.position).lerp(b.position.into(), t).into(),
                angle: a.angle + t * turn,
                scale: Vec2::from(a.scale).lerp(b.scale.into(), t).into(),
            }
        });
    };
    ours(&mut drawn);
    peer(&mut expected);
    let numbers = |pose: &Pose2| {
        [pose.position[0], pose.position[1], pose.angle, pose.scale[0], pose.scale[1]]
    };
    let error = agree(drawn.iter().flat_map(numbers), expected.iter().flat_map(numbers), 1e-6)?;
    Ok((race(COUNT, || ours(&mut drawn), || peer(&mut expected)), error))
}

/// Half a second of a game that ticks at 50 Hz and draws at 144 Hz.
pub fn frame() -> Outcome {
    const FRAMES: usize = 72;
    let elapsed = Duration::from_secs(1) / 144;
    let ticks = ticks(COUNT);
    let (transforms, (mut bodies, _)) = (transforms(&ticks), bodies(&ticks)?);
    let mut clocks = [(); 2].map(|()| Clock::new(Rate::hz(50).expect("a valid rate")));
    let [our_clock, peer_clock] = clocks.each_mut();
    let mut history = transforms.clone();
    let (mut drawn, mut expected) = (ticks[0].clone(), transforms[0].clone());
    let mut ours = |out: &mut [Pose3]| {
        for _ in 0..FRAMES {
            let frame = our_clock.advance(elapsed, |tick| {
                bodies
                    .record_all(tick, &ticks[tick.number() as usize % 2], None)
                    .expect("a pose for each");
            });
            bodies.sample_all(frame, black_box(&mut *out)).expect("room for all");
        }
    };
    let mut peer = |out: &mut [Transform]| {
        for _ in 0..FRAMES {
            let frame = peer_clock.advance(elapsed, |tick| {
                history.swap(0, 1);
                history[1].copy_from_slice(&transforms[tick.number() as usize % 2]);
            });
            each(&history, frame.alpha(), out, |a, b, t| a.blend(b, t, Quat::slerp));
        }
    };
    ours(&mut drawn);
    peer(&mut expected);
    let error = agree_as_matrices(&drawn, &expected, 1e-5)?;
    Ok((race(COUNT * FRAMES, || ours(&mut drawn), || peer(&mut expected)), error))
}
