//! Where each system runs.

use std::fmt;

use bevy_app::prelude::*;
use bevy_app::{FixedMainScheduleOrder, MainScheduleOrder};
use bevy_ecs::component::Mutable;
use bevy_ecs::message::message_update_system;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;
use bevy_math::Vec3;
use bevy_time::{TimeSystems, time_system};
use bevy_transform::TransformSystems;
use midstep::Interpolate;

use super::lifecycle::{self, Waiting};
use super::parent::{self, Reparented};
use super::pose::same_bits;
use super::smoothed::{self, Each, Smoothable};
use super::store::Store;
use super::velocity::{self, Kind, Velocities};
use super::writes::{self, AppWrites, Reported};
use super::{BodyReports, RemoteEntities, Smooth, Smoothed, Writes};
use super::{draw, global, pacing, physics, record, remote, remote_entities, restore, show};

/// Draws every entity that has [`Smooth`] between the ticks of Bevy's fixed clock.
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
    writes: Option<Writes>,
    smooths_all: bool,
    /// The set-up that depends on a type of the user's.
    additions: Vec<Box<dyn Fn(&mut App) + Send + Sync>>,
}

/// The plugin's systems, for ordering your own around them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MidstepSystems {
    /// Paces the frame's time while there is a [`FramePacing`](super::FramePacing). It is in
    /// `First`, as part of `TimeSystems`, so whatever comes after those sees the paced time.
    Pace,
    /// Blends, and writes the drawn poses of remote entities and of those that are not under
    /// [`Writes::Teleport`]. It is in `RunFixedMainLoop`, as part of `AfterFixedMainLoop`, so
    /// `Update` and `PostUpdate` come after it with no ordering.
    Draw,
    /// Writes the drawn poses of entities under [`Writes::Teleport`], which stay until the end of
    /// the schedule. It is in `PostUpdate`, before `TransformSystems::Propagate`.
    Show,
}

/// Schedules of their own put these around the user's systems, however those are ordered.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MidstepSchedule {
    BeginTick,
    EndTick,
    AfterPostUpdate,
}

/// In each schedule, the systems for `Transform` come before those for the other components.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Smoothing {
    Transforms,
    Others,
}

impl MidstepPlugin {
    /// Chooses what a write outside the fixed schedule does, for each entity that has no [`Writes`]
    /// of its own.
    #[must_use]
    pub fn with_writes(mut self, writes: Writes) -> Self {
        self.writes = Some(writes);
        self
    }

    /// Gives `smooth` to every entity that has the component `C` and no [`Smooth`] of its own. Name
    /// `Transform` to smooth everything, or a physics plugin's `RigidBody` to smooth its bodies.
    ///
    /// Unless [`with_writes`](Self::with_writes) says otherwise, this chooses [`Writes::Teleport`],
    /// so that an entity that is moved in `Update` still moves.
    #[must_use]
    pub fn smooth_all<C: Component>(mut self, smooth: Smooth) -> Self {
        self.smooths_all = true;
        let add = move |app: &mut App| lifecycle::smooth_all::<C>(app.world_mut(), smooth);
        self.additions.push(Box::new(add));
        self
    }

    /// Smooths the component `C` too, on every entity that has [`Smoothed<C>`], and draws it on
    /// every entity that has [`Replica<C>`](super::Replica).
    #[must_use]
    pub fn with_component<C: Component<Mutability = Mutable> + Interpolate>(mut self) -> Self {
        self.additions.push(Box::new(add_component::<C>));
        self
    }

    /// Adds the resource [`RemoteEntities<K>`], which keeps an entity for each of a sender's ids.
    #[must_use]
    pub fn with_remote_ids<K: Ord + Clone + Send + Sync + 'static>(mut self) -> Self {
        self.additions.push(Box::new(|app| {
            let draw = after_transforms(remote_entities::draw::<K>.in_set(MidstepSystems::Draw));
            app.init_resource::<RemoteEntities<K>>().add_systems(RunFixedMainLoop, draw);
        }));
        self
    }

    /// Takes linear velocity from a component, in units a second in the parent's coordinates. It is
    /// read at the end of each tick.
    ///
    /// Predictions and Hermite curves follow it, and an entity spawned in a tick is drawn moving from its first frame.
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
            .insert_resource(AppWrites(
                self.writes.or(self.smooths_all.then_some(Writes::Teleport)),
            ))
            .init_resource::<Store>()
            .init_resource::<Reparented>()
            .init_resource::<Reported>()
            .init_resource::<Velocities>()
            .init_resource::<BodyReports>()
            .register_type::<Smooth>()
            .register_type::<Writes>()
            .add_observer(lifecycle::on_insert)
            .add_observer(lifecycle::on_remove)
            .add_observer(lifecycle::on_remove_writes)
            .add_observer(lifecycle::on_remove_transform)
            .add_observer(parent::on_insert)
            .add_observer(parent::on_remove);

        let pace = MidstepSystems::Pace.in_set(TimeSystems).run_if(pacing::is_wanted);
        let around_time = (pacing::remember.before(time_system), pacing::pace.after(time_system));
        // Bevy leaves its own time system unordered against this one too.
        app.configure_sets(First, pace.ambiguous_with(message_update_system))
            .add_systems(First, around_time.in_set(MidstepSystems::Pace));

        self.add_tick_systems(app);
        add_frame_systems(app);
        self.additions.iter().for_each(|add| add(app));
    }
}

impl MidstepPlugin {
    fn add_tick_systems(&self, app: &mut App) {
        let adopt = show::before_tick.run_if(show::is_wanted);
        let begin = (catch_up, adopt, restore::begin_tick, global::refresh_stale);
        add_schedule(app, MidstepSchedule::BeginTick, begin.chain());
        let readers = self.readers.iter().map(|reader| reader());
        let end = readers.fold(catch_up.into_configs(), |before, next| (before, next).chain());
        let end = (end, physics::take_reports.run_if(physics::is_wanted), record::end_tick);
        add_schedule(app, MidstepSchedule::EndTick, end.chain());
        let order = &mut app.world_mut().resource_mut::<FixedMainScheduleOrder>().labels;
        order.insert(0, MidstepSchedule::BeginTick.intern());
        order.push(MidstepSchedule::EndTick.intern());
    }
}

fn add_frame_systems(app: &mut App) {
    let report = writes::report_lost
        .after(RunFixedMainLoopSystems::BeforeFixedMainLoop)
        .before(RunFixedMainLoopSystems::FixedMainLoop);
    let replicas = remote::draw(same_bits);
    let draw = (lifecycle::notice_edits, catch_up, draw::draw, remote::advance, replicas).chain();
    let after_ticks = RunFixedMainLoopSystems::AfterFixedMainLoop;
    app.configure_sets(RunFixedMainLoop, MidstepSystems::Draw.in_set(after_ticks))
        .add_systems(RunFixedMainLoop, report)
        .add_systems(
            RunFixedMainLoop,
            draw.in_set(Smoothing::Transforms).in_set(MidstepSystems::Draw),
        );

    let show = (parent::settle_shown_late.run_if(parent::any_changed), show::show).chain();
    let show = show.run_if(show::is_wanted).in_set(Smoothing::Transforms);
    app.configure_sets(PostUpdate, MidstepSystems::Show.before(TransformSystems::Propagate))
        .add_systems(PostUpdate, show.in_set(MidstepSystems::Show));
    add_schedule(app, MidstepSchedule::AfterPostUpdate, show::hide.run_if(show::is_wanted));
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(PostUpdate, MidstepSchedule::AfterPostUpdate);
}

/// These share only the list of entities that have been reported, or write different entities.
fn after_transforms<M>(
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    system.after(Smoothing::Transforms).in_set(Smoothing::Others).ambiguous_with(Smoothing::Others)
}

fn add_component<C: Smoothable>(app: &mut App) {
    // Nothing says that two of these can be compared.
    let draw = (smoothed::draw::<C>, remote::draw::<C>(|_, _| false)).chain();
    let show = smoothed::show::<C, true>.in_set(MidstepSystems::Show);
    app.add_systems(MidstepSchedule::BeginTick, after_transforms(smoothed::restore::<C>))
        .add_systems(MidstepSchedule::EndTick, after_transforms(smoothed::record::<C>))
        .add_systems(RunFixedMainLoop, after_transforms(draw.in_set(MidstepSystems::Draw)))
        .add_systems(PostUpdate, after_transforms(show))
        .add_systems(MidstepSchedule::AfterPostUpdate, after_transforms(smoothed::show::<C, false>))
        .add_observer(|on: On<Discard<Smoothed<C>>>, each: Each<C>| smoothed::stop(on.entity, each))
        .add_observer(|on: On<Remove<C>>, each: Each<C>| smoothed::stop(on.entity, each));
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

fn add_schedule(app: &mut App, label: MidstepSchedule, systems: ScheduleConfigs<ScheduleSystem>) {
    let mut schedule = Schedule::new(label);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .add_systems(systems.in_set(Smoothing::Transforms));
    app.add_schedule(schedule);
}
