//! From a document's animations to clips. Every size is known and checked before any track is made.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::buffer::Buffers;
use super::channel::target_name;
use super::document::{Document, part};
use super::sampler::{Plan, Sampler, Shape};
use super::target::{Target, TargetEntry};
use super::{Channel, ChannelTrack, Clip, PointerChannel};
use crate::Error;
use crate::room::afford;

/// The most keys in all tracks together. A cubic key counts as three, for its tangents.
const MAX_KEYS: usize = 10_000_000;

/// About the most memory that a clip or a channel takes besides its keys: its plan, its warning, and
/// its place in lists that may be half empty.
const ENTRY_BYTES: u64 = 1024;

#[derive(Deserialize)]
struct ChannelEntry<'a> {
    sampler: usize,
    #[serde(borrow)]
    target: TargetEntry<'a>,
}

/// A channel that can be used.
struct Wanted<'a> {
    /// The index of its animation, and its own there.
    place: [usize; 2],
    target: Target<'a>,
    source: (Sampler, Shape),
    /// Whether it is in a form that only an extension defines. A fault in such a channel leaves it
    /// out, and the rest of the file still reads.
    extended: bool,
}

struct Reader<'a> {
    document: &'a Document,
    buffers: &'a Buffers<'a>,
    /// One plan for all the channels that share their data.
    plans: HashMap<(Sampler, Shape), Plan>,
    keys: u64,
    warnings: Vec<([usize; 2], String)>,
}

/// The clips, and a warning for each channel that was left out.
pub(super) fn read<'a>(
    document: &'a Document,
    buffers: &'a Buffers<'a>,
) -> Result<(Vec<Clip>, Vec<String>), Error> {
    let animations = document.list("animations");
    let entries =
        |animation: &Value| 1 + animation["channels"].as_array().map_or(0, Vec::len) as u64;
    afford(ENTRY_BYTES * animations.iter().map(entries).sum::<u64>(), "the channels")?;
    let mut reader =
        Reader { document, buffers, plans: HashMap::new(), keys: 0, warnings: Vec::new() };
    let mut wanted = Vec::new();
    for (index, animation) in animations.iter().enumerate() {
        reader.list(animation, index, &mut wanted)?;
    }
    let mut planned = vec![false; wanted.len()];
    // Plain channels have the first claim on the limit.
    for extended in [false, true] {
        let channels = wanted.iter().zip(&mut planned);
        for (channel, planned) in channels.filter(|(channel, _)| channel.extended == extended) {
            let outcome = reader.plan(channel);
            *planned = reader.settle(channel, outcome)?.is_some();
        }
    }
    let kept: u64 = reader.plans.values().map(Plan::track_bytes).sum();
    let passing = reader.plans.values().map(Plan::passing_bytes).max().unwrap_or(0);
    let listed = ENTRY_BYTES / 2 * (wanted.len() + animations.len()) as u64;
    afford(kept + passing + listed, &format!("the {} keys", reader.keys))?;

    let wanted =
        wanted.iter().zip(planned).filter_map(|(channel, planned)| planned.then_some(channel));
    let clips = reader.build(wanted)?;
    reader.warnings.sort_unstable();
    let warning = |(place, reason)| format!("{} was left out: {reason}", described(place));
    Ok((clips, reader.warnings.into_iter().map(warning).collect()))
}

fn described([animation, channel]: [usize; 2]) -> String {
    format!("animations[{animation}].channels[{channel}]")
}

impl<'a> Reader<'a> {
    /// Adds an animation's channels to `wanted`, without looking at any data.
    fn list(
        &mut self,
        animation: &'a Value,
        index: usize,
        wanted: &mut Vec<Wanted<'a>>,
    ) -> Result<(), Error> {
        let array = |name: &str| {
            let missing =
                || Error::invalid(format_args!("animations[{index}]: {name} must be an array"));
            animation[name].as_array().ok_or_else(missing)
        };
        let (channels, samplers) = (array("channels")?, array("samplers")?);
        let mut targets = HashSet::new();
        for (number, entry) in channels.iter().enumerate() {
            let place = [index, number];
            let ChannelEntry { sampler, target } = part(entry, &described(place))?;
            let target = match Target::new(&target, &entry["target"]["extensions"], self.document) {
                Ok(target) if targets.insert(target) => target,
                refused => {
                    self.warnings.push((place, refused.map_or_else(|why| why, Target::taken)));
                    continue;
                }
            };
            let missing = || Error::invalid(format_args!("samplers[{sampler}] does not exist"));
            let source = samplers.get(sampler).ok_or_else(missing).and_then(|entry| {
                let shape = target.shape(self.document)?;
                Ok(Sampler::new(entry, self.document)?.map(|sampler| (sampler, shape)))
            });
            let is_pointer = matches!(target, Target::Pointer(..));
            match source {
                Ok(Ok(source)) => {
                    let extended = is_pointer || source.0.is_compressed(self.document);
                    wanted.push(Wanted { place, target, source, extended });
                }
                Ok(Err(reason)) => self.warnings.push((place, reason)),
                Err(error) if is_pointer => self.warnings.push((place, error.to_string())),
                Err(error) => return Err(error.within(&described(place))),
            }
        }
        Ok(())
    }

    fn plan(&mut self, channel: &Wanted) -> Result<(), Error> {
        let source @ (sampler, shape) = channel.source;
        if !self.plans.contains_key(&source) {
            let plan = Plan::new(sampler, shape, self.document, self.buffers)?;
            if self.keys.saturating_add(plan.keys()) > MAX_KEYS as u64 {
                return Err(Error::too_many("the file", MAX_KEYS, "keys"));
            }
            self.keys += plan.keys();
            self.plans.insert(source, plan);
        }
        Ok(())
    }

    /// A step's result for a channel, or nothing if its fault is only worth a warning.
    fn settle<T>(&mut self, channel: &Wanted, step: Result<T, Error>) -> Result<Option<T>, Error> {
        match step {
            Ok(value) => Ok(Some(value)),
            Err(error) if channel.extended => {
                self.warnings.push((channel.place, error.to_string()));
                Ok(None)
            }
            Err(error) => Err(error.within(&described(channel.place))),
        }
    }

    fn build<'w>(
        &mut self,
        wanted: impl Iterator<Item = &'w Wanted<'w>>,
    ) -> Result<Vec<Clip>, Error> {
        let empty = |animation: &Value| Clip {
            name: animation["name"].as_str().map(str::to_owned),
            channels: Vec::new(),
            pointers: Vec::new(),
            track_bytes: 0,
        };
        let mut clips: Vec<_> = self.document.list("animations").iter().map(empty).collect();
        let mut tracks: HashMap<_, Result<Arc<ChannelTrack>, Error>> = HashMap::new();
        let mut names: HashMap<usize, Arc<str>> = HashMap::new();
        let mut counted = HashSet::new();
        for channel in wanted {
            let read = || self.plans[&channel.source].read(self.buffers).map(Arc::new);
            let track = tracks.entry(channel.source).or_insert_with(read).clone();
            let Some(track) = self.settle(channel, track)? else { continue };
            let clip = &mut clips[channel.place[0]];
            if counted.insert((channel.place[0], channel.source)) {
                clip.track_bytes += self.plans[&channel.source].track_bytes();
            }
            match channel.target {
                Target::Node(node, property) => {
                    let name =
                        || target_name(node, self.document.list("nodes")[node]["name"].as_str());
                    let target = names.entry(node).or_insert_with(name).clone();
                    clip.channels.push(Channel { node, target, property, track });
                }
                Target::Pointer(pointer, node) => {
                    clip.pointers.push(PointerChannel { pointer: pointer.to_owned(), node, track });
                }
            }
        }
        Ok(clips)
    }
}
