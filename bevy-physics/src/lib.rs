//! Connects `midstep-bevy` to avian and bevy_rapier, so that it knows each body's velocity and centre
//! of mass, whether it is asleep or disabled, and how fast physics time runs.
//!
//! Each version of each engine has a feature and a module of its own, with one plugin in it:
//!
//! | Engine | Features | Modules |
//! |---|---|---|
//! | avian 0.8 | `avian2d-08`, `avian3d-08` | `avian2d_08`, `avian3d_08` |
//! | bevy_rapier 0.37 | `rapier2d-037`, `rapier3d-037` | `rapier2d_037`, `rapier3d_037` |
//!
//! ```
//! use avian2d::prelude::*;
//! use bevy::prelude::*;
//! use midstep_bevy_physics::avian2d_08::MidstepPhysicsPlugin;
//!
//! App::new().add_plugins((MinimalPlugins, PhysicsPlugins::default(), MidstepPhysicsPlugin));
//! ```

#![forbid(unsafe_code)]
#![allow(clippy::duplicate_mod, reason = "an engine's 2D and 3D crates share one source")]
#![allow(clippy::type_complexity, reason = "a query is clearest written out where it is used")]

#[cfg(any(
    feature = "avian2d-08",
    feature = "avian3d-08",
    feature = "rapier2d-037",
    feature = "rapier3d-037"
))]
mod space;

/// The plugin for avian2d 0.8.
#[cfg(feature = "avian2d-08")]
#[path = "."]
pub mod avian2d_08 {
    use avian2d as engine;
    mod avian;
    pub use avian::MidstepPhysicsPlugin;
}

/// The plugin for avian3d 0.8.
#[cfg(feature = "avian3d-08")]
#[path = "."]
pub mod avian3d_08 {
    use avian3d as engine;
    mod avian;
    pub use avian::MidstepPhysicsPlugin;
}

/// The plugin for bevy_rapier2d 0.37.
#[cfg(feature = "rapier2d-037")]
#[path = "."]
pub mod rapier2d_037 {
    use bevy_rapier2d as engine;
    mod rapier;
    pub use rapier::MidstepPhysicsPlugin;
}

/// The plugin for bevy_rapier3d 0.37.
#[cfg(feature = "rapier3d-037")]
#[path = "."]
pub mod rapier3d_037 {
    use bevy_rapier3d as engine;
    mod rapier;
    pub use rapier::MidstepPhysicsPlugin;
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/bevy-physics.md")]
struct Manual;
