//! Reporting bevy_rapier's bodies.

use bevy::ecs::change_detection::Tick;
use bevy::ecs::system::SystemChangeTick;
use bevy::prelude::*;
use midstep_bevy::bevy_020::{BodyReports, MidstepPlugin, MidstepSystems, Smooth};

use super::engine::prelude::*;
use super::engine::rapier::dynamics::IntegrationParameters;
use crate::space::{InSpace, velocity};

/// Draws bevy_rapier's bodies smoothly. Add it before or after
/// `RapierPhysicsPlugin::default().in_fixed_schedule()`. A body needs no `Velocity` component.
///
/// Alone, it interpolates every `RigidBody`, and a write between ticks moves the body. To choose
/// otherwise, add a `MidstepPlugin` of your own *before* it.
#[derive(Clone, Copy, Debug, Default)]
pub struct MidstepPhysicsPlugin;

/// The change tick at which the fixed tick began.
#[derive(Resource, Default)]
struct TickStart(Tick);

impl Plugin for MidstepPhysicsPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<MidstepPlugin>() {
            app.add_plugins(MidstepPlugin::default().smooth_all::<RigidBody>(Smooth::default()));
        }
        let ready = resource_exists::<TimestepMode>;
        app.init_resource::<TickStart>()
            .add_systems(FixedFirst, begin.before(PhysicsSet::SyncBackend))
            .add_systems(FixedLast, report.after(PhysicsSet::Writeback).run_if(ready))
            .configure_sets(PostUpdate, MidstepSystems::Show.after(PhysicsSet::Writeback));
    }
}

fn begin(mut start: ResMut<TickStart>, now: SystemChangeTick) {
    start.0 = now.this_run();
}

fn report(
    mut reports: ResMut<BodyReports>,
    (start, now): (Res<TickStart>, SystemChangeTick),
    (mode, fixed): (Res<TimestepMode>, Res<Time<Fixed>>),
    contexts: Query<(Ref<RapierContextSimulation>, &RapierConfiguration, &RapierRigidBodySet)>,
    bodies: Query<
        (Entity, &RapierRigidBodyHandle, &RapierContextEntityLink),
        Or<(With<Smooth>, With<Children>)>,
    >,
) {
    for (entity, handle, context) in &bodies {
        let Ok((simulation, configuration, set)) = contexts.get(context.0) else { continue };
        let Some(body) = set.bodies.get(handle.0) else { continue };
        let IntegrationParameters { dt, num_solver_iterations, .. } =
            simulation.integration_parameters;
        let (speed, step) = match *mode {
            // It takes as many steps as are due, so only their average is known.
            TimestepMode::Interpolated { time_scale, substeps, .. } => {
                (time_scale, dt * time_scale / substeps as f32)
            }
            TimestepMode::Fixed { substeps, .. } | TimestepMode::Variable { substeps, .. } => {
                (dt / fixed.timestep().as_secs_f32(), dt / substeps as f32)
            }
        };
        let spin = achieved(body.angvel().in_space(), step / num_solver_iterations as f32);
        let stepped = configuration.physics_pipeline_active
            && configuration.simulation_mode == SimulationMode::Full
            && simulation.last_changed().is_newer_than(start.0, now.this_run())
            && speed > 0.0;
        let simulated = stepped && body.is_enabled() && !body.is_sleeping() && !body.is_fixed();
        let velocity = simulated.then(|| velocity(body.linvel(), spin, speed));
        reports.add(entity, body.local_center_of_mass().in_space(), velocity);
    }
}

/// How fast a body really turns, which for a fast wheel is less than its angular velocity. In each
/// of the solver's steps rapier moves the rotation along its tangent, and then normalises it.
fn achieved(spin: Vec3, step: f32) -> Vec3 {
    // A quaternion holds half the angle.
    let tangent = spin.length() * step * if Vect::AXES.len() == 3 { 0.5 } else { 1.0 };
    if tangent > 0.0 { spin * (ops::atan(tangent) / tangent) } else { spin }
}
