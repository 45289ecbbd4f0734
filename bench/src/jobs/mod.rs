//! The jobs, each with its peer.

#[cfg(feature = "bevy")]
mod bevy;
mod calls;
mod clips;
mod easings;
mod followers;
mod frames;
mod lookups;
mod paths;
mod poses;
mod remote;
mod resting;
mod single_followers;
mod tracked;

use anyhow::{Result, ensure};
pub use calls::CALLS;
pub use easings::{CSS_KEYWORDS, segment};

use crate::crowd::{ticks, unturned};
use crate::timing::sized;

/// The length of a slice of inputs, and the number of single calls in a run.
const ITEMS: usize = 10_000;

/// Our time and the peer's in ns an item, and the largest difference between the two results.
pub type Outcome = Result<([f64; 2], f64)>;

pub struct Job {
    pub id: &'static str,
    pub peer: &'static str,
    pub run: fn() -> Outcome,
}

const fn job(id: &'static str, peer: &'static str, run: fn() -> Outcome) -> Job {
    Job { id, peer, run }
}

pub const JOBS: &[Job] = &[
    job("frame_10k", "the same game with glam", || frames::game(ticks)),
    job("frame_10k_unturned", "the same game with glam", || frames::game(unturned)),
    job("tracked_pose", "glam lerp + slerp", || tracked::poses(ticks)),
    job("tracked_pose_unturned", "glam lerp + slerp", || tracked::poses(unturned)),
    job("remote_10k", "a VecDeque a body, with glam", || remote::game(ticks)),
    job("remote_10k_unturned", "a VecDeque a body, with glam", || remote::game(unturned)),
    job("poses_10k", "glam lerp + slerp", poses::slerp),
    job("poses_10k_stateless", "glam lerp + slerp", poses::stateless),
    job("poses_10k_nlerp", "glam lerp + nlerp", poses::nlerp),
    job("poses_10k_wide", "ultraviolet 8-wide slerp", poses::wide),
    job("poses_10k_stream", "streaming the same bytes", || poses::stream(10_000)),
    job("poses_1m_stream", "streaming the same bytes", || poses::stream(sized(1_000_000))),
    job("matrices_10k", "glam", poses::matrices),
    job("poses2_10k", "glam lerp + angle wrap", poses::plane),
    job("resting_1m", "our own all-moving frame", || resting::frames(1)),
    job("resting_1m_grouped", "our own all-moving frame", || resting::frames(100)),
    #[cfg(feature = "bevy")]
    job("bevy_100k", "bevy_transform_interpolation", || bevy::plugin(None)),
    #[cfg(feature = "bevy")]
    job("bevy_100k_teleport", "bevy_transform_interpolation", || {
        bevy::plugin(Some(midstep_bevy::bevy_020::Writes::Teleport))
    }),
    job("ease_sine", "bevy_curve", easings::sine),
    job("ease_elastic", "bevy_curve", easings::elastic),
    job("ease_css", "bevy_curve", easings::css),
    job("path_at_distance", "kurbo's MeasuredCurve", paths::at_distance),
    job("path_build", "kurbo's MeasuredCurve", paths::build),
    job("track_playing", "enterpolation", lookups::playing),
    job("track_random", "splines", lookups::random),
    job("clip_fox", "a binary search a channel, with glam", clips::fox),
    job("smoother_f32", "bevy_math smooth_nudge", single_followers::smoother),
    job("spring_f32", "the closed form with exp", single_followers::spring_f32),
    job("spring_vec3", "the closed form with exp", single_followers::spring_vec3),
    job("spring_pose", "the closed form with glam", single_followers::spring_pose),
    job("smooth_slice", "bevy_math smooth_nudge", followers::smooth),
    job("spring_slice", "a loop over exp", followers::spring),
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
