//! The plugin for Bevy 0.20.
//!
//! Add [`MidstepPlugin`] to the app and [`Smooth`] to an entity. Inside the fixed schedule its
//! `Transform` is the true pose. Elsewhere it is the drawn one, unless [`Writes`] says otherwise.
//!
//! ```
//! use bevy_app::prelude::*;
//! use bevy_ecs::prelude::*;
//! use bevy_time::{TimePlugin, TimeUpdateStrategy};
//! use bevy_transform::prelude::*;
//! use midstep_bevy::bevy_020::{MidstepPlugin, Smooth};
//! use std::time::Duration;
//!
//! let mut app = App::new();
//! app.add_plugins((TimePlugin, MidstepPlugin::default()));
//! app.add_systems(FixedUpdate, |mut ship: Single<&mut Transform>| ship.translation.x += 1.0);
//! let ship = app.world_mut().spawn(Smooth::default()).id();
//!
//! // Bevy's first frame takes no time. The second is two and a half of its 64 Hz ticks.
//! app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(5) / 128));
//! app.update();
//! app.update();
//! assert_eq!(app.world().get::<Transform>(ship).unwrap().translation.x, 1.5);
//! ```

#![expect(clippy::type_complexity, reason = "a query is clearest written out where it is used")]

mod commands;
mod draw;
mod drawn;
mod global;
mod lifecycle;
mod link;
mod marks;
mod pacing;
mod parent;
mod physics;
mod plugin;
mod pose;
mod poses;
mod record;
mod remote;
mod remote_entities;
mod restore;
mod show;
mod smooth;
mod smoothed;
mod store;
mod truth;
mod velocity;
mod writes;

pub use commands::MidstepCommands;
pub use pacing::FramePacing;
pub use physics::BodyReports;
pub use plugin::{MidstepPlugin, MidstepSystems};
pub use poses::Poses;
pub use remote::{RemoteClock, Replica};
pub use remote_entities::{RemoteEntities, RemoteId};
pub use smooth::Smooth;
pub use smoothed::Smoothed;
pub use writes::Writes;
