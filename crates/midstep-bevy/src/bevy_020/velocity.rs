//! Velocities, read from the components that the user names.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use midstep::{BodyId, Displace, Interpolate, Pose3, Tick, Velocity3};

use super::link::Link;
use super::store::Store;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Linear,
    Angular,
}

#[derive(Resource, Debug, Default)]
pub(super) struct Velocities {
    /// What each body was given in this tick, by index and then by [`Kind`].
    given: Vec<Option<[Option<Vec3>; 2]>>,
    /// The indices that were given anything.
    indices: Vec<usize>,
    completed: Vec<(BodyId, Velocity3)>,
}

/// A system that reads one kind of velocity from one component.
pub(super) fn reader<C: Component>(
    kind: Kind,
    read: impl Fn(&C) -> Vec3,
) -> impl FnMut(ResMut<Velocities>, Query<(&C, &Link)>) {
    move |mut velocities, entities| {
        for (component, link) in &entities {
            let velocity = read(component);
            if !velocity.is_finite() {
                continue;
            }
            link.slots.for_each(|index| velocities.given(index)[kind as usize] = Some(velocity));
        }
    }
}

impl Velocities {
    fn given(&mut self, index: usize) -> &mut [Option<Vec3>; 2] {
        if index >= self.given.len() {
            self.given.resize(index + 1, None);
        }
        self.given[index].get_or_insert_with(|| {
            self.indices.push(index);
            [None; 2]
        })
    }

    /// Overrules whatever the body's components gave.
    pub(super) fn replace(&mut self, index: usize, velocity: Option<Velocity3>) {
        *self.given(index) = match velocity.filter(Velocity3::all_finite) {
            Some(velocity) => [velocity.linear, velocity.angular].map(|part| Some(part.into())),
            None => [None; 2],
        };
    }

    /// Takes what was given in this tick, and fills in the rest from the step that each body is
    /// about to record: a body with only a linear velocity still turns smoothly. They come in
    /// index order.
    pub(super) fn complete(&mut self, store: &Store, tick: Tick) -> &[(BodyId, Velocity3)] {
        self.completed.clear();
        self.indices.sort_unstable();
        self.completed.extend(self.indices.drain(..).filter_map(|index| {
            let [linear, angular] = self.given[index].take().filter(|given| *given != [None; 2])?;
            let id = store.bodies.id_at(index)?;
            let (from, to) = (store.bodies.current(id).ok()?, &store.staged[index]);
            let rate = |step: [f32; 3]| (Vec3::from(step) / tick.dt()).to_array();
            let velocity = Velocity3 {
                linear: linear
                    .map_or_else(|| rate(from.position.delta_to(&to.position)), Vec3::into),
                angular: angular
                    .map_or_else(|| rate(from.rotation.delta_to(&to.rotation)), Vec3::into),
                scale: rate(growth(&from, to)),
            };
            Some((id, velocity))
        }));
        &self.completed
    }
}

/// The change in scale, of which a flip is no part.
fn growth(from: &Pose3, to: &Pose3) -> [f32; 3] {
    if from.scale == to.scale {
        return [0.0; 3];
    }
    from.interpolate_drawn(to, 0.0).scale.delta_to(&to.scale)
}
