//! The jobs, each with its peer and the ratio that midstep aims for.

#[cfg(feature = "bevy")]
mod bevy;
mod calls;
mod easings;
mod followers;
mod lookups;
mod poses;
mod resting;

use anyhow::{Result, ensure};
pub use calls::CALLS;
pub use easings::{CSS_KEYWORDS, segment};

/// The length of a slice of inputs, and the number of single calls in a run.
const ITEMS: usize = 10_000;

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
    job("poses_10k_stateless", "glam lerp + slerp", 7.0, poses::stateless),
    job("poses_10k_nlerp", "glam lerp + nlerp", 1.8, poses::nlerp),
    job("poses_10k_wide", "ultraviolet 8-wide slerp", 5.0, poses::wide),
    job("poses_10k_stream", "streaming the same bytes", 0.7, || poses::stream(10_000)),
    job("poses_1m_stream", "streaming the same bytes", 0.9, || poses::stream(1_000_000)),
    job("matrices_10k", "glam", 8.0, poses::matrices),
    job("poses2_10k", "glam lerp + angle wrap", 3.0, poses::plane),
    job("frame_10k", "the same game with glam", 5.0, poses::frame),
    job("resting_1m", "our own all-moving frame", 30.0, || resting::frames(1)),
    job("resting_1m_grouped", "our own all-moving frame", 30.0, || resting::frames(100)),
    #[cfg(feature = "bevy")]
    job("bevy_100k", "bevy_transform_interpolation", 2.0, bevy::plugin),
    job("ease_sine", "bevy_curve", 9.0, easings::sine),
    job("ease_elastic", "bevy_curve", 8.0, easings::elastic),
    job("ease_css", "bevy_curve", 5.0, easings::css),
    job("path_at_distance", "kurbo inv_arclen", 50.0, || lookups::path(200)),
    job("track_playing", "enterpolation", 2.0, lookups::playing),
    job("track_random", "splines", 3.0, lookups::random),
    job("smooth_slice", "bevy_math smooth_nudge", 6.0, followers::smooth),
    job("spring_slice", "a loop over exp", 4.0, followers::spring),
];

/// [`ITEMS`] random numbers from 0 to 1.
fn fractions(seed: u64) -> Vec<f32> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..ITEMS).map(|_| rng.f32()).collect()
}

/// The largest difference between two runs of numbers, which must be within `allowed`.
pub fn agree(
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
