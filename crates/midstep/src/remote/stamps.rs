//! From the sender's tick numbers to the timeline: wraps, duplicates, wild numbers and restarts.

use alloc::collections::VecDeque;

/// A packet may be this far ahead of the sender's time as it is known, in seconds. That time is a
/// frame old, and the link may just have become quicker.
const LEEWAY: f64 = 0.25;
/// The sender has restarted once so many packets, over so many seconds, have counted up from
/// somewhere else while none went on from the newest.
const RESTART_PACKETS: u32 = 3;
const RESTART_SECONDS: f64 = 0.5;
/// Numbers that could be those of late packets count up only if they come as a stream does, at
/// most so many strides apart.
const RESTART_STRIDES: i64 = 4;
/// A longer leap forwards is a restart too, so that the timeline stays exact as an `f64`.
const LONGEST_LEAP: i64 = 1 << 32;
/// A longer gap between packets is a silence, and says nothing of how often they are sent.
const LONGEST_STRIDE_SECONDS: f64 = 1.0;
const STRIDE_GAPS: usize = 16;
/// The most packets that are remembered, and the most samples that a value keeps.
pub(super) const MAX_PACKETS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Newest,
    /// The first of a new run.
    Restart,
    /// New, but overtaken by a later one.
    Overtaken,
    Duplicate,
    Wild,
}

/// What the playout knows when a packet comes.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// The receiver's time in seconds.
    pub(super) now: f64,
    /// Where the sender should be on the timeline.
    pub(super) expected: i64,
    /// Earlier packets are of no more use.
    pub(super) forgotten: i64,
    /// The picture is not past this.
    pub(super) drawn: i64,
}

/// Packets that count up by themselves, but not from the newest.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Strays {
    number: u64,
    packets: u32,
    first_at: f64,
    last_at: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stamps {
    hz: f64,
    pub(super) bits: u32,
    /// A tick on the timeline plus this is the sender's number.
    offset: u64,
    /// The ticks that have come in this run, in order.
    seen: VecDeque<i64>,
    /// The stride as it was when each of those came.
    strides: VecDeque<i64>,
    stride: i64,
    strays: Option<Strays>,
    /// The packets that were missing between those that have left `seen`.
    lost: u64,
}

impl Stamps {
    pub(super) fn new(hz: f64) -> Self {
        let (seen, strides) = Default::default();
        Self { hz, bits: 64, offset: 0, seen, strides, stride: 1, strays: None, lost: 0 }
    }

    pub(super) fn newest(&self) -> Option<i64> {
        self.seen.back().copied()
    }

    /// The usual ticks from one packet to the next.
    pub(super) fn stride(&self) -> i64 {
        self.stride
    }

    /// The sender's number for a tick on the timeline.
    pub(super) fn number(&self, tick: i64) -> u64 {
        self.offset.wrapping_add_signed(tick) & u64::MAX >> (64 - self.bits)
    }

    /// The last tick that came at or before `time`, and the first after it.
    pub(super) fn around(&self, time: f64) -> [Option<i64>; 2] {
        let after = self.seen.partition_point(|&tick| tick as f64 <= time);
        [after.wrapping_sub(1), after].map(|place| self.seen.get(place).copied())
    }

    /// How many ticks have come that are after `time`.
    pub(super) fn count_after(&self, time: f64) -> usize {
        self.seen.len() - self.seen.partition_point(|&tick| tick as f64 <= time)
    }

    pub(super) fn lost(&self) -> u64 {
        (1..self.seen.len()).map(|place| self.missing(place)).fold(self.lost, u64::saturating_add)
    }

    /// Takes in a packet's number, and returns its tick on the timeline.
    pub(super) fn place(&mut self, number: u64, context: Context) -> (i64, Kind) {
        let Some(newest) = self.newest() else {
            return (self.restart(number, 0), Kind::Newest);
        };
        let expected = context.expected.max(newest);
        let tick = expected.saturating_add(self.difference(self.number(expected), number));
        let ahead = tick.saturating_sub(expected);
        if tick < newest || ahead > self.leeway(0.0) {
            let may_be_late = (context.forgotten..newest).contains(&tick);
            let strays = self.follow_strays(number, context.now, may_be_late);
            let leapt = tick > newest && ahead <= LONGEST_LEAP && strays.packets > 1;
            if strays.packets >= RESTART_PACKETS
                && strays.last_at - strays.first_at >= RESTART_SECONDS
            {
                let tick = newest.max(context.drawn).saturating_add(self.stride);
                return (self.restart(number, tick), Kind::Restart);
            } else if tick < context.forgotten || tick > newest && !leapt {
                return (newest, Kind::Wild);
            }
        }
        let Err(place) = self.seen.binary_search(&tick) else {
            return (tick, Kind::Duplicate);
        };
        self.seen.insert(place, tick);
        self.strides.insert(place, self.stride);
        self.learn_stride();
        while self.seen.len() > MAX_PACKETS
            || self.seen.get(1).is_some_and(|&next| next < context.forgotten)
        {
            self.lost = self.lost.saturating_add(self.missing(1));
            self.seen.pop_front();
            self.strides.pop_front();
        }
        if tick < newest {
            return (tick, Kind::Overtaken);
        }
        self.strays = None;
        (tick, Kind::Newest)
    }

    fn restart(&mut self, number: u64, tick: i64) -> i64 {
        (self.lost, self.strays) = (self.lost(), None);
        self.offset = number.wrapping_sub(tick as u64);
        self.seen.clear();
        self.seen.push_back(tick);
        self.strides.clear();
        self.strides.push_back(self.stride);
        tick
    }

    /// The ticks from one number to another, the short way round.
    fn difference(&self, from: u64, to: u64) -> i64 {
        let unused = 64 - self.bits;
        (to.wrapping_sub(from) << unused) as i64 >> unused
    }

    /// The most ticks that the sender can have moved on, `seconds` after it was heard from.
    fn leeway(&self, seconds: f64) -> i64 {
        ((seconds * self.hz) as i64)
            .saturating_add(((LEEWAY * self.hz) as i64).max(3 * self.stride))
    }

    fn follow_strays(&mut self, number: u64, now: f64, may_be_late: bool) -> Strays {
        let ticks = RESTART_STRIDES * self.stride;
        let goes_on = |step: i64, wait: f64| match may_be_late {
            true => step <= ticks && wait <= LEEWAY.max(ticks as f64 / self.hz),
            false => step <= self.leeway(wait),
        };
        let fresh = Strays { number, packets: 1, first_at: now, last_at: now };
        let strays = self.strays.map_or(fresh, |old| match self.difference(old.number, number) {
            0 => old,
            step if step > 0 && goes_on(step, now - old.last_at) => {
                Strays { packets: old.packets.saturating_add(1), first_at: old.first_at, ..fresh }
            }
            _ => fresh,
        });
        *self.strays.insert(strays)
    }

    fn gaps(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.seen.iter().zip(self.seen.iter().skip(1)).map(|(earlier, later)| later - earlier)
    }

    /// The packets that are missing before a place in `seen`. A new pace takes some packets to
    /// learn, so the gap is judged by the longer of the strides before and after those.
    fn missing(&self, place: usize) -> u64 {
        let gap = self.seen[place] - self.seen[place - 1];
        let learned = self.strides.get(place + STRIDE_GAPS).unwrap_or(&self.stride);
        let stride = self.strides[place].max(*learned);
        (gap.saturating_add(stride / 2) / stride - 1).max(0) as u64
    }

    /// The lower quartile of the last gaps, which losses only lengthen.
    fn learn_stride(&mut self) {
        let longest = ((LONGEST_STRIDE_SECONDS * self.hz) as i64).max(1);
        let (mut gaps, mut count) = ([0; STRIDE_GAPS], 0);
        for gap in self.gaps().rev().take(STRIDE_GAPS).filter(|&gap| gap <= longest) {
            gaps[count] = gap;
            count += 1;
        }
        if count > 0 {
            self.stride = *gaps[..count].select_nth_unstable(count / 4).1;
        }
    }
}
