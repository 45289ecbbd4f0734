//! Checking and timing how the crowd is drawn.

use std::hint::black_box;
use std::time::{Duration, Instant};

use midstep::{Clock, Pose3};

use super::CrowdScene;
use super::reference::{self, PlainPose, worst};
use crate::{DropScene, FrameTimes};

/// The poses to draw in all, which sets the number of frames.
const POSES: usize = 5_000_000;

/// How exactly and how fast a [`CrowdScene`] was drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CrowdMeasurement {
    /// The size of the crowd.
    pub bodies: usize,
    /// The frames drawn: from 10 for a large crowd to 120 for a small one.
    pub frames: usize,
    /// The time that `Bodies::sample_all` took for each body, in the median frame.
    pub ns_per_body: f64,
    /// The same for a plain scalar loop of lerp and slerp.
    pub scalar_ns_per_body: f64,
    /// The furthest that any drawn rotation was from a slerp in `f64`.
    pub max_rotation_error_rad: f64,
    /// The furthest that any drawn coordinate was from a lerp in `f64`.
    pub max_position_error_m: f64,
}

impl CrowdScene {
    /// Runs the crowd at 50 Hz, checks every pose of every frame and times the drawing.
    ///
    /// It reads the system's time, which `wasm32-unknown-unknown` does not have.
    pub fn measure(mut self, frame_times: &FrameTimes) -> CrowdMeasurement {
        let bodies = self.poses.len();
        let frames = (POSES / bodies).clamp(10, 120);
        let mut clock = Clock::new(DropScene::clock().rate());
        // With a tick due in the first frame, every frame has motion to draw.
        clock.single_step();

        let mut previous = self.poses.clone();
        let mut drawn = vec![Pose3::<f32>::default(); bodies];
        let mut plain = vec![PlainPose::default(); bodies];
        let (mut ours, mut scalar) = (Vec::new(), Vec::new());
        let (mut rotation_error, mut position_error) = (0.0, 0.0);
        for elapsed in frame_times.looped().take(frames) {
            let frame = clock.advance(elapsed, |tick| {
                previous.copy_from_slice(&self.poses);
                self.step(tick);
            });
            ours.push(timed(|| {
                self.bodies.sample_all(frame, black_box(&mut drawn)).expect("there is room for all")
            }));
            scalar.push(timed(|| {
                reference::blend(&previous, &self.poses, frame.alpha(), black_box(&mut plain))
            }));
            for ((from, to), drawn) in previous.iter().zip(&self.poses).zip(&drawn) {
                let (t, turn) = (frame.alpha_f64(), drawn.rotation.to_xyzw());
                let off = reference::position_error(from, to, t, drawn.position);
                position_error = worst(position_error, off);
                rotation_error =
                    worst(rotation_error, reference::rotation_error(from, to, t, turn));
            }
        }
        let per_body = |mut times: Vec<Duration>| {
            times.select_nth_unstable(frames / 2).1.as_nanos() as f64 / bodies as f64
        };
        CrowdMeasurement {
            bodies,
            frames,
            ns_per_body: per_body(ours),
            scalar_ns_per_body: per_body(scalar),
            max_rotation_error_rad: rotation_error,
            max_position_error_m: position_error,
        }
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
