//! One playhead for parts of different types, with markers.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use super::markers::Markers;
use super::part::seconds;
use super::playhead::{Playhead, Spot, between};
use super::{Part, Playable, Played};
use crate::Error;
#[cfg(doc)]
use crate::{Track, Tween};

const MOST_STAGGERED: usize = 1_000_000;

/// One playhead for tweens, sequences, tracks and other timelines, with named markers.
///
/// [`add`](Self::add) places something at a time and hands it back as a [`Part`], which you keep
/// beside the timeline and read with [`value`](Self::value). Values depend only on the timeline's
/// time, so they are right however it got there: in any frames, in reverse or by seeking. It has a
/// [`Tween`]'s controls, and playing it allocates nothing.
///
/// # Example: slide and fade together, with a sound on landing
///
/// ```
/// use core::time::Duration;
/// use midstep::{Timeline, Tween};
///
/// let ms = Duration::from_millis;
/// let mut intro = Timeline::new();
/// let slide = intro.add(ms(0), Tween::new([0.0, 0.0], [80.0, 40.0], ms(400))?)?;
/// let fade = intro.add(slide.start() + ms(200), Tween::new(0.0, 1.0, ms(400))?)?;
/// intro.mark(slide.end(), "landed")?;
///
/// let played = intro.advance(ms(500));
/// assert_eq!((intro.value(&slide), intro.value(&fade)), ([80.0, 40.0], 0.75));
/// assert!(intro.crossed(&played).eq(["landed"]));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub(super) playhead: Playhead,
    pub(super) markers: Markers,
    /// Whether it shows the earlier side of a jump at its time. Only an outer timeline asks for that.
    pub(super) short_of_time: bool,
}

impl Default for Timeline {
    fn default() -> Self {
        Self::new()
    }
}

impl Timeline {
    /// An empty timeline. It grows to hold its parts and markers.
    pub const fn new() -> Self {
        let playhead = Playhead::new(Duration::ZERO);
        Self { playhead, markers: Markers::NONE, short_of_time: false }
    }

    /// Makes a pass at least this long.
    #[must_use]
    pub fn with_duration(mut self, duration: Duration) -> Self {
        self.grow_to(duration);
        self
    }

    /// The length of one pass, which is where to add a part that follows all the others.
    pub fn duration(&self) -> Duration {
        self.playhead.duration
    }

    /// Places a tween, a sequence, a track or a timeline so that it starts at a time in the pass.
    /// It is played whole, with its own delay and repeats, wherever it had got to. A timeline brings
    /// its markers with it.
    ///
    /// To place it with another part, after it or at an offset, work from that part's
    /// [`start`](Part::start) or [`end`](Part::end).
    ///
    /// An inner timeline's length and markers are copied by this call. If the inner timeline
    /// repeats, its markers count towards the [limit](Self::mark) once for each pass.
    ///
    /// # Errors
    /// If it loops for ever, would end after `Duration::MAX`, or brings too many markers.
    pub fn add<P: Playable>(&mut self, start: Duration, playable: P) -> Result<Part<P>, Error> {
        let part = Part::new(start, playable)?;
        if let Some(inner) = part.playable().timeline() {
            self.markers.include(start, &inner.markers, &inner.playhead)?;
        }
        self.grow_to(part.end());
        Ok(part)
    }

    /// Places the first at `start`, and each of the others `interval` after the one before starts.
    ///
    /// ```
    /// use core::time::Duration;
    /// use midstep::{Timeline, Tween};
    ///
    /// let ms = Duration::from_millis;
    /// let mut list = Timeline::new();
    /// let rows = list.stagger(ms(0), ms(100), vec![Tween::new(0.0, 1.0, ms(400))?; 3])?;
    /// list.advance(ms(300));
    /// assert!(rows.iter().map(|row| list.value(row)).eq([0.75, 0.5, 0.25]));
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`add`](Self::add), or if there are more than 1,000,000.
    pub fn stagger<P: Playable>(
        &mut self,
        start: Duration,
        interval: Duration,
        playables: impl IntoIterator<Item = P>,
    ) -> Result<Vec<Part<P>>, Error> {
        let (mut grown, mut parts) = (self.clone(), Vec::new());
        for (playable, index) in playables.into_iter().zip(0..) {
            if parts.len() == MOST_STAGGERED {
                return Err(Error::invalid("parts", format_args!("the limit is {MOST_STAGGERED}")));
            }
            parts.push(grown.add(start.saturating_add(interval.saturating_mul(index)), playable)?);
        }
        *self = grown;
        Ok(parts)
    }

    /// Puts a marker at a time in the pass. Names may be used more than once, and markers at one
    /// time keep the order in which they were put there.
    ///
    /// # Errors
    /// If the name is longer than 256 bytes, or there would be more than 100,000 markers.
    pub fn mark(&mut self, time: Duration, name: impl Into<String>) -> Result<(), Error> {
        self.markers.insert(time, name.into())?;
        self.grow_to(time);
        Ok(())
    }

    /// Each marker's time in the pass and its name, in order of time.
    pub fn markers(&self) -> impl ExactSizeIterator<Item = (Duration, &str)> {
        self.markers.0.iter().map(|marker| (marker.time, marker.name.as_str()))
    }

    /// Waits for this long before the timeline's first pass.
    #[must_use]
    pub fn with_delay(mut self, delay: Duration) -> Self {
        self.playhead.reshape(|line| line.delay = delay);
        self
    }

    /// Plays the whole timeline this many more times.
    #[must_use]
    pub fn with_repeats(mut self, repeats: u32) -> Self {
        self.playhead.reshape(|line| line.repeats = Some(repeats));
        self
    }

    /// Repeats the whole timeline for ever.
    #[must_use]
    pub fn looping(mut self) -> Self {
        self.playhead.repeats = None;
        self
    }

    /// Pauses for this long between passes of the timeline.
    #[must_use]
    pub fn with_repeat_delay(mut self, pause: Duration) -> Self {
        self.playhead.reshape(|line| line.repeat_delay = pause);
        self
    }

    /// Plays every second pass of the timeline backwards, as [`Tween::with_ping_pong`] does.
    #[must_use]
    pub fn with_ping_pong(mut self) -> Self {
        self.playhead.ping_pong = true;
        self
    }

    /// Turns the timeline round where it is, as [`Tween::set_reversed`] does.
    pub fn set_reversed(&mut self, reversed: bool) {
        self.playhead.reversed = reversed;
    }

    /// Whether the timeline is running towards time zero.
    pub fn is_reversed(&self) -> bool {
        self.playhead.reversed
    }

    /// Jumps to a time, as [`Tween::seek`] does. Markers that are jumped over are not reported.
    ///
    /// If it lands exactly on a marker, that marker counts as already passed. The exception is a
    /// seek that restarts the timeline:
    ///
    /// - If it is playing forwards and you seek to time zero, the next `advance` reports a marker
    ///   at time zero.
    /// - If it is playing backwards and you seek to its end, the next `advance` reports a marker at
    ///   the end.
    pub fn seek(&mut self, time: Duration) {
        self.short_of_time = false;
        self.playhead.seek(time);
    }

    /// The timeline's time, counted from the start of its delay.
    pub fn time(&self) -> Duration {
        self.playhead.time
    }

    /// How long the timeline plays in all; `None` if it loops or would overflow.
    pub fn total_duration(&self) -> Option<Duration> {
        self.playhead.total()
    }

    /// The place in the timeline's current pass, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.playhead.phase(self.spot()) as f32
    }

    /// Whether the timeline has reached the end that it is running towards.
    pub fn is_finished(&self) -> bool {
        self.playhead.is_finished()
    }

    /// Plays for `elapsed`. Give the report to [`crossed`](Self::crossed) for the markers.
    pub fn advance(&mut self, elapsed: Duration) -> Played {
        let before = self.markers.behind(&self.playhead);
        let played = self.playhead.advance(elapsed);
        self.short_of_time &= elapsed.is_zero();
        Played { marker_slots: between(before, self.markers.behind(&self.playhead)), ..played }
    }

    /// The names of the markers that one call to [`advance`](Self::advance) reached, in the order
    /// in which it reached them. Read them before adding more markers.
    ///
    /// Each pass, forwards or backwards, lists every marker exactly once, however long the frames
    /// are. Markers at the same time come in the order in which you added them. In reverse, they
    /// come in the opposite order.
    ///
    /// Take a menu that opens by playing forwards and closes by playing backwards. Opening is one
    /// pass, and closing is another. So a marker at the very end is listed twice: as the menu
    /// finishes opening, and again as it begins to close. To learn when the menu stops moving, use
    /// [`Played::just_finished`] instead, and ask [`is_reversed`](Self::is_reversed) whether it was
    /// closing.
    pub fn crossed<'a>(&'a self, played: &Played) -> impl Iterator<Item = &'a str> + use<'a> {
        let indices = played.indices(played.marker_slots.clone(), self.markers.0.len());
        indices.map(|index| self.markers.0[index].name.as_str())
    }

    /// A part's current value. Before it starts that is its first value, and afterwards its last.
    ///
    /// The value of a nested timeline is that timeline as it stands now, so its own parts are read
    /// with `outer.value(&inner).value(&part)`.
    pub fn value<P: Playable>(&self, part: &Part<P>) -> P::Value {
        part.value_at(self.spot())
    }

    /// The place in the current pass, in seconds: the time at which to sample a clip that is not
    /// held as a part, such as a skeleton's many [`Track`]s.
    pub fn seconds(&self) -> f64 {
        seconds(self.spot().offset)
    }

    fn spot(&self) -> Spot {
        self.playhead.spot_at(self.playhead.time, !self.short_of_time)
    }

    fn grow_to(&mut self, end: Duration) {
        self.playhead.duration = self.playhead.duration.max(end);
    }
}
