//! Random sequences against a model that writes out the whole timeline and walks along it.

use midstep::Sequence;

use crate::{ms, tween};

/// A millisecond of one tween, or a point that completes something.
#[derive(Clone, Copy)]
enum Cell {
    Millisecond {
        values: [f64; 2],
    },
    /// `None` stands for a pass. One of no duration is completed in either direction.
    Completes {
        tween: Option<usize>,
        forwards: bool,
        backwards: bool,
    },
}

fn bracketed(tween: Option<usize>, mut cells: Vec<Cell>) -> Vec<Cell> {
    let instant = !cells.iter().any(|cell| matches!(cell, Cell::Millisecond { .. }));
    if !instant {
        cells.insert(0, Cell::Completes { tween, forwards: false, backwards: true });
    }
    cells.push(Cell::Completes { tween, forwards: true, backwards: instant });
    cells
}

/// Tween `i` runs from `10 i` at one unit a millisecond.
fn timeline(lengths: &[u64], delay: u64, passes: u32, ping_pong: bool) -> Vec<Cell> {
    let mut cells = vec![Cell::Millisecond { values: [0.0; 2] }; delay as usize];
    for pass in 0..passes {
        let returning = ping_pong && pass % 2 == 1;
        let mut tweens: Vec<_> = lengths.iter().copied().enumerate().collect();
        if returning {
            tweens.reverse();
        }
        let played = tweens.into_iter().flat_map(|(index, length)| {
            let value = |at| (10 * index as u64 + if returning { length - at } else { at }) as f64;
            let cell = |at| Cell::Millisecond { values: [value(at), value(at + 1)] };
            bracketed(Some(index), (0..length).map(cell).collect())
        });
        cells.extend(bracketed(None, played.collect()));
    }
    cells
}

/// The model's playhead is between two cells.
struct Model {
    cells: Vec<Cell>,
    place: usize,
    reversed: bool,
}

impl Model {
    fn next(&self) -> Option<Cell> {
        self.cells.get(self.place.checked_sub(self.reversed.into())?).copied()
    }

    /// Whether there is time on both sides. There, no time changes nothing.
    fn is_inside(&self) -> bool {
        let (behind, ahead) = self.cells.split_at(self.place);
        [behind, ahead]
            .iter()
            .all(|side| side.iter().any(|c| matches!(c, Cell::Millisecond { .. })))
    }

    /// What was completed, and the time left over.
    fn advance(&mut self, elapsed: u64) -> (Vec<Option<usize>>, u64) {
        let (mut completed, mut left) = (Vec::new(), elapsed);
        while let Some(cell) = self.next() {
            match cell {
                Cell::Millisecond { .. } if left == 0 => break,
                Cell::Millisecond { .. } => left -= 1,
                Cell::Completes { tween, forwards, backwards } => {
                    let faces = if self.reversed { backwards } else { forwards };
                    // Turning round on the edge of something that takes time does not complete it.
                    let counts = faces && (left < elapsed || (forwards && backwards));
                    completed.extend(counts.then_some(tween));
                }
            }
            self.place = if self.reversed { self.place - 1 } else { self.place + 1 };
        }
        (completed, left)
    }
}

#[test]
fn any_frames_and_reversals_match_a_walk_along_the_timeline() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..2000 {
        let lengths: Vec<u64> = (0..random.u8(1..5)).map(|_| (1 << random.u8(..4)) / 2).collect();
        let (delay, repeats, ping_pong) = (random.u64(..3), random.u32(..4), random.bool());
        let tweens = lengths.iter().zip(0..).map(|(&length, index)| {
            tween(f64::from(10 * index), f64::from(10 * index) + length as f64, length)
        });
        let mut sequence =
            Sequence::new(tweens).unwrap().with_delay(ms(delay)).with_repeats(repeats);
        if ping_pong {
            sequence = sequence.with_ping_pong();
        }
        let cells = timeline(&lengths, delay, repeats + 1, ping_pong);
        let mut model = Model { cells, place: 0, reversed: false };

        for _ in 0..25 {
            if random.u8(..5) == 0 {
                model.reversed ^= true;
                sequence.set_reversed(model.reversed);
            }
            let elapsed = random.u64(..20) >> random.u8(..4);
            if elapsed == 0 && model.is_inside() {
                let (before, played) = (sequence.clone(), sequence.advance(ms(0)));
                assert_eq!((sequence.clone(), played.completed_tweens().count()), (before, 0));
                continue;
            }
            let (completed, left) = model.advance(elapsed);
            let played = sequence.advance(ms(elapsed));
            let passes = completed.iter().filter(|tween| tween.is_none()).count() as u64;
            assert_eq!((played.completions(), played.left_over()), (passes, ms(left)));
            assert!(played.completed_tweens().eq(completed.into_iter().flatten()), "{sequence:?}");
            assert_eq!(sequence.is_finished(), model.next().is_none(), "{sequence:?}");

            // The value is that at the near edge of the next millisecond.
            let (behind, ahead) = model.cells.split_at(model.place);
            let edge = |cell: &Cell| match cell {
                Cell::Millisecond { values } => Some(values[usize::from(model.reversed)]),
                Cell::Completes { .. } => None,
            };
            let next = if model.reversed {
                behind.iter().rev().find_map(edge)
            } else {
                ahead.iter().find_map(edge)
            };
            assert!(next.is_none_or(|value| value == sequence.value()), "{sequence:?}");
        }
    }
}
