use std::time::Duration;

use bevy_app_020::prelude::*;
use bevy_ecs_020 as bevy_ecs;
use bevy_ecs_020::prelude::*;
use bevy_math_020::Vec3;
use bevy_time_020::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform_020::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::{FramePacing, MidstepCommands, MidstepPlugin, MidstepSystems, Smooth};

use crate::{ms, near};

#[derive(Component)]
struct Velocity(Vec3);

/// Where a follow camera last saw the ship.
#[derive(Default, Resource)]
struct Seen(f32);

fn fly(mut ship: Single<(&mut Transform, &Velocity)>, time: Res<Time>) {
    let step = ship.1.0 * time.delta_secs();
    ship.0.translation += step;
}

fn follow(ship: Single<&Transform, With<Velocity>>, mut seen: ResMut<Seen>) {
    seen.0 = ship.translation.x;
}

/// A ship that moves one unit in each tick of 20 ms.
fn game(smooth: Smooth) -> (App, Entity) {
    let plugin = MidstepPlugin::default()
        .with_linear_velocity(|velocity: &Velocity| velocity.0)
        .with_angular_velocity(|_: &Velocity| Vec3::ZERO);
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin, plugin))
        .insert_resource(Time::<Fixed>::from_duration(ms(20)))
        .init_resource::<Seen>()
        .add_systems(FixedUpdate, fly)
        .add_systems(RunFixedMainLoop, follow.after(MidstepSystems::Draw));
    let ship = app.world_mut().spawn((Transform::IDENTITY, Velocity(50.0 * Vec3::X), smooth)).id();
    frame(&mut app, Duration::ZERO);
    (app, ship)
}

fn frame(app: &mut App, elapsed: Duration) -> f32 {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(elapsed)).update();
    app.world().resource::<Seen>().0
}

#[test]
fn modes_and_parts() {
    for (mode, x) in [(Mode::None, 2.0), (Mode::Interpolate, 1.25), (Mode::Extrapolate, 2.25)] {
        near(frame(&mut game(Smooth::new(mode)).0, ms(45)), x);
    }
    let parts =
        Smooth::default().with_translation(None).with_rotation(Some(Mode::None)).with_scale(None);
    let modes = [parts.translation(), parts.rotation(), parts.scale()];
    assert_eq!(modes, [None, Some(Mode::None), None]);
    near(frame(&mut game(parts).0, ms(45)), 2.0);
}

#[test]
fn jumps() {
    let (mut app, ship) = game(Smooth::default());
    frame(&mut app, ms(45));
    app.world_mut().commands().entity(ship).carry(Transform::from_xyz(-10.0, 0.0, 0.0));
    app.world_mut().flush();
    near(frame(&mut app, ms(5)), -8.5);

    app.world_mut().entity_mut(ship).teleport(Transform::from_xyz(7.0, 0.0, 0.0));
    near(frame(&mut app, ms(5)), 7.0);

    let deck = app.world_mut().spawn(Transform::from_xyz(3.0, 0.0, 0.0)).id();
    app.world_mut().entity_mut(ship).carry_to_parent(Some(deck));
    near(frame(&mut app, ms(1)), 4.0);
}

#[test]
fn pacing_leaves_steady_frames_as_they_are() {
    let (mut app, _) = game(Smooth::default());
    let mut pacing = FramePacing::default();
    pacing.set_vsync(Some(true));
    app.insert_resource(pacing).add_systems(First, (|| ()).after(MidstepSystems::Pace));
    let drawn = [(); 30].map(|()| frame(&mut app, ms(10)));
    near(drawn[29] - drawn[28], 0.5);
}
