//! What the suite asks of an engine, in avian's words.

use bevy::prelude::*;

use super::api::*;
use super::{cube, turn, vector};

pub fn in_ticks(app: &mut App) {
    app.add_plugins(PhysicsPlugins::default());
}

pub fn in_post_update(app: &mut App) {
    app.add_plugins(PhysicsPlugins::new(PostUpdate));
}

pub fn set_gravity(world: &mut World, gravity: f32) {
    world.insert_resource(Gravity(vector(Vec3::NEG_Y * gravity)));
}

pub fn set_speed(world: &mut World, speed: f32) {
    world.resource_mut::<Time<Physics>>().set_relative_speed(speed);
}

pub fn pause(world: &mut World) {
    world.resource_mut::<Time<Physics>>().pause();
}

/// A unit cube that turns about z.
pub fn body(linear: Vec3, spin: f32) -> impl Bundle {
    let velocity = (LinearVelocity(vector(linear)), AngularVelocity(turn(Vec3::Z * spin)));
    (RigidBody::Dynamic, cube(), velocity)
}

pub fn fixed() -> impl Bundle {
    (RigidBody::Static, cube())
}

pub fn center_of_mass(at: Vec3) -> impl Bundle {
    CenterOfMass(vector(at))
}

pub fn disabled() -> impl Bundle {
    RigidBodyDisabled
}

pub fn is_asleep(body: EntityRef) -> bool {
    body.contains::<Sleeping>()
}
