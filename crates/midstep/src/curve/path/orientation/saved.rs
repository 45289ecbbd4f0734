//! An oriented path is saved as what it was made from, and is made again when it is loaded.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{OrientedPath, Roll};
use crate::Vector;

#[derive(Serialize, Deserialize)]
#[serde(rename = "OrientedPath", deny_unknown_fields)]
struct Saved<P> {
    path: P,
    forward: [f64; 3],
    up: [f64; 3],
    level: bool,
}

impl<V: Vector> Serialize for OrientedPath<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ([forward, up], level) = (self.given, matches!(self.roll, Roll::Level(_)));
        Saved { path: &self.path, forward, up, level }.serialize(serializer)
    }
}

impl<'de, V: Vector> Deserialize<'de> for OrientedPath<V> {
    fn deserialize<D: Deserializer<'de>>(saved: D) -> Result<Self, D::Error> {
        let Saved { path, forward, up, level } = Saved::deserialize(saved)?;
        Self::with_roll(path, [forward, up], level).map_err(de::Error::custom)
    }
}
