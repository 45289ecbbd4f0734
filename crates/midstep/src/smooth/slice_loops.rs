//! Checks the slices, and runs the [kernels](super::slice_kernels) over them.

use alloc::format;
use core::time::Duration;

use fearless_simd::Simd;

use super::half_life::{LONGEST, out_of_range};
use super::{HalfLife, SlicePace, SpringTuning, slice_kernels as kernels};
use crate::Error;
use crate::math::Response;
use crate::simd::{Lanes, WIDTH, Wide, dispatch};

/// This many decays are worked out at a time. In one pass with the rest, the chain of dependent
/// operations is too long for a processor to overlap one block with the next.
const TILE: usize = 16 * WIDTH;

/// Runs `$body` for each block of a slice, with a length that is constant for all but the last.
macro_rules! for_each_block {
    ($block:ident in $simd:ident, $len:expr => $body:block) => {{
        let len = $len;
        for index in 0..len / WIDTH {
            let $block = Block { $simd, start: index * WIDTH, len: WIDTH };
            $body
        }
        let start = len / WIDTH * WIDTH;
        if start < len {
            let $block = Block { $simd, start, len: len - start };
            $body
        }
    }};
}

pub(super) fn smooth(
    values: &mut [f32],
    targets: &[f32],
    carried: Option<&[f32]>,
    pace: SlicePace<'_, HalfLife>,
    elapsed: Duration,
) -> Result<(), Error> {
    check(values.len(), targets, carried, &pace)?;
    if !elapsed.is_zero() {
        let seconds = elapsed.as_secs_f32();
        // The commonest case has a copy of the loop to itself, with no branch on these two.
        dispatch!(simd => match (carried, pace) {
            (None, SlicePace::HalfLives(_)) => smooth_blocks(simd, values, targets, None, pace, seconds),
            _ => smooth_blocks(simd, values, targets, carried, pace, seconds),
        });
    }
    Ok(())
}

#[inline(always)]
fn smooth_blocks<S: Simd>(
    simd: S,
    values: &mut [f32],
    targets: &[f32],
    carried: Option<&[f32]>,
    pace: SlicePace<'_, HalfLife>,
    seconds: f32,
) {
    let mut fractions = [0.0; TILE];
    let (each, common) = match pace {
        SlicePace::All(half_life) => (None, half_life.seconds() as f32),
        SlicePace::HalfLives(half_lives) => (Some(half_lives), 0.0),
    };
    if each.is_none() {
        fractions.fill(kernels::fraction(common, seconds));
    }
    for (values, start) in values.chunks_mut(TILE).zip((0..).step_by(TILE)) {
        let len = values.len();
        let targets = &targets[start..][..len];
        let [each, carried] = [each, carried].map(|slice| Some(&slice?[start..][..len]));
        if let Some(half_lives) = each {
            for_each_block!(block in simd, len => {
                block.store(kernels::fraction(block.load(half_lives), seconds), &mut fractions);
            });
        }
        for_each_block!(block in simd, len => {
            let (value, mut target) = (block.load(values), block.load(targets));
            if let Some(carried) = carried {
                let mut half_life = value.splat(common);
                if let Some(half_lives) = each {
                    half_life = block.load(half_lives);
                }
                target = kernels::trailed(target, block.load(carried), half_life, seconds);
            }
            block.store(kernels::smoothed(value, target, block.load(&fractions)), values);
        });
    }
}

pub(super) fn spring(
    values: &mut [f32],
    velocities: &mut [f32],
    targets: &[f32],
    carried: Option<&[f32]>,
    pace: SlicePace<'_, SpringTuning>,
    elapsed: Duration,
) -> Result<(), Error> {
    Error::check_length("velocities", velocities.len(), values.len())?;
    check(values.len(), targets, carried, &pace)?;
    if !elapsed.is_zero() {
        let state = [values, velocities];
        dispatch!(simd => match carried {
            None => spring_blocks(simd, state, targets, None, pace, elapsed),
            _ => spring_blocks(simd, state, targets, carried, pace, elapsed),
        });
    }
    Ok(())
}

#[inline(always)]
fn spring_blocks<S: Simd>(
    simd: S,
    [values, velocities]: [&mut [f32]; 2],
    targets: &[f32],
    carried: Option<&[f32]>,
    pace: SlicePace<'_, SpringTuning>,
    elapsed: Duration,
) {
    let seconds = elapsed.as_secs_f32();
    match pace {
        SlicePace::All(tuning) => {
            let Response { pull, coast, push, keep } = tuning.response(elapsed.as_secs_f64());
            let [pull, coast, push, keep] = [pull, coast, push, keep].map(|x| [x as f32; WIDTH]);
            let response = Response {
                pull: Wide::load(simd, &pull),
                coast: Wide::load(simd, &coast),
                push: Wide::load(simd, &push),
                keep: Wide::load(simd, &keep),
            };
            for_each_block!(block in simd, values.len() => {
                swing(block, values, velocities, targets, carried, response, seconds);
            });
        }
        SlicePace::HalfLives(half_lives) => {
            let [mut phases, mut shares] = [[0.0; TILE]; 2];
            for (half_lives, start) in half_lives.chunks(TILE).zip((0..).step_by(TILE)) {
                for_each_block!(block in simd, half_lives.len() => {
                    let [phase, share] = kernels::critical_decay(block.load(half_lives), seconds);
                    block.store(phase, &mut phases);
                    block.store(share, &mut shares);
                });
                let len = half_lives.len();
                let (values, velocities) =
                    (&mut values[start..][..len], &mut velocities[start..][..len]);
                let targets = &targets[start..][..len];
                let carried = carried.map(|carried| &carried[start..][..len]);
                for_each_block!(block in simd, len => {
                    let response = kernels::critical([block.load(&phases), block.load(&shares)], seconds);
                    swing(block, values, velocities, targets, carried, response, seconds);
                });
            }
        }
    }
}

#[inline(always)]
fn swing<S: Simd>(
    block: Block<S>,
    values: &mut [f32],
    velocities: &mut [f32],
    targets: &[f32],
    carried: Option<&[f32]>,
    response: Response<Wide<S>>,
    seconds: f32,
) {
    let (state, target) = ([block.load(values), block.load(velocities)], block.load(targets));
    let mut target_velocity = None;
    if let Some(carried) = carried {
        target_velocity = Some(kernels::finite_or(block.load(carried), target.splat(0.0)));
    }
    let [value, velocity] = kernels::sprung(state, target, target_velocity, response, seconds);
    block.store(value, values);
    block.store(velocity, velocities);
}

fn check<T>(
    len: usize,
    targets: &[f32],
    carried: Option<&[f32]>,
    pace: &SlicePace<'_, T>,
) -> Result<(), Error> {
    Error::check_length("targets", targets.len(), len)?;
    Error::check_length("target velocities", carried.map_or(len, <[f32]>::len), len)?;
    let SlicePace::HalfLives(half_lives) = *pace else { return Ok(()) };
    Error::check_length("half-lives", half_lives.len(), len)?;
    if largest_bits(half_lives) <= (LONGEST as f32).to_bits() {
        return Ok(());
    }
    match half_lives.iter().position(|seconds| HalfLife::new(*seconds).is_err()) {
        Some(index) => Err(out_of_range(&format!("half-life {index}"), half_lives[index])),
        None => Ok(()),
    }
}

/// As an integer, a float that is negative (or -0) or NaN is larger than any other, so this one
/// fast pass clears nearly every valid slice.
fn largest_bits(floats: &[f32]) -> u32 {
    dispatch!(_ => {
        let mut largest = 0;
        for float in floats {
            largest = float.to_bits().max(largest);
        }
        largest
    })
}

/// The same run of up to [`WIDTH`] items in each of several slices.
#[derive(Clone, Copy)]
struct Block<S> {
    simd: S,
    start: usize,
    len: usize,
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    fn load(self, slice: &[f32]) -> Wide<S> {
        if self.len == WIDTH {
            return Wide::load(self.simd, &slice.as_chunks().0[self.start / WIDTH]);
        }
        let mut lanes = [0.0; WIDTH];
        lanes[..self.len].copy_from_slice(&slice[self.start..][..self.len]);
        Wide::load(self.simd, &lanes)
    }

    #[inline(always)]
    fn store(self, lanes: Wide<S>, slice: &mut [f32]) {
        if self.len == WIDTH {
            slice.as_chunks_mut().0[self.start / WIDTH] = lanes.to_array();
        } else {
            slice[self.start..][..self.len].copy_from_slice(&lanes.to_array()[..self.len]);
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::simd::testing::for_each_level;

    #[test]
    fn every_level_gives_the_bits_of_one_lane() {
        let mut random = fastrand::Rng::with_seed(4);
        let odd = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, 0.0, -0.0, 1e-42];
        let mut floats = || -> Vec<f32> {
            let mut float =
                || random.choice(odd).filter(|_| random.u8(..8) == 0).ok_or(random.f32());
            (0..603).map(|_| float().unwrap_or_else(|unit| 20.0 * unit - 10.0)).collect()
        };
        let [start, speeds, targets, carried] = [floats(), floats(), floats(), floats()];
        let half_lives: Vec<f32> = floats().iter().map(|x| (x.abs() / 20.0).min(1e9)).collect();
        let (elapsed, seconds) = (Duration::from_micros(15_625), 1.0 / 64.0);

        for_each_level(|| {
            for carried in [None, Some(&carried[..])] {
                let (mut smoothed, mut sprung, mut velocities) =
                    (start.clone(), start.clone(), speeds.clone());
                smooth(
                    &mut smoothed,
                    &targets,
                    carried,
                    SlicePace::HalfLives(&half_lives),
                    elapsed,
                )
                .unwrap();
                let pace = SlicePace::HalfLives(&half_lives);
                spring(&mut sprung, &mut velocities, &targets, carried, pace, elapsed).unwrap();

                for (i, &half_life) in half_lives.iter().enumerate() {
                    let (target, carried) = (targets[i], carried.map(|carried| carried[i]));
                    let trailed =
                        carried.map_or(target, |v| kernels::trailed(target, v, half_life, seconds));
                    let fraction = kernels::fraction(half_life, seconds);
                    let carried = carried.map(|v| kernels::finite_or(v, 0.0));
                    let response =
                        kernels::critical(kernels::critical_decay(half_life, seconds), seconds);
                    let [x, v] =
                        kernels::sprung([start[i], speeds[i]], target, carried, response, seconds);
                    assert_eq!(
                        [smoothed[i], sprung[i], velocities[i]].map(f32::to_bits),
                        [kernels::smoothed(start[i], trailed, fraction), x, v].map(f32::to_bits),
                        "item {i} on {}",
                        crate::simd_level()
                    );
                }
            }
        });
    }
}
