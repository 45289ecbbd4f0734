//! A path's saved form, for serde and for path files. Only the pieces and the accuracy are saved;
//! loading checks and measures them again.

use alloc::string::ToString;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Path, PathPiece};
#[cfg(feature = "json")]
use crate::curve::envelope::Envelope;
use crate::curve::{is_single, same_point};
use crate::{Error, Vector};

#[cfg(feature = "json")]
const PATH_FILE: Envelope = Envelope { format: "midstep-path", version: 1 };

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path")]
struct Saved {
    dimensions: usize,
    accuracy: f64,
    pieces: Vec<SavedPiece>,
}

/// [`Saved`] as a person may write it: a misspelt field is refused and the accuracy is optional.
#[cfg(feature = "json")]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: serde::de::IgnoredAny,
    #[serde(rename = "version")]
    _version: serde::de::IgnoredAny,
    dimensions: usize,
    accuracy: Option<f64>,
    pieces: Vec<SavedPiece>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedPiece {
    Move(Vec<f64>),
    Line(Vec<f64>),
    Quadratic([Vec<f64>; 2]),
    Cubic([Vec<f64>; 3]),
    Close,
}

/// A point's coordinates, with those in `f32` as their shortest decimals: 0.1, not 0.100000001490.
fn coordinates<V: Vector>(point: V) -> Vec<f64> {
    let exact = || (0..V::LEN).map(|axis| point.component(axis));
    if is_single::<V>() {
        let short: Vec<f64> =
            exact().map(|x| (x as f32).to_string().parse().unwrap_or(x)).collect();
        if same_point(point, V::from_components(|axis| short[axis])) {
            return short;
        }
    }
    exact().collect()
}

impl Saved {
    fn of<V: Vector>(path: &Path<V>) -> Self {
        let pieces = path.pieces().map(|(piece, _)| match piece {
            PathPiece::Move(point) => SavedPiece::Move(coordinates(point)),
            PathPiece::Line(end) => SavedPiece::Line(coordinates(end)),
            PathPiece::Quadratic(a, end) => SavedPiece::Quadratic([a, end].map(coordinates)),
            PathPiece::Cubic(a, b, end) => SavedPiece::Cubic([a, b, end].map(coordinates)),
            PathPiece::Close => SavedPiece::Close,
        });
        Self { dimensions: V::LEN, accuracy: path.accuracy, pieces: pieces.collect() }
    }

    fn build<V: Vector>(self) -> Result<Path<V>, Error> {
        let Self { dimensions, accuracy, pieces } = self;
        if !(1..=V::LEN).contains(&dimensions) {
            let reason = format_args!("the path has {dimensions}, but is being read in {}", V::LEN);
            return Err(Error::invalid("dimensions", reason));
        }
        let point = |index: usize, given: Vec<f64>| match given.len() {
            count if count == dimensions => {
                Ok(V::from_components(|axis| given.get(axis).copied().unwrap_or(0.0)))
            }
            count => Err(Error::invalid(
                &alloc::format!("piece {index}"),
                format_args!("a point must have {dimensions} coordinates, but has {count}"),
            )),
        };
        let mut pieces = pieces.into_iter().enumerate();
        let Some((_, SavedPiece::Move(start))) = pieces.next() else {
            return Err(Error::invalid("piece 0", "a path must start with a move"));
        };
        let mut builder = Path::builder(point(0, start)?);
        for (index, piece) in pieces {
            let point = |given| point(index, given);
            match piece {
                SavedPiece::Move(to) => builder.move_to(point(to)?),
                SavedPiece::Line(end) => builder.line_to(point(end)?),
                SavedPiece::Quadratic([a, end]) => builder.quadratic_to(point(a)?, point(end)?),
                SavedPiece::Cubic([a, b, end]) => {
                    builder.cubic_to(point(a)?, point(b)?, point(end)?)
                }
                SavedPiece::Close => builder.close(),
            };
        }
        builder.accuracy(accuracy);
        builder.finish()
    }
}

impl<V: Vector> Serialize for Path<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved::of(self).serialize(serializer)
    }
}

impl<'de, V: Vector> Deserialize<'de> for Path<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.build().map_err(D::Error::custom)
    }
}

#[cfg(feature = "json")]
impl<V: Vector> Path<V> {
    /// The text of a path file, which [`from_json`](Self::from_json) reads back as an equal path.
    /// It needs the `json` feature.
    ///
    /// ```
    /// use midstep::Path;
    ///
    /// let path = Path::builder([0.0_f32, 0.1]).line_to([3.0, 4.0]).build()?;
    /// assert!(path.to_json().contains(r#"{"move": [0.0, 0.1]}"#));
    /// assert_eq!(Path::from_json(&path.to_json())?, path);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn to_json(&self) -> alloc::string::String {
        PATH_FILE.write(&Saved::of(self)).expect("numbers and lists can always be written")
    }

    /// Reads a path file of up to 1 GiB. It needs the `json` feature.
    ///
    /// A file loads in either precision, and a 2D one loads as 3D with z at 0.
    ///
    /// # Errors
    /// If the text is not a path file (the error gives the line and column), is of a newer format
    /// version, has more dimensions than `V`, or holds what [`build`](crate::PathBuilder::build)
    /// refuses.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let Written { dimensions, accuracy, pieces, .. } = PATH_FILE.read(text)?;
        Saved { dimensions, accuracy: accuracy.unwrap_or(super::builder::DEFAULT_ACCURACY), pieces }
            .build()
    }
}
