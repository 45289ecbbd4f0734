//! Drawing a set of remote poses with SIMD.
//!
//! Between two packets nearly every pose moves by one blend. Those blends' ends are gathered once,
//! when the picture passes a packet, and each frame then runs the batch kernel over them.

use alloc::vec::Vec;

use super::Remotes;
use crate::remote::arrival::Picture;
use crate::render::batch::{BLOCK, Fraction};
use crate::value::vector;
use crate::{Arrival, Error, Interpolate, Playout, Pose, PoseOutput, Remote};

#[derive(Clone, Debug)]
pub(super) struct Batch<T> {
    /// The times at which `ends` are drawn, for as long as they are good.
    span: Option<[f64; 2]>,
    ends: [Vec<T>; 2],
    links: Vec<f32>,
    /// The rows that no single blend draws.
    others: Vec<usize>,
}

impl<T: Interpolate> Batch<T> {
    pub(super) fn new() -> Self {
        Self { span: None, ends: [Vec::new(), Vec::new()], links: Vec::new(), others: Vec::new() }
    }

    /// Notes that a value is about to be recorded.
    #[inline]
    pub(super) fn note(&mut self, remote: &Remote<T>, arrival: &Arrival) {
        self.span.take_if(|[_, end]| !remote.is_settled(arrival, *end));
    }
}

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
        let Batch { ends: [from, to], links, others, .. } = &mut self.batch;
        from.resize(self.rows.len(), P::hidden());
        to.resize(self.rows.len(), P::hidden());
        links.resize(self.rows.len(), 0.0);
        others.clear();
        others.reserve(self.rows.len());
        for (index, row) in self.rows.iter().enumerate() {
            match row.value.straight(picture, span) {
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
        self.batch.span = Some(span);
    }
}

/// The kernels take a fraction below 1.
const LAST: f64 = 1.0_f32.next_down() as f64;
