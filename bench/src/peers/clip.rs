//! A skeletal clip as it is usually played with glam: a binary search and a blend for each channel.

use anyhow::Result;
use glam::{Affine3A, Quat, Vec3};
use midstep::{Key, NodeTrack, Pose3, Rotation, Skeleton, SkeletonClip, SkeletonNode, Span, Track};

use super::pose::GlamPose;

pub struct Channel<T> {
    pub node: usize,
    pub times: Vec<f32>,
    pub values: Vec<T>,
}

pub struct GlamClip {
    /// Each parent comes before its children.
    pub parents: Vec<Option<usize>>,
    pub rest: Vec<GlamPose>,
    pub positions: Vec<Channel<Vec3>>,
    pub rotations: Vec<Channel<Quat>>,
}

impl<T: Copy> Channel<T> {
    #[inline]
    fn sample(&self, time: f32, blend: impl Fn(T, T, f32) -> T) -> T {
        let next = self.times.partition_point(|&key| key <= time).clamp(1, self.times.len() - 1);
        let (from, to) = (self.times[next - 1], self.times[next]);
        blend(self.values[next - 1], self.values[next], (time - from) / (to - from))
    }

    fn track<V: midstep::Displace>(&self, value: impl Fn(T) -> V) -> Result<(usize, Track<V>)> {
        let key = |(&time, &raw)| Key::new(time, value(raw), Span::Linear);
        Ok((self.node, Track::new(self.times.iter().zip(&self.values).map(key))?))
    }
}

impl GlamClip {
    /// The time must be within the keys.
    #[inline]
    pub fn world_matrices(&self, time: f32, poses: &mut [GlamPose], world: &mut [Affine3A]) {
        poses.copy_from_slice(&self.rest);
        for channel in &self.positions {
            poses[channel.node].position = channel.sample(time, Vec3::lerp);
        }
        for channel in &self.rotations {
            poses[channel.node].rotation = channel.sample(time, Quat::slerp);
        }
        for (node, (pose, parent)) in poses.iter().zip(&self.parents).enumerate() {
            world[node] = match *parent {
                Some(parent) => world[parent] * pose.matrix(),
                None => pose.matrix(),
            };
        }
    }

    /// The same nodes and keys in midstep.
    pub fn ours(&self) -> Result<(Skeleton, SkeletonClip)> {
        let node = |(&parent, &rest)| SkeletonNode::new(parent, Pose3::from(rest));
        let skeleton = Skeleton::new(self.parents.iter().zip(&self.rest).map(node))?;
        let positions = self.positions.iter().map(|channel| channel.track(<[f32; 3]>::from));
        let rotations = self.rotations.iter().map(|channel| channel.track(Rotation::from));
        let positions = positions.collect::<Result<Vec<_>>>()?;
        let rotations = rotations.collect::<Result<Vec<_>>>()?;
        let moves = positions.iter().map(|(node, track)| (*node, NodeTrack::Position(track)));
        let turns = rotations.iter().map(|(node, track)| (*node, NodeTrack::Rotation(track)));
        let clip = SkeletonClip::new(&skeleton, moves.chain(turns))?;
        Ok((skeleton, clip))
    }
}
