//! Sampling frames from `Bodies`.

use core::ops::Range;

use super::store::{by_blocks, lowest, set_bits};
use super::{Bodies, BodyId};
use crate::render::batch::{BLOCK, Fraction};
use crate::value::vector;
use crate::{Error, Frame, Pose, PoseOutput};

/// With fewer blends than this in a block, doing them one by one costs less than doing all its rows.
pub(super) const WORTH_A_BATCH: u32 = 10;

/// A frame, with what its batches share.
pub(super) struct Moment {
    pub(super) frame: Frame,
    pub(super) fraction: Fraction,
}

impl Moment {
    pub(super) fn new(frame: Frame) -> Self {
        Self { frame, fraction: Fraction::new(frame.alpha_f64()) }
    }
}

impl<P: Pose> Bodies<P> {
    /// The pose at which to draw one body, in world coordinates.
    #[inline]
    pub fn sample(&self, frame: Frame, id: BodyId) -> Result<P, Error> {
        Ok(self.store.history(self.store.index_of(id)?).sample(frame))
    }

    /// How fast one body is drawn to move, as [`Tracked::velocity`](crate::Tracked::velocity).
    pub fn velocity(&self, frame: Frame, id: BodyId) -> Result<P::Delta, Error> {
        Ok(self.store.history(self.store.index_of(id)?).velocity(frame))
    }

    /// Writes every body to `out[id.index()]`, as a pose or a matrix, relative to the
    /// [render origin](Self::set_render_origin).
    ///
    /// # Errors
    /// If `out` is shorter than [`slots`](Self::slots).
    pub fn sample_all<O: PoseOutput<P>>(&self, frame: Frame, out: &mut [O]) -> Result<(), Error> {
        self.sample_chunk(frame, 0, Error::check_room(out, self.slots())?)
    }

    /// [`sample_all`](Self::sample_all) on rayon's threads, with the same result. Up to 16,384
    /// bodies take less time than waking a thread, and are drawn on this one.
    ///
    /// # Errors
    /// If `out` is shorter than [`slots`](Self::slots).
    #[cfg(feature = "rayon")]
    pub fn par_sample_all<O: PoseOutput<P> + Send>(
        &self,
        frame: Frame,
        out: &mut [O],
    ) -> Result<(), Error> {
        use rayon::prelude::*;

        const CHUNK: usize = 64 * BLOCK;
        if self.slots() <= 4 * CHUNK {
            return self.sample_all(frame, out);
        }
        let chunks = Error::check_room(out, self.slots())?.par_chunks_mut(CHUNK);
        chunks
            .enumerate()
            .try_for_each(|(number, out)| self.sample_chunk(frame, number * CHUNK, out))
    }

    /// Fills `out` with the bodies from index `first` on, as [`sample_all`](Self::sample_all).
    /// Threads can each take a chunk; multiples of 64 are fastest.
    ///
    /// ```
    /// # use midstep::{Bodies, Frame, Mode, Pose2, Rate, Tick};
    /// # let frame = Frame::new(Tick::new(0, Rate::hz(50)?), 0.0)?;
    /// # let mut bodies = Bodies::new();
    /// # for x in 0..1000 { bodies.insert(Pose2::new([x as f32, 0.0], 0.0), Mode::Interpolate)?; }
    /// let mut drawn = vec![Pose2::default(); bodies.slots()];
    /// std::thread::scope(|scope| {
    ///     for (number, chunk) in drawn.chunks_mut(512).enumerate() {
    ///         let bodies = &bodies;
    ///         scope.spawn(move || bodies.sample_chunk(frame, number * 512, chunk));
    ///     }
    /// });
    /// assert_eq!(drawn[999].position, [999.0, 0.0]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the chunk reaches past [`slots`](Self::slots).
    pub fn sample_chunk<O: PoseOutput<P>>(
        &self,
        frame: Frame,
        first: usize,
        out: &mut [O],
    ) -> Result<(), Error> {
        self.check_chunk("out", first, out.len())?;
        self.draw_all(&Moment::new(frame), first, &mut [P::default(); BLOCK], out);
        Ok(())
    }

    /// The rows from `first` to the end of its block that a batch draws correctly in this frame.
    #[inline]
    pub(super) fn blended(&self, frame: Frame, first: usize) -> u64 {
        let block = &self.store.blocks[first / BLOCK];
        if block.tick == frame.last_tick().number() { block.blended >> (first % BLOCK) } else { 0 }
    }

    /// The two ends of some rows, and their links.
    #[inline]
    fn ends(&self, rows: Range<usize>) -> ([&[P]; 2], &[f32]) {
        ([&self.store.start[rows.clone()], &self.store.end[rows.clone()]], &self.store.links[rows])
    }

    /// Draws consecutive rows.
    #[inline]
    pub(super) fn draw_all<O: PoseOutput<P>>(
        &self,
        moment: &Moment,
        first: usize,
        scratch: &mut [P],
        out: &mut [O],
    ) {
        match O::as_poses(out) {
            Some(poses) if self.origin == vector::zero() => self.fill(moment, first, poses),
            _ => {
                for rows in by_blocks(first, out.len()) {
                    let (first, out) = (first + rows.start, &mut out[rows]);
                    let (ends, links) = self.ends(first..first + out.len());
                    let is_plain = !self.blended(moment.frame, first) & lowest(out.len()) == 0;
                    if !(is_plain && O::blend(ends, links, &moment.fraction, self.origin, out)) {
                        let poses = &mut scratch[..out.len()];
                        self.fill(moment, first, poses);
                        O::write(poses, self.origin, out);
                    }
                }
            }
        }
    }

    /// The world poses of consecutive rows.
    pub(super) fn fill(&self, moment: &Moment, first: usize, poses: &mut [P]) {
        let blend = |run: Range<usize>, poses: &mut [P]| {
            if !run.is_empty() {
                let (ends, links) = self.ends(first + run.start..first + run.end);
                P::blend(ends, links, &moment.fraction, &mut poses[run]);
            }
        };
        // Neighbouring blocks share one call to the kernel, up to one that has other rows too.
        let mut done = 0;
        for rows in by_blocks(first, poses.len()) {
            let all = lowest(rows.len());
            let blended = self.blended(moment.frame, first + rows.start) & all;
            if blended == all {
                continue;
            }
            let batched = if blended.count_ones() >= WORTH_A_BATCH { blended } else { 0 };
            blend(done..if batched == 0 { rows.start } else { rows.end }, poses);
            for row in set_bits(all ^ batched).map(|row| rows.start + row) {
                poses[row] = self.store.history(first + row).sample(moment.frame);
            }
            done = rows.end;
        }
        blend(done..poses.len(), poses);
    }
}
