//! A dense copy of the bodies that move among many that rest.
//!
//! Such a body is on a page of memory of its own in every column. Copying its blend here when it is
//! recorded leaves only its output scattered in each frame.

use alloc::vec::Vec;

use super::store::{Store, set_bits};
use crate::Pose;
use crate::render::batch::BLOCK;

/// A block with more changed rows than this is dense enough to be drawn where it is.
const FEW: u32 = 16;

/// The ends and links of rows that are moving and `blended` in frames that follow `tick`.
#[derive(Clone, Debug, Default)]
pub(super) struct Awake<P> {
    pub(super) tick: u64,
    pub(super) indices: Vec<u32>,
    pub(super) ends: [Vec<P>; 2],
    pub(super) links: Vec<f32>,
}

impl<P: Pose> Store<P> {
    /// Brings the list up to date with some rows of a block, which have just been written.
    #[inline(always)]
    pub(super) fn relist(&mut self, index: usize, rows: u64) {
        let block = &self.blocks[index];
        if block.listed & rows != 0 || block.changed != u64::MAX {
            self.list(index, rows);
        }
    }

    fn list(&mut self, index: usize, rows: u64) {
        let block = self.blocks[index];
        let sparse = !block.deferred && block.changed.count_ones() <= FEW;
        let awake = if sparse { rows & block.moving & block.blended } else { 0 };
        // Each tick writes the list anew, so one copy that is out of date may as well end it.
        if block.listed & rows != 0 || awake != 0 && block.tick != self.awake.tick {
            self.unlist_all();
            self.awake.tick = block.tick;
        }
        self.blocks[index].listed |= awake;
        let Awake { indices, ends: [from, to], links, .. } = &mut self.awake;
        for row in set_bits(awake).map(|row| index * BLOCK + row) {
            indices.push(row as u32);
            from.push(self.start[row]);
            to.push(self.end[row]);
            links.push(self.links[row]);
        }
    }

    #[cold]
    fn unlist_all(&mut self) {
        let Awake { indices, ends, links, .. } = &mut self.awake;
        for row in indices.drain(..) {
            self.blocks[row as usize / BLOCK].listed = 0;
        }
        ends.iter_mut().for_each(Vec::clear);
        links.clear();
    }
}
