//! One suite, run headless against each of the real engines.

#![allow(clippy::duplicate_mod, reason = "the engines share one suite")]

mod game;
#[path = "../../../crates/midstep-bevy/tests/bevy_020/logged.rs"]
mod logged;
mod types;

#[path = "."]
mod avian_2d {
    use crate::game::{flat as vector, turn_in_plane as turn};
    use avian2d::prelude as api;
    use midstep_bevy_physics::avian2d_08::MidstepPhysicsPlugin;

    fn cube() -> api::Collider {
        api::Collider::rectangle(1.0, 1.0)
    }

    #[path = "avian.rs"]
    mod engine;
    mod suite;
}

#[path = "."]
mod avian_3d {
    use avian3d::prelude as api;
    use midstep_bevy_physics::avian3d_08::MidstepPhysicsPlugin;
    use std::convert::{identity as vector, identity as turn};

    fn cube() -> api::Collider {
        api::Collider::cuboid(1.0, 1.0, 1.0)
    }

    #[path = "avian.rs"]
    mod engine;
    mod suite;
}

#[path = "."]
mod rapier_2d {
    use crate::game::{flat as vector, turn_in_plane as turn};
    use bevy_rapier2d::prelude as api;
    use midstep_bevy_physics::rapier2d_037::MidstepPhysicsPlugin;

    fn cube() -> api::Collider {
        api::Collider::cuboid(0.5, 0.5)
    }

    #[path = "rapier.rs"]
    mod engine;
    mod suite;
}

#[path = "."]
mod rapier_3d {
    use bevy_rapier3d::prelude as api;
    use midstep_bevy_physics::rapier3d_037::MidstepPhysicsPlugin;
    use std::convert::{identity as vector, identity as turn};

    fn cube() -> api::Collider {
        api::Collider::cuboid(0.5, 0.5, 0.5)
    }

    #[path = "rapier.rs"]
    mod engine;
    mod suite;
}
