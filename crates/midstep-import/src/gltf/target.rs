//! What a channel animates.

use serde::Deserialize;
use serde_json::Value;

use super::Property;
use super::document::Document;
use super::sampler::Shape;
use crate::Error;
use crate::error::quoted;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target<'a> {
    Node(usize, Property),
    /// With the node that it points into, if any.
    Pointer(&'a str, Option<usize>),
}

#[derive(Deserialize)]
pub(super) struct TargetEntry<'a> {
    node: Option<usize>,
    path: &'a str,
}

impl<'a> Target<'a> {
    /// The error is why the channel is of no use here.
    pub(super) fn new(
        entry: &TargetEntry,
        extensions: &'a Value,
        document: &Document,
    ) -> Result<Self, String> {
        if let Some(pointer) = extensions["KHR_animation_pointer"]["pointer"].as_str() {
            return Self::pointed_at(pointer, document).ok_or_else(|| {
                format!("its pointer {} names nothing in the file", quoted(pointer))
            });
        }
        match (entry.node, Property::named(entry.path)) {
            (Some(node), Some(property)) => Ok(Self::Node(node, property)),
            (_, None) => Err(format!("its path {} is not known", quoted(entry.path))),
            (None, Some(property)) => Err(format!("its {property} has no node")),
        }
    }

    /// The object must exist. Its property need not, since a file leaves out those at their default.
    fn pointed_at(pointer: &'a str, document: &Document) -> Option<Self> {
        let (list, rest) = pointer.strip_prefix('/')?.split_once('/')?;
        if list == "extensions" {
            return Some(Self::Pointer(pointer, None));
        }
        let (index, path) = rest.split_once('/')?;
        let index: usize = index.parse().ok()?;
        if let ("nodes", Some(property)) = (list, Property::named(path)) {
            return Some(Self::Node(index, property));
        }
        let object = document.list(list).get(index)?;
        let exists = match one_weight(pointer) {
            Some(weight) => weight < document.morph_targets(object)?,
            None => true,
        };
        exists.then_some(Self::Pointer(pointer, (list == "nodes").then_some(index)))
    }

    pub(super) fn shape(self, document: &Document) -> Result<Shape, Error> {
        let (node, property) = match self {
            Self::Node(node, property) => (document.entry("nodes", node)?, property),
            Self::Pointer(pointer, _) if one_weight(pointer).is_some() => {
                return Ok(Shape::Weights(Some(1)));
            }
            Self::Pointer(..) => return Ok(Shape::Any),
        };
        Ok(match property {
            Property::Translation | Property::Scale => Shape::Vector,
            Property::Rotation => Shape::Rotation,
            Property::Weights => Shape::Weights(document.morph_targets(node)),
        })
    }

    /// Why a channel is left out when an earlier one has this target.
    pub(super) fn taken(self) -> String {
        match self {
            Self::Node(node, property) => {
                format!("an earlier channel has the {property} of node {node}")
            }
            Self::Pointer(pointer, _) => format!("an earlier channel has {}", quoted(pointer)),
        }
    }
}

/// The morph target in a pointer such as `/nodes/3/weights/1`.
pub(super) fn one_weight(pointer: &str) -> Option<usize> {
    let (_, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
    path.strip_prefix("weights/")?.parse().ok()
}
