//! From a channel's sampler to its track.

use gltf_json::animation::{Interpolation, Sampler};
use gltf_json::validation::Checked;
use midstep::{Key, Rotation, Span, Tangent, Track, Vector};
use serde_json::Value;

use super::accessor::Accessor;
use super::buffer::Buffers;
use super::document::{Document, part};
use super::{Channel, ChannelTrack, Property};
use crate::Error;
use crate::error::quoted;

/// The longest name that is kept for a node, each of whose channels has a copy.
const MAX_NAME: usize = 1000;

/// Far enough inside the range of an `f32` that no sum along a cubic overflows.
const MAX_REACH: f64 = 1e37;

/// A channel whose accessors fit each other and the file, so that its size is known.
pub(super) struct Plan {
    place: String,
    node: usize,
    property: Property,
    span: Span,
    input: Accessor,
    output: Accessor,
}

impl Plan {
    /// The inner error is why a sound channel cannot be used.
    pub(super) fn new(
        place: String,
        (node, property): (usize, Property),
        entry: &Value,
        document: &Document,
        buffers: &Buffers,
    ) -> Result<Result<Self, String>, Error> {
        let mesh = document.entry("nodes", node)?["mesh"].as_u64();
        let sampler: Sampler = part(entry, "its sampler")?;
        let span = match sampler.interpolation {
            Checked::Valid(Interpolation::Step) => Span::Step,
            Checked::Valid(Interpolation::Linear) => Span::Linear,
            Checked::Valid(Interpolation::CubicSpline) => Span::Cubic,
            _ => return Ok(Err("its interpolation is not STEP, LINEAR or CUBICSPLINE".into())),
        };
        let width = match property {
            Property::Translation | Property::Scale => 3,
            Property::Rotation => 4,
            Property::Weights => 1,
        };
        let accessors = [sampler.input, sampler.output].map(|index| index.value());
        if let Some(name) = document.unknown_extension(entry, accessors) {
            return Ok(Err(format!("its data needs the extension {}", quoted(name))));
        }
        let input = Accessor::new(document, sampler.input.value(), 1)?;
        let output = Accessor::new(document, sampler.output.value(), width)?;
        if input.views().chain(output.views()).any(|view| buffers.is_compressed(view)) {
            return Ok(Err("its data is compressed with meshopt; export it uncompressed".into()));
        }
        // Times rise, so at most one of them is a zero that the file leaves out.
        if input.stored(buffers)? + 1 < input.count {
            return Err(
                input.refuse(format_args!("the file does not hold its {} times", input.count))
            );
        }
        let elements = input.count * if span == Span::Cubic { 3 } else { 1 };
        let stored = output.stored(buffers)?;
        let mesh = mesh.and_then(|index| document.list("meshes").get(index as usize));
        let targets = mesh.and_then(|mesh| mesh["primitives"][0]["targets"].as_array());
        let tracks = match property {
            Property::Weights => targets.map_or(stored / elements, |list| list.len() as u64).max(1),
            _ => 1,
        };
        let (found, needed) = (output.count, elements.saturating_mul(tracks));
        if found != needed {
            let keys = input.count;
            return Err(
                output.refuse(format_args!("the count is {found}, but {keys} keys need {needed}"))
            );
        }
        Ok(Ok(Self { place, node, property, span, input, output }))
    }

    /// The keys and tangents that its tracks will hold.
    pub(super) fn keys(&self) -> u64 {
        self.output.count
    }

    pub(super) fn read(&self, document: &Document, buffers: &Buffers) -> Result<Channel, Error> {
        let (track, time_range) = self.track(buffers).map_err(|error| error.within(&self.place))?;
        let name =
            document.entry("nodes", self.node)?["name"].as_str().filter(|name| !name.is_empty());
        let target = name.map_or_else(
            || format!("/nodes/{}", self.node),
            |name| name.chars().take(MAX_NAME).collect(),
        );
        Ok(Channel { node: self.node, target, property: self.property, track, time_range })
    }

    fn track(&self, buffers: &Buffers) -> Result<(ChannelTrack, [f64; 2]), Error> {
        let (times, numbers) = (self.input.read(buffers)?, self.output.read(buffers)?);
        let keys = Keys { times: &times, numbers: &numbers, span: &self.span };
        if let Some(key) = keys.overflowing_span() {
            let reason =
                format!("keys[{key}]: its curve to the next key reaches beyond {MAX_REACH:e}");
            return Err(Error::invalid(reason));
        }
        let track = match self.property {
            Property::Translation | Property::Scale => keys.track(0).map(ChannelTrack::Vector),
            Property::Rotation if self.span == Span::Cubic => {
                keys.track(0).map(ChannelTrack::CubicRotation)
            }
            Property::Rotation => {
                let rotations = numbers.as_chunks().0.iter().map(|&xyzw| Rotation::from_xyzw(xyzw));
                let key = |(&time, rotation)| Key::new(time, rotation, self.span.clone());
                Track::new(times.iter().zip(rotations).map(key)).map(ChannelTrack::Rotation)
            }
            Property::Weights => {
                let tracks = (0..keys.width()).map(|target| keys.track(target));
                tracks.collect::<Result<_, _>>().map(ChannelTrack::Weights)
            }
        };
        Ok((track.map_err(Error::invalid)?, [times[0], times[times.len() - 1]].map(f64::from)))
    }
}

/// A sampler's data. A cubic key is three rows of numbers: in-tangent, value and out-tangent.
struct Keys<'a> {
    times: &'a [f32],
    numbers: &'a [f32],
    span: &'a Span,
}

impl Keys<'_> {
    fn width(&self) -> usize {
        self.numbers.len() / self.times.len() / if *self.span == Span::Cubic { 3 } else { 1 }
    }

    /// The first cubic span with a control point, which its curve stays within, that is too large.
    fn overflowing_span(&self) -> Option<usize> {
        let width = self.width();
        let spans = if *self.span == Span::Cubic { self.times.len() - 1 } else { 0 };
        (0..spans).find(|&key| {
            let third = (f64::from(self.times[key + 1]) - f64::from(self.times[key])) / 3.0;
            (0..width).any(|column| {
                let [from, leave, arrive, to] = [1, 2, 3, 4]
                    .map(|row| f64::from(self.numbers[(3 * key + row) * width + column]));
                let controls = [from, from + leave * third, to - arrive * third, to];
                controls.iter().any(|control| control.abs() > MAX_REACH)
            })
        })
    }

    /// The track of the numbers from `column` on in each row.
    fn track<V: Vector>(&self, column: usize) -> Result<Track<V>, midstep::Error> {
        let width = self.width();
        let row =
            |row: usize| V::from_components(|at| self.numbers[row * width + column + at].into());
        Track::new(self.times.iter().enumerate().map(|(key, &time)| {
            match self.span {
                Span::Cubic => Key::new(time, row(3 * key + 1), Span::Cubic)
                    .with_tangents(Tangent::Given(row(3 * key)), Tangent::Given(row(3 * key + 2))),
                span => Key::new(time, row(key), span.clone()),
            }
        }))
    }
}
