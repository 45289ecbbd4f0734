//! A crowd of characters, from a clip to world matrices.

use std::f32::consts::TAU;
use std::hint::black_box;

use fastrand::Rng;
use glam::{Affine3A, Quat, Vec3};

use super::{Outcome, agree, fractions};
use crate::peers::clip::{Channel, GlamClip};
use crate::peers::pose::GlamPose;
use crate::timing::race;

const FOXES: usize = 1000;

/// The parent of each node after the root, as in the glTF sample `Fox`: a mesh, and then a spine
/// with a head, four legs and a tail.
const PARENTS: [usize; 25] =
    [0, 0, 2, 3, 4, 5, 6, 7, 6, 9, 10, 6, 12, 13, 4, 15, 16, 4, 18, 19, 20, 4, 22, 23, 24];
const HIP: usize = 4;

/// A walk with the layout of that sample's: 18 keys at 24 a second, for the rotations of 20 joints
/// and the position of the hip. The values are made up, so that the benchmark needs no file.
fn walk() -> GlamClip {
    let mut rng = Rng::with_seed(16);
    let mut vector = || Vec3::from([(); 3].map(|()| rng.f32() - 0.5));
    let parents = Vec::from_iter([None].into_iter().chain(PARENTS.map(Some)));
    let rest = Vec::from_iter(parents.iter().map(|_| GlamPose {
        position: 0.5 * vector(),
        rotation: Quat::from_scaled_axis(vector()),
        scale: Vec3::ONE,
    }));
    let times = Vec::from_iter((0..18_u8).map(|key| f32::from(key) / 24.0));
    let mut swing = || {
        let (reach, phase) = (vector(), vector().x);
        times.iter().map(move |time| reach * (TAU * (time / (17.0 / 24.0) + phase)).sin())
    };
    let positions = vec![Channel { node: HIP, times: times.clone(), values: swing().collect() }];
    let turned = |node: usize| {
        let values = swing().map(|turn| rest[node].rotation * Quat::from_scaled_axis(turn));
        Channel { node, times: times.clone(), values: values.collect() }
    };
    let rotations = (HIP..25).filter(|&node| node != 21).map(turned).collect();
    GlamClip { parents, rest, positions, rotations }
}

pub fn fox() -> Outcome {
    let peer = walk();
    let (skeleton, clip) = peer.ours()?;
    let (nodes, duration) = (peer.rest.len(), clip.duration().as_secs_f32());
    let times = Vec::from_iter(fractions(16)[..FOXES].iter().map(|phase| phase * duration));
    let (mut poses, mut world) = (skeleton.rest_poses(), vec![[[0.0; 4]; 3]; FOXES * nodes]);
    let (mut peer_poses, mut peer_world) = (peer.rest.clone(), vec![Affine3A::ZERO; FOXES * nodes]);
    let mut outcome = Ok(());
    let mut ours = || {
        outcome = times.iter().zip(world.chunks_mut(nodes)).try_for_each(|(&time, world)| {
            clip.sample(time, &mut poses, &mut [])?;
            skeleton.world_matrices(&poses, world)
        });
        black_box(&mut world);
    };
    let mut theirs = || {
        for (&time, world) in times.iter().zip(peer_world.chunks_mut(nodes)) {
            peer.world_matrices(time, &mut peer_poses, world);
        }
        black_box(&mut peer_world);
    };
    ours();
    theirs();
    let took = race(FOXES, ours, theirs);
    outcome?;
    let rows = |matrix: &Affine3A| {
        [0, 1, 2].map(|row| matrix.to_cols_array_2d().map(|column| column[row]))
    };
    let entries = peer_world.iter().flat_map(rows).flatten();
    // Ten levels of `f32` products, in a fox about one unit long.
    Ok((took, agree(world.into_iter().flatten().flatten(), entries, 2e-5)?))
}
