//! The tracks of a glTF file or of a midstep track file, in one form.

use std::io::{Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use midstep::AnyTrack;
use midstep_import::{Animations, ErrorKind, read_gltf};
use serde::{Deserialize, Serialize};

use crate::input;

pub struct Clip {
    pub index: usize,
    pub name: Option<String>,
    /// When it begins and ends, in seconds.
    pub span: [f64; 2],
    pub tracks: Vec<Track>,
}

#[derive(Serialize)]
pub struct Track {
    pub node: Option<usize>,
    pub target: String,
    pub property: String,
    pub keys: usize,
    pub start: f64,
    pub end: f64,
    /// How many numbers a value has.
    #[serde(skip)]
    pub width: usize,
    #[serde(skip)]
    pub sample: Box<dyn Fn(f64) -> Vec<f64>>,
}

pub fn load(file: &Path) -> Result<Vec<Clip>> {
    #[derive(Default, Deserialize)]
    struct Fields {
        format: Option<String>,
    }
    let (clips, warnings) = input::read(file, |input| {
        if !input.start().starts_with(b"{") {
            return gltf(input, file);
        }
        let bytes = input.into_bytes()?;
        if input::peek::<Fields>(&bytes).format.is_none() {
            return gltf(Cursor::new(bytes), file);
        }
        let text = str::from_utf8(&bytes).context("expected UTF-8 text")?;
        Ok((vec![saved(AnyTrack::from_json(text)?, file)], Vec::new()))
    })?;
    input::remark(file, "warning", &warnings);
    Ok(clips)
}

fn gltf(input: impl Read, file: &Path) -> Result<(Vec<Clip>, Vec<String>)> {
    let animations = match read_gltf(input, file.parent().filter(|_| !input::is_stdin(file))) {
        Err(error) if error.kind() == ErrorKind::UnknownFormat => {
            bail!("neither glTF 2 nor a midstep track file: {error}")
        }
        result => Rc::new(result?),
    };
    let clips = animations.clips().iter().enumerate().map(|(index, clip)| {
        let tracks: Vec<_> =
            (0..clip.channels().len()).map(|at| channel(animations.clone(), [index, at])).collect();
        // A glTF clip's time runs from zero, wherever its first key is.
        let span = tracks
            .iter()
            .fold([0.0; 2], |[start, end], track| [track.start.min(start), track.end.max(end)]);
        Clip { index, name: clip.name().map(str::to_owned), span, tracks }
    });
    let mut warnings = animations.warnings().to_vec();
    warnings.extend(animations.clips().is_empty().then(|| "it has no animations".to_owned()));
    Ok((clips.collect(), warnings))
}

fn channel(animations: Rc<Animations>, [clip, index]: [usize; 2]) -> Track {
    let channel = &animations.clips()[clip].channels()[index];
    let (start, end) = channel.time_range().into_inner();
    Track {
        node: Some(channel.node()),
        target: channel.target().to_owned(),
        property: channel.property().to_string(),
        keys: channel.key_count(),
        start: decimal(start as f32),
        end: decimal(end as f32),
        width: channel.sample(start).len(),
        sample: Box::new(move |t| {
            // Key times are `f32`. Rounded alike, a frame that falls on a step is not short of it.
            let value = animations.clips()[clip].channels()[index].sample(t as f32);
            value.into_iter().map(decimal).collect()
        }),
    }
}

/// An `f32` as its shortest decimal: 0.1, not 0.10000000149.
fn decimal(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

fn saved(track: AnyTrack, file: &Path) -> Clip {
    let times = track.times();
    let (keys, start, end) = (times.len(), times[0], times[times.len() - 1]);
    let track = Track {
        node: None,
        target: input::title(file),
        property: track.kind().to_owned(),
        keys,
        start,
        end,
        width: track.sample(start).len(),
        sample: Box::new(move |t| track.sample(t)),
    };
    Clip { index: 0, name: None, span: [start, end], tracks: vec![track] }
}

impl Track {
    /// What each number of a value is called.
    pub fn components(&self) -> Vec<String> {
        let names = match (self.property.as_str(), self.width) {
            ("angle", _) => "radians",
            ("pose2", _) => "x y angle sx sy",
            ("pose3", _) => "x y z qx qy qz qw sx sy sz",
            ("weights", _) | (_, 1 | 5..) => {
                return (0..self.width).map(|i| format!("v{i}")).collect();
            }
            _ => "x y z w",
        };
        names.split(' ').take(self.width).map(str::to_owned).collect()
    }
}

impl Clip {
    /// Its index, and its name if it has one.
    pub fn label(&self) -> String {
        match &self.name {
            Some(name) => format!("{} {}", self.index, crate::output::abridged(name)),
            None => self.index.to_string(),
        }
    }
}
