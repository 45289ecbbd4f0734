//! glTF 2.0 animations.
//!
//! `gltf-json` gives the schema of accessors, views and samplers. The rest is here, because the
//! `gltf` crate refuses a whole file for one channel without a node, and trusts the sizes in it.

mod accessor;
mod buffer;
mod channel;
mod document;
mod sampler;

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;

pub use channel::{Channel, ChannelTrack, Property};
use serde::Deserialize;

use self::buffer::Buffers;
use self::document::{Document, part};
use self::sampler::Plan;
use crate::Error;
use crate::error::quoted;
use crate::text::{read_all, read_up_to};

/// The limit on a `.glb` file, and on all the buffers that are read.
const MAX_MEGABYTES: u64 = 512;

/// The most keys in all tracks together. A cubic key counts as three, for its tangents.
const MAX_KEYS: usize = 10_000_000;

/// The animations of a glTF file.
#[derive(Clone, Debug)]
pub struct Animations {
    clips: Vec<Clip>,
    warnings: Vec<String>,
}

impl Animations {
    /// One clip for each of the file's animations, at the same index. There may be none.
    pub fn clips(&self) -> &[Clip] {
        &self.clips
    }

    /// One line for each channel that was left out, with its place and the reason.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// One animation: channels that play together.
#[derive(Clone, Debug)]
pub struct Clip {
    name: Option<String>,
    channels: Vec<Channel>,
}

impl Clip {
    /// Its name, if it has one. It is the file's own text: escape it for wherever it is shown.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The channels that could be used, in the file's order. There may be none.
    pub fn channels(&self) -> &[Channel] {
        &self.channels
    }
}

/// Reads the animations of a `.gltf` or `.glb` file; which it is, is found from the content.
///
/// `folder` is where the file lies, for buffers that are files of their own; an empty path is the
/// current folder. With `None` nothing is opened, and only embedded buffers can be used. Images are
/// never read.
///
/// ```
/// let file = r#"{
///   "asset": {"version": "2.0"},
///   "nodes": [{"name": "Door"}],
///   "buffers": [{"byteLength": 32,
///     "uri": "data:application/gltf-buffer;base64,AAAAAAAAgD8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAAA="}],
///   "bufferViews": [{"buffer": 0, "byteLength": 32}],
///   "accessors": [
///     {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
///     {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
///   "animations": [{"samplers": [{"input": 0, "output": 1}],
///     "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]
/// }"#;
/// let animations = midstep_import::read_gltf(file.as_bytes(), None)?;
/// let slide = &animations.clips()[0].channels()[0];
/// assert_eq!((slide.target(), slide.sample(0.25)), ("Door", vec![0.5, 0.0, 0.0]));
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the file is cut short or not of version 2; a buffer is a URL or lies outside `folder`; an
/// accessor runs past its buffer or is of the wrong type or count; a key is out of order or not
/// finite; or the file is over 512 MB or has over ten million keys.
pub fn read_gltf(mut input: impl Read, folder: Option<&Path>) -> Result<Animations, Error> {
    let magic = read_up_to(&mut input, 4)?;
    let input = magic.chain(input);
    let glb;
    let (document, binary) = if magic == b"glTF" {
        glb = read_all(input, MAX_MEGABYTES)?;
        Document::from_glb(&glb)?
    } else {
        (Document::from_json(input)?, None)
    };
    let buffers = Buffers::new(&document, binary, folder)?;
    let mut warnings = Vec::new();
    let mut planned = Vec::new();
    for index in 0..document.list("animations").len() {
        let animation: Animation = document.get("animations", index)?;
        let plans = plan(&animation, index, &document, &buffers, &mut warnings)?;
        planned.push((animation.name, plans));
    }
    let plans = planned.iter().flat_map(|(_, plans)| plans);
    if plans.fold(0_u64, |sum, plan| plan.keys().saturating_add(sum)) > MAX_KEYS as u64 {
        return Err(Error::too_many("the file", MAX_KEYS, "keys"));
    }
    let clips = planned.into_iter().map(|(name, plans)| {
        let channels = plans.iter().map(|plan| plan.read(&document, &buffers));
        Ok(Clip { name, channels: channels.collect::<Result<_, Error>>()? })
    });
    Ok(Animations { clips: clips.collect::<Result<_, Error>>()?, warnings })
}

#[derive(Deserialize)]
struct Animation {
    name: Option<String>,
    channels: Vec<serde_json::Value>,
    samplers: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
struct ChannelEntry {
    sampler: usize,
    target: Target,
}

#[derive(Deserialize)]
struct Target {
    node: Option<usize>,
    path: String,
    #[serde(default)]
    extensions: serde_json::Value,
}

impl Target {
    /// The node and property, or why the channel is of no use here.
    fn resolve(&self) -> Result<(usize, Property), String> {
        if let Some(pointer) = self.extensions["KHR_animation_pointer"]["pointer"].as_str() {
            let on_node = pointer.strip_prefix("/nodes/").and_then(|rest| rest.split_once('/'));
            let target =
                on_node.and_then(|(node, path)| node.parse().ok().zip(Property::named(path)));
            return target.ok_or_else(|| {
                let pointer = quoted(pointer);
                format!("its KHR_animation_pointer {pointer} is not a node's transform or weights")
            });
        }
        match (self.node, Property::named(&self.path)) {
            (Some(node), Some(property)) => Ok((node, property)),
            (_, None) => Err(format!("its path {} is not known", quoted(&self.path))),
            (None, Some(property)) => Err(format!("its {property} has no node")),
        }
    }
}

/// Checks an animation's channels against the rest of the document, without reading any data.
fn plan(
    animation: &Animation,
    index: usize,
    document: &Document,
    buffers: &Buffers,
    warnings: &mut Vec<String>,
) -> Result<Vec<Plan>, Error> {
    let (mut plans, mut targets) = (Vec::new(), HashSet::new());
    for (number, entry) in animation.channels.iter().enumerate() {
        let place = format!("animations[{index}].channels[{number}]");
        let ChannelEntry { sampler, target } = part(entry, &place)?;
        let outcome = match (target.resolve(), animation.samplers.get(sampler)) {
            (Err(reason), _) => Err(reason),
            (Ok(_), None) => {
                return Err(Error::invalid(format_args!(
                    "{place}: samplers[{sampler}] does not exist"
                )));
            }
            (Ok((node, property)), _) if !targets.insert((node, property)) => {
                Err(format!("an earlier channel has the {property} of node {node}"))
            }
            (Ok(target), Some(sampler)) => {
                Plan::new(place.clone(), target, sampler, document, buffers)
                    .map_err(|error| error.within(&place))?
            }
        };
        match outcome {
            Ok(plan) => plans.push(plan),
            Err(reason) => warnings.push(format!("{place} was left out: {reason}")),
        }
    }
    Ok(plans)
}
