//! Times pieces of work in turns, so that all meet the same machine.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long one job is timed for.
const BUDGET: Duration = Duration::from_millis(2000);
/// A round repeats its work for at least this long, far above the clock's resolution.
const ROUND: Duration = Duration::from_millis(2);
const MIN_ROUNDS: usize = 7;

static CHECKING: AtomicBool = AtomicBool::new(false);

/// From now on nothing is timed, so that a job only checks that its two sides agree.
pub fn only_check() {
    CHECKING.store(true, Ordering::Relaxed);
}

/// A large count of items, or a fiftieth of it for a check, which runs unoptimised.
pub fn sized(count: usize) -> usize {
    if CHECKING.load(Ordering::Relaxed) { count / 50 } else { count }
}

/// The time of each, in ns for one of `items`: the least of many rounds with warm caches.
pub fn race(items: usize, mut ours: impl FnMut(), mut peer: impl FnMut()) -> [f64; 2] {
    race_all(items, [&mut ours, &mut peer])
}

/// [`race`] for any number of runners.
pub fn race_all<const N: usize>(items: usize, mut runners: [&mut dyn FnMut(); N]) -> [f64; N] {
    if CHECKING.load(Ordering::Relaxed) {
        return [f64::NAN; N];
    }
    let (start, mut best, mut rounds) = (Instant::now(), [f64::MAX; N], 0);
    while rounds < MIN_ROUNDS || start.elapsed() < BUDGET {
        for (best, work) in best.iter_mut().zip(&mut runners) {
            *best = best.min(round(*work));
        }
        rounds += 1;
    }
    best.map(|seconds| seconds * 1e9 / items as f64)
}

/// Seconds for one run, after one that warms the caches. Calling through `dyn` keeps each side a
/// function of its own, which the optimiser cannot merge across runs.
#[inline(never)]
fn round(work: &mut dyn FnMut()) -> f64 {
    work();
    let (start, mut runs) = (Instant::now(), 0);
    while start.elapsed() < ROUND {
        work();
        runs += 1;
    }
    start.elapsed().as_secs_f64() / f64::from(runs.max(1))
}
