//! glTF 2.0 animations, and the nodes and skins that they move.
//!
//! The `gltf` crate is not used, because it refuses a whole file for one channel without a node or
//! for `extras` that are not an object, and trusts the sizes in it.

mod accessor;
mod address;
mod buffer;
mod channel;
mod clip;
mod clips;
mod document;
mod nodes;
mod sampler;
mod skins;
mod target;

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use channel::{Channel, ChannelTrack, PointerChannel, Property};
pub use clip::Clip;
use midstep::{Skeleton, Skin};

use self::buffer::Buffers;
use self::document::Document;
use crate::Error;
use crate::error::quoted;

/// The limit on a `.glb` file, and on all the buffers that are read or unpacked.
const MAX_MEGABYTES: u64 = 512;

/// The animations of a glTF file, and the nodes and skins that they move.
///
/// It holds on to the file, from which it reads the [`skeleton`](Self::skeleton) and the
/// [`skins`](Self::skins) when they are asked for. Playing needs none of it, so drop it once you have
/// those and the clips are [bound](Clip::bind).
#[derive(Clone)]
pub struct Animations {
    clips: Vec<Clip>,
    warnings: Vec<String>,
    document: Arc<Document>,
    folder: Option<PathBuf>,
}

impl Animations {
    /// One clip for each of the file's animations, at the same index. There may be none.
    pub fn clips(&self) -> &[Clip] {
        &self.clips
    }

    /// The first clip with this name.
    ///
    /// # Errors
    /// If there is none. The message lists the names that there are.
    pub fn clip(&self, name: &str) -> Result<&Clip, Error> {
        self.clips.iter().find(|clip| clip.name() == Some(name)).ok_or_else(|| {
            let names: Vec<_> =
                self.clips.iter().filter_map(Clip::name).take(30).map(quoted).collect();
            let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            Error::invalid(format_args!(
                "there is no clip {}; the named clips are: {known}",
                quoted(name)
            ))
        })
    }

    /// Every node of the file, at the same index, with its name, its parent, and its pose and morph
    /// weights at rest.
    ///
    /// # Errors
    /// If a node, which the error names, is its own ancestor, has two parents, lists a child that
    /// does not exist, or has a transform that is malformed; or the nodes do not fit in memory.
    pub fn skeleton(&self) -> Result<Skeleton, Error> {
        nodes::read(&self.document, &self.clips)
    }

    /// Every skin of the file, at the same index. This opens the buffers that hold their inverse
    /// bind matrices, by the rules of [`read_gltf`].
    ///
    /// # Errors
    /// If a joint does not exist, or the matrices cannot be read, are too few or are not affine; or
    /// there are over a million of them.
    pub fn skins(&self) -> Result<Vec<Skin>, Error> {
        skins::read(&self.document, &Buffers::new(&self.document, self.folder.as_deref())?)
    }

    /// One line for each channel that was left out, with its place and the reason.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The buffers and images that the model keeps in files of their own, read or not, so that a
    /// program can avoid writing over them. They may not exist, and may lie outside its folder.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let entries = ["buffers", "images"].into_iter().flat_map(|name| self.document.list(name));
        let uris = entries.filter_map(|entry| entry["uri"].as_str());
        let folder = self.folder.as_deref().unwrap_or(Path::new(""));
        uris.filter(|uri| !address::is_embedded(uri)).map(move |uri| address::spelled(uri, folder))
    }
}

impl fmt::Debug for Animations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Animations");
        fields.field("clips", &self.clips).field("warnings", &self.warnings).finish_non_exhaustive()
    }
}

/// Reads the animations of a `.gltf` or `.glb` file; which it is, is found from the content.
///
/// `folder` is where the file lies, for buffers that are files of their own; an empty path is the
/// current folder. With `None` nothing is opened, and only embedded buffers can be used. Images, and
/// buffers that no animation uses, are never opened.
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
/// finite; or the file is over 512 MB, has over ten million keys, or does not fit in memory.
pub fn read_gltf(input: impl Read, folder: Option<&Path>) -> Result<Animations, Error> {
    let document = Arc::new(Document::read(input)?);
    let folder = folder.map(|folder| Path::new(".").join(folder));
    let folder = folder.map(|folder| std::path::absolute(&folder).unwrap_or(folder));
    let (clips, warnings) = clips::read(&document, &Buffers::new(&document, folder.as_deref())?)?;
    Ok(Animations { clips, warnings, document, folder })
}
