//! A game's smoothers and springs, each with its own half-life and stepped by its own call.

use std::f32::consts::LN_2;
use std::hint::black_box;
use std::time::Duration;

use bevy_math::StableInterpolate;
use glam::Vec3;
use midstep::{Displace, HalfLife, Smoother, Spring};

use super::followers::{ELAPSED, half_lives};
use super::{Outcome, agree, fractions};
use crate::crowd::{numbers, ticks};
use crate::peers::pose::GlamPose;
use crate::peers::spring::{Step, omega};
use crate::timing::race;

const FOLLOWERS: usize = 1000;
const FRAMES: usize = 8;

/// Frames of about 1/144 s, no two of the same length.
fn frame_times() -> [Duration; FRAMES] {
    let jitter = fractions(11);
    std::array::from_fn(|frame| ELAPSED.mul_f32(0.9 + 0.2 * jitter[frame]))
}

/// Followers, and two sets of targets that take turns, so that each frame has a new target. Values
/// that arrived would leave the peer working in denormal numbers, which are slow.
struct Game<S, T> {
    followers: Vec<S>,
    targets: [Vec<T>; 2],
}

impl<S, T: Copy> Game<S, T> {
    fn new(targets: [Vec<T>; 2], follower: impl Fn(T, f32) -> S) -> Self {
        let starts = targets[1].iter().zip(half_lives()).take(FOLLOWERS);
        Self { followers: starts.map(|(at, half)| follower(*at, half)).collect(), targets }
    }

    /// Each side is handed the frame's time in the form that it takes. This is the one place that
    /// calls `follow`, which is therefore compiled into the loop, as a game's own line would be.
    #[inline(never)]
    fn play<E: Copy>(&mut self, times: &[E], follow: impl Fn(&mut S, T, E)) {
        for (&elapsed, targets) in black_box(times).iter().zip(self.targets.iter().cycle()) {
            for (follower, target) in black_box(&mut self.followers).iter_mut().zip(targets) {
                follow(follower, *target, elapsed);
            }
        }
    }
}

/// A side is its game, a step of one follower, and that follower's value as numbers.
fn against<A, B, T: Copy, U: Copy>(
    ours: (Game<A, T>, impl Fn(&mut A, T, Duration) + Copy, impl Fn(&A) -> Vec<f32>),
    peer: (Game<B, U>, impl Fn(&mut B, U, f32) + Copy, impl Fn(&B) -> Vec<f32>),
) -> Outcome {
    let ((mut ours, follow, read), (mut peer, step, look)) = (ours, peer);
    let times = frame_times();
    let seconds = times.map(|elapsed| elapsed.as_secs_f32());
    ours.play(&times, follow);
    peer.play(&seconds, step);
    let (got, expected) = (ours.followers.iter(), peer.followers.iter());
    let error = agree(got.flat_map(read), expected.flat_map(look), 1e-5)?;
    Ok((
        race(FRAMES * FOLLOWERS, || ours.play(&times, follow), || peer.play(&seconds, step)),
        error,
    ))
}

fn half_life(seconds: f32) -> HalfLife {
    HalfLife::new(seconds).expect("from 0.05 to 1 second")
}

pub fn smoother() -> Outcome {
    let targets = [8, 9].map(fractions);
    against(
        (
            Game::new(targets.clone(), |at, half| Smoother::new(at, half_life(half))),
            |smoother, target, elapsed| _ = smoother.follow(target, elapsed),
            |smoother| vec![smoother.value()],
        ),
        (
            Game::new(targets, |at, half| (at, LN_2 / half)),
            |(value, rate), target, dt| value.smooth_nudge(&target, *rate, dt),
            |(value, _)| vec![*value],
        ),
    )
}

fn springs<T: Displace + Copy, P: Copy, V: Default>(
    (targets, read): ([Vec<T>; 2], impl Fn(T) -> Vec<f32>),
    (peer_targets, look): ([Vec<P>; 2], impl Fn(P) -> Vec<f32>),
    follow: impl Fn(Step, &mut P, &mut V, P),
) -> Outcome {
    against(
        (
            Game::new(targets, |at, half| Spring::new(at, half_life(half))),
            |spring, target, elapsed| _ = spring.follow(target, elapsed),
            |spring| read(spring.value()),
        ),
        (
            Game::new(peer_targets, |at, half| (at, V::default(), omega(half))),
            |(value, velocity, omega), target, dt| {
                follow(Step::from_omega(*omega, dt), value, velocity, target);
            },
            |(value, ..)| look(*value),
        ),
    )
}

pub fn spring_f32() -> Outcome {
    let side = || ([8, 9].map(fractions), |x| vec![x]);
    springs(side(), side(), Step::follow)
}

pub fn spring_vec3() -> Outcome {
    let points = |seed| fractions(seed).chunks_exact(3).map(Vec3::from_slice).collect();
    let side = || ([8, 9].map(points), |point: Vec3| point.to_array().to_vec());
    springs(side(), side(), Step::follow)
}

pub fn spring_pose() -> Outcome {
    let targets = ticks(FOLLOWERS);
    let peer_targets = targets.each_ref().map(|poses| GlamPose::all(poses));
    springs(
        (targets, |pose| numbers(pose).collect()),
        (peer_targets, |pose| numbers(pose.into()).collect()),
        |step, pose, velocity, target| step.follow_pose(pose, velocity, &target),
    )
}
