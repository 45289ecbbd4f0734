//! Linear rotation tracks that have their keys at the same times, as nearly all of a baked clip's do.
//! They share one search and one set of slerp polynomials, and give the same values as the tracks.

use alloc::vec::Vec;

use fearless_simd::Simd;

use crate::simd::{Eight, Four, Lanes};
use crate::value::slerp::{Slerp, link, mix};
use crate::{Key, Pose3, Rotation, Track};

const LANES: usize = 8;

pub(super) struct Rotations {
    times: Vec<f64>,
    nodes: Vec<usize>,
    /// A row for each key, with a quaternion for each node.
    quaternions: Vec<[f32; 4]>,
    /// A row for each key, with each quaternion's dot product with the next key's.
    dots: Vec<[f32; LANES]>,
}

impl Rotations {
    /// There must be at least one track.
    pub(super) fn new(tracks: &[(usize, &Track<Rotation>)]) -> Self {
        let times: Vec<_> = tracks[0].1.keys().iter().map(Key::time).collect();
        let mut quaternions = Vec::with_capacity(times.len() * tracks.len());
        let mut dots = Vec::with_capacity(times.len() * tracks.len().div_ceil(LANES));
        for key in 0..times.len() {
            let next = (key + 1).min(times.len() - 1);
            for block in tracks.chunks(LANES) {
                let mut lanes = [1.0; LANES];
                for ((_, track), lane) in block.iter().zip(&mut lanes) {
                    let [from, to] = [key, next].map(|key| track.keys()[key].value().0);
                    quaternions.push(from);
                    *lane = link(from, to);
                }
                dots.push(lanes);
            }
        }
        Self { times, nodes: tracks.iter().map(|&(node, _)| node).collect(), quaternions, dots }
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, simd: S, time: f64, poses: &mut [Pose3]) {
        let next = self.times.partition_point(|&key| key <= time);
        let (key, width) = (next.saturating_sub(1), self.nodes.len());
        let (from, later) = self.quaternions[key * width..].split_at(width);
        if next == 0 || next == self.times.len() {
            for (&node, &held) in self.nodes.iter().zip(from) {
                poses[node].rotation.0 = held;
            }
            return;
        }
        let fraction = (time - self.times[key]) / (self.times[next] - self.times[key]);
        let slerp = Slerp::new(fraction as f32);
        let (to, dots) = (&later[..width], &self.dots[key * width.div_ceil(LANES)..]);
        // Plain loops, because iterator adapters are not always inlined into a kernel.
        let mut first = 0;
        while first < width {
            let [start, end] = slerp.weights(Eight::load(simd, &dots[first / LANES]));
            let (start, end) = (start.to_array(), end.to_array());
            for lane in 0..LANES {
                let column = first + lane;
                if column >= width {
                    return;
                }
                let (from, to) = (Four::load(simd, &from[column]), Four::load(simd, &to[column]));
                let weights = [from.splat(start[lane]), from.splat(end[lane])];
                poses[self.nodes[column]].rotation.0 = mix(from, to, weights).to_array();
            }
            first += LANES;
        }
    }
}
