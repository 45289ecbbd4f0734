//! The playout clock.

use core::mem;
use core::ops::RangeInclusive;
use core::time::Duration;

use super::arrival::{Arrival, Picture};
use super::stamps::{Context, Kind, Stamps};
use super::steering::{LARGEST_DEBT, LONGEST_FRAME, Steering, Supply, Wishes};
use crate::{Error, Float, Rate};

/// The seconds of delay that it is worth to avoid starving all the time. WebRTC's audio buffer pays
/// 20 ms for each percent; this is half as much again, for the catching up that follows a stall.
const PRICE: f64 = 3.0;
const DEFAULT_CEILING: Duration = Duration::from_millis(500);
const LONGEST_DELAY: Duration = Duration::from_secs(60);
const LONGEST_GUESS: Duration = Duration::from_secs(1);
/// A longer frame counts as this, which keeps times exact to well under a microsecond.
const LONGEST_ELAPSED: Duration = Duration::from_secs(86_400);
/// A packet that is further behind the picture than this many seconds is wild.
const OLDEST_PACKET: f64 = 5.0;
/// A wrong guess, or any other change to what is already on screen, fades over so many seconds.
pub(super) const FADE: f64 = 0.25;

/// What has happened to one sender's packets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayoutCounts {
    /// All the packets that were received.
    pub received: u64,
    /// Those that came after the picture had passed them, or while it was waiting for them.
    pub late: u64,
    /// Those that are missing between others. One that turns up is no longer counted.
    pub lost: u64,
    /// Those whose tick had come before. Their contents are still recorded, so a tick may be sent
    /// in several packets.
    pub duplicate: u64,
    /// Those that were [wild](Arrival::is_wild).
    pub wild: u64,
    /// The frames in which the picture [jumped](Playout::jumped).
    pub jumps: u64,
    /// The times that the sender began to count from somewhere else.
    pub restarts: u64,
}

/// The clock for state that arrives late from one sender, such as a server or a physics thread.
///
/// It needs only the tick number of each packet, in whatever order they come. From those it finds
/// the sender's time, and keeps the picture as far behind that as the link has shown to be
/// necessary. The picture never goes back. [`Remotes`](crate::Remotes), [`Remote`](crate::Remote)
/// and [`RemoteEvents`](crate::RemoteEvents) hold what the packets carry.
///
/// # Example: draw a value that comes 20 times a second
///
/// ```
/// use midstep::{Playout, Rate, Remote};
/// use std::time::Duration;
///
/// let (mut playout, mut x) = (Playout::new(Rate::hz(20)?), Remote::new());
/// for frame in 0..100 {
///     if frame % 5 == 0 {
///         let tick = frame / 5; // From a packet, as the value is.
///         x.record(playout.receive(tick), tick as f64);
///     }
///     playout.advance(Duration::from_millis(10));
/// }
/// let (tick, fraction) = playout.drawn().unwrap();
/// assert_eq!(x.sample(&playout), Some(tick as f64 + fraction));
/// assert_eq!(playout.delay().as_secs_f32(), 0.052);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: keep the delay between 60 and 150 ms
///
/// ```
/// use midstep::{Playout, Rate};
/// use std::time::Duration;
///
/// let ms = Duration::from_millis;
/// let mut playout = Playout::new(Rate::hz(50)?);
/// playout.set_delay_bounds(ms(60)..=ms(150))?;
/// for tick in 0..100 {
///     playout.receive(tick);
///     playout.advance(ms(20));
/// }
/// assert_eq!((playout.delay().as_secs_f32(), playout.is_starving()), (0.06, false));
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # How it chooses the delay
///
/// The *picture* is the moment of the sender's world that is on screen. It must stay at least one
/// packet behind the sender. If it catches up with the newest packet, it has nothing to move
/// towards, and it *starves*. The playout remembers how late the packets of the last 16 seconds or
/// so have been, and balances lag against starving. A new playout finds its delay within two
/// seconds.
///
/// # Outages and restarts
///
/// A starving picture stands still, so it falls further behind the sender. Once packets come again,
/// the playout makes up the lost time within a second. If the packets stopped for more than a
/// second, the picture [jumps](Self::jumped) ahead instead.
///
/// If the tick numbers leap to a very different value, and count up from there for half a second,
/// the playout concludes that the sender has restarted. It then jumps to the new time. The old
/// bodies stay until you despawn them.
///
/// # What it needs from the sender
///
/// The sender must normally send more often than once a second, and it may change how often it
/// sends. Its ticks must run at the rate that you stated, give or take the drift of its clock. If
/// it changes its tick rate, send its real time in milliseconds in place of tick numbers.
///
/// A recorded value can only be drawn with the playout that received its packet.
#[derive(Clone, Debug, PartialEq)]
pub struct Playout {
    rate: Rate,
    bounds: [Duration; 2],
    caution: f64,
    extrapolation: Duration,
    stamps: Stamps,
    /// There is none until the first frame of a run.
    steering: Option<Steering>,
    now: Duration,
    fresh: bool,
    /// There is none until a frame follows the first packet.
    pub(super) picture: Option<Picture>,
    /// The sender's tick that the picture is past.
    drawn_number: u64,
    /// The ticks by which a guess that is over falls back in a second.
    retreat: f64,
    starving: bool,
    jumped: bool,
    counts: PlayoutCounts,
}

impl Playout {
    /// A playout for a sender whose tick numbers count at `rate`. It need not send every tick. For
    /// packets that are stamped in milliseconds, the rate is 1000 Hz.
    pub fn new(rate: Rate) -> Self {
        Self {
            rate,
            bounds: [Duration::ZERO, DEFAULT_CEILING.max(rate.step() * 2).min(LONGEST_DELAY)],
            caution: 1.0,
            extrapolation: Duration::ZERO,
            stamps: Stamps::new(rate.as_hz()),
            steering: None,
            now: Duration::ZERO,
            fresh: false,
            picture: None,
            drawn_number: 0,
            retreat: 0.0,
            starving: false,
            jumped: false,
            counts: PlayoutCounts::default(),
        }
    }

    /// Takes in the sender's tick number from a packet. Do this for every packet that has come, and
    /// record its contents, before the frame's [`advance`](Self::advance).
    pub fn receive(&mut self, tick: u64) -> Arrival {
        let (hz, now) = (self.rate.as_hz(), self.now.as_secs_f64());
        let drawn = self.picture.map_or(f64::NEG_INFINITY, |picture| picture.time);
        let expected = self.steering.as_ref().map_or(0.0, |run| (now - run.link.floor) * hz);
        let context = Context {
            now,
            expected: expected as i64,
            forgotten: self.needed(drawn).map_or(0.0, |needed| needed - OLDEST_PACKET * hz) as i64,
            drawn: libm::ceil(drawn) as i64,
        };
        let (tick, kind) = self.stamps.place(tick, context);
        let (tick, counts) = (tick as f64, &mut self.counts);
        counts.received += 1;
        match kind {
            Kind::Newest => {
                let awaited = self.starving && !self.fresh;
                counts.late += u64::from(awaited || tick <= drawn);
                self.fresh = true;
            }
            Kind::Restart => (counts.restarts, self.steering) = (counts.restarts + 1, None),
            Kind::Overtaken => counts.late += u64::from(tick <= drawn),
            Kind::Duplicate => counts.duplicate += 1,
            Kind::Wild => counts.wild += 1,
        }
        let (stride, needed) = (self.stamps.stride() as f64, self.needed(drawn).unwrap_or(drawn));
        Arrival {
            wild: kind == Kind::Wild,
            tick,
            previous: self.stamps.around(tick - 0.5)[0].map_or(tick - stride, |tick| tick as f64),
            stride,
            needed,
            forgotten: context.forgotten as f64,
            ahead: self.stamps.count_after(needed),
            restarts: self.counts.restarts as u32,
            teleports: 0,
            every: 0,
            picture: self.picture.unwrap_or(Picture { time: drawn, hz, ..Picture::default() }),
        }
    }

    /// Lets a frame's real time pass, and moves the picture. Give it the whole time, with no cap
    /// and no time scale, and call it while the game is paused too.
    ///
    /// It returns how far the picture moved in the sender's time, for animations that belong to
    /// remote bodies.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        let elapsed = elapsed.min(LONGEST_ELAPSED);
        self.now = self.now.saturating_add(elapsed);
        let Some(newest) = self.stamps.newest().map(|tick| tick as f64) else {
            return Duration::ZERO;
        };
        let (hz, elapsed) = (self.rate.as_hz(), elapsed.as_secs_f64());
        let [least, most] = self.bounds.map(|bound| bound.as_secs_f64());
        let reach = self.extrapolation.as_secs_f64();
        let supply = Supply {
            now: self.now.as_secs_f64(),
            newest: newest / hz,
            interval: self.stamps.stride() as f64 / hz,
            fresh: mem::take(&mut self.fresh),
        };
        let restarted = self.steering.is_none() && self.picture.is_some();
        let skipped = self.steering.as_mut().is_some_and(|steering| {
            steering.advance(
                elapsed,
                supply,
                Wishes { least, most, price: PRICE * self.caution, reach },
            )
        });
        let steering = self.steering.get_or_insert_with(|| Steering::new(supply));
        // Nothing is known of the middle of a silence, so a skip goes on to its end.
        if let [Some(before), Some(after)] = self.stamps.around(steering.time * hz)
            && skipped
            && (after - before) as f64 > LARGEST_DEBT * hz + self.stamps.stride() as f64 / 2.0
            && after - before > self.stamps.stride()
        {
            steering.time = after as f64 / hz;
        }
        self.starving = steering.rolling && steering.time >= supply.newest;

        // Counting back from the newest packet puts a picture that waits there exactly on it.
        let time = newest + (steering.time - supply.newest) * hz;
        let old = self.picture.unwrap_or(Picture { time, guess: [time; 2], ..Picture::default() });
        let time = time.max(old.time);
        let guess = self.guess(old, time, newest, elapsed);
        self.picture = Some(Picture { time, now: supply.now, hz, guess, reach: reach * hz });
        self.drawn_number = self.stamps.number(libm::floor(time) as i64);

        let moved = (time - old.time) / hz;
        self.jumped = restarted || skipped || moved > LONGEST_FRAME;
        self.counts.jumps += u64::from(self.jumped);
        Duration::try_from_secs_f64(moved).unwrap_or(Duration::MAX)
    }

    /// The moment on screen, as one of the sender's ticks and the fraction of the way to the next,
    /// or `None` before the first packet is drawn. A server that is sent this with a shot can rewind
    /// its world to what the player saw.
    pub fn drawn(&self) -> Option<(u64, f64)> {
        self.picture.map(|Picture { time, .. }| (self.drawn_number, time - libm::floor(time)))
    }

    /// How much lag the playout adds to that of the network. If the quickest packets take 30 ms to
    /// arrive and this is 60 ms, the player sees the world as it was 90 ms ago. The network's share
    /// cannot be known without a round trip.
    pub fn delay(&self) -> Duration {
        let delay = |run: &Steering| self.now.as_secs_f64() - run.time - run.link.floor;
        Duration::try_from_secs_f64(self.steering.as_ref().map_or(0.0, delay)).unwrap_or_default()
    }

    /// Whether the picture has nothing newer to move towards, so that it holds or is a guess.
    pub fn is_starving(&self) -> bool {
        self.starving
    }

    /// Whether the picture moved too far to follow in the last frame: after an outage, a frame of
    /// over 250 ms, or a restart. Cut the camera, and clear trails.
    pub fn jumped(&self) -> bool {
        self.jumped
    }

    /// What has happened to the packets so far.
    pub fn counts(&self) -> PlayoutCounts {
        PlayoutCounts { lost: self.stamps.lost(), ..self.counts }
    }

    /// The rate at which the sender's tick numbers count.
    pub fn rate(&self) -> Rate {
        self.rate
    }

    /// The range in which the [`delay`](Self::delay) is chosen.
    pub fn delay_bounds(&self) -> RangeInclusive<Duration> {
        self.bounds[0]..=self.bounds[1]
    }

    /// Bounds the [`delay`](Self::delay), or with equal ends fixes it. It starts as 0 to 500 ms, or
    /// to two ticks if that is longer.
    ///
    /// The delay still rises above the bound while the picture has nothing to move towards.
    ///
    /// # Errors
    /// If the range is empty or ends above 60 s.
    pub fn set_delay_bounds(&mut self, bounds: RangeInclusive<Duration>) -> Result<(), Error> {
        if bounds.is_empty() || *bounds.end() > LONGEST_DELAY {
            let reason = format_args!("they must be in order and at most 60 s, but are {bounds:?}");
            return Err(Error::invalid("delay bounds", reason));
        }
        self.bounds = bounds.into_inner().into();
        Ok(())
    }

    /// How much a stall is feared beside lag.
    pub fn caution(&self) -> f64 {
        self.caution
    }

    /// Leans towards less lag, below 1, or towards fewer stalls, above it. At 1, the default, 30 ms
    /// of delay are accepted to save one percent of the frames from starving.
    ///
    /// # Errors
    /// If it is not from 0 to 1000.
    pub fn set_caution(&mut self, caution: impl Float) -> Result<(), Error> {
        if !(0.0..=1000.0).contains(&caution.to_f64()) {
            let reason = format_args!("it must be from 0 to 1000, but is {caution}");
            return Err(Error::invalid("caution", reason));
        }
        self.caution = caution.to_f64();
        Ok(())
    }

    /// How far past the newest packet a starving picture may run.
    pub fn extrapolation(&self) -> Duration {
        self.extrapolation
    }

    /// Lets a starving picture run up to `cap` past the newest packet. Values go on as they were
    /// moving, and glide back over 250 ms if that proves wrong. With zero, the default, they hold.
    ///
    /// # Errors
    /// If it is above 1 s.
    pub fn set_extrapolation(&mut self, cap: Duration) -> Result<(), Error> {
        if cap > LONGEST_GUESS {
            let reason = format_args!("it must be at most 1 s, but is {cap:?}");
            return Err(Error::invalid("extrapolation", reason));
        }
        self.extrapolation = cap;
        Ok(())
    }

    /// The bits in the sender's tick numbers.
    pub fn tick_bits(&self) -> u32 {
        self.stamps.bits
    }

    /// Says after how many bits the sender's tick numbers wrap, such as 16 for a `u16`. Without it,
    /// a wrap is taken for a restart, and the picture holds for half a second.
    ///
    /// # Errors
    /// If it is not from 8 to 64.
    pub fn set_tick_bits(&mut self, bits: u32) -> Result<(), Error> {
        if !(8..=64).contains(&bits) {
            let reason = format_args!("it must be from 8 to 64, but is {bits}");
            return Err(Error::invalid("tick bits", reason));
        }
        self.stamps.bits = bits;
        Ok(())
    }

    /// The ticks of the packets on either side of the picture.
    pub(super) fn span(&self) -> Option<[f64; 2]> {
        let [before, after] = self.stamps.around(self.picture?.time);
        Some([before? as f64, after? as f64])
    }

    /// The earliest time that the next frame can draw, when the last drew `drawn`.
    fn needed(&self, drawn: f64) -> Option<f64> {
        let longest = self.bounds[1].as_secs_f64() + LARGEST_DEBT + LONGEST_FRAME;
        let behind = longest * self.rate.as_hz() + 2.0 * self.stamps.stride() as f64;
        Some(drawn.max(self.stamps.newest()? as f64 - behind))
    }

    /// The [`Picture::guess`] for a picture that has moved to `time`.
    fn guess(&mut self, old: Picture, time: f64, newest: f64, elapsed: f64) -> [f64; 2] {
        let [from, to] = old.guess;
        if time <= newest {
            return [from, (to - self.retreat * elapsed).max(from)];
        }
        let goes_on = to == old.time && to > from && to - from < 2.0 * old.reach;
        let from = if goes_on { from } else { newest };
        self.retreat = (time - from) / FADE;
        [from, time]
    }
}
