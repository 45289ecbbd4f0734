//! Entities whose state comes in packets, drawn at the time of a playout clock.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};
use bevy_transform::components::Transform;
use midstep::{Interpolate, Playout, Rate, Remote};

use super::smoothed::Smoothable;

/// The [`Playout`] of the server, or of whatever sends the packets.
///
/// Insert it on connecting, and [`receive`](Playout::receive) each packet's tick in `PreUpdate`.
/// The plugin advances it by `Time<Real>` in [`MidstepSystems::Draw`](super::MidstepSystems::Draw),
/// and then draws every [`Replica`] and [`RemoteEntities`](super::RemoteEntities). What those hold
/// is on this clock's timeline, so replace them when you replace it.
#[derive(Resource, Clone, Debug)]
pub struct RemoteClock {
    playout: Playout,
    moved: Duration,
}

impl RemoteClock {
    /// A clock for a sender whose tick numbers count at `rate`.
    pub fn new(rate: Rate) -> Self {
        Self { playout: Playout::new(rate), moved: Duration::ZERO }
    }

    /// How far the picture moved in this frame, for animations that belong to remote entities.
    pub fn delta(&self) -> Duration {
        self.moved
    }
}

impl Deref for RemoteClock {
    type Target = Playout;

    fn deref(&self) -> &Playout {
        &self.playout
    }
}

impl DerefMut for RemoteClock {
    fn deref_mut(&mut self) -> &mut Playout {
        &mut self.playout
    }
}

/// The [`Remote`] from which an entity's `Transform`, or another component `C`, is drawn.
///
/// Record into it what each packet says of the entity. The component is left alone while there is
/// no [`sample`](Remote::sample), which is before the first record's tick is drawn and after a
/// despawn's. The entity needs no [`Smooth`](super::Smooth). Name any other `C` to
/// [`MidstepPlugin::with_component`](super::MidstepPlugin::with_component) first.
///
/// ```
/// use bevy_app::prelude::*;
/// use bevy_time::TimePlugin;
/// use bevy_transform::prelude::*;
/// use midstep::Rate;
/// use midstep_bevy::bevy_020::{MidstepPlugin, RemoteClock, Replica};
///
/// let (mut clock, mut door) = (RemoteClock::new(Rate::hz(20)?), Replica::default());
/// door.record(clock.receive(1), Transform::from_xyz(3.0, 0.0, 0.0));
///
/// let mut app = App::new();
/// app.add_plugins((TimePlugin, MidstepPlugin::default())).insert_resource(clock);
/// let door = app.world_mut().spawn((Transform::IDENTITY, door)).id();
/// app.update();
/// assert_eq!(app.world().get::<Transform>(door).unwrap().translation.x, 3.0);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Component, Clone, Debug)]
pub struct Replica<C: Component + Interpolate = Transform>(Remote<C>);

impl<C: Component + Interpolate> Default for Replica<C> {
    fn default() -> Self {
        Self(Remote::new())
    }
}

impl<C: Component + Interpolate> Deref for Replica<C> {
    type Target = Remote<C>;

    fn deref(&self) -> &Remote<C> {
        &self.0
    }
}

impl<C: Component + Interpolate> DerefMut for Replica<C> {
    fn deref_mut(&mut self) -> &mut Remote<C> {
        &mut self.0
    }
}

pub(super) fn advance(clock: Option<ResMut<RemoteClock>>, time: Res<Time<Real>>) {
    if let Some(mut clock) = clock {
        clock.moved = clock.playout.advance(time.delta());
    }
}

/// A system that writes each replica's value, unless the component is the `same` already.
pub(super) fn draw<C: Smoothable>(
    same: fn(&C, &C) -> bool,
) -> impl FnMut(Option<Res<RemoteClock>>, Query<(&mut C, &Replica<C>)>) {
    move |clock, mut entities| {
        let Some(clock) = clock else { return };
        for (mut component, replica) in &mut entities {
            if let Some(value) = replica.sample(&clock).filter(|value| !same(value, &component)) {
                *component = value;
            }
        }
    }
}
