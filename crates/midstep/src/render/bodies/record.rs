//! Recording ticks into `Bodies`.

use core::mem;

use super::store::{by_blocks, lowest};
use super::{Bodies, BodyId};
use crate::render::batch::BLOCK;
use crate::{Error, Pose, Recorded, Tick};

impl<P: Pose> Bodies<P> {
    /// Records one body's pose at the end of a tick, as [`Tracked::record`](crate::Tracked::record).
    /// A body that has not moved need not be recorded.
    #[inline]
    pub fn record(&mut self, tick: Tick, id: BodyId, pose: P) -> Result<Recorded, Error> {
        let index = self.store.index_of(id)?;
        if self.store.shift_row(tick.number(), index, &pose) {
            return Ok(Recorded::Kept);
        }
        Ok(self.store.edit(index, |body| body.record(tick, pose)))
    }

    /// Records a pose and its velocity, as [`Tracked::record_moving`](crate::Tracked::record_moving).
    pub fn record_moving(
        &mut self,
        tick: Tick,
        id: BodyId,
        pose: P,
        velocity: P::Delta,
    ) -> Result<Recorded, Error> {
        self.edit(id, |body| body.record_moving(tick, pose, velocity))
    }

    /// Records a pose and a prediction of the next, as
    /// [`Tracked::record_predicted`](crate::Tracked::record_predicted).
    pub fn record_predicted(
        &mut self,
        tick: Tick,
        id: BodyId,
        pose: P,
        predicted: P,
    ) -> Result<Recorded, Error> {
        self.edit(id, |body| body.record_predicted(tick, pose, predicted))
    }

    /// Records every body from slices in [`index`](BodyId::index) order; the places of removed
    /// bodies are ignored. It returns the bodies that it skipped for not being finite.
    ///
    /// It is fastest when there are no velocities and every body uses
    /// [`Mode::Interpolate`](crate::Mode::Interpolate).
    ///
    /// # Errors
    /// If a slice is not [`slots`](Self::slots) long.
    pub fn record_all(
        &mut self,
        tick: Tick,
        poses: &[P],
        velocities: Option<&[P::Delta]>,
    ) -> Result<&[BodyId], Error> {
        Error::check_length("poses", poses.len(), self.slots())?;
        self.record_chunk(tick, 0, poses, velocities)
    }

    /// Records the bodies from index `first` on, as [`record_all`](Self::record_all) does, for a
    /// caller that converts its poses a few at a time. Multiples of 64 are fastest.
    ///
    /// # Errors
    /// If the chunk reaches past [`slots`](Self::slots), or the slices differ in length.
    pub fn record_chunk(
        &mut self,
        tick: Tick,
        first: usize,
        poses: &[P],
        velocities: Option<&[P::Delta]>,
    ) -> Result<&[BodyId], Error> {
        self.check_chunk("poses", first, poses.len())?;
        check_lengths(poses, velocities, poses.len())?;
        self.skipped.clear();
        // Where nearly every end becomes a start, swapping the two columns saves copying one.
        let store = &mut self.store;
        let swapped = velocities.is_none()
            && poses.len() == store.rows.len()
            && (0..store.blocks.len()).filter(|&block| store.is_usual(block, tick)).count()
                > store.blocks.len() * 3 / 4;
        if swapped {
            mem::swap(&mut store.start, &mut store.end);
        }
        for places in by_blocks(first, poses.len()) {
            let block = (first + places.start) / BLOCK;
            let is_whole = lowest(places.len()) == self.store.rows_of(block);
            if is_whole
                && velocities.is_none()
                && self.shift_block(tick, block, &poses[places.clone()], swapped)
            {
                continue;
            } else if swapped {
                self.store.start[places.clone()]
                    .swap_with_slice(&mut self.store.end[places.clone()]);
            }
            for place in places {
                self.record_in_bulk(
                    tick,
                    first + place,
                    &poses[place],
                    velocities.map(|all| &all[place]),
                );
            }
        }
        Ok(&self.skipped)
    }

    /// Records the bodies in `ids` from slices in the same order. It returns the bodies that it
    /// skipped for not being finite.
    ///
    /// # Errors
    /// If any id is stale, or the slices differ in length.
    pub fn record_many(
        &mut self,
        tick: Tick,
        ids: &[BodyId],
        poses: &[P],
        velocities: Option<&[P::Delta]>,
    ) -> Result<&[BodyId], Error> {
        check_lengths(poses, velocities, ids.len())?;
        ids.iter().try_for_each(|id| self.store.index_of(*id).map(drop))?;
        self.skipped.clear();
        for (place, (id, pose)) in ids.iter().zip(poses).enumerate() {
            if place.is_multiple_of(BLOCK) {
                ids[place..].iter().take(BLOCK).for_each(|id| self.store.prefetch(id.index()));
            }
            self.record_in_bulk(tick, id.index(), pose, velocities.map(|all| &all[place]));
        }
        Ok(&self.skipped)
    }

    #[inline(always)]
    fn record_in_bulk(&mut self, tick: Tick, index: usize, pose: &P, velocity: Option<&P::Delta>) {
        let is_plain = velocity.is_none() && self.id_at(index).is_some();
        if !(is_plain && self.store.shift_row(tick.number(), index, pose)) {
            self.record_as_tracked(tick, index, pose, velocity);
        }
    }

    #[inline(never)]
    fn record_as_tracked(
        &mut self,
        tick: Tick,
        index: usize,
        pose: &P,
        velocity: Option<&P::Delta>,
    ) {
        match velocity {
            Some(velocity) => {
                self.edit_in_bulk(index, |body| body.record_moving(tick, *pose, *velocity))
            }
            None => self.edit_in_bulk(index, |body| body.record(tick, *pose)),
        }
    }

    /// Records the usual block by copying: all interpolated, all recorded in one earlier tick, and
    /// all with a link to their new pose, which is therefore finite. It returns `false`, having
    /// changed nothing, for any other. If the columns are `swapped`, its ends are already in `start`.
    fn shift_block(&mut self, tick: Tick, index: usize, poses: &[P], swapped: bool) -> bool {
        let (store, rows) = (&mut self.store, index * BLOCK..index * BLOCK + poses.len());
        let (ends, mut links) = (if swapped { &store.start } else { &store.end }, [0.0; BLOCK]);
        let (links, all) = (&mut links[..poses.len()], lowest(poses.len()));
        if !(store.is_usual(index, tick) && P::link_all(&ends[rows.clone()], poses, links)) {
            return false;
        }
        store.links[rows.clone()].copy_from_slice(links);
        if !swapped {
            P::copy(&store.end[rows.clone()], &mut store.start[rows.clone()]);
        }
        P::copy(poses, &mut store.end[rows]);
        let block = &mut store.blocks[index];
        (block.tick, block.deferred) = (tick.number(), true);
        // Which rows moved matters only if some are not yet known to have changed.
        if block.changed != all {
            store.catch_up(index);
            store.mark_changed(index, store.blocks[index].moving);
        }
        store.relist(index, all);
        true
    }
}

fn check_lengths<P: Pose>(
    poses: &[P],
    velocities: Option<&[P::Delta]>,
    needed: usize,
) -> Result<(), Error> {
    Error::check_length("poses", poses.len(), needed)?;
    Error::check_length("velocities", velocities.map_or(needed, <[_]>::len), needed)
}
