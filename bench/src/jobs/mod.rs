//! The jobs, each with its peer and the ratio that midstep aims for.

mod poses;

use anyhow::{Result, ensure};

/// Our time and the peer's in ns an item, and the largest difference between the two results.
pub type Outcome = Result<([f64; 2], f64)>;

pub struct Job {
    pub id: &'static str,
    pub peer: &'static str,
    /// The peer's time over ours.
    pub target: f64,
    pub run: fn() -> Outcome,
}

const fn job(id: &'static str, peer: &'static str, target: f64, run: fn() -> Outcome) -> Job {
    Job { id, peer, target, run }
}

pub const JOBS: &[Job] = &[
    job("poses_10k", "glam lerp + slerp", 8.0, poses::slerp),
    job("poses_10k_nlerp", "glam lerp + nlerp", 1.8, poses::nlerp),
    job("poses_10k_stream", "streaming the same bytes", 0.7, || poses::stream(10_000)),
    job("poses_1m_stream", "streaming the same bytes", 0.9, || poses::stream(1_000_000)),
    job("matrices_10k", "glam", 8.0, poses::matrices),
    job("poses2_10k", "glam lerp + angle wrap", 3.0, poses::plane),
    job("frame_10k", "the same game with glam", 5.0, poses::frame),
];

/// The largest difference between two runs of numbers, which must be within `allowed`.
fn agree(
    ours: impl IntoIterator<Item = f32>,
    peer: impl IntoIterator<Item = f32>,
    allowed: f64,
) -> Result<f64> {
    let (ours, peer) = (Vec::from_iter(ours), Vec::from_iter(peer));
    ensure!(ours.len() == peer.len() && !ours.is_empty(), "the results differ in length");
    let differences = ours.iter().zip(&peer).map(|(a, b)| (f64::from(*a) - f64::from(*b)).abs());
    let worst = differences.max_by(f64::total_cmp).unwrap_or_default();
    ensure!(worst <= allowed, "the results differ by {worst:e}, over the {allowed:e} allowed");
    Ok(worst)
}
