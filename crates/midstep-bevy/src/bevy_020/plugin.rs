//! Where each system runs.

use std::fmt;

use bevy_app::{
    App, First, FixedMainScheduleOrder, Plugin, RunFixedMainLoop, RunFixedMainLoopSystems,
};
use bevy_ecs::message::message_update_system;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;
use bevy_math::Vec3;
use bevy_time::{TimeSystems, time_system};

use super::lifecycle::{self, Waiting};
use super::parent::{self, Reparented};
use super::store::Store;
use super::velocity::{self, Kind, Velocities};
use super::{draw, global, pacing, record, restore};

/// Draws every entity that has [`Smooth`](super::Smooth) between the ticks of Bevy's fixed clock.
///
/// It needs Bevy's `TimePlugin`, which `DefaultPlugins` and `MinimalPlugins` include. It puts the
/// true `Transform` and `GlobalTransform` back before `FixedFirst`, records after `FixedLast`, and
/// blends in [`MidstepSystems::Draw`].
///
/// ```
/// use bevy_app::App;
/// use bevy_ecs::prelude::*;
/// use bevy_math::Vec3;
/// use midstep_bevy::bevy_020::MidstepPlugin;
///
/// #[derive(Component)]
/// struct Velocity {
///     linear: Vec3,
///     angular: Vec3,
/// }
///
/// App::new().add_plugins(
///     MidstepPlugin::default()
///         .with_linear_velocity(|velocity: &Velocity| velocity.linear)
///         .with_angular_velocity(|velocity: &Velocity| velocity.angular),
/// );
/// ```
#[derive(Default)]
pub struct MidstepPlugin {
    readers: Vec<Box<dyn Fn() -> ScheduleConfigs<ScheduleSystem> + Send + Sync>>,
}

/// The plugin's systems, for ordering your own around them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MidstepSystems {
    /// Paces the frame's time while there is a [`FramePacing`](super::FramePacing). It is in
    /// `First`, as part of `TimeSystems`, so whatever comes after those sees the paced time.
    Pace,
    /// Writes the drawn poses. It is in `RunFixedMainLoop`, as part of `AfterFixedMainLoop`, so
    /// `Update` and `PostUpdate` come after it with no ordering.
    Draw,
}

/// Schedules of their own put these before and after every fixed system, however it is ordered.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MidstepTick {
    Begin,
    End,
}

impl MidstepPlugin {
    /// Takes linear velocity from a component, in units a second in the parent's coordinates. It is
    /// read at the end of each tick.
    ///
    /// Predictions follow it, and an entity spawned in a tick is drawn moving from its first frame.
    /// Without it, or when it is not finite, the last step stands in. Name as many components as
    /// you like: where an entity has several, the last one named wins.
    #[must_use]
    pub fn with_linear_velocity<C: Component>(self, read: fn(&C) -> Vec3) -> Self {
        self.with_velocity(Kind::Linear, read)
    }

    /// As [`with_linear_velocity`](Self::with_linear_velocity), for the axis of the turn times its
    /// rate in radians a second. It also lets a wheel turn more than half a turn a tick.
    #[must_use]
    pub fn with_angular_velocity<C: Component>(self, read: fn(&C) -> Vec3) -> Self {
        self.with_velocity(Kind::Angular, read)
    }

    fn with_velocity<C: Component>(mut self, kind: Kind, read: fn(&C) -> Vec3) -> Self {
        self.readers.push(Box::new(move || velocity::reader(kind, read).into_configs()));
        self
    }
}

impl Plugin for MidstepPlugin {
    fn build(&self, app: &mut App) {
        let waiting = Waiting::already_in(app.world_mut());
        app.insert_resource(waiting)
            .init_resource::<Store>()
            .init_resource::<Reparented>()
            .init_resource::<Velocities>()
            .add_observer(lifecycle::on_insert)
            .add_observer(lifecycle::on_remove)
            .add_observer(lifecycle::on_remove_transform)
            .add_observer(parent::on_insert)
            .add_observer(parent::on_remove);

        let pace = MidstepSystems::Pace.in_set(TimeSystems).run_if(pacing::is_wanted);
        let around_time = (pacing::remember.before(time_system), pacing::pace.after(time_system));
        // Bevy leaves its own time system unordered against this one too.
        app.configure_sets(First, pace.ambiguous_with(message_update_system))
            .add_systems(First, around_time.in_set(MidstepSystems::Pace));

        let begin = (catch_up, restore::begin_tick, global::refresh_stale);
        add_schedule(app, MidstepTick::Begin, begin.chain());
        let readers = self.readers.iter().map(|reader| reader());
        let end = readers.fold(catch_up.into_configs(), |before, next| (before, next).chain());
        add_schedule(app, MidstepTick::End, (end, record::end_tick).chain());
        let order = &mut app.world_mut().resource_mut::<FixedMainScheduleOrder>().labels;
        order.insert(0, MidstepTick::Begin.intern());
        order.push(MidstepTick::End.intern());

        let after_ticks = RunFixedMainLoopSystems::AfterFixedMainLoop;
        app.configure_sets(RunFixedMainLoop, MidstepSystems::Draw.in_set(after_ticks));
        let draw = (catch_up, draw::draw).chain();
        app.add_systems(RunFixedMainLoop, draw.in_set(MidstepSystems::Draw));
        if cfg!(debug_assertions) {
            let warn = draw::warn_of_writes
                .after(RunFixedMainLoopSystems::BeforeFixedMainLoop)
                .before(RunFixedMainLoopSystems::FixedMainLoop);
            app.add_systems(RunFixedMainLoop, warn);
        }
    }
}

impl fmt::Debug for MidstepPlugin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MidstepPlugin").finish_non_exhaustive()
    }
}

/// Acts on the spawns and changes of parent since the last call.
fn catch_up(world: &mut World) {
    parent::settle(world);
    lifecycle::start_waiting(world);
}

fn add_schedule(app: &mut App, label: MidstepTick, systems: ScheduleConfigs<ScheduleSystem>) {
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(systems);
    app.add_schedule(schedule);
}
