//! The tracks of a glTF file or of a midstep track file, in one form.

use std::path::Path;

use anyhow::{Result, bail};
use midstep::AnyTrack;
use midstep_import::{
    Animations, Channel, ChannelTrack, ErrorKind, FileKind, PointerChannel, read_gltf, read_text,
};
use serde::Serialize;

use crate::input;

pub enum Source {
    Gltf(Animations),
    /// With the file's name.
    Saved(AnyTrack, String),
}

pub struct Clip<'a> {
    pub index: usize,
    pub name: Option<&'a str>,
    /// When it begins and ends, in seconds.
    pub span: [f64; 2],
    pub tracks: Vec<Track<'a>>,
}

#[derive(Serialize)]
pub struct Track<'a> {
    pub node: Option<usize>,
    pub target: &'a str,
    pub property: String,
    pub keys: usize,
    pub start: f64,
    pub end: f64,
    /// How many numbers a value has.
    #[serde(skip)]
    pub width: usize,
    #[serde(skip)]
    values: Values<'a>,
}

enum Values<'a> {
    Transform(&'a Channel),
    /// One track for each number.
    Numbers(&'a [midstep::Track<f32>]),
    Saved(&'a AnyTrack),
}

pub fn load(file: &Path) -> Result<Source> {
    let source = input::read(file, |input| {
        if matches!(input.kind(), FileKind::Track | FileKind::Path) {
            return Ok(Source::Saved(AnyTrack::from_json(&read_text(input)?)?, input::title(file)));
        }
        match read_gltf(input, file.parent().filter(|_| !input::is_stdin(file))) {
            Err(error) if error.kind() == ErrorKind::UnknownFormat => {
                bail!("neither glTF 2 nor a midstep track file: {error}")
            }
            result => Ok(Source::Gltf(result?)),
        }
    })?;
    if let Source::Gltf(animations) = &source {
        input::remark(file, "warning", animations.warnings());
        if animations.clips().is_empty() {
            input::remark(file, "warning", &["it has no animations".to_owned()]);
        }
    }
    Ok(source)
}

impl Source {
    pub fn gltf(&self) -> Option<&Animations> {
        if let Self::Gltf(animations) = self { Some(animations) } else { None }
    }

    pub fn clips(&self) -> Vec<Clip<'_>> {
        match self {
            Self::Gltf(animations) => animations.clips().iter().enumerate().map(clip).collect(),
            Self::Saved(track, title) => vec![saved(track, title)],
        }
    }
}

fn clip((index, clip): (usize, &midstep_import::Clip)) -> Clip<'_> {
    let pointers = clip.pointer_channels().iter().map(pointer);
    let tracks: Vec<_> = clip.channels().iter().map(channel).chain(pointers).collect();
    // A glTF clip's time runs from zero, wherever its first key is.
    let start = tracks.iter().map(|track| track.start).fold(0.0, f64::min);
    Clip { index, name: clip.name(), span: [start, decimal(clip.duration() as f32)], tracks }
}

fn channel(channel: &Channel) -> Track<'_> {
    let (start, end) = channel.time_range().into_inner();
    let (width, values) = match channel.track() {
        ChannelTrack::Weights(tracks) => (tracks.len(), Values::Numbers(tracks)),
        _ => (channel.sample(start).len(), Values::Transform(channel)),
    };
    Track {
        node: Some(channel.node()),
        target: channel.target(),
        property: channel.property().to_string(),
        keys: channel.key_count(),
        start: decimal(start as f32),
        end: decimal(end as f32),
        width,
        values,
    }
}

fn pointer(channel: &PointerChannel) -> Track<'_> {
    let tracks = channel.tracks();
    let (start, end) = tracks[0].time_range().into_inner();
    Track {
        node: channel.node(),
        target: channel.pointer(),
        property: "pointer".to_owned(),
        keys: tracks[0].keys().len(),
        start: decimal(start as f32),
        end: decimal(end as f32),
        width: tracks.len(),
        values: Values::Numbers(tracks),
    }
}

/// An `f32` as its shortest decimal: 0.1, not 0.10000000149.
fn decimal(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

/// A glTF's key times are `f32`. Rounded alike, a frame that falls on a step is not short of it.
pub fn gltf_time(time: f64) -> f32 {
    time as f32
}

fn saved<'a>(track: &'a AnyTrack, title: &'a str) -> Clip<'a> {
    let times = track.times();
    let (keys, start, end) = (times.len(), times[0], times[times.len() - 1]);
    let track = Track {
        node: None,
        target: title,
        property: track.kind().to_owned(),
        keys,
        start,
        end,
        width: track.sample(start).len(),
        values: Values::Saved(track),
    };
    Clip { index: 0, name: None, span: [start, end], tracks: vec![track] }
}

impl Track<'_> {
    /// The value at a time. Of a long list of numbers, only the first `most` are worked out.
    pub fn sample(&self, time: f64, most: usize) -> Vec<f64> {
        match self.values {
            Values::Transform(channel) => {
                channel.sample(gltf_time(time)).into_iter().map(decimal).collect()
            }
            Values::Numbers(tracks) => tracks
                .iter()
                .take(most)
                .map(|track| decimal(track.sample(gltf_time(time))))
                .collect(),
            Values::Saved(track) => track.sample(time),
        }
    }

    /// What each number of a value is called.
    pub fn components(&self) -> impl Iterator<Item = String> {
        let names = match (self.property.as_str(), self.width) {
            ("angle", _) => "radians",
            ("pose2", _) => "x y angle sx sy",
            ("pose3", _) => "x y z qx qy qz qw sx sy sz",
            ("weights" | "pointer", _) | (_, 1 | 5..) => "",
            _ => "x y z w",
        };
        let name =
            |i| names.split_whitespace().nth(i).map_or_else(|| format!("v{i}"), str::to_owned);
        (0..self.width).map(name)
    }
}

impl Clip<'_> {
    /// Its index, and its name if it has one.
    pub fn label(&self) -> String {
        match self.name {
            Some(name) => format!("{} {}", self.index, crate::output::abridged(name)),
            None => self.index.to_string(),
        }
    }
}
