//! One packet's place on the timeline.

/// The moment that is drawn, on the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Picture {
    pub(super) time: f64,
    /// The receiver's time in seconds, which goes on while the picture holds.
    pub(super) now: f64,
    /// Ticks a second.
    pub(super) hz: f64,
    /// A value that has nothing newer, and was up to date at the first of these times, is guessed
    /// forwards to the second. That falls back to the first once packets come again.
    pub(super) guess: [f64; 2],
    /// The most ticks by which any value is guessed.
    pub(super) reach: f64,
}

/// A packet that a [`Playout`](crate::Playout) has just received. Record the packet's contents with
/// it before the next [`advance`](crate::Playout::advance).
///
/// ```
/// use midstep::{Playout, Rate, Remote};
///
/// let (mut playout, mut door) = (Playout::new(Rate::hz(20)?), Remote::new());
/// let arrival = playout.receive(7);
/// door.record(arrival, 0.25);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # A tick that is split across several packets
///
/// Call `receive` for each packet. Record its bodies with [`sent_every`](Self::sent_every), giving
/// the number of ticks between sends, even if that is 1. A body then keeps moving when its packet
/// is lost. Without `sent_every`, it would look like a body that had not changed, and it would
/// stop.
///
/// Call [`despawn_absent`](crate::Remotes::despawn_absent) only when all of the tick's packets have
/// come.
///
/// # An id that is reused
///
/// If a new body takes the id of an old one, count that as a [teleport](Self::with_teleports). The
/// new body then does not fly in from where the old one was, even if the despawn is lost or is in
/// the same tick.
///
/// # Bad tick numbers
///
/// A packet whose tick number cannot be right is [wild](Self::is_wild). It is counted, and nothing
/// in it is recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub(super) wild: bool,
    pub(super) tick: f64,
    /// The tick of the packet before it, of those that have come.
    pub(super) previous: f64,
    /// The usual ticks from one packet to the next.
    pub(super) stride: f64,
    /// The picture will never again be before `needed`, and no packet before `forgotten` is taken.
    pub(super) needed: f64,
    pub(super) forgotten: f64,
    /// How many of the packets that have come are after `needed`.
    pub(super) ahead: usize,
    pub(super) restarts: u32,
    pub(super) teleports: u32,
    /// The ticks between the packets that carry the value, or 0 if it is sent when it changes.
    pub(super) every: u32,
    pub(super) picture: Picture,
}

impl Arrival {
    /// Nothing is drawn between two values whose lives differ.
    #[inline]
    pub(super) fn life(&self) -> [u32; 2] {
        [self.restarts, self.teleports]
    }

    /// Whether the packet's tick number cannot be right. That is so if it is far ahead of the
    /// playout's estimate of the sender's time, or over 5 s behind the picture. Nothing is recorded
    /// from such a packet.
    ///
    /// A good packet can look wild too. If your game stops calling `advance` and `receive` during a
    /// loading screen, the estimate falls behind, and the next packet seems too far ahead. So if
    /// your network code resends packets until they are acknowledged, do not acknowledge a wild
    /// one.
    pub fn is_wild(self) -> bool {
        self.wild
    }

    /// Says how many times the value that is about to be recorded has teleported. Nothing is drawn
    /// between two values whose counts differ.
    ///
    /// Send the count in every packet. Unlike a flag, it still works when the teleport's own packet
    /// is lost. It may wrap, so a few bits are enough.
    #[must_use]
    pub fn with_teleports(self, count: u32) -> Self {
        Self { teleports: count, ..self }
    }

    /// Says that the value that is about to be recorded is sent once in so many ticks, as a far
    /// body may be. It is then drawn evenly, and later than the rest by the extra ticks.
    ///
    /// Without this, a value is taken not to have changed in the packets that leave it out. The
    /// number may differ from packet to packet: the value then catches up or falls back gradually.
    #[must_use]
    pub fn sent_every(self, ticks: u32) -> Self {
        Self { every: ticks, ..self }
    }
}
