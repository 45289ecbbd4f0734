//! A ball that avian bounces 10 times a second, drawn smoothly at 60 frames a second.
//!
//! It draws in the terminal, so that it needs no display: `o` is the ball as a renderer would show
//! it, and `|` is where the simulation has it. For a window, replace `MinimalPlugins` and
//! `TransformPlugin` with `DefaultPlugins`, spawn a `Camera2d`, and give the ball a `Sprite`.

use std::time::Duration;

use avian2d::prelude::*;
use bevy::app::ScheduleRunnerPlugin;
use bevy::prelude::*;
use midstep::Mode;
use midstep_bevy::bevy_020::Smooth;
use midstep_bevy_physics::avian2d_08::MidstepPhysicsPlugin;

#[derive(Component)]
struct Ball;

fn main() -> AppExit {
    let frames = ScheduleRunnerPlugin::run_loop(Duration::from_secs(1) / 60);
    App::new()
        .add_plugins((MinimalPlugins.set(frames), TransformPlugin))
        .add_plugins((PhysicsPlugins::default(), MidstepPhysicsPlugin))
        .insert_resource(Time::<Fixed>::from_hz(10.0))
        .add_systems(Startup, spawn)
        .add_systems(Update, (drop_again, stop))
        .add_systems(Last, draw)
        .run()
}

fn spawn(mut commands: Commands) {
    let bouncy = Restitution::new(0.7);
    commands.spawn((RigidBody::Static, Collider::half_space(Vec2::Y), bouncy));
    commands.spawn((
        Ball,
        RigidBody::Dynamic,
        Collider::circle(0.5),
        bouncy,
        Transform::from_xyz(0.0, 6.0, 0.0),
        // Every body is interpolated without this. At so few ticks a curve looks better.
        Smooth::new(Mode::Hermite),
    ));
}

/// An ordinary write in `Update` is a teleport.
fn drop_again(
    mut ball: Single<&mut Transform, With<Ball>>,
    time: Res<Time>,
    mut done: Local<bool>,
) {
    if time.elapsed_secs() > 2.0 && !*done {
        (ball.translation.y, *done) = (6.0, true);
    }
}

fn draw(ball: Single<(&GlobalTransform, &Transform), With<Ball>>) {
    let (drawn, simulated) = *ball;
    let mut line = [' '; 70];
    for (height, mark) in [(simulated.translation.y, '|'), (drawn.translation().y, 'o')] {
        line[((height * 10.0) as usize).min(69)] = mark;
    }
    println!("{}", String::from_iter(line).trim_end());
}

fn stop(time: Res<Time>, mut exit: MessageWriter<AppExit>) {
    if time.elapsed_secs() > 3.0 {
        exit.write(AppExit::Success);
    }
}
