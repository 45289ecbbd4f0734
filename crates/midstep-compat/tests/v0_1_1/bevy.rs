use std::time::Duration;

use bevy_app_020::prelude::*;
use bevy_ecs_020 as bevy_ecs;
use bevy_ecs_020::prelude::*;
use bevy_ecs_020::system::RunSystemOnce;
use bevy_math_020::{Rot2, Vec3};
use bevy_time_020::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform_020::prelude::*;
use midstep::{Interpolate, Mode, Rate, Velocity3, lerp};
use midstep_bevy::bevy_020::{
    BodyReports, MidstepPlugin, MidstepSystems, Poses, RemoteClock, RemoteEntities, RemoteId,
    Replica, Smooth, Smoothed, Writes,
};

use crate::{Outcome, ms, near};

#[derive(Component, Clone, Interpolate)]
struct Fuel(f32);

/// Each tick of 20 ms moves a ship by one unit, and burns one of fuel.
fn fly(ships: Query<(&mut Transform, &mut Fuel), With<Smoothed<Fuel>>>) {
    for (mut transform, mut fuel) in ships {
        transform.translation.x += 1.0;
        fuel.0 -= 1.0;
    }
}

fn game(plugin: MidstepPlugin) -> App {
    let mut app = App::new();
    let plugin = plugin.with_component::<Fuel>();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin, plugin))
        .insert_resource(Time::<Fixed>::from_duration(ms(20)))
        .add_systems(FixedUpdate, fly)
        .add_systems(PostUpdate, (|| ()).before(MidstepSystems::Show));
    frame(&mut app, Duration::ZERO);
    app
}

fn frame(app: &mut App, elapsed: Duration) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(elapsed)).update();
}

fn spawn_ship(app: &mut App) -> Entity {
    let smoothed = Smoothed::<Fuel>::new(Mode::Interpolate);
    app.world_mut().spawn((Transform::IDENTITY, Fuel(10.0), smoothed)).id()
}

fn shown(app: &App, entity: Entity) -> f32 {
    app.world().get::<GlobalTransform>(entity).unwrap().translation().x
}

#[test]
fn true_and_drawn_values() -> Outcome {
    let plugin = MidstepPlugin::default().smooth_all::<Fuel>(Smooth::default());
    let mut app = game(plugin.with_writes(Writes::Teleport));
    let ship = spawn_ship(&mut app);
    frame(&mut app, ms(45));
    let read = move |poses: Poses| [poses.true_pose(ship), poses.drawn_pose(ship)];
    let poses = app.world_mut().run_system_once(read).unwrap();
    near(poses.map(|pose| pose.unwrap().translation.x), [2.0, 1.25]);

    let mut tanks = app.world_mut().query::<(&mut Fuel, &mut Smoothed<Fuel>)>();
    let (mut fuel, mut smoothed) = tanks.single_mut(app.world_mut())?;
    near([smoothed.true_value(&fuel).0, smoothed.drawn_value(&fuel).0], [8.0, 8.75]);
    smoothed.teleport(&mut fuel, Fuel(50.0));
    near(smoothed.drawn_value(&fuel).0, 50.0);

    app.world_mut().get_mut::<Transform>(ship).unwrap().translation.x += 10.0;
    frame(&mut app, ms(5));
    near(shown(&app, ship), 12.0);
    Ok(())
}

#[test]
fn a_physics_engine_reports_its_bodies() {
    fn report(mut reports: ResMut<BodyReports>, ship: Single<Entity, With<Fuel>>) {
        reports.add(*ship, Vec3::ZERO, Some(Velocity3::new([60.0, 0.0, 0.0], [0.0; 3])));
    }
    let mut app = game(MidstepPlugin::default());
    let ship = spawn_ship(&mut app);
    app.add_systems(FixedLast, report);
    app.world_mut().entity_mut(ship).insert((Smooth::new(Mode::Extrapolate), Writes::Picture));
    frame(&mut app, ms(25));
    near(shown(&app, ship), 1.3);
}

#[test]
fn remote_entities() -> Outcome {
    let mut app = game(MidstepPlugin::default().with_remote_ids::<u32>());
    app.insert_resource(RemoteClock::new(Rate::hz(20)?));
    let replica: Replica = Replica::default();
    let own = app.world_mut().spawn((Transform::IDENTITY, replica)).id();
    for tick in 0..40 {
        let (world, pose) = (app.world_mut(), Transform::from_xyz(tick as f32, 0.0, 0.0));
        let arrival = world.resource_mut::<RemoteClock>().receive(tick);
        world.resource_mut::<RemoteEntities<u32>>().record(arrival, 7, pose);
        world.get_mut::<Replica>(own).unwrap().record(arrival, pose);
        frame(&mut app, ms(50));
    }
    let clock = app.world().resource::<RemoteClock>();
    assert!(clock.delta().abs_diff(ms(50)) < ms(5));
    let (tick, fraction) = clock.drawn().unwrap();
    let spawned = app.world().resource::<RemoteEntities<u32>>().entity(&7).unwrap();
    assert_eq!(app.world().get::<RemoteId<u32>>(spawned).map(RemoteId::get), Some(&7));
    near([shown(&app, spawned), shown(&app, own)], [tick as f32 + fraction as f32; 2]);
    Ok(())
}

#[test]
fn bevy_types_blend() {
    let pose = lerp(Transform::IDENTITY, Transform::from_xyz(4.0, 0.0, 0.0), 0.25);
    let turn = lerp(Rot2::IDENTITY, Rot2::radians(1.0), 0.25);
    near([pose.translation.x, turn.as_radians()], [1.0, 0.25]);
}
