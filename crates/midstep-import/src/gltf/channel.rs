//! One animated property of one node.

use std::fmt;
use std::ops::RangeInclusive;

use midstep::{Float, Interpolate, Rotation, Track};

/// What a [`Channel`] animates. It prints as glTF names it: `translation`, `rotation`, `scale` or
/// `weights`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// The node's position in its parent, in metres: three numbers.
    Translation,
    /// The node's rotation: a unit quaternion as xyzw.
    Rotation,
    /// The node's scale: three numbers.
    Scale,
    /// One number for each morph target of the node's mesh.
    Weights,
}

impl Property {
    fn name(self) -> &'static str {
        match self {
            Self::Translation => "translation",
            Self::Rotation => "rotation",
            Self::Scale => "scale",
            Self::Weights => "weights",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let all = [Self::Translation, Self::Rotation, Self::Scale, Self::Weights];
        all.into_iter().find(|property| property.name() == name)
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A channel's keys as the library's tracks, for playback with a cursor and no allocation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ChannelTrack {
    /// A translation or a scale.
    Vector(Track<[f32; 3]>),
    /// A STEP or LINEAR rotation.
    Rotation(Track<Rotation>),
    /// A CUBICSPLINE rotation. glTF blends the four numbers of the quaternion as a vector, so pass
    /// each sample through [`Rotation::from_xyzw`], which normalises it.
    CubicRotation(Track<[f32; 4]>),
    /// One track for each morph target; there is at least one.
    Weights(Vec<Track<f32>>),
}

/// One animated property of one node. Before its first key and after its last it holds their
/// values.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    pub(super) node: usize,
    pub(super) target: String,
    pub(super) property: Property,
    pub(super) track: ChannelTrack,
    pub(super) time_range: [f64; 2],
}

impl Channel {
    /// The index of the node in the file.
    pub fn node(&self) -> usize {
        self.node
    }

    /// The node's name, or a path such as `/nodes/3` if it has none. It is the file's own text:
    /// escape it for wherever it is shown.
    pub fn target(&self) -> &str {
        &self.target
    }

    /// What is animated.
    pub fn property(&self) -> Property {
        self.property
    }

    /// The keys.
    pub fn track(&self) -> &ChannelTrack {
        &self.track
    }

    /// The number of keys: at least one.
    pub fn key_count(&self) -> usize {
        match &self.track {
            ChannelTrack::Vector(track) => track.keys().len(),
            ChannelTrack::Rotation(track) => track.keys().len(),
            ChannelTrack::CubicRotation(track) => track.keys().len(),
            ChannelTrack::Weights(tracks) => tracks[0].keys().len(),
        }
    }

    /// From the time of the first key to that of the last, in seconds.
    pub fn time_range(&self) -> RangeInclusive<f64> {
        self.time_range[0]..=self.time_range[1]
    }

    /// The [`Property`]'s numbers at a time in seconds. Where a cubic rotation passes through the
    /// zero quaternion, which glTF leaves undefined, it is the identity.
    pub fn sample(&self, time: impl Float) -> Vec<f32> {
        match &self.track {
            ChannelTrack::Vector(track) => track.sample(time).into(),
            ChannelTrack::Rotation(track) => track.sample(time).to_xyzw().into(),
            ChannelTrack::CubicRotation(track) => {
                let rotation =
                    Some(Rotation::from_xyzw(track.sample(time))).filter(Rotation::all_finite);
                rotation.unwrap_or(Rotation::IDENTITY).to_xyzw().into()
            }
            ChannelTrack::Weights(tracks) => {
                tracks.iter().map(|track| track.sample(time)).collect()
            }
        }
    }
}
