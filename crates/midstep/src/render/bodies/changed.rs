//! Delivering only the bodies that changed.

use core::mem;

use super::Bodies;
use super::awake::Awake;
use super::draw::{Moment, WORTH_A_BATCH};
use super::store::{lowest, set_bits};
use crate::render::batch::BLOCK;
use crate::{Error, Frame, Pose, PoseOutput};

impl<P: Pose> Bodies<P> {
    /// Writes only the bodies whose drawn pose may have changed since the last call, and returns
    /// their indices. Resting bodies are not visited.
    ///
    /// Pass the same `out` each frame, and it always equals what [`sample_all`](Self::sample_all)
    /// would write. A body that comes to rest, and the place of a removed one, is delivered once.
    ///
    /// A body's resting pose is delivered even if a frame runs several ticks and the body stops in
    /// an early one.
    ///
    /// # Errors
    /// If `out` is shorter than [`slots`](Self::slots).
    pub fn sample_changed<O: PoseOutput<P>>(
        &mut self,
        frame: Frame,
        out: &mut [O],
    ) -> Result<impl Iterator<Item = usize> + use<'_, P, O>, Error> {
        let out = Error::check_room(out, self.slots())?;
        let tick = frame.last_tick().number();
        if tick < mem::replace(&mut self.delivered_tick, tick) {
            self.rewind(tick);
        }
        let (moment, mut scratch) = (Moment::new(frame), [P::default(); BLOCK]);
        let lists = self.store.awake.tick == tick;
        if lists {
            self.draw_awake(&moment, &mut scratch, out);
        }
        self.delivered.clear();
        self.delivered.reserve(self.store.blocks.len());
        let mut blocks = mem::take(&mut self.store.changed_blocks);
        blocks.retain(|&index| {
            let block = &self.store.blocks[index as usize];
            self.delivered.push((index, block.changed));
            let unlisted = if lists { block.changed & !block.listed } else { block.changed };
            unlisted == 0 || {
                self.draw_rows(&moment, index as usize, unlisted, &mut scratch, out);
                self.retire(frame, index as usize, unlisted)
            }
        });
        self.store.changed_blocks = blocks;
        Ok(self
            .delivered
            .iter()
            .flat_map(|&(block, rows)| set_bits(rows).map(move |row| block as usize * BLOCK + row)))
    }

    /// Time went back, perhaps to when bodies that have since stopped were moving.
    #[cold]
    fn rewind(&mut self, tick: u64) {
        for block in 0..self.store.blocks.len() {
            self.store.catch_up(block);
            let ahead = self.store.ahead_of(tick, block, self.store.rows_of(block));
            self.store.mark_changed(block, self.store.blocks[block].moving | ahead);
        }
    }

    fn draw_awake<O: PoseOutput<P>>(&self, moment: &Moment, scratch: &mut [P], out: &mut [O]) {
        let Awake { indices, ends: [from, to], links, .. } = &self.store.awake;
        for (first, indices) in (0..).step_by(BLOCK).zip(indices.chunks(BLOCK)) {
            let (rows, poses) = (first..first + indices.len(), &mut scratch[..indices.len()]);
            P::blend(
                [&from[rows.clone()], &to[rows.clone()]],
                &links[rows],
                &moment.fraction,
                poses,
            );
            for (pose, &index) in poses.iter().zip(indices) {
                out[index as usize] = O::from_pose(pose, self.origin);
            }
        }
    }

    /// Draws some of a block's rows.
    #[inline(never)]
    fn draw_rows<O: PoseOutput<P>>(
        &self,
        moment: &Moment,
        block: usize,
        rows: u64,
        scratch: &mut [P],
        out: &mut [O],
    ) {
        let (first, end) = (block * BLOCK, out.len().min((block + 1) * BLOCK));
        let out = &mut out[first..end];
        if rows == lowest(out.len()) {
            self.draw_all(moment, first, scratch, out);
        } else if (rows & self.blended(moment.frame, first)).count_ones() >= WORTH_A_BATCH {
            self.fill(moment, first, &mut scratch[..out.len()]);
            set_bits(rows).for_each(|row| out[row] = O::from_pose(&scratch[row], self.origin));
        } else {
            for row in set_bits(rows) {
                let pose = self.store.history(first + row).sample(moment.frame);
                out[row] = O::from_pose(&pose, self.origin);
            }
        }
    }

    /// Forgets those of a block's `rows` that later frames draw as this one did, and says whether
    /// any of the block is still to be delivered.
    #[inline(never)]
    fn retire(&mut self, frame: Frame, block: usize, rows: u64) -> bool {
        self.store.catch_up(block);
        let mut moving = rows & self.store.blocks[block].moving;
        for row in set_bits(moving & !self.blended(frame, block * BLOCK)) {
            moving ^= u64::from(self.store.history(block * BLOCK + row).has_stopped(frame)) << row;
        }
        moving |= self.store.ahead_of(frame.last_tick().number(), block, rows & !moving);
        let changed = &mut self.store.blocks[block].changed;
        *changed = *changed & !rows | moving;
        *changed != 0
    }
}
