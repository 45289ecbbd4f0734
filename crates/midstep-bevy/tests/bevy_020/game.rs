//! An app whose frames the tests time, with a tick every 20 ms.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use midstep_bevy::bevy_020::{MidstepPlugin, Writes};

/// How far an entity moves in each tick.
#[derive(Component, Clone, Copy, Default)]
pub struct Step {
    pub x: f32,
    /// Radians about z.
    pub turn: f32,
    pub growth: f32,
}

pub fn step(x: f32) -> Step {
    Step { x, ..Step::default() }
}

pub fn at(x: f32) -> Transform {
    Transform::from_xyz(x, 0.0, 0.0)
}

#[derive(Component)]
pub struct Linear(pub Vec3);

#[derive(Component)]
pub struct Angular(pub Vec3);

pub fn take_steps(mut entities: Query<(&mut Transform, &Step)>) {
    for (mut transform, step) in &mut entities {
        transform.translation.x += step.x;
        transform.rotation = Quat::from_rotation_z(step.turn) * transform.rotation;
        transform.scale += step.growth;
    }
}

type Action = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource, Default)]
struct NextTick(Vec<Action>);

#[derive(Resource, Default)]
struct NextUpdate(Vec<Action>);

pub struct Game(pub App);

impl Game {
    pub fn new() -> Self {
        Self::with(MidstepPlugin::default())
    }

    /// A game in which a write between ticks moves the entity.
    pub fn teleporting() -> Self {
        Self::with(MidstepPlugin::default().with_writes(Writes::Teleport))
    }

    pub fn with(plugin: MidstepPlugin) -> Self {
        let mut game = Self::without_plugin();
        game.0.add_plugins(
            plugin
                .with_linear_velocity(|linear: &Linear| linear.0)
                .with_angular_velocity(|angular: &Angular| angular.0),
        );
        game
    }

    pub fn without_plugin() -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin))
            .insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(20)))
            .init_resource::<NextTick>()
            .init_resource::<NextUpdate>()
            .add_systems(Update, |world: &mut World| {
                let actions = std::mem::take(&mut world.resource_mut::<NextUpdate>().0);
                actions.into_iter().for_each(|action| action(world));
            })
            .add_systems(FixedUpdate, take_steps)
            .add_systems(FixedPreUpdate, |world: &mut World| {
                let actions = std::mem::take(&mut world.resource_mut::<NextTick>().0);
                actions.into_iter().for_each(|action| action(world));
            });
        let mut game = Self(app);
        // Bevy's first frame takes no time, whatever it is told.
        game.run(0);
        game
    }

    pub fn run(&mut self, milliseconds: u64) -> &mut Self {
        self.run_for(Duration::from_millis(milliseconds))
    }

    pub fn run_for(&mut self, frame: Duration) -> &mut Self {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(frame)).update();
        self
    }

    /// Does something in the next tick, before anything moves.
    pub fn in_next_tick(&mut self, action: impl FnOnce(&mut World) + Send + Sync + 'static) {
        self.world().resource_mut::<NextTick>().0.push(Box::new(action));
    }

    pub fn in_next_update(&mut self, action: impl FnOnce(&mut World) + Send + Sync + 'static) {
        self.world().resource_mut::<NextUpdate>().0.push(Box::new(action));
    }

    /// Writes an entity's `Transform` in the next `Update`.
    pub fn write(&mut self, entity: Entity, write: fn(&mut Transform)) -> &mut Self {
        self.in_next_update(move |world| write(&mut world.get_mut::<Transform>(entity).unwrap()));
        self
    }

    pub fn world(&mut self) -> &mut World {
        self.0.world_mut()
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world().spawn(bundle).id()
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world().entity_mut(entity)
    }

    pub fn transform(&self, entity: Entity) -> Transform {
        *self.0.world().get(entity).unwrap()
    }

    pub fn x(&self, entity: Entity) -> f32 {
        self.transform(entity).translation.x
    }

    /// The turn about z, from -π to π.
    pub fn angle(&self, entity: Entity) -> f32 {
        (self.transform(entity).rotation * Vec3::X).truncate().to_angle()
    }

    /// Where the renderer would draw it.
    pub fn in_world(&self, entity: Entity) -> Vec3 {
        self.0.world().get::<GlobalTransform>(entity).unwrap().translation()
    }
}

/// Within a few `f32` roundings, at the size of the expected value.
#[track_caller]
pub fn assert_near(found: f32, expected: f32) {
    let tolerance = 1e-6 * expected.abs().max(1.0);
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected}");
}
