//! Many bodies, most of which rest.

use std::hint::black_box;

use midstep::{Clock, Pose3, Rate};

use super::followers::ELAPSED;
use super::{Outcome, agree};
use crate::crowd::{Crowd, numbers, ticks};
use crate::timing::{race, sized};

/// An eighth of a second at 50 Hz and 144 frames a second, records included, in which 1% of a million
/// bodies move. They come in evenly spread runs of `run` neighbours.
pub fn frames(run: usize) -> Outcome {
    const FRAMES: usize = 18;
    let count = sized(1_000_000);
    let ticks = ticks(count);
    let (mut few, mut all) = (Crowd::new(&ticks)?, Crowd::new(&ticks)?);
    let moving = Vec::from_iter((0..count).filter(|index| (index / run).is_multiple_of(100)));
    let pick = |poses: &Vec<Pose3>| Vec::from_iter(moving.iter().map(|index| poses[*index]));
    let ids = Vec::from_iter(moving.iter().map(|index| few.ids[*index]));
    let moves = ticks.each_ref().map(pick);
    let mut clocks = [Clock::new(Rate::hz(50)?), Clock::new(Rate::hz(50)?)];
    let [few_clock, all_clock] = clocks.each_mut();
    let mut ours = |out: &mut [Pose3]| {
        for _ in 0..FRAMES {
            let frame = few_clock.advance(ELAPSED, |tick| {
                let poses = &moves[tick.number() as usize % 2];
                few.bodies.record_many(tick, &ids, poses, None).expect("a pose for each");
            });
            black_box(few.bodies.sample_changed(frame, out).expect("room for all").sum::<usize>());
        }
    };
    let mut peer = |out: &mut [Pose3]| {
        for _ in 0..FRAMES {
            let frame = all_clock.advance(ELAPSED, |tick| {
                let poses = &ticks[tick.number() as usize % 2];
                all.bodies.record_all(tick, poses, None).expect("a pose for each");
            });
            all.bodies.sample_all(frame, out).expect("room for all");
        }
    };
    let (mut drawn, mut moved) = (ticks[0].clone(), ticks[0].clone());
    ours(&mut drawn);
    peer(&mut moved);
    // Those that move are where they would be if all did, and the others are at their last pose.
    let mut expected = ticks[1].clone();
    moving.iter().for_each(|index| expected[*index] = moved[*index]);
    let error = agree(
        drawn.iter().copied().flat_map(numbers),
        expected.into_iter().flat_map(numbers),
        0.0,
    )?;
    Ok((race(count * FRAMES, || ours(&mut drawn), || peer(&mut moved)), error))
}
