//! Sampling values one at a time, as a game with a `Tracked` in each object does.

use std::hint::black_box;

use midstep::{Frame, Pose3, Tracked};

use super::poses::for_glam;
use super::{Outcome, agree};
use crate::crowd::{Crowd, Motion, numbers};
use crate::peers::pose::GlamPose;
use crate::timing::race;

const COUNT: usize = 1_000;

pub fn poses(motion: Motion) -> Outcome {
    let ticks = motion(COUNT);
    let (frame, [from, to]) = (Crowd::new(&ticks)?.frame, for_glam(&ticks));
    let tracked = Vec::from_iter(ticks[0].iter().zip(&ticks[1]).map(|(from, to)| {
        let mut tracked = Tracked::new(*from);
        tracked.record(frame.last_tick(), *to);
        tracked
    }));
    let (mut drawn, mut expected) = (ticks[0].clone(), from.clone());
    let pairs = Vec::from_iter(from.into_iter().zip(to));
    let ours = |out: &mut [Pose3]| draw(black_box(&tracked), black_box(frame), out);
    let peer =
        |out: &mut [GlamPose]| draw_with_glam(black_box(&pairs), black_box(frame).alpha(), out);
    ours(&mut drawn);
    peer(&mut expected);
    let poses = expected.iter().map(|pose| Pose3::from(*pose));
    let error = agree(drawn.iter().copied().flat_map(numbers), poses.flat_map(numbers), 1e-5)?;
    Ok((race(COUNT, || ours(&mut drawn), || peer(&mut expected)), error))
}

#[inline(never)]
fn draw(tracked: &[Tracked<Pose3>], frame: Frame, out: &mut [Pose3]) {
    for (tracked, out) in tracked.iter().zip(out) {
        *out = tracked.sample(frame);
    }
}

#[inline(never)]
fn draw_with_glam(pairs: &[(GlamPose, GlamPose)], alpha: f32, out: &mut [GlamPose]) {
    for ((from, to), out) in pairs.iter().zip(out) {
        *out = from.blend(to, alpha);
    }
}
