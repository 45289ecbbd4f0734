//! Drawing a set of remote poses with SIMD.
//!
//! Between two packets nearly every pose moves by one blend. Those blends' ends are gathered once,
//! when the picture passes a packet, and each frame then runs the batch kernel over them.

use super::Remotes;
use super::batch::Batch;
use crate::remote::arrival::Picture;
use crate::render::batch::{BLOCK, Fraction};
use crate::value::vector;
use crate::{Error, Playout, Pose, PoseOutput};

impl<K: Ord + Clone, P: Pose> Remotes<K, P> {
    /// Writes every pose to its [`index`](Self::index) in `out`, as a pose or a matrix. One that is
    /// not to be seen gets scale 0.
    ///
    /// It gives what [`sample`](Self::sample) does, to within rounding. Poses that are on a curve,
    /// guessed or fading are worked out one at a time, and all others with SIMD. It needs `&mut`
    /// only to keep what it gathered from one frame to the next.
    ///
    /// # Errors
    /// If `out` is shorter than [`slots`](Self::slots).
    pub fn sample_all<O: PoseOutput<P>>(
        &mut self,
        playout: &Playout,
        out: &mut [O],
    ) -> Result<(), Error> {
        let out = Error::check_room(out, self.slots())?;
        let origin = vector::zero();
        let Some(picture) = &playout.picture else {
            out.fill_with(|| O::from_pose(&P::hidden(), origin));
            return Ok(());
        };
        // A picture that waits at the newest packet is at the start of a span with no end.
        let span @ [start, end] = playout.span().unwrap_or([picture.time; 2]);
        if self.batch.span != Some(span) || start == end {
            self.gather(picture, span);
        }
        let Batch { ends: [from, to], links, others, .. } = &self.batch;
        let (from, to) = (&from.values, &to.values);
        let along = if end > start { (picture.time - start) / (end - start) } else { 0.0 };
        let at = Fraction::new(along.clamp(0.0, LAST));
        if let Some(out) = O::as_poses(out) {
            P::blend([from, to], links, &at, out);
        } else {
            let mut poses = [P::default(); BLOCK];
            for (first, out) in (0..).step_by(BLOCK).zip(out.chunks_mut(BLOCK)) {
                let (rows, poses) = (first..first + out.len(), &mut poses[..out.len()]);
                let (ends, links) = ([&from[rows.clone()], &to[rows.clone()]], &links[rows]);
                if !O::blend(ends, links, &at, origin, out) {
                    P::blend(ends, links, &at, poses);
                    O::write(poses, origin, out);
                }
            }
        }
        for &index in others {
            let pose = self.rows[index].value.shown(picture).unwrap_or_else(P::hidden);
            out[index] = O::from_pose(&pose, origin);
        }
        Ok(())
    }

    fn gather(&mut self, picture: &Picture, span: [f64; 2]) {
        self.batch.turn_to(span, self.rows.len(), &P::hidden());
        let Batch { ends: [start, end], links, others, .. } = &mut self.batch;
        let (from, to) = (&mut start.values, &mut end.values);
        let plain = start.plain.iter().zip(&end.plain).map(|(start, end)| start & end);
        for (index, _) in plain.enumerate().filter(|(_, plain)| !plain) {
            match self.rows[index].value.straight(picture, span) {
                Some(ends) => [from[index], to[index]] = ends.unwrap_or([P::hidden(); 2]),
                None => others.push(index),
            }
        }
        if !P::link_all(from, to, links) {
            for (index, link) in links.iter_mut().enumerate() {
                match from[index].link(&to[index]) {
                    Some(new) => *link = new,
                    None => others.push(index),
                }
            }
        }
    }
}

/// The kernels take a fraction below 1.
const LAST: f64 = 1.0_f32.next_down() as f64;
