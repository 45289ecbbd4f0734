//! Many values that arrive late, by the sender's ids.

mod batch;
mod draw;

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;

use crate::{Arrival, Displace, Interpolate, Playout, Recorded, Remote};
use batch::Batch;

/// The samples of so many rows are fetched into the cache together.
const AHEAD: usize = 32;

#[derive(Clone, Debug)]
#[repr(C, align(64))]
struct Row<K, T> {
    id: K,
    /// Whether it is in the queue of the despawned.
    queued: bool,
    value: Remote<T>,
}

/// Many values that arrive late, each under the id that the sender gives it.
///
/// Each behaves as a [`Remote`] does. An id spawns at the tick of its first record. Poses can be
/// drawn all at once with SIMD, by [`sample_all`](Self::sample_all).
///
/// # Example: draw the players in a snapshot
///
/// ```
/// use midstep::{Playout, Rate, Remotes};
/// use std::time::Duration;
///
/// let (mut playout, mut players) = (Playout::new(Rate::hz(20)?), Remotes::new());
///
/// // For each packet:
/// let arrival = playout.receive(1);
/// players.record(arrival, "ada", [3.0, 4.0]);
/// players.despawn_absent(arrival);
///
/// // Once a frame:
/// playout.advance(Duration::from_millis(16));
/// assert!(players.iter(&playout).eq([(&"ada", [3.0, 4.0])]));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Remotes<K, T> {
    rows: Vec<Row<K, T>>,
    indices: BTreeMap<K, usize>,
    /// The row after the last one recorded. Packets usually list their ids in the same order.
    next: usize,
    /// Rows that were despawned, oldest first. Each is kept until no packet can revive it.
    despawned: VecDeque<usize>,
    limit: usize,
    skipped: u64,
    batch: Batch<T>,
}

impl<K: Ord + Clone, T: Interpolate> Default for Remotes<K, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord + Clone, T: Interpolate> Remotes<K, T> {
    /// An empty set, with a [`limit`](Self::set_limit) of 65,536 ids.
    pub fn new() -> Self {
        Self {
            rows: Vec::new(),
            indices: BTreeMap::new(),
            next: 0,
            despawned: VecDeque::new(),
            limit: 65_536,
            skipped: 0,
            batch: Batch::new(),
        }
    }

    /// Records the value that a packet carried for an id.
    #[inline]
    pub fn record(&mut self, arrival: Arrival, id: K, value: T) -> Recorded {
        match self.find(&id) {
            Some(index) if self.rows[index].value.goes_on(&arrival, &value) => {
                self.next = index + 1;
                if index.is_multiple_of(AHEAD) {
                    self.rows[index..].iter().take(AHEAD).for_each(|row| row.value.prefetch());
                }
                self.batch.append(index, &arrival, &value);
                self.rows[index].value.append(&arrival, value)
            }
            found => {
                // Copied here, so that the usual record need not put it in memory.
                let arrival = Arrival { ..arrival };
                self.edit(&arrival, (id, found), value.all_finite(), |remote| {
                    remote.record(arrival, value)
                })
            }
        }
    }

    /// Ends an id at the packet's tick, as [`Remote::despawn`].
    pub fn despawn(&mut self, arrival: Arrival, id: K) -> Recorded {
        let found = self.find(&id);
        let recorded = self.edit(&arrival, (id, found), true, |remote| remote.despawn(arrival));
        if recorded == Recorded::Kept {
            self.queue(self.next - 1);
        }
        recorded
    }

    /// Despawns every id that has not been recorded from this packet's tick or a later one. Call it
    /// after a packet that lists all that exists, so that no despawn can be lost.
    ///
    /// A value that is [sent less often](Arrival::sent_every) than packets are is left alone, so
    /// remove it with [`despawn`](Self::despawn). That protection ends if the sender has restarted
    /// since it last sent the value.
    pub fn despawn_absent(&mut self, arrival: Arrival) {
        for index in 0..if arrival.wild { 0 } else { self.rows.len() } {
            let remote = &mut self.rows[index].value;
            if remote.is_missing_from(&arrival) {
                self.batch.note(index, remote, &arrival);
                remote.despawn(arrival);
                self.queue(index);
            }
        }
    }

    /// The value to draw for an id, or `None` if it is not to be seen.
    pub fn sample(&self, playout: &Playout, id: &K) -> Option<T> {
        self.rows[self.index(id)?].value.sample(playout)
    }

    /// Every id that is to be seen, with the value to draw, in [`index`](Self::index) order.
    pub fn iter(&self, playout: &Playout) -> impl Iterator<Item = (&K, T)> + use<'_, K, T> {
        let picture = playout.picture;
        self.rows.iter().filter_map(move |row| Some((&row.id, row.value.shown(&picture?)?)))
    }

    /// The length of a slice with a place for every id.
    pub fn slots(&self) -> usize {
        self.rows.len()
    }

    /// An id's place in the slice that [`sample_all`](Self::sample_all) writes. The id keeps it
    /// until at least 5 s after its despawn.
    pub fn index(&self, id: &K) -> Option<usize> {
        self.indices.get(id).copied()
    }

    /// The id that has a place in that slice, whether or not it is to be seen now.
    pub fn id_at(&self, index: usize) -> Option<&K> {
        self.rows.get(index).map(|row| &row.id)
    }

    /// How many records were skipped for not being finite, or for lack of room.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// The most ids that it holds.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Sets the most ids that it holds, counting those that despawned in the last 5 s. A new id
    /// past that is skipped, so that no sender can use up the memory.
    pub fn set_limit(&mut self, ids: usize) {
        self.limit = ids;
    }

    #[inline]
    fn find(&self, id: &K) -> Option<usize> {
        match self.rows.get(self.next) {
            Some(row) if row.id == *id => Some(self.next),
            _ => self.index(id),
        }
    }

    /// Edits the row that was found for an id, or a new one.
    #[inline(never)]
    fn edit(
        &mut self,
        arrival: &Arrival,
        (id, found): (K, Option<usize>),
        finite: bool,
        edit: impl FnOnce(&mut Remote<T>) -> Recorded,
    ) -> Recorded {
        if arrival.wild {
            return Recorded::Wild;
        }
        let index = found.or_else(|| finite.then(|| self.add(arrival, id))?);
        let recorded = match index {
            Some(index) => {
                self.next = index + 1;
                self.batch.note(index, &self.rows[index].value, arrival);
                edit(&mut self.rows[index].value)
            }
            None if finite => Recorded::NoRoom,
            None => Recorded::NotFinite,
        };
        self.skipped += u64::from(recorded != Recorded::Kept);
        recorded
    }

    fn queue(&mut self, index: usize) {
        if !core::mem::replace(&mut self.rows[index].queued, true) {
            self.despawned.push_back(index);
        }
    }

    /// Gives a new id the row of one that is long gone, or else a new row.
    #[cold]
    fn add(&mut self, arrival: &Arrival, id: K) -> Option<usize> {
        while let Some(&index) = self.despawned.front() {
            let row = &mut self.rows[index];
            let gone = row.value.last().filter(|&(_, despawned)| despawned);
            if gone.is_some_and(|(tick, _)| tick + row.value.lag() >= arrival.forgotten) {
                break;
            }
            self.despawned.pop_front();
            row.queued = false;
            if gone.is_some() {
                row.value.clear();
                self.indices.remove(&core::mem::replace(&mut row.id, id.clone()));
                self.indices.insert(id, index);
                return Some(index);
            }
        }
        let index = self.rows.len();
        if index >= self.limit || self.rows.try_reserve(1).is_err() {
            return None;
        }
        self.indices.insert(id.clone(), index);
        self.rows.push(Row { id, queued: false, value: Remote::new() });
        Some(index)
    }
}

impl<K: Ord + Clone, T: Displace> Remotes<K, T> {
    /// Records a value and its velocity, as [`Remote::record_moving`].
    pub fn record_moving(
        &mut self,
        arrival: Arrival,
        id: K,
        value: T,
        velocity: T::Delta,
    ) -> Recorded {
        let finite = value.all_finite() && velocity.all_finite();
        let found = self.find(&id);
        self.edit(&arrival, (id, found), finite, |remote| {
            remote.record_moving(arrival, value, velocity)
        })
    }
}
