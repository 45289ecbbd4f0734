//! Following a world from step to step.

use midstep::{Displace, Interpolate, Mode, Recorded, Tick};

use super::{DrawnBodies, Entry, Sweep, to_origin, to_pivot};
use crate::body_set::{Motion, State};
use crate::{BodySet, Error};

impl<S: BodySet> DrawnBodies<S> {
    /// Records the world at the end of a tick, whose length must be that of rapier's step.
    ///
    /// New bodies are added, already moving, and removed ones are dropped. A body that is asleep
    /// or fixed is only compared. Recording a tick again overwrites it, and recording an
    /// earlier one, as a rollback does, restarts the history there.
    ///
    /// It returns the bodies that it skipped because their pose or velocity is not finite. Each
    /// rests at its last good pose. One that rapier's step has already put in quarantine is
    /// usually finite again, and so is reported there and not here.
    pub fn record(&mut self, tick: Tick, bodies: &S) -> &[S::Handle] {
        let rewound = tick.number() <= self.last_tick;
        self.last_tick = tick.number();
        self.pass += 1;
        self.skipped.clear();
        for (handle, state) in bodies.states() {
            let recorded = match self.entry(handle) {
                Ok(entry) => self.follow(tick, entry, state, rewound),
                Err(_) => self.spawn(tick, handle, state),
            };
            if recorded != Ok(Recorded::Kept) {
                self.skipped.push(handle);
            }
        }
        for slot in &mut self.entries {
            if let Some(gone) = slot.take_if(|entry| entry.seen != self.pass) {
                self.pivots.remove(gone.id).expect("an entry's id is live");
            }
        }
        &self.skipped
    }

    fn spawn(
        &mut self,
        tick: Tick,
        handle: S::Handle,
        State { pose, pivot, motion, .. }: State<S::Pose>,
    ) -> Result<Recorded, Error> {
        let pose = to_pivot::<S>(pose, pivot);
        let id = self.insert(handle, pose)?;
        self.entries[id.index()] = Some(Entry { handle, id, pivot, seen: self.pass, sweep: None });
        Ok(match motion {
            Motion::Moving(velocity) => self.pivots.teleport_moving(tick, id, pose, velocity)?,
            Motion::Still | Motion::Placed => Recorded::Kept,
        })
    }

    fn follow(
        &mut self,
        tick: Tick,
        mut entry: Entry<S::Handle, S::Pose>,
        State { pose, pivot, motion, swept }: State<S::Pose>,
        rewound: bool,
    ) -> Result<Recorded, Error> {
        let (id, pose) = (entry.id, to_pivot::<S>(pose, pivot));
        let mut last = self.pivots.current(id)?;
        if pivot != entry.pivot && pose.all_finite() {
            // The centre of mass has moved within the body, which is not motion.
            let moved = to_pivot::<S>(to_origin::<S>(last, entry.pivot), pivot);
            if self.pivots.mode(id)? == Mode::Converge && !rewound {
                // The next blend starts from the prediction, which a teleport would discard.
                self.pivots.carry(id, S::Pose::default().displaced(&last.delta_to(&moved)))?;
            } else {
                self.pivots.teleport(id, if rewound { pose } else { moved })?;
            }
            last = moved;
            entry.pivot = pivot;
        }
        let sweep = (swept && !rewound).then(|| Sweep::new(last, pose));
        self.entries[id.index()] = Some(Entry { seen: self.pass, sweep, ..entry });
        Ok(match motion {
            Motion::Moving(velocity) => {
                let allowed =
                    |sweep: Sweep| sweep.allowed(entry.sweep, pose, velocity, tick.dt_f64());
                self.pivots.record_moving(tick, id, pose, sweep.map_or(velocity, allowed))?
            }
            _ if pose == last && !rewound => Recorded::Kept,
            Motion::Placed => self.pivots.record(tick, id, pose)?,
            Motion::Still => self.pivots.record_predicted(tick, id, pose, pose)?,
        })
    }
}
