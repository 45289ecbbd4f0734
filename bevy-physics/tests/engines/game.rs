//! A headless app whose frames the tests time.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

pub struct Game(pub App);

impl Game {
    pub fn new(ticks: f64, frames: u32, set_up: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, TransformPlugin))
            .insert_resource(Time::<Fixed>::from_hz(ticks))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames));
        set_up(&mut app);
        app.finish();
        app.cleanup();
        // Bevy's first frame takes no time.
        app.update();
        Self(app)
    }

    pub fn world(&mut self) -> &mut World {
        self.0.world_mut()
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world().spawn(bundle).id()
    }

    /// Makes unused archetypes until there are `count`. A query visits archetypes in the order of a
    /// hash of their ids, which any plugin shifts, and rapier's rounding depends on that order.
    pub fn fill_archetypes(&mut self, count: usize) {
        #[derive(Component)]
        struct Unused<const N: usize>;
        macro_rules! add {
            ($entity:ident, $bits:ident: $($bit:literal)*) => {$(
                if $bits & 1 << $bit != 0 {
                    $entity.insert(Unused::<$bit>);
                }
            )*};
        }
        for bits in 1..=count - self.world().archetypes().len() {
            let mut entity = self.world().spawn_empty();
            add!(entity, bits: 0 1 2 3 4 5 6 7 8 9);
        }
        assert_eq!(self.world().archetypes().len(), count);
    }

    pub fn run(&mut self, frames: usize) -> &mut Self {
        (0..frames).for_each(|_| self.0.update());
        self
    }

    pub fn transform(&self, entity: Entity) -> Transform {
        *self.0.world().get(entity).unwrap()
    }

    /// Where the renderer would draw it.
    pub fn drawn(&self, entity: Entity) -> Transform {
        self.0.world().get::<GlobalTransform>(entity).unwrap().compute_transform()
    }

    /// Runs frames, and returns where each entity was drawn in each of them.
    pub fn film(&mut self, entities: &[Entity], frames: usize) -> Vec<Vec<Transform>> {
        let mut films = vec![Vec::new(); entities.len()];
        for _ in 0..frames {
            self.run(1);
            films.iter_mut().zip(entities).for_each(|(film, &it)| film.push(self.drawn(it)));
        }
        films
    }
}

/// The turn about z from one pose to another, the short way round.
pub fn turned(from: Transform, to: Transform) -> f32 {
    let angle = |pose: Transform| (pose.rotation * Vec3::X).truncate().to_angle();
    (angle(to) - angle(from) + PI).rem_euclid(TAU) - PI
}

pub fn bits(pose: Transform) -> Vec<u32> {
    let parts =
        [&pose.translation.to_array()[..], &pose.rotation.to_array(), &pose.scale.to_array()];
    parts.concat().into_iter().map(f32::to_bits).collect()
}

pub fn flat(vector: Vec3) -> Vec2 {
    vector.truncate()
}

pub fn turn_in_plane(turn: Vec3) -> f32 {
    turn.z
}
