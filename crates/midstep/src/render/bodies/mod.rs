//! Up to millions of poses, recorded each tick and drawn each frame.

mod awake;
mod changed;
mod draw;
mod id;
mod record;
mod store;

use alloc::vec::Vec;

pub use id::BodyId;
use store::Store;

use crate::value::vector;
use crate::{Error, ErrorKind, Interpolate, Mode, Pose, Recorded, Tick, Tracked};

/// Many 2D or 3D poses, drawn smoothly between ticks with SIMD.
///
/// Each body behaves as a [`Tracked`] pose does, bit for bit. It keeps one
/// [`index`](BodyId::index) for life, which is its place in the slices that are recorded from and
/// sampled into. A removed body's place is drawn at scale 0 until it is reused.
///
/// Inserting and removing take constant time on average, and a steady frame does not allocate.
///
/// # Example: draw a ship between ticks
///
/// ```
/// use midstep::{Bodies, Clock, Mode, Pose2, Rate};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Rate::hz(50)?);
/// let mut bodies = Bodies::new();
/// let ship = bodies.insert(Pose2::new([0.0_f32, 0.0], 0.0), Mode::Interpolate)?;
///
/// clock.begin_frame(Duration::from_millis(30));
/// while let Some(tick) = clock.next_tick() {
///     bodies.record(tick, ship, Pose2::new([8.0, 0.0], 0.0))?;
/// }
/// let mut drawn = vec![Pose2::default(); bodies.slots()];
/// bodies.sample_all(clock.end_frame(), &mut drawn)?;
/// assert_eq!(drawn[ship.index()].position, [4.0, 0.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: upload only the matrices that changed
///
/// ```
/// use midstep::{Bodies, Frame, Mode, Pose3, Rate, Rotation, Tick};
///
/// let (rate, at) = (Rate::hz(50)?, |x: f32| Pose3::new([x, 0.0, 0.0], Rotation::IDENTITY));
/// let mut bodies = Bodies::new();
/// bodies.insert(at(5.0), Mode::Interpolate)?; // A rock, which never moves.
/// let ball = bodies.insert(at(0.0), Mode::Interpolate)?;
///
/// let mut matrices = vec![[[0.0_f32; 4]; 4]; bodies.slots()];
/// let first = Frame::new(Tick::new(0, rate), 0.0)?;
/// assert_eq!(bodies.sample_changed(first, &mut matrices)?.count(), 2);
///
/// let tick = Tick::new(1, rate);
/// bodies.record(tick, ball, at(1.0))?;
/// assert!(bodies.sample_changed(Frame::new(tick, 0.5)?, &mut matrices)?.eq([ball.index()]));
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # After a rollback
///
/// You need not record a body that has not moved. But after a rollback, record every body whose
/// pose the rollback changed, even one that is now at rest.
///
/// # Memory and slower cases
///
/// When a few bodies move among many that rest, `Bodies` copies the moving ones into a compact
/// list, so that [`sample_changed`](Self::sample_changed) can read them quickly. The list holds two
/// more poses for each of those bodies. It allocates when more of them move than ever before.
///
/// Two kinds of body are drawn one at a time, without SIMD. They do not slow down the other bodies.
///
/// - A body that uses [`Mode::Hermite`] and is not moving in a straight line. It allocates once,
///   for its first curve.
/// - A body that you record with a spin of more than 3 radians a tick (1.5 radians if it uses
///   `Mode::Converge`). It allocates when it spins faster than it has before.
///
/// # Errors
/// Every call that takes a [`BodyId`] refuses a stale one, and then changes nothing. A call that is
/// given a slice of the wrong length changes nothing either.
#[derive(Clone, Debug)]
pub struct Bodies<P: Pose> {
    store: Store<P>,
    origin: P::Position,
    /// What the last bulk call skipped.
    skipped: Vec<BodyId>,
    /// The blocks and rows that `sample_changed` last wrote, and that frame's tick.
    delivered: Vec<(u32, u64)>,
    delivered_tick: u64,
}

impl<P: Pose> Default for Bodies<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Pose> Bodies<P> {
    /// An empty set.
    pub fn new() -> Self {
        Self {
            store: Store::default(),
            origin: vector::zero(),
            skipped: Vec::new(),
            delivered: Vec::new(),
            delivered_tick: 0,
        }
    }

    /// Makes room for `slots` bodies in all, so that no insert up to there has to move the rest.
    ///
    /// # Errors
    /// If there is not enough memory.
    pub fn reserve(&mut self, slots: usize) -> Result<(), Error> {
        self.store.reserve(slots)
    }

    /// The number of bodies.
    pub fn len(&self) -> usize {
        self.store.len
    }

    /// Whether there are no bodies.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The length of a slice with a place for every body: the most that have existed at once.
    pub fn slots(&self) -> usize {
        self.store.rows.len()
    }

    /// The body at an index, if there is one.
    pub fn id_at(&self, index: usize) -> Option<BodyId> {
        self.store.id_at(index)
    }

    /// Spawns a body at rest. With no removals, indices count up from 0.
    ///
    /// # Errors
    /// If the pose is not finite, or there is not enough memory.
    pub fn insert(&mut self, pose: P, mode: Mode) -> Result<BodyId, Error> {
        check_finite("pose", &pose)?;
        self.store.insert(Tracked::new(pose).with_mode(mode))
    }

    /// Spawns a body that is already moving, as [`Tracked::moving`].
    ///
    /// # Errors
    /// If the pose or the velocity is not finite, or there is not enough memory.
    pub fn insert_moving(
        &mut self,
        tick: Tick,
        pose: P,
        velocity: P::Delta,
        mode: Mode,
    ) -> Result<BodyId, Error> {
        check_finite("pose", &pose)?;
        check_finite("velocity", &velocity)?;
        let mut body = Tracked::new(pose).with_mode(mode);
        body.teleport_moving(tick, pose, velocity);
        self.store.insert(body)
    }

    /// Removes a body. Its index goes to a later insert.
    pub fn remove(&mut self, id: BodyId) -> Result<(), Error> {
        self.store.index_of(id).map(|index| self.store.remove(index))
    }

    /// The pose that was last recorded for a body.
    pub fn current(&self, id: BodyId) -> Result<P, Error> {
        Ok(*self.store.history(self.store.index_of(id)?).current())
    }

    /// How a body is drawn.
    pub fn mode(&self, id: BodyId) -> Result<Mode, Error> {
        Ok(self.store.history(self.store.index_of(id)?).mode)
    }

    /// Changes how a body is drawn, as [`Tracked::set_mode`].
    pub fn set_mode(&mut self, id: BodyId, mode: Mode) -> Result<(), Error> {
        self.edit(id, |body| body.set_mode(mode))
    }

    /// Moves a body with no streak, as [`Tracked::teleport`].
    pub fn teleport(&mut self, id: BodyId, pose: P) -> Result<Recorded, Error> {
        self.edit(id, |body| body.teleport(pose))
    }

    /// Moves a body with no streak and no stall, as [`Tracked::teleport_moving`].
    pub fn teleport_moving(
        &mut self,
        tick: Tick,
        id: BodyId,
        pose: P,
        velocity: P::Delta,
    ) -> Result<Recorded, Error> {
        self.edit(id, |body| body.teleport_moving(tick, pose, velocity))
    }

    /// Moves a body into new coordinates, as [`Tracked::carry`] does. Each pose that is stored for
    /// the body is replaced by `transform.compose(pose)`. For example, to shift a body by 10 in x,
    /// pass a pose whose position is 10 in x.
    pub fn carry(&mut self, id: BodyId, transform: P) -> Result<Recorded, Error> {
        self.edit(id, |body| body.carry(|pose| pose.carried(transform)))
    }

    /// [`carry`](Self::carry) for every body, as when the world's origin shifts. It returns those
    /// that it left alone because they would have overflowed.
    ///
    /// # Errors
    /// If the transform is not finite.
    pub fn carry_all(&mut self, transform: P) -> Result<&[BodyId], Error> {
        check_finite("transform", &transform)?;
        self.skipped.clear();
        for index in 0..self.slots() {
            self.edit_in_bulk(index, |body| body.carry(|pose| pose.carried(transform)));
        }
        Ok(&self.skipped)
    }

    /// The point that is subtracted from positions written to slices.
    pub fn render_origin(&self) -> P::Position {
        self.origin
    }

    /// Draws slices relative to a point, usually near the camera. It is subtracted before positions
    /// are rounded to `f32`, so an `f64` world stays steady far from its own origin. Moving it
    /// changes every body's output.
    ///
    /// # Errors
    /// If it is not finite.
    pub fn set_render_origin(&mut self, origin: P::Position) -> Result<(), Error> {
        check_finite("origin", &origin)?;
        if origin != self.origin {
            self.origin = origin;
            for block in 0..self.store.blocks.len() {
                self.store.mark_changed(block, self.store.rows_of(block));
            }
        }
        Ok(())
    }

    fn check_chunk(&self, argument: &str, first: usize, length: usize) -> Result<(), Error> {
        let slots = self.slots();
        if first.checked_add(length).is_some_and(|end| end <= slots) {
            return Ok(());
        }
        let reason = format_args!("{length} items from index {first} reach past the {slots} slots");
        Err(Error::new(ErrorKind::SliceLength, argument, reason))
    }

    #[inline]
    fn edit<R>(&mut self, id: BodyId, edit: impl FnOnce(&mut Tracked<P>) -> R) -> Result<R, Error> {
        self.store.index_of(id).map(|index| self.store.edit(index, edit))
    }

    /// Edits the body at an index, if there is one, and notes it if the edit is skipped.
    #[inline]
    fn edit_in_bulk(&mut self, index: usize, edit: impl FnOnce(&mut Tracked<P>) -> Recorded) {
        if let Some(id) = self.id_at(index)
            && self.store.edit(index, edit) == Recorded::NotFinite
        {
            self.skipped.push(id);
        }
    }
}

fn check_finite(argument: &str, value: &impl Interpolate) -> Result<(), Error> {
    if value.all_finite() {
        return Ok(());
    }
    Err(Error::invalid(argument, "it holds a NaN, an infinity or a zero quaternion"))
}
