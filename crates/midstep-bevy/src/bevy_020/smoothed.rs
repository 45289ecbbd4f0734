//! Smoothing a component other than `Transform`.

use std::fmt;

use bevy_ecs::component::Mutable;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_time::{Fixed, Time};
use midstep::{Interpolate, Mode, Tracked};
use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::smooth::Part;
use super::store::Store;
use super::writes::{AppWrites, LostWrites, Writes};

/// Draws the entity's component `C` smoothly between fixed ticks, as [`Smooth`](super::Smooth)
/// draws its `Transform`. Name `C` to
/// [`MidstepPlugin::with_component`](super::MidstepPlugin::with_component) first.
///
/// Fixed systems see the true value, and do not see the blend as a change. [`Writes`] says which
/// value other systems see, and what a write by one of them does.
///
/// ```
/// use bevy_app::App;
/// use bevy_ecs::prelude::*;
/// use midstep::{Interpolate, lerp};
/// use midstep_bevy::bevy_020::{MidstepPlugin, Smoothed};
///
/// #[derive(Component, Clone)]
/// struct Fuel(f32);
///
/// impl Interpolate for Fuel {
///     fn interpolate(&self, to: &Self, t: f64) -> Self {
///         Fuel(lerp(self.0, to.0, t))
///     }
/// }
///
/// let mut app = App::new();
/// app.add_plugins(MidstepPlugin::default().with_component::<Fuel>());
/// app.world_mut().spawn((Fuel(100.0), Smoothed::<Fuel>::default()));
/// ```
#[derive(Component, Reflect, Serialize, Deserialize)]
#[reflect(Component, Clone, Default)]
#[serde(bound = "")]
#[type_path = "midstep_bevy"]
pub struct Smoothed<C: Component<Mutability = Mutable> + Interpolate> {
    mode: Part,
    #[reflect(ignore)]
    #[serde(skip)]
    history: Option<History<C>>,
}

/// A short name for the bound.
pub(super) trait Smoothable: Component<Mutability = Mutable> + Interpolate {}
impl<C: Component<Mutability = Mutable> + Interpolate> Smoothable for C {}

struct History<C> {
    tracked: Tracked<C>,
    /// As it was left, even if it is not finite.
    truth: C,
    /// This frame's blend, unless that is `truth`.
    drawn: Option<C>,
    marks: Marks,
    /// The last tick whose frames show motion.
    moves_until: Option<u64>,
    /// Whether the component holds something other than `truth`, or may.
    covered: bool,
    /// Whether the last marked change left something other than `truth`.
    stale: bool,
}

impl<C: Component<Mutability = Mutable> + Interpolate> Smoothed<C> {
    /// Draws the component in a mode. No velocity is known, so predictions repeat the last step.
    pub const fn new(mode: Mode) -> Self {
        Self { mode: Part::new(Some(mode)), history: None }
    }

    /// The simulation's value, in any schedule. `component` is the entity's own.
    pub fn true_value<'a>(&'a self, component: &'a C) -> &'a C {
        self.history.as_ref().filter(|history| history.covered).map_or(component, |it| &it.truth)
    }

    /// The value that this frame draws, once [`MidstepSystems::Draw`](super::MidstepSystems::Draw)
    /// has run. `component` is the entity's own.
    pub fn drawn_value<'a>(&'a self, component: &'a C) -> &'a C {
        self.history.as_ref().and_then(|history| history.drawn.as_ref()).unwrap_or(component)
    }

    /// Sets the true value from any schedule, with no blend. `component` is the entity's own.
    pub fn teleport(&mut self, component: &mut C, to: C) {
        (*component, self.history) = (to, None);
    }

    /// The history, which starts from what the component holds. A free component has none.
    fn history(&mut self, component: &mut Mut<C>) -> Option<&mut History<C>> {
        let Some(mode) = self.mode.mode() else {
            self.stop(component);
            return None;
        };
        let history = self.history.get_or_insert_with(|| {
            let mut marks = Marks::default();
            marks.notice(component.last_changed());
            History {
                tracked: Tracked::new(C::clone(component)),
                truth: C::clone(component),
                drawn: None,
                marks,
                moves_until: None,
                covered: false,
                stale: false,
            }
        });
        history.tracked.set_mode(mode);
        Some(history)
    }

    fn stop(&mut self, component: &mut Mut<C>) {
        if let Some(history) = self.history.take().filter(|history| history.covered) {
            **component = history.truth;
        }
    }
}

impl<C: Interpolate> History<C> {
    /// Writes the drawn value, unless the entity has been seen at rest.
    fn cover(&mut self, component: &mut Mut<C>) {
        self.covered = self.drawn.is_some();
        if std::mem::replace(&mut self.stale, self.covered) || self.covered {
            self.marks.write(component, self.drawn.as_ref().unwrap_or(&self.truth).clone());
        }
    }

    /// Leaves the true value in the component. A write to that is a teleport, and any other is lost.
    fn uncover(&mut self, component: &mut Mut<C>, entity: Entity, lost: &mut LostWrites) {
        let written = self.marks.hide(component);
        if std::mem::take(&mut self.covered) {
            component.bypass_change_detection().clone_from(&self.truth);
            if written {
                self.stale = true;
                lost.report(entity, std::any::type_name::<C>());
            }
        } else if written {
            self.truth.clone_from(component);
            self.tracked.teleport(self.truth.clone());
            (self.drawn, self.moves_until) = (None, None);
        }
    }
}

impl<C: Component<Mutability = Mutable> + Interpolate> Default for Smoothed<C> {
    fn default() -> Self {
        Self::new(Mode::default())
    }
}

impl<C: Component<Mutability = Mutable> + Interpolate> Clone for Smoothed<C> {
    /// The copy has no history, since it is for another entity.
    fn clone(&self) -> Self {
        Self { mode: self.mode, history: None }
    }
}

impl<C: Component<Mutability = Mutable> + Interpolate> fmt::Debug for Smoothed<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Smoothed").field("mode", &self.mode).finish_non_exhaustive()
    }
}

pub(super) type Each<'w, 's, C> = Query<
    'w,
    's,
    (Entity, &'static mut C, &'static mut Smoothed<C>, Option<&'static Writes>),
    Allow<Disabled>,
>;

/// The start of a tick.
pub(super) fn restore<C: Smoothable>(mut entities: Each<C>, mut lost: LostWrites) {
    for (entity, mut component, mut smoothed, _) in &mut entities {
        if let Some(history) = smoothed.bypass_change_detection().history(&mut component) {
            history.uncover(&mut component, entity, &mut lost);
            history.drawn = None;
        }
    }
}

/// The end of a tick.
pub(super) fn record<C: Smoothable>(
    store: Res<Store>,
    time: Res<Time<Fixed>>,
    mut entities: Each<C>,
) {
    let tick = store.tick(&time);
    for (_, mut component, mut smoothed, _) in &mut entities {
        let Some(history) = smoothed.bypass_change_detection().history(&mut component) else {
            continue;
        };
        if history.marks.notice(component.last_changed()) {
            // A wrong prediction is worked off in the tick after.
            history.moves_until = Some(tick.number() + 1);
        }
        history.truth.clone_from(&component);
        history.tracked.record(tick, history.truth.clone());
    }
}

/// Blends, and writes the drawn values that are not shown late.
pub(super) fn draw<C: Smoothable>(
    store: Res<Store>,
    app: Res<AppWrites>,
    mut entities: Each<C>,
    mut lost: LostWrites,
) {
    let Some(frame) = store.frame else { return };
    for (entity, mut component, mut smoothed, own) in &mut entities {
        let Some(history) = smoothed.bypass_change_detection().history(&mut component) else {
            continue;
        };
        history.uncover(&mut component, entity, &mut lost);
        let moving = history.moves_until >= Some(frame.last_tick().number());
        let blends = moving || !history.truth.all_finite();
        history.drawn = blends.then(|| history.tracked.sample(frame));
        if !app.shows_late(own) {
            history.cover(&mut component);
            // Even at rest, a write changes only the picture.
            history.covered = true;
        }
    }
}

/// Writes the drawn values that are shown late or, at the end of `PostUpdate`, takes them away.
pub(super) fn show<C: Smoothable, const SHOWN: bool>(
    app: Res<AppWrites>,
    mut entities: Each<C>,
    mut lost: LostWrites,
) {
    for (entity, mut component, mut smoothed, own) in &mut entities {
        let history = smoothed.bypass_change_detection().history.as_mut();
        if let Some(history) = history.filter(|_| app.shows_late(own)) {
            history.uncover(&mut component, entity, &mut lost);
            if SHOWN {
                history.cover(&mut component);
            }
        }
    }
}

/// Puts the true value back, for when `Smoothed` is replaced or either component is removed.
pub(super) fn stop<C: Smoothable>(entity: Entity, mut entities: Each<C>) {
    if let Ok((_, mut component, mut smoothed, _)) = entities.get_mut(entity) {
        smoothed.stop(&mut component);
    }
}
