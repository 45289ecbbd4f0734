//! Whole frames of a client: receiving poses and drawing them.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Duration;

use midstep::{Playout, Pose3, Rate, Remotes};

use super::Outcome;
use super::followers::ELAPSED;
use super::frames::FRAMES;
use super::poses::{COUNT, for_glam, versus};
use crate::crowd::Motion;
use crate::peers::pose::GlamPose;

const HZ: u32 = 20;

/// The client's end of a perfect link. Both sides use one, so that they draw the same moment.
#[derive(Clone)]
struct Client {
    playout: Playout,
    now: Duration,
    received: u64,
}

impl Client {
    /// The tick of the packet that comes in the next frame, if one does.
    fn packet(&mut self) -> Option<u64> {
        self.now += ELAPSED;
        let due = self.now * HZ >= Duration::from_secs(self.received);
        self.received += u64::from(due);
        due.then_some(self.received)
    }
}

/// Every pose is in every packet, 20 times a second, and is drawn at 144 Hz two packets behind. The
/// peer's ids are indices, so it looks nothing up.
pub fn game(motion: Motion) -> Outcome {
    let ticks = motion(COUNT);
    let (ends, mut playout) = (for_glam(&ticks), Playout::new(Rate::hz(HZ)?));
    let delay = Duration::from_secs(2) / HZ;
    playout.set_delay_bounds(delay..=delay)?;
    let mut ours = Client { playout, now: Duration::ZERO, received: 0 };
    let mut peer = ours.clone();
    let (mut remotes, mut queues) = (Remotes::new(), vec![VecDeque::new(); COUNT]);
    let ours = |out: &mut [Pose3]| {
        for _ in 0..FRAMES {
            if let Some(tick) = ours.packet() {
                let arrival = ours.playout.receive(tick);
                for (id, pose) in (0_u32..).zip(&ticks[tick as usize % 2]) {
                    remotes.record(arrival, id, *pose);
                }
            }
            ours.playout.advance(ELAPSED);
            remotes.sample_all(&ours.playout, black_box(&mut *out)).expect("room for all");
        }
    };
    let peer = |out: &mut [GlamPose]| {
        for _ in 0..FRAMES {
            if let Some(tick) = peer.packet() {
                peer.playout.receive(tick);
                for (queue, pose) in queues.iter_mut().zip(&ends[tick as usize % 2]) {
                    queue.push_back((tick as f64, *pose));
                }
            }
            peer.playout.advance(ELAPSED);
            let (tick, fraction) = peer.playout.drawn().expect("the first frame has a packet");
            for (queue, out) in queues.iter_mut().zip(black_box(&mut *out)) {
                *out = sample(queue, tick as f64 + fraction);
            }
        }
    };
    versus(FRAMES, ours, peer, 1e-5)
}

#[inline]
fn sample(queue: &mut VecDeque<(f64, GlamPose)>, time: f64) -> GlamPose {
    while queue.get(1).is_some_and(|(tick, _)| *tick <= time) {
        queue.pop_front();
    }
    let (start, from) = &queue[0];
    queue.get(1).map_or(*from, |(end, to)| from.blend(to, ((time - start) / (end - start)) as f32))
}
