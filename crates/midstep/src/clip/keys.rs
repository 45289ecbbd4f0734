//! A clip's tracks, sorted once into the forms that are quickest to sample.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::vec::Vec;
use core::ptr;
use core::time::Duration;

use super::Skeleton;
use super::rotations::Rotations;
use crate::simd::dispatch;
use crate::{Error, Interpolate, Outside, Pose3, Rotation, Span, Timeline, Track};

/// A track, and what it animates in a node of a [`SkeletonClip`](crate::SkeletonClip).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum NodeTrack<'a> {
    /// The node's position in its parent's frame.
    Position(&'a Track<[f32; 3]>),
    /// Its rotation.
    Rotation(&'a Track<Rotation>),
    /// Its rotation, as four numbers (xyzw) that are blended as a vector and then normalised, which
    /// is how glTF defines a cubic rotation. Where they pass through zero it is the identity.
    Quaternion(&'a Track<[f32; 4]>),
    /// Its scale.
    Scale(&'a Track<[f32; 3]>),
    /// The weight of its morph target with this index.
    Weight(usize, &'a Track<f32>),
}

/// Which of the caller's values a track writes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Property {
    Position,
    Rotation,
    Scale,
    Weight,
}

impl NodeTrack<'_> {
    /// What it writes, where the track lies in memory, and how long it plays if that can be held.
    fn facts(self) -> (Property, usize, Option<Duration>) {
        fn of<T: Interpolate>(
            is: Property,
            track: &Track<T>,
        ) -> (Property, usize, Option<Duration>) {
            let part = Timeline::new().add(Duration::ZERO, track);
            (is, ptr::from_ref(track).addr(), part.ok().map(|part| part.end()))
        }
        match self {
            Self::Position(track) => of(Property::Position, track),
            Self::Rotation(track) => of(Property::Rotation, track),
            Self::Quaternion(track) => of(Property::Rotation, track),
            Self::Scale(track) => of(Property::Scale, track),
            Self::Weight(_, track) => of(Property::Weight, track),
        }
    }
}

/// Each track goes with the index of the pose or the weight that it writes.
#[derive(Default)]
pub(super) struct Keys {
    /// The skeleton at rest, with the values of the tracks that never change.
    pub(super) still_poses: Vec<Pose3>,
    pub(super) still_weights: Vec<f32>,
    positions: Vec<(usize, Track<[f32; 3]>)>,
    linear_rotations: Vec<Rotations>,
    other_rotations: Vec<(usize, Track<Rotation>)>,
    quaternions: Vec<(usize, Track<[f32; 4]>)>,
    scales: Vec<(usize, Track<[f32; 3]>)>,
    weights: Vec<(usize, Track<f32>)>,
    /// From where to where a value is copied, because both have the same track.
    copies: Vec<(Property, [usize; 2])>,
}

impl Keys {
    /// The keys, and the time of the last.
    pub(super) fn new<'a>(
        skeleton: &Skeleton,
        tracks: impl Iterator<Item = (usize, NodeTrack<'a>)>,
    ) -> Result<(Self, Duration), Error> {
        let (still_poses, still_weights) = (skeleton.rest_poses(), skeleton.rest_weights());
        let mut keys = Self { still_poses, still_weights, ..Self::default() };
        let (mut written, mut first_use) = (BTreeSet::new(), BTreeMap::new());
        let (mut by_times, mut duration) = (BTreeMap::<Vec<u64>, Vec<_>>::new(), Duration::ZERO);
        for (number, (node, track)) in tracks.enumerate() {
            let refuse = |reason: &str| Error::invalid(&format!("tracks[{number}]"), reason);
            let (property, address, end) = track.facts();
            duration = duration.max(end.ok_or_else(|| refuse("its end overflows a Duration"))?);
            let slot = match track {
                _ if node >= skeleton.nodes().len() => {
                    return Err(refuse(&format!("the skeleton has no node {node}")));
                }
                NodeTrack::Weight(target, _) => (skeleton.weight_range(node).nth(target))
                    .ok_or_else(|| refuse(&format!("node {node} has no morph target {target}")))?,
                _ => node,
            };
            if !written.insert((property, slot)) {
                return Err(refuse(&format!("an earlier track animates the same in node {node}")));
            }
            let first = *first_use.entry((property, address)).or_insert(slot);
            match track {
                _ if first != slot => keys.copies.push((property, [first, slot])),
                NodeTrack::Rotation(track) if is_linear(track) && !is_still(track) => {
                    let times = track.keys().iter().map(|key| key.time().to_bits());
                    by_times.entry(times.collect()).or_default().push((node, track));
                }
                _ => keys.add(slot, track),
            }
        }
        keys.linear_rotations = by_times.into_values().map(|same| Rotations::new(&same)).collect();
        Ok((keys, duration))
    }

    fn add(&mut self, slot: usize, track: NodeTrack) {
        fn keep<T: Clone + PartialEq>(
            (slot, track): (usize, &Track<T>),
            moving: &mut Vec<(usize, Track<T>)>,
            still: &mut T,
        ) {
            if is_still(track) {
                *still = track.keys()[0].value().clone();
            } else {
                moving.push((slot, track.clone()));
            }
        }
        let poses = &mut self.still_poses;
        match track {
            NodeTrack::Position(track) => {
                keep((slot, track), &mut self.positions, &mut poses[slot].position);
            }
            NodeTrack::Rotation(track) => {
                keep((slot, track), &mut self.other_rotations, &mut poses[slot].rotation);
            }
            NodeTrack::Quaternion(track) => self.quaternions.push((slot, track.clone())),
            NodeTrack::Scale(track) => {
                keep((slot, track), &mut self.scales, &mut poses[slot].scale)
            }
            NodeTrack::Weight(_, track) => {
                keep((slot, track), &mut self.weights, &mut self.still_weights[slot]);
            }
        }
    }

    /// Refuses buffers that are not of the skeleton's sizes.
    pub(super) fn check(&self, poses: &[Pose3], weights: &[f32]) -> Result<(), Error> {
        Error::check_length("poses", poses.len(), self.still_poses.len())?;
        Error::check_length("weights", weights.len(), self.still_weights.len())
    }

    /// The buffers must have passed [`check`](Self::check).
    pub(super) fn sample(&self, time: f64, poses: &mut [Pose3], weights: &mut [f32]) {
        poses.copy_from_slice(&self.still_poses);
        weights.copy_from_slice(&self.still_weights);
        for (node, track) in &self.positions {
            poses[*node].position = track.sample(time);
        }
        dispatch!(simd => for rotations in &self.linear_rotations {
            rotations.sample(simd, time, poses);
        });
        for (node, track) in &self.other_rotations {
            poses[*node].rotation = track.sample(time);
        }
        for (node, track) in &self.quaternions {
            let unit = Some(Rotation::from_xyzw(track.sample(time))).filter(Rotation::all_finite);
            poses[*node].rotation = unit.unwrap_or_default();
        }
        for (node, track) in &self.scales {
            poses[*node].scale = track.sample(time);
        }
        for (slot, track) in &self.weights {
            weights[*slot] = track.sample(time);
        }
        for &(property, [from, to]) in &self.copies {
            match property {
                Property::Position => poses[to].position = poses[from].position,
                Property::Rotation => poses[to].rotation = poses[from].rotation,
                Property::Scale => poses[to].scale = poses[from].scale,
                Property::Weight => weights[to] = weights[from],
            }
        }
    }
}

fn is_linear<T>(track: &Track<T>) -> bool {
    let clamps = track.outside() == [Outside::Clamp; 2];
    clamps && track.keys().iter().all(|key| matches!(key.span(), Span::Linear))
}

/// Exporters that bake a clip write many such tracks: a position and a scale for every joint.
fn is_still<T: PartialEq>(track: &Track<T>) -> bool {
    let first = track.keys()[0].value();
    track.keys().iter().all(|key| key.value() == first && !matches!(key.span(), Span::Cubic))
}
