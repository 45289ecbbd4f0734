//! What is read from a rapier, whatever its version and dimension.

#![expect(missing_debug_implementations, reason = "only `BodySet` can be named outside")]

use std::fmt::Debug;

use midstep::{Displace, Pose};

/// The `RigidBodySet` of a rapier whose feature is on. It cannot be implemented elsewhere.
pub trait BodySet: Read<Self::Handle, Self::Transform, Self::Pose> {
    /// Rapier's `RigidBodyHandle`.
    type Handle: Copy + Debug + Eq;
    /// Rapier's `Pose`: a rotation and a translation.
    type Transform;
    /// What is drawn: [`midstep::Pose2`] or [`midstep::Pose3`].
    type Pose: Pose;
}

pub trait Read<Handle, Transform, P: Pose> {
    fn states(&self) -> impl Iterator<Item = (Handle, State<P>)>;

    fn state(&self, handle: Handle) -> Option<State<P>>;

    /// The body's place, a small number that no two bodies have at once, and its generation.
    fn parts(handle: Handle) -> (u32, u32);

    fn convert(transform: &Transform) -> P;

    /// The pose moved by `sign` times a vector in its own frame.
    fn shifted(pose: P, by: P::Position, sign: f32) -> P;
}

/// One body after a step.
pub struct State<P: Pose> {
    pub pose: P,
    /// The point, in the body's frame, that the engine moves in a straight line and turns it
    /// about; `None` for its origin.
    pub pivot: Option<P::Position>,
    pub motion: Motion<P>,
    /// Whether it was fast enough for continuous collision detection.
    pub swept: bool,
}

pub enum Motion<P: Displace> {
    /// Fixed, asleep or disabled: it stays where it is.
    Still,
    /// Put in a new place by the game each tick.
    Placed,
    /// Moved by this velocity of its pivot.
    Moving(P::Delta),
}
