//! Reporting avian's bodies.

use std::time::Duration;

use bevy::prelude::*;
use midstep::Velocity3;
use midstep_bevy::bevy_020::{BodyReports, MidstepPlugin, MidstepSystems, Smooth};

use super::engine::prelude::*;
use crate::space::{InSpace, velocity};

/// Draws avian's bodies smoothly. Add it before or after `PhysicsPlugins`.
///
/// Alone, it interpolates every `RigidBody`, and a write between ticks moves the body. To choose
/// otherwise, add a `MidstepPlugin` of your own *before* it.
#[derive(Clone, Copy, Debug, Default)]
pub struct MidstepPhysicsPlugin;

/// What physics time had reached when the tick began.
#[derive(Resource, Default)]
struct TickStart(Duration);

impl Plugin for MidstepPhysicsPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<MidstepPlugin>() {
            app.add_plugins(MidstepPlugin::default().smooth_all::<RigidBody>(Smooth::default()));
        }
        let ready = resource_exists::<Time<Physics>>;
        app.init_resource::<TickStart>()
            .add_systems(FixedFirst, begin.before(PhysicsSystems::First).run_if(ready))
            .add_systems(FixedLast, report.after(PhysicsSystems::Last).run_if(ready))
            .configure_sets(PostUpdate, MidstepSystems::Show.after(PhysicsSystems::Last));
    }
}

fn begin(mut start: ResMut<TickStart>, physics: Res<Time<Physics>>) {
    start.0 = physics.elapsed();
}

fn report(
    mut reports: ResMut<BodyReports>,
    (start, physics, fixed): (Res<TickStart>, Res<Time<Physics>>, Res<Time<Fixed>>),
    bodies: Query<
        (
            Entity,
            &RigidBody,
            (&LinearVelocity, &AngularVelocity, Option<&ComputedCenterOfMass>),
            (Has<Sleeping>, Has<RigidBodyDisabled>),
        ),
        Or<(With<Smooth>, With<Children>)>,
    >,
) {
    // This is 0 while physics is paused, and if it steps outside the fixed schedule.
    let speed = physics.elapsed().saturating_sub(start.0).div_duration_f32(fixed.timestep());
    for (entity, body, (linear, angular, center), (asleep, disabled)) in &bodies {
        let velocity = velocity(linear.0, angular.0, speed);
        let simulated = match body {
            RigidBody::Dynamic => speed > 0.0,
            // One with no velocity may be moved through its `Transform`.
            RigidBody::Kinematic => velocity != Velocity3::default(),
            RigidBody::Static => false,
        };
        let center = center.map_or(Vec3::ZERO, |center| center.0.in_space());
        reports.add(entity, center, (simulated && !asleep && !disabled).then_some(velocity));
    }
}
