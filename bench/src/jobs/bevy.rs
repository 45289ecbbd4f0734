//! The plugin's systems beside bevy_transform_interpolation's, on one thread.
//!
//! The two are built on different versions of Bevy, so each is timed against the same game with no
//! plugin on its own version, and that time is taken off.

use std::time::Duration;

use bevy_transform_interpolation::prelude::{TransformInterpolation, TransformInterpolationPlugin};
use midstep_bevy::bevy_020::{MidstepPlugin, Poses, Smooth, Writes};

use super::{Outcome, agree};
use crate::timing::{race_all, sized};

const COUNT: usize = 100_000;
/// Half a second, which is a whole number of ticks.
const FRAMES: usize = 72;

/// A game in which every entity moves and turns in each tick. The names resolve where it is used.
macro_rules! game {
    ($plugin:expr, $marker:expr, $drawn:expr) => {{
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin))
            .add_plugins($plugin)
            .insert_resource(Time::<Fixed>::from_hz(50.0))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 144));
        let mut step = Transform::from_xyz(0.01, 0.0, 0.0);
        step.rotate_x(0.05);
        app.add_systems(FixedUpdate, move |mut transforms: Query<&mut Transform>| {
            transforms.iter_mut().for_each(|mut transform| {
                transform.translation += step.translation;
                transform.rotation = (step.rotation * transform.rotation).normalize();
            });
        });
        let spawn = |index: usize| {
            let mut transform = Transform::from_xyz(index as f32 / COUNT as f32, 1.0, 2.0);
            transform.rotate_y(index as f32);
            app.world_mut().spawn((transform, $marker)).id()
        };
        let entities = Vec::from_iter((0..sized(COUNT)).map(spawn));
        app.finish();
        app.cleanup();
        (0..10).for_each(|_| app.update());
        let drawn = entities.iter().filter_map(|entity| $drawn(app.world_mut(), *entity));
        let numbers = Vec::from_iter(drawn.flat_map(|at| at.compute_affine().to_cols_array()));
        (move || (0..FRAMES).for_each(|_| app.update()), numbers)
    }};
}

pub fn plugin(writes: Option<Writes>) -> Outcome {
    let ((mut ours, drawn), (mut our_game, _)) = {
        use bevy_app::{App, FixedUpdate, TaskPoolPlugin};
        use bevy_ecs::prelude::*;
        use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
        use bevy_transform::components::Transform;
        let drawn = |world: &mut World, entity| {
            let read = |entity: In<Entity>, poses: Poses| poses.drawn_pose(*entity);
            world.run_system_cached_with(read, entity).ok()?
        };
        let plugin = writes.into_iter().fold(MidstepPlugin::default(), MidstepPlugin::with_writes);
        (game!(plugin, Smooth::default(), drawn), game!((), (), drawn))
    };
    let ((mut peer, expected), (mut peer_game, _)) = {
        use bevy_019::prelude::*;
        use bevy_019::time::{TimePlugin, TimeUpdateStrategy};
        let drawn = |world: &mut World, entity| world.get::<Transform>(entity).copied();
        let plugin = TransformInterpolationPlugin::default();
        (game!(plugin, TransformInterpolation, drawn), game!((), (), drawn))
    };
    let error = agree(drawn, expected, 1e-5)?;
    let [ours, peer, our_game, peer_game] =
        race_all(COUNT * FRAMES, [&mut ours, &mut peer, &mut our_game, &mut peer_game]);
    Ok(([ours - our_game, peer - peer_game], error))
}
