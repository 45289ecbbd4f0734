//! What a write between ticks does, and reporting one that did nothing.

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemChangeTick, SystemParam};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use serde::{Deserialize, Serialize};

use super::link::{Link, Truth};
use super::marks::any_newer;
use super::parent::Reparented;
use super::pose::same_bits;
use super::store::Store;

/// How many entities are named before the log is left alone.
const MAX_REPORTS: usize = 5;

/// What a write to a smoothed `Transform` or component does outside the fixed schedule.
///
/// Choose it for the app with [`MidstepPlugin::with_writes`](super::MidstepPlugin::with_writes), or
/// add it to one entity. Where neither is done, a write changes only the picture and is logged.
///
/// ```
/// use bevy_app::App;
/// use midstep_bevy::bevy_020::{MidstepPlugin, Smooth, Writes};
///
/// let mut app = App::new();
/// app.add_plugins(MidstepPlugin::default().with_writes(Writes::Teleport));
/// // This one is shaken in `Update`, and nothing has to undo it.
/// app.world_mut().spawn((Smooth::default(), Writes::Picture));
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
#[reflect(Component, Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[reflect(no_auto_register)]
#[type_path = "midstep_bevy"]
#[non_exhaustive]
pub enum Writes {
    /// `Transform` holds the drawn pose between ticks, and a write changes only the picture, until
    /// the next blend.
    Picture,
    /// `Transform` holds the true pose, as it does without the plugin, so `=` and `+=` both move the
    /// entity exactly. What was written is drawn at once, and the rest of the pose goes on blending.
    ///
    /// The drawn pose is there only from [`MidstepSystems::Show`](super::MidstepSystems::Show) to
    /// the end of `PostUpdate`. Earlier in the frame, read it from [`Poses`](super::Poses).
    Teleport,
}

/// The app's choice, if it made one.
#[derive(Resource, Debug)]
pub(super) struct AppWrites(pub(super) Option<Writes>);

impl AppWrites {
    /// The choice that applies to an entity, given its own.
    fn or_own(&self, own: Option<&Writes>) -> Option<Writes> {
        own.copied().or(self.0)
    }

    pub(super) fn shows_late(&self, own: Option<&Writes>) -> bool {
        self.or_own(own) == Some(Writes::Teleport)
    }
}

/// The entities that have been named.
#[derive(Resource, Debug, Default)]
pub(super) struct Reported(Vec<Entity>);

#[derive(SystemParam)]
pub(super) struct LostWrites<'w, 's> {
    app: Res<'w, AppWrites>,
    reported: ResMut<'w, Reported>,
    entities: Query<'w, 's, (Option<&'static Name>, Option<&'static Writes>)>,
}

impl LostWrites<'_, '_> {
    /// Logs a write that changed only the picture, unless that is what the user asked for.
    #[cold]
    pub(super) fn report(&mut self, entity: Entity, component: &str) {
        let (name, own) = self.entities.get(entity).unwrap_or_default();
        let cure = match self.app.or_own(own) {
            Some(Writes::Picture) => return,
            Some(Writes::Teleport) => {
                "in PostUpdate, while it held a blend. Order that system before \
                 MidstepSystems::Show, or run it in Update or FixedUpdate."
            }
            None => {
                "outside the fixed schedule. To move it from there, use \
                 MidstepPlugin::with_writes(Writes::Teleport). If only the picture was meant to \
                 change, give the entity Writes::Picture."
            }
        };
        let reported = &mut self.reported.0;
        if reported.len() == MAX_REPORTS || reported.contains(&entity) {
            return;
        }
        reported.push(entity);
        let name = name.map_or_else(String::new, |name| format!(" ({:?})", name.as_str()));
        let last = if reported.len() == MAX_REPORTS { " No more will be logged." } else { "" };
        log::warn!(
            "A write to the smoothed {component} of entity {entity}{name} was lost, because it \
             came {cure} If a physics plugin wrote it, step that in the fixed schedule, as with \
             RapierPhysicsPlugin::default().in_fixed_schedule().{last}"
        );
    }
}

/// Finds the `Transform`s that were written while they held the last frame's picture.
pub(super) fn report_lost(
    store: Res<Store>,
    reparented: Res<Reparented>,
    now: SystemChangeTick,
    entities: Query<(Entity, Ref<Transform>, &Link, &Truth)>,
    mut lost: LostWrites,
) {
    // An app that has chosen has no entity of which to tell here.
    if lost.app.0.is_some() || lost.reported.0.len() == MAX_REPORTS {
        return;
    }
    // In nearly every frame nothing has been written, which the change ticks alone show.
    let is_untouched = entities.contiguous_iter().is_ok_and(|mut tables| {
        !tables
            .any(|table| any_newer(table.1.changed_ticks_slice(), store.drawn_at, now.this_run()))
    });
    if is_untouched {
        return;
    }
    entities.iter().for_each(|(entity, transform, link, truth)| {
        if transform.last_changed().is_newer_than(store.drawn_at, now.this_run())
            && !link.shown_late
            && !reparented.stays_in_place(entity, &transform)
            && !same_bits(&transform, &link.slots.overlay_drawn(&transform, &store.drawn))
            && !same_bits(&transform, &link.slots.overlay(&transform, &truth.transform))
        {
            lost.report(entity, "Transform");
        }
    });
}
