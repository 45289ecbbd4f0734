//! One animation of a file, and making it playable on a skeleton.

use std::collections::HashSet;
use std::time::Duration;

use midstep::{NodeTrack, Pose3, Skeleton, SkeletonClip};

use super::channel::target_name;
use super::target::one_weight;
use super::{Channel, ChannelTrack, PointerChannel, Property};
use crate::Error;
use crate::error::quoted;
use crate::room::afford;

/// About the most memory that binding takes for each value that is animated, besides its keys.
const VALUE_BYTES: u64 = 192;

/// One animation: channels that play together.
#[derive(Clone, Debug)]
pub struct Clip {
    pub(super) name: Option<String>,
    pub(super) channels: Vec<Channel>,
    pub(super) pointers: Vec<PointerChannel>,
    /// About the memory that its tracks take, counting a shared one once.
    pub(super) track_bytes: u64,
}

impl Clip {
    /// Its name, if it has one. It is the file's own text: escape it for wherever it is shown.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The channels of nodes' translations, rotations, scales and weights, in the file's order.
    /// There may be none.
    pub fn channels(&self) -> &[Channel] {
        &self.channels
    }

    /// The channels that point at anything else, in the file's order.
    pub fn pointer_channels(&self) -> &[PointerChannel] {
        &self.pointers
    }

    /// Its length in seconds: from 0, wherever its first key is, to the last key of any channel.
    pub fn duration(&self) -> f64 {
        let tracks = self.channels.iter().map(|channel| &channel.track);
        let tracks = tracks.chain(self.pointers.iter().map(|pointer| &pointer.track));
        tracks.map(|track| *track.extent().1.end()).fold(0.0, f64::max)
    }

    /// The clip made ready to play on the file's [`skeleton`](crate::Animations::skeleton). It plays
    /// the channels, and the pointer channels to single morph weights.
    ///
    /// # Errors
    /// If the skeleton does not have each animated node at the same index and by the same name, so
    /// that it must be another model's; or the clip is too long for a `Duration` or for the memory.
    pub fn bind(&self, skeleton: &Skeleton) -> Result<SkeletonClip, Error> {
        for Channel { node, target, .. } in &self.channels {
            let found = skeleton.nodes().get(*node).map(|found| target_name(*node, found.name()));
            if found.as_ref() != Some(target) {
                return Err(Error::invalid(format_args!(
                    "the clip animates {}, which is not node {node} of this skeleton",
                    quoted(target)
                )));
            }
        }
        let duration = Duration::try_from_secs_f64(self.duration()).map_err(|_| {
            Error::invalid(format_args!("the clip's {:e} s are too long to play", self.duration()))
        })?;
        let (nodes, channels) = (skeleton.nodes().len(), self.channels.len() + self.pointers.len());
        let weights = skeleton.weight_range(nodes.saturating_sub(1)).end;
        let buffers = (nodes * size_of::<Pose3>() + weights * size_of::<f32>()) as u64;
        let values = (channels + self.channels.iter().map(weight_count).sum::<usize>()) as u64;
        afford(self.track_bytes + buffers + VALUE_BYTES * values, "the clip")?;

        let tracks = self.channels.iter().flat_map(node_tracks).chain(self.single_weights());
        Ok(SkeletonClip::new(skeleton, tracks).map_err(Error::invalid)?.with_duration(duration))
    }

    /// A channel of all a node's weights comes before a pointer to one of them.
    fn single_weights(&self) -> impl Iterator<Item = (usize, NodeTrack<'_>)> {
        let whole = self.channels.iter().filter(|channel| channel.property == Property::Weights);
        let whole: HashSet<_> = whole.map(Channel::node).collect();
        self.pointers.iter().filter_map(move |pointer| {
            let node = pointer.node.filter(|node| !whole.contains(node))?;
            Some((
                node,
                NodeTrack::Weight(one_weight(&pointer.pointer)?, pointer.tracks().first()?),
            ))
        })
    }
}

/// How many morph weights a channel animates.
pub(super) fn weight_count(channel: &Channel) -> usize {
    if let ChannelTrack::Weights(tracks) = channel.track() { tracks.len() } else { 0 }
}

fn node_tracks(channel: &Channel) -> impl Iterator<Item = (usize, NodeTrack<'_>)> {
    (0..weight_count(channel).max(1)).map(|target| {
        let track = match (channel.track(), channel.property) {
            (ChannelTrack::Vector(track), Property::Scale) => NodeTrack::Scale(track),
            (ChannelTrack::Vector(track), _) => NodeTrack::Position(track),
            (ChannelTrack::Rotation(track), _) => NodeTrack::Rotation(track),
            (ChannelTrack::CubicRotation(track), _) => NodeTrack::Quaternion(track),
            (ChannelTrack::Weights(tracks), _) => NodeTrack::Weight(target, &tracks[target]),
        };
        (channel.node, track)
    })
}
