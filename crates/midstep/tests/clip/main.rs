//! Skeletons, their clips and cross-fades.

mod clips;
mod fades;
mod matrices;

use std::time::Duration;

use fastrand::Rng;
use midstep::{Error, Pose3, Rotation, Skeleton, SkeletonNode};

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn vector(random: &mut Rng) -> [f32; 3] {
    [(); 3].map(|()| 4.0 * random.f32() - 2.0)
}

fn rotation(random: &mut Rng) -> Rotation {
    Rotation::from_xyzw([(); 4].map(|()| random.f32() - 0.5))
}

/// Unevenly scaled, and often mirrored.
fn pose(random: &mut Rng) -> Pose3 {
    let scale = vector(random).map(|x| 0.25 * x + 0.5_f32.copysign(x));
    Pose3 { position: vector(random), rotation: rotation(random), scale }
}

/// Nodes with no parents, each with two morph targets.
fn loose_nodes(count: usize, random: &mut Rng) -> Skeleton {
    let node = |_| SkeletonNode::new(None, pose(random)).with_weights([0.25, random.f32()]);
    Skeleton::new((0..count).map(node)).unwrap()
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, words: &[&str]) {
    let message = result.err().expect("it was accepted").to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} lacks one of {words:?}");
}
