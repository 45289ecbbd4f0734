//! One animated property: of a node, or of whatever a pointer names.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use midstep::{Float, Interpolate, Rotation, Track};

/// The longest name that is kept for a channel's node.
const MAX_NAME: usize = 1000;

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

impl ChannelTrack {
    /// The number of keys, and their times.
    pub(super) fn extent(&self) -> (usize, RangeInclusive<f64>) {
        fn of<T>(track: &Track<T>) -> (usize, RangeInclusive<f64>) {
            (track.keys().len(), track.time_range())
        }
        match self {
            Self::Vector(track) => of(track),
            Self::Rotation(track) => of(track),
            Self::CubicRotation(track) => of(track),
            Self::Weights(tracks) => of(&tracks[0]),
        }
    }
}

/// One animated property of one node. Before its first key and after its last it holds their
/// values.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    pub(super) node: usize,
    pub(super) target: Arc<str>,
    pub(super) property: Property,
    pub(super) track: Arc<ChannelTrack>,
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

    /// The keys. Channels whose samplers have the same accessors share them.
    pub fn track(&self) -> &ChannelTrack {
        &self.track
    }

    /// The number of keys: at least one.
    pub fn key_count(&self) -> usize {
        self.track.extent().0
    }

    /// From the time of the first key to that of the last, in seconds.
    pub fn time_range(&self) -> RangeInclusive<f64> {
        self.track.extent().1
    }

    /// The [`Property`]'s numbers at a time in seconds. Where a cubic rotation passes through the
    /// zero quaternion, which glTF leaves undefined, it is the identity.
    pub fn sample(&self, time: impl Float) -> Vec<f32> {
        match &*self.track {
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

/// What [`Channel::target`] calls a node.
pub(super) fn target_name(node: usize, name: Option<&str>) -> Arc<str> {
    match name {
        None | Some("") => format!("/nodes/{node}").into(),
        Some(name) => name.chars().take(MAX_NAME).collect::<String>().into(),
    }
}

/// A `KHR_animation_pointer` channel to anything but a whole [`Property`] of a node: one morph
/// weight, a camera's field of view, a material's colour. What its numbers mean is up to the caller.
#[derive(Clone, Debug, PartialEq)]
pub struct PointerChannel {
    pub(super) pointer: String,
    pub(super) node: Option<usize>,
    /// Always one track a number, as for weights.
    pub(super) track: Arc<ChannelTrack>,
}

impl PointerChannel {
    /// The JSON pointer, such as `/cameras/0/perspective/yfov`. It is the file's own text: escape
    /// it for wherever it is shown.
    pub fn pointer(&self) -> &str {
        &self.pointer
    }

    /// The index of the node that it points into, if it does.
    pub fn node(&self) -> Option<usize> {
        self.node
    }

    /// One track for each number of the value. There is at least one, and all have the same times.
    pub fn tracks(&self) -> &[Track<f32>] {
        match &*self.track {
            ChannelTrack::Weights(tracks) => tracks,
            _ => &[],
        }
    }
}
