//! Blending many poses.

use std::f32::consts::{PI, TAU};
use std::hint::black_box;

use glam::{Affine3A, Quat, Vec2};
use midstep::{Pose2, Pose3, blend_poses};

use super::{Outcome, agree};
use crate::crowd::{ALPHA, Crowd, numbers, ticks};
use crate::peers::pose::{GlamPose, wide_blend};
use crate::timing::race;

pub const COUNT: usize = 10_000;

pub fn each<T, O>(
    [from, to]: &[Vec<T>; 2],
    t: f32,
    out: &mut [O],
    blend: impl Fn(&T, &T, f32) -> O,
) {
    let t = black_box(t);
    for ((from, to), out) in from.iter().zip(to).zip(black_box(out)) {
        *out = blend(from, to, t);
    }
}

pub fn for_glam(ticks: &[Vec<Pose3>; 2]) -> [Vec<GlamPose>; 2] {
    ticks.each_ref().map(|poses| GlamPose::all(poses))
}

/// Compares and times two ways to fill a slice with [`COUNT`] poses, `frames` times over.
pub fn versus(
    frames: usize,
    mut ours: impl FnMut(&mut [Pose3]),
    mut peer: impl FnMut(&mut [GlamPose]),
    allowed: f64,
) -> Outcome {
    let (mut drawn, mut expected) =
        (vec![Pose3::default(); COUNT], vec![GlamPose::default(); COUNT]);
    ours(&mut drawn);
    peer(&mut expected);
    let poses = expected.iter().map(|pose| Pose3::from(*pose));
    let error = agree(drawn.iter().copied().flat_map(numbers), poses.flat_map(numbers), allowed)?;
    Ok((race(COUNT * frames, || ours(&mut drawn), || peer(&mut expected)), error))
}

fn bodies_against(peer: impl Fn(&[Vec<GlamPose>; 2], &mut [GlamPose]), allowed: f64) -> Outcome {
    let ticks = ticks(COUNT);
    let (crowd, ends) = (Crowd::new(&ticks)?, for_glam(&ticks));
    versus(1, |out| crowd.draw(out), |out| peer(&ends, out), allowed)
}

pub fn slerp() -> Outcome {
    bodies_against(|ends, out| each(ends, ALPHA, out, GlamPose::blend), 1e-5)
}

pub fn nlerp() -> Outcome {
    let blend =
        |a: &GlamPose, b: &GlamPose, t| a.blend_with(b, t, Quat::lerp(a.rotation, b.rotation, t));
    // nlerp is up to 0.142 rad from slerp, at scales up to 1.5.
    bodies_against(|ends, out| each(ends, ALPHA, out, blend), 0.22)
}

pub fn wide() -> Outcome {
    bodies_against(|[from, to], out| wide_blend(from, to, black_box(ALPHA), black_box(out)), 1e-5)
}

pub fn stateless() -> Outcome {
    let ticks = ticks(COUNT);
    let ends = for_glam(&ticks);
    let ours = |out: &mut [Pose3]| {
        blend_poses(&ticks[0], &ticks[1], black_box(ALPHA), out).expect("equal lengths");
    };
    versus(1, ours, |out| each(&ends, ALPHA, out, GlamPose::blend), 1e-5)
}

pub fn stream(count: usize) -> Outcome {
    let ticks = ticks(count);
    let crowd = Crowd::new(&ticks)?;
    let numbers =
        |pose: &Pose3| [&pose.position[..], &pose.rotation.to_xyzw(), &pose.scale].concat();
    let flat = ticks.each_ref().map(|poses| Vec::from_iter(poses.iter().flat_map(numbers)));
    let (mut drawn, mut streamed) = (ticks[0].clone(), flat[0].clone());
    let peer = |out: &mut [f32]| each(&flat, ALPHA, out, |a, b, t| a + t * (b - a));
    crowd.draw(&mut drawn);
    peer(&mut streamed);
    let positions = streamed.chunks(10).flat_map(|pose| [pose[0], pose[1], pose[2]]);
    let error = agree(drawn.iter().flat_map(|pose| pose.position), positions, 0.0)?;
    Ok((race(count, || crowd.draw(&mut drawn), || peer(&mut streamed)), error))
}

pub fn matrices() -> Outcome {
    let ticks = ticks(COUNT);
    let (crowd, ends) = (Crowd::new(&ticks)?, for_glam(&ticks));
    let (mut drawn, mut expected) = (vec![[[0.0; 4]; 3]; COUNT], vec![Affine3A::ZERO; COUNT]);
    let peer = |out: &mut [Affine3A]| each(&ends, ALPHA, out, |a, b, t| a.blend(b, t).matrix());
    crowd.draw(&mut drawn);
    peer(&mut expected);
    let columns = drawn.iter().flat_map(|rows| (0..12).map(|index| rows[index % 3][index / 3]));
    let error = agree(columns, expected.iter().flat_map(Affine3A::to_cols_array), 1e-5)?;
    Ok((race(COUNT, || crowd.draw(&mut drawn), || peer(&mut expected)), error))
}

pub fn plane() -> Outcome {
    let flatten = |pose: &Pose3| Pose2 {
        position: [pose.position[0], pose.position[1]],
        angle: pose.position[2] * PI,
        scale: [pose.scale[0], pose.scale[1]],
    };
    let ticks = ticks(COUNT).map(|poses| Vec::from_iter(poses.iter().map(flatten)));
    let (mut drawn, mut expected) = (ticks[0].clone(), ticks[0].clone());
    let crowd = Crowd::new(&ticks)?;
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
    crowd.draw(&mut drawn);
    peer(&mut expected);
    let numbers = |pose: &Pose2| {
        [pose.position[0], pose.position[1], pose.angle, pose.scale[0], pose.scale[1]]
    };
    let error = agree(drawn.iter().flat_map(numbers), expected.iter().flat_map(numbers), 1e-6)?;
    Ok((race(COUNT, || crowd.draw(&mut drawn), || peer(&mut expected)), error))
}
