//! How time and memory grow with the number of bodies, on one thread and on two.

use std::hint::black_box;

use anyhow::{Result, ensure};
use midstep::{Pose3, Tick};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region};

use crate::crowd::{ALPHA, Crowd, numbers, ticks};
use crate::jobs::agree;
use crate::peers::pose::GlamPose;
use crate::timing::race_all;

pub const COUNTS: [usize; 5] = [1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Times in ns a body.
pub struct Size {
    pub count: usize,
    pub one_thread: f64,
    pub two_threads: f64,
    pub glam: f64,
    pub record: f64,
    /// On the heap, for each body.
    pub bytes: f64,
}

pub fn measure(count: usize) -> Result<Size> {
    let ticks = ticks(count);
    let region = Region::new(&INSTRUMENTED_SYSTEM);
    let Crowd { mut bodies, frame, ids } = Crowd::new(&ticks)?;
    drop(ids);
    let heap = region.change();
    let bytes = (heap.bytes_allocated - heap.bytes_deallocated) as f64 / count as f64;

    let [from, to] = ticks.each_ref().map(|poses| GlamPose::all(poses));
    let (mut drawn, mut shared, mut expected) = (ticks[0].clone(), ticks[0].clone(), from.clone());
    let one = |out: &mut [Pose3]| bodies.sample_all(black_box(frame), out).expect("room for all");
    let two = |out: &mut [Pose3]| {
        bodies.par_sample_all(black_box(frame), out).expect("room for all");
    };
    let glam = |out: &mut [GlamPose]| {
        let t = black_box(ALPHA);
        for ((from, to), out) in from.iter().zip(&to).zip(black_box(out)) {
            *out = from.blend(to, t);
        }
    };
    one(&mut drawn);
    two(&mut shared);
    glam(&mut expected);
    ensure!(drawn == shared, "two threads drew other poses than one");
    // A few of ten million pairs are half a turn apart to within rounding, and may go either way.
    for (index, (ours, peer)) in drawn.iter().zip(&expected).enumerate() {
        if from[index].rotation.dot(to[index].rotation).abs() > 1e-6 {
            agree(numbers(*ours), numbers((*peer).into()), 1e-5)?;
        }
    }
    let [one_thread, two_threads, glam] = race_all(
        count,
        [&mut || one(&mut drawn), &mut || two(&mut shared), &mut || glam(&mut expected)],
    );

    let mut tick = frame.last_tick();
    let [record] = race_all(
        count,
        [&mut || {
            tick = Tick::new(tick.number() + 1, tick.rate());
            let poses = &ticks[tick.number() as usize % 2];
            bodies.record_all(tick, poses, None).expect("a pose for each");
        }],
    );
    Ok(Size { count, one_thread, two_threads, glam, record, bytes })
}

pub fn print() -> Result<Vec<Size>> {
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global()?;
    println!(
        "{:>10}{:>12}{:>13}{:>8}{:>8}{:>8}{:>8}",
        "bodies", "one thread", "two threads", "gain", "glam", "record", "bytes"
    );
    let row = |count| {
        let size = measure(count)?;
        let Size { one_thread, two_threads, glam, record, bytes, .. } = size;
        let gain = one_thread / two_threads;
        println!(
            "{count:>10}{one_thread:>12.2}{two_threads:>13.2}{gain:>8.2}{glam:>8.2}{record:>8.2}{bytes:>8.1}"
        );
        Ok(size)
    };
    COUNTS.into_iter().map(row).collect()
}
