//! What the suite asks of an engine, in bevy_rapier's words.

use bevy::prelude::*;

use super::api::*;
use super::{cube, turn, vector};

pub fn in_ticks(app: &mut App) {
    let dt = app.world().resource::<Time<Fixed>>().timestep().as_secs_f32();
    app.insert_resource(TimestepMode::Fixed { dt, substeps: 1 })
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_fixed_schedule());
}

pub fn in_post_update(app: &mut App) {
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::default());
}

fn configuration(world: &mut World) -> Mut<'_, RapierConfiguration> {
    world.query::<&mut RapierConfiguration>().single_mut(world).unwrap()
}

pub fn set_gravity(world: &mut World, gravity: f32) {
    configuration(world).gravity = vector(Vec3::NEG_Y * gravity);
}

pub fn set_speed(world: &mut World, time_scale: f32) {
    world.insert_resource(TimestepMode::Variable { max_dt: 1.0, time_scale, substeps: 2 });
}

pub fn pause(world: &mut World) {
    configuration(world).physics_pipeline_active = false;
}

/// A unit cube that turns about z.
pub fn body(linear: Vec3, spin: f32) -> impl Bundle {
    let velocity = Velocity { linear: vector(linear), angular: turn(Vec3::Z * spin) };
    (RigidBody::Dynamic, cube(), velocity, AllowFastRotation, Sleeping::default())
}

pub fn fixed() -> impl Bundle {
    (RigidBody::Fixed, cube())
}

#[allow(clippy::needless_update, reason = "3D has one more field")]
pub fn center_of_mass(at: Vec3) -> impl Bundle {
    ColliderMassProperties::MassProperties(MassProperties {
        local_center_of_mass: vector(at),
        mass: 1.0,
        principal_inertia: turn(Vec3::ONE),
        ..default()
    })
}

pub fn disabled() -> impl Bundle {
    RigidBodyDisabled
}

pub fn is_asleep(body: EntityRef) -> bool {
    body.get::<Sleeping>().unwrap().sleeping
}
