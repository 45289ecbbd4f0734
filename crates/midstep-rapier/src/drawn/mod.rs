//! The drawn poses of a world's rigid bodies.

mod draw;
mod record;
mod sweep;

use std::fmt;

use midstep::{Bodies, BodyId, Interpolate, Mode, Pose, Recorded};

use crate::error::Cause;
use crate::{BodySet, Error};
use sweep::Sweep;

/// The poses at which to draw a rapier world's rigid bodies.
///
/// Call [`record`](Self::record) after each physics step and sample in each frame. The world is
/// only ever borrowed immutably, so nothing here can change the simulation. `S` is rapier's
/// `RigidBodySet`, in 2D or 3D.
///
/// ```
/// use midstep::{Clock, Mode, Rate};
/// use midstep_rapier::DrawnBodies;
/// use rapier3d::prelude::*;
/// use std::time::Duration;
///
/// let mut world = PhysicsWorld::new();
/// let lift = world.insert_body(RigidBodyBuilder::kinematic_velocity_based().linvel(Vector::Y));
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// let mut drawn = DrawnBodies::new(Mode::Interpolate);
/// let frame = clock.advance(Duration::from_millis(50), |tick| {
///     world.integration_parameters.dt = tick.dt();
///     world.step();
///     drawn.record(tick, &world.bodies);
/// });
/// assert!((drawn.sample(frame, lift)?.position[1] - 0.03).abs() < 1e-6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DrawnBodies<S: BodySet> {
    /// The pose of each body's pivot, which moves in a straight line where its origin may not.
    pivots: Bodies<S::Pose>,
    /// By index in `pivots`.
    entries: Vec<Option<Entry<S::Handle, S::Pose>>>,
    /// The index in `pivots` of the body at each of rapier's places, or a stale one.
    indices: Vec<usize>,
    new_mode: Mode,
    last_tick: u64,
    /// The number of calls to `record`.
    pass: u64,
    skipped: Vec<S::Handle>,
    changed: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Entry<Handle, P: Pose> {
    handle: Handle,
    id: BodyId,
    pivot: Option<P::Position>,
    /// The last pass that found the body in the world.
    seen: u64,
    sweep: Option<Sweep>,
}

impl<S: BodySet> DrawnBodies<S> {
    /// No bodies yet. Each is drawn in `mode` until it is given another.
    pub fn new(mode: Mode) -> Self {
        Self {
            pivots: Bodies::new(),
            entries: Vec::new(),
            indices: Vec::new(),
            new_mode: mode,
            last_tick: 0,
            pass: 0,
            skipped: Vec::new(),
            changed: Vec::new(),
        }
    }

    /// The length of a slice with a place for every body.
    pub fn slots(&self) -> usize {
        self.pivots.slots()
    }

    /// A body's place in the slices that are sampled into. It is the same for the body's life.
    ///
    /// # Errors
    /// If the body has not been recorded, or has been removed.
    pub fn index(&self, handle: S::Handle) -> Result<usize, Error> {
        Ok(self.entry(handle)?.id.index())
    }

    /// The body at a place in those slices, if there is one.
    pub fn handle_at(&self, index: usize) -> Option<S::Handle> {
        Some(self.entries.get(index)?.as_ref()?.handle)
    }

    /// How a body is drawn.
    ///
    /// # Errors
    /// If the body has not been recorded, or has been removed.
    pub fn mode(&self, handle: S::Handle) -> Result<Mode, Error> {
        Ok(self.pivots.mode(self.entry(handle)?.id)?)
    }

    /// Changes how a body is drawn, at once. The body may have only just been inserted.
    ///
    /// # Errors
    /// If `bodies` has no such body, or it is new and its pose is not finite.
    pub fn set_mode(&mut self, bodies: &S, handle: S::Handle, mode: Mode) -> Result<(), Error> {
        if self.entry(handle).is_err() {
            self.teleport(bodies, handle)?;
        }
        Ok(self.pivots.set_mode(self.entry(handle)?.id, mode)?)
    }

    /// Draws a body where rapier now has it, with no streak, from the very next sample.
    ///
    /// Call it after setting the body's position, best before the step: the tick then blends on
    /// from there. It also shows a body that has only just been inserted.
    ///
    /// # Errors
    /// If `bodies` has no such body, or its pose is not finite.
    pub fn teleport(&mut self, bodies: &S, handle: S::Handle) -> Result<(), Error> {
        let state = bodies.state(handle).ok_or(Error(Cause::NotInWorld(S::parts(handle))))?;
        let pose = to_pivot::<S>(state.pose, state.pivot);
        if !pose.all_finite() {
            return Err(Error(Cause::NotFinite("the body's pose")));
        }
        let id = match self.entry(handle) {
            Ok(entry) => entry.id,
            Err(_) => self.insert(handle, pose)?,
        };
        self.pivots.teleport(id, pose)?;
        let (pivot, seen) = (state.pivot, self.pass);
        self.entries[id.index()] = Some(Entry { handle, id, pivot, seen, sweep: None });
        Ok(())
    }

    /// Moves what is stored for a body by the transform that the game has applied to the body
    /// itself, so that its motion continues through a screen wrap or a portal. Call it before the
    /// next [`record`](Self::record).
    ///
    /// # Errors
    /// If the body is unknown, or the result would not be finite.
    pub fn carry(&mut self, handle: S::Handle, transform: S::Transform) -> Result<(), Error> {
        match self.pivots.carry(self.entry(handle)?.id, S::convert(&transform))? {
            Recorded::Kept => Ok(()),
            _ => Err(Error(Cause::NotFinite("transform, or the pose that it gives"))),
        }
    }

    /// [`carry`](Self::carry) for every body, as when the world's origin shifts. It returns those
    /// that it left alone because they would have overflowed.
    ///
    /// # Errors
    /// If the transform is not finite.
    pub fn carry_all(&mut self, transform: S::Transform) -> Result<&[S::Handle], Error> {
        let skipped = self.pivots.carry_all(S::convert(&transform))?;
        let entries = skipped.iter().filter_map(|id| self.entries[id.index()]);
        self.skipped.clear();
        self.skipped.extend(entries.map(|entry| entry.handle));
        Ok(&self.skipped)
    }

    fn entry(&self, handle: S::Handle) -> Result<Entry<S::Handle, S::Pose>, Error> {
        let parts = S::parts(handle);
        let entry = self.indices.get(parts.0 as usize).and_then(|&at| *self.entries.get(at)?);
        entry.filter(|entry| entry.handle == handle).ok_or(Error(Cause::NotRecorded(parts)))
    }

    /// Makes room for a new body, whose entry the caller then writes.
    fn insert(&mut self, handle: S::Handle, pose: S::Pose) -> Result<BodyId, Error> {
        let id = self.pivots.insert(pose, self.new_mode)?;
        let place = S::parts(handle).0 as usize;
        self.entries.resize(self.pivots.slots(), None);
        self.indices.resize(self.indices.len().max(place + 1), usize::MAX);
        self.indices[place] = id.index();
        Ok(id)
    }
}

impl<S: BodySet> fmt::Debug for DrawnBodies<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DrawnBodies").field("pivots", &self.pivots).finish_non_exhaustive()
    }
}

fn to_pivot<S: BodySet>(origin: S::Pose, pivot: Option<<S::Pose as Pose>::Position>) -> S::Pose {
    pivot.map_or(origin, |pivot| S::shifted(origin, pivot, 1.0))
}

fn to_origin<S: BodySet>(pose: S::Pose, pivot: Option<<S::Pose as Pose>::Position>) -> S::Pose {
    pivot.map_or(pose, |pivot| S::shifted(pose, pivot, -1.0))
}
