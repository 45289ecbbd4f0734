//! A skeleton with its clips, from a glTF file or made here.

use std::error::Error;

use midstep::{Skeleton, SkeletonClip};
use midstep_import::Animations;

use crate::files::clip_name;

/// No more nodes than this are drawn, though all are played.
const MOST_DRAWN: usize = 4000;

pub type Bound = Result<SkeletonClip, Box<dyn Error>>;
type Binder = Box<dyn Fn(&Skeleton, usize) -> Bound>;

pub struct Figure {
    pub name: String,
    pub skeleton: Skeleton,
    /// The nodes to draw, in order: the joints of its skins or, if it has none, every node.
    pub drawn: Vec<usize>,
    pub has_joints: bool,
    /// There is at least one.
    pub clip_names: Vec<String>,
    /// A file may have thousands of clips, so each is bound only when it is to be played.
    pub(super) bind: Binder,
}

impl Figure {
    pub fn from_gltf(name: &str, file: Animations) -> Result<Self, Box<dyn Error>> {
        let (skeleton, skins) = (file.skeleton()?, file.skins()?);
        let mut drawn: Vec<usize> = skins.iter().flat_map(|skin| skin.joints()).copied().collect();
        drawn.sort_unstable();
        drawn.dedup();
        let has_joints = !drawn.is_empty();
        if !has_joints {
            drawn.extend(0..skeleton.nodes().len());
        }
        drawn.truncate(MOST_DRAWN);
        let clips = file.clips().iter().enumerate();
        let clip_names: Vec<_> = clips.map(|(at, clip)| clip_name(clip, at)).collect();
        if clip_names.is_empty() || drawn.is_empty() {
            return Err("it has no animated nodes".into());
        }
        let bind: Binder = Box::new(move |skeleton, clip| Ok(file.clips()[clip].bind(skeleton)?));
        Ok(Self { name: name.to_owned(), skeleton, drawn, has_joints, clip_names, bind })
    }

    pub fn clip(&self, index: usize) -> Bound {
        Ok((self.bind)(&self.skeleton, index)?.looping())
    }

    /// The node from which a bone leads to this one.
    pub fn drawn_parent(&self, node: usize) -> Option<usize> {
        let parent = self.skeleton.nodes()[node].parent();
        parent.filter(|parent| self.drawn.binary_search(parent).is_ok())
    }
}
