//! The columns in which bodies are kept.
//!
//! A body's row holds exactly what a `Tracked` does, and is edited by one. The masks of each block
//! are derived from its rows, and only say which rows can be skipped or blended together.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::hint::black_box;
use core::mem;
use core::ops::Range;

use super::BodyId;
use super::awake::Awake;
use crate::render::batch::BLOCK;
use crate::render::doubts::Doubts;
use crate::render::history::{History, UNRECORDED};
use crate::{Error, ErrorKind, Mode, Pose, Tick, Tracked};

#[derive(Clone, Debug, Default)]
pub(super) struct Store<P> {
    pub(super) start: Vec<P>,
    pub(super) end: Vec<P>,
    spare: Vec<P>,
    /// The link from `start` to `end`, for the rows that are `blended`.
    pub(super) links: Vec<f32>,
    /// An entry stays until its body is removed, so that a wheel near the threshold reuses it.
    via: BTreeMap<usize, Vec<P>>,
    pub(super) rows: Vec<Row>,
    pub(super) blocks: Vec<Block>,
    /// The blocks with a `changed` bit, so that the others are never visited.
    pub(super) changed_blocks: Vec<u32>,
    pub(super) awake: Awake<P>,
    vacant: Option<u32>,
    pub(super) len: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    tick: u64,
    generation: u32,
    mode: Mode,
    has_via: bool,
    doubts: Doubts,
}

/// One bit for each of [`BLOCK`] rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub(super) tick: u64,
    /// Rows that are drawn by one blend from `start` to `end` in frames that follow `tick`.
    pub(super) blended: u64,
    /// Rows in `Mode::Interpolate`.
    pub(super) interpolated: u64,
    /// Rows that not every frame draws alike.
    pub(super) moving: u64,
    /// Rows whose drawn pose may differ from the one last delivered.
    pub(super) changed: u64,
    /// Rows that have a copy among the [`Awake`].
    pub(super) listed: u64,
    /// All rows were recorded in `tick`, and their own ticks and `moving` are out of date. A game
    /// that only records and samples whole slices never needs those.
    pub(super) deferred: bool,
}

/// The largest number of rows, which leaves one index to end the list of vacant ones.
const MAX_ROWS: usize = u32::MAX as usize;

impl<P: Pose> Store<P> {
    /// Makes room for `rows` in all.
    pub(super) fn reserve(&mut self, rows: usize) -> Result<(), Error> {
        fn grow<T>(column: &mut Vec<T>, length: usize) -> bool {
            column.try_reserve_exact(length.saturating_sub(column.len())).is_ok()
        }
        let blocks = rows.div_ceil(BLOCK);
        let grown = rows <= MAX_ROWS
            && [&mut self.start, &mut self.end, &mut self.spare]
                .into_iter()
                .all(|poses| grow(poses, rows))
            && grow(&mut self.links, rows)
            && grow(&mut self.blocks, blocks)
            && grow(&mut self.changed_blocks, blocks)
            && grow(&mut self.rows, rows);
        if grown {
            return Ok(());
        }
        Err(Error::invalid("bodies", format_args!("there is no room for {rows} of them")))
    }

    pub(super) fn insert(&mut self, body: Tracked<P>) -> Result<BodyId, Error> {
        let index = match self.vacant {
            Some(index) => {
                // A vacant row's tick is the next vacant row.
                self.vacant = u32::try_from(self.rows[index as usize].tick).ok();
                index as usize
            }
            None => self.push_row()?,
        };
        self.rows[index].generation += 1;
        self.len += 1;
        self.put(index, body, true);
        Ok(BodyId { index: index as u32, generation: self.rows[index].generation })
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.catch_up(index / BLOCK);
        self.via.remove(&index);
        self.put(index, Tracked::new(P::hidden()).with_mode(Mode::None), true);
        self.len -= 1;
        let row = &mut self.rows[index];
        row.generation = row.generation.wrapping_add(1);
        // A row that has used up its generations is retired, so that no old id comes back to life.
        if row.generation != 0 {
            row.tick = self.vacant.replace(index as u32).map_or(UNRECORDED, u64::from);
        }
    }

    #[inline]
    pub(super) fn id_at(&self, index: usize) -> Option<BodyId> {
        let generation = self.rows.get(index)?.generation;
        (generation % 2 == 1).then_some(BodyId { index: index as u32, generation })
    }

    #[inline]
    pub(super) fn index_of(&self, id: BodyId) -> Result<usize, Error> {
        if self.id_at(id.index()) == Some(id) {
            return Ok(id.index());
        }
        let reason = format_args!("{id} was removed, or belongs to another set of bodies");
        Err(Error::new(ErrorKind::StaleId, "id", reason))
    }

    #[inline]
    pub(super) fn history(&self, index: usize) -> History<'_, P> {
        let (Row { tick, mode, has_via, .. }, block) =
            (self.rows[index], &self.blocks[index / BLOCK]);
        let tick = if block.deferred { block.tick } else { tick };
        let via = if has_via { self.via.get(&index) } else { None };
        let (start, end, spare) = (&self.start[index], &self.end[index], &self.spare[index]);
        History { start, end, spare, via: via.map_or(&[], Vec::as_slice), tick, mode }
    }

    /// Does what a block has [deferred](Block::deferred), before its rows are edited or sorted.
    #[inline]
    pub(super) fn catch_up(&mut self, block: usize) {
        if self.blocks[block].deferred {
            self.do_deferred(block);
        }
    }

    #[inline(never)]
    fn do_deferred(&mut self, index: usize) {
        let rows = index * BLOCK..self.rows.len().min((index + 1) * BLOCK);
        let block = &mut self.blocks[index];
        let ends = self.start[rows.clone()].iter().zip(&self.end[rows.clone()]);
        let moving = ends.enumerate().map(|(row, (old, new))| u64::from(old != new) << row).sum();
        self.rows[rows].iter_mut().for_each(|row| row.tick = block.tick);
        (block.moving, block.deferred) = (moving, false);
    }

    /// Those of a block's `rows` that were recorded after `tick`. The block must have caught up.
    pub(super) fn ahead_of(&self, tick: u64, block: usize, rows: u64) -> u64 {
        let is_ahead = |row: &usize| {
            let Row { tick: recorded, generation, .. } = self.rows[block * BLOCK + row];
            generation % 2 == 1 && recorded > tick && recorded != UNRECORDED
        };
        set_bits(rows).filter(is_ahead).fold(0, |ahead, row| ahead | 1 << row)
    }

    /// A mask of all the rows in a block.
    pub(super) fn rows_of(&self, block: usize) -> u64 {
        lowest((self.rows.len() - block * BLOCK).min(BLOCK))
    }

    /// Whether all of a block's rows are interpolated, and were recorded in one tick before `tick`.
    #[inline]
    pub(super) fn is_usual(&self, block: usize, tick: Tick) -> bool {
        let Block { tick: recorded, blended, interpolated, .. } = self.blocks[block];
        blended & interpolated == self.rows_of(block)
            && (recorded < tick.number() && tick.number() != UNRECORDED)
    }

    /// Reads a row for the sake of the cache. In a loop of these the misses overlap, which they do
    /// not in a loop of edits.
    #[inline]
    pub(super) fn prefetch(&self, index: usize) {
        black_box((self.start[index], self.end[index], self.links[index], self.rows[index].tick));
        black_box(self.blocks[index / BLOCK].changed);
    }

    #[inline]
    pub(super) fn edit<R>(&mut self, index: usize, edit: impl FnOnce(&mut Tracked<P>) -> R) -> R {
        self.catch_up(index / BLOCK);
        let Row { tick, mode, has_via, doubts, .. } = self.rows[index];
        let via = if has_via { self.via.get_mut(&index).map(mem::take) } else { None };
        let (start, end) = (self.start[index], self.end[index]);
        // Interpolate has no use for the spare, and leaving it alone saves a cache line.
        let spare = if mode == Mode::Interpolate { end } else { self.spare[index] };
        let mut body =
            Tracked { start, end, spare, via: via.unwrap_or_default(), tick, mode, doubts };
        let before = *body.current();
        let result = edit(&mut body);
        let displaced = *body.current() != before;
        self.put(index, body, displaced);
        result
    }

    #[inline]
    pub(super) fn mark_changed(&mut self, block: usize, rows: u64) {
        if self.blocks[block].changed == 0 && rows != 0 {
            self.changed_blocks.push(block as u32);
        }
        self.blocks[block].changed |= rows;
    }

    /// Records the usual row with no detour through a `Tracked`: interpolated, last recorded in an
    /// earlier tick, and with a link to its new pose. It returns `false`, having changed nothing,
    /// for any other.
    #[inline(always)]
    pub(super) fn shift_row(&mut self, tick: u64, index: usize, pose: &P) -> bool {
        self.catch_up(index / BLOCK);
        let (row, start) = (&mut self.rows[index], self.end[index]);
        let usual = row.mode == Mode::Interpolate && !row.has_via && row.tick < tick;
        let link = if usual && tick != UNRECORDED { start.link(pose) } else { None };
        if link.is_some() {
            (row.tick, self.start[index], self.end[index]) = (tick, start, *pose);
            let mode = Mode::Interpolate;
            let history = History { start: &start, end: pose, spare: pose, via: &[], tick, mode };
            self.index_row(index, &history, link, false);
        }
        link.is_some()
    }

    /// Brings a row's link and its bits in the block up to date.
    #[inline(always)]
    fn index_row(&mut self, index: usize, body: &History<P>, link: Option<f32>, displaced: bool) {
        let (block, bit) = (&mut self.blocks[index / BLOCK], 1 << (index % BLOCK));
        let set = |mask: &mut u64, on: bool| *mask = *mask & !bit | if on { bit } else { 0 };
        self.links[index] = link.unwrap_or_default();
        if link.is_some() && block.tick != body.tick {
            (block.tick, block.blended) = (body.tick, 0);
        }
        let moving = !body.is_still();
        set(&mut block.blended, link.is_some());
        set(&mut block.interpolated, body.mode == Mode::Interpolate);
        set(&mut block.moving, moving);
        self.mark_changed(index / BLOCK, if moving || displaced { bit } else { 0 });
        self.relist(index / BLOCK, bit);
    }

    #[inline]
    fn put(&mut self, index: usize, body: Tracked<P>, displaced: bool) {
        let single = body.mode != Mode::None && body.tick != UNRECORDED && body.via.is_empty();
        let link = if single { body.start.link(&body.end) } else { None };
        (self.start[index], self.end[index]) = (body.start, body.end);
        self.index_row(index, &body.history(), link, displaced);

        let row = &mut self.rows[index];
        (row.tick, row.mode, row.has_via) = (body.tick, body.mode, body.via.capacity() > 0);
        row.doubts = body.doubts;
        if body.mode != Mode::Interpolate {
            self.spare[index] = body.spare;
        }
        if row.has_via {
            self.via.insert(index, body.via);
        }
    }

    fn push_row(&mut self) -> Result<usize, Error> {
        let index = self.rows.len();
        if index == self.rows.capacity() {
            // Growing by a tenth, not by doubling, keeps a 3D body under 160 bytes.
            self.reserve(index.saturating_add((index / 10).max(BLOCK)))?;
        }
        if index.is_multiple_of(BLOCK) {
            self.blocks.push(Block::default());
        }
        self.catch_up(index / BLOCK);
        for poses in [&mut self.start, &mut self.end, &mut self.spare] {
            poses.push(P::hidden());
        }
        self.links.push(0.0);
        self.rows.push(Row {
            tick: UNRECORDED,
            generation: 0,
            mode: Mode::None,
            has_via: false,
            doubts: Doubts::default(),
        });
        Ok(index)
    }
}

/// A mask with its lowest `count` bits set, for a count from 1 to 64.
#[inline]
pub(super) fn lowest(count: usize) -> u64 {
    u64::MAX >> (BLOCK - count)
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}

/// Cuts `0..length` where the rows from `first` on pass into a new block.
#[inline]
pub(super) fn by_blocks(first: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    core::iter::from_fn(move || {
        let rows = start..length.min(start + BLOCK - (first + start) % BLOCK);
        start = rows.end;
        (!rows.is_empty()).then_some(rows)
    })
}
