//! From a channel's sampler to its track.

use midstep::{Key, Rotation, Span, Tangent, Track, Vector};
use serde::Deserialize;
use serde_json::Value;

use super::ChannelTrack;
use super::accessor::Accessor;
use super::buffer::Buffers;
use super::document::{Document, part};
use crate::Error;
use crate::error::quoted;

/// Far enough inside the range of an `f32` that no sum along a cubic overflows.
const MAX_REACH: f64 = 1e37;

/// The kind of value that a channel needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Vector,
    Rotation,
    /// Morph weights: so many, if the file says.
    Weights(Option<usize>),
    /// As many numbers as the accessors hold.
    Any,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Interpolation {
    Step,
    #[default]
    Linear,
    CubicSpline,
    #[serde(other)]
    Unknown,
}

/// Two equal samplers give equal tracks for one shape.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub(super) struct Sampler {
    input: usize,
    output: usize,
    #[serde(default)]
    interpolation: Interpolation,
}

impl Sampler {
    /// The inner error is why a sound sampler cannot be used.
    pub(super) fn new(entry: &Value, document: &Document) -> Result<Result<Self, String>, Error> {
        let sampler: Self = part(entry, "its sampler")?;
        Ok(if sampler.interpolation == Interpolation::Unknown {
            Err("its interpolation is not STEP, LINEAR or CUBICSPLINE".into())
        } else if let Some(name) =
            document.unknown_extension(entry, [sampler.input, sampler.output])
        {
            Err(format!("its data needs the extension {}", quoted(name)))
        } else {
            Ok(sampler)
        })
    }

    pub(super) fn is_compressed(&self, document: &Document) -> bool {
        let accessors = [self.input, self.output].map(|index| document.get("accessors", index));
        accessors
            .iter()
            .flatten()
            .flat_map(Accessor::views)
            .any(|view| document.compression(view).is_some())
    }
}

/// A sampler whose accessors fit each other and the file, so that its size is known.
pub(super) struct Plan {
    shape: Shape,
    span: Span,
    input: Accessor,
    output: Accessor,
    /// The number of tracks that it makes.
    tracks: u64,
}

impl Plan {
    pub(super) fn new(
        sampler: Sampler,
        shape: Shape,
        document: &Document,
        buffers: &Buffers,
    ) -> Result<Self, Error> {
        let span = match sampler.interpolation {
            Interpolation::Step => Span::Step,
            Interpolation::CubicSpline => Span::Cubic,
            _ => Span::Linear,
        };
        let widths: &[usize] = match shape {
            Shape::Vector => &[3],
            Shape::Rotation => &[4],
            Shape::Weights(_) => &[1],
            Shape::Any => &[1, 2, 3, 4],
        };
        let input = Accessor::new(document, sampler.input, &[1])?;
        let output = Accessor::new(document, sampler.output, widths)?;
        // Times rise, so at most one of them is a zero that the file leaves out.
        if input.stored(buffers)? + 1 < input.count {
            return Err(
                input.refuse(format_args!("the file does not hold its {} times", input.count))
            );
        }
        let elements = input.count * if span == Span::Cubic { 3 } else { 1 };
        let stored = output.stored(buffers)?;
        let elements_a_key = match shape {
            Shape::Vector | Shape::Rotation => 1,
            Shape::Weights(Some(targets)) => (targets as u64).max(1),
            Shape::Weights(None) | Shape::Any => (stored / elements).max(1),
        };
        let (found, needed) = (output.count, elements.saturating_mul(elements_a_key));
        if found != needed {
            let keys = input.count;
            return Err(
                output.refuse(format_args!("the count is {found}, but {keys} keys need {needed}"))
            );
        }
        let tracks = elements_a_key * if shape == Shape::Any { output.width as u64 } else { 1 };
        Ok(Self { shape, span, input, output, tracks })
    }

    /// The keys and tangents that its tracks will hold.
    pub(super) fn keys(&self) -> u64 {
        let tracks_an_element = if self.shape == Shape::Any { self.output.width } else { 1 };
        self.output.count.saturating_mul(tracks_an_element as u64)
    }

    /// About the memory that its tracks will take. The caller has bounded [`keys`](Self::keys).
    pub(super) fn track_bytes(&self) -> u64 {
        let (key, width) = match self.shape {
            Shape::Vector => (size_of::<Key<[f32; 3]>>(), 3),
            Shape::Rotation => (size_of::<Key<[f32; 4]>>(), 4),
            Shape::Weights(_) | Shape::Any => (size_of::<Key<f32>>(), 1),
        };
        let keys = self.input.count;
        // A cubic key has its tangents in three allocations, and its control points in a `Vec`
        // that may be half empty.
        let cubic = if self.span == Span::Cubic { 176 + 16 * (2 + 3 * width) } else { 0 };
        let index = 16 * (4 * keys).min(keys + 4096);
        self.tracks * (size_of::<Track<f32>>() as u64 + 96 + index + keys * (key as u64 + cubic))
    }

    /// The memory that its numbers take while the tracks are made.
    pub(super) fn passing_bytes(&self) -> u64 {
        4 * (self.input.count + self.output.count * self.output.width as u64)
    }

    pub(super) fn read(&self, buffers: &Buffers) -> Result<ChannelTrack, Error> {
        let (times, numbers) = (self.input.read(buffers)?, self.output.read(buffers)?);
        let keys = Keys { times: &times, numbers: &numbers, span: &self.span };
        if let Some(key) = keys.overflowing_span() {
            let reason =
                format!("keys[{key}]: its curve to the next key reaches beyond {MAX_REACH:e}");
            return Err(Error::invalid(reason));
        }
        let track = match self.shape {
            Shape::Vector => keys.track(0).map(ChannelTrack::Vector),
            Shape::Rotation if self.span == Span::Cubic => {
                keys.track(0).map(ChannelTrack::CubicRotation)
            }
            Shape::Rotation => {
                let rotations = numbers.as_chunks().0.iter().map(|&xyzw| Rotation::from_xyzw(xyzw));
                let key = |(&time, rotation)| Key::new(time, rotation, self.span.clone());
                Track::new(times.iter().zip(rotations).map(key)).map(ChannelTrack::Rotation)
            }
            Shape::Weights(_) | Shape::Any => {
                let mut tracks = Vec::with_capacity(keys.width());
                (0..keys.width())
                    .try_for_each(|column| keys.track(column).map(|track| tracks.push(track)))
                    .map(|()| ChannelTrack::Weights(tracks))
            }
        };
        track.map_err(Error::invalid)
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
