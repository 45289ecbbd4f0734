//! The component that asks for an entity to be drawn smoothly.

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use midstep::Mode;

use super::link::{Link, Truth};

/// Draws the entity's `Transform` smoothly between fixed ticks. The default interpolates all of it.
///
/// Translation, rotation and scale each have a [`Mode`] or are *free*. The plugin never writes a
/// free part, so any system may. The other parts belong to the simulation: **a write to them outside
/// the fixed schedule changes only the picture**, until the next blend. To move the entity from
/// there, use [`MidstepCommands`](super::MidstepCommands).
///
/// A new entity starts from whatever its `Transform` holds when the next tick begins, ends or is
/// drawn. Insert the component again to change it; remove it to get the true pose back.
///
/// ```
/// use midstep::Mode;
/// use midstep_bevy::bevy_020::Smooth;
///
/// // The body carries this camera along in ticks, and the mouse turns it in every frame.
/// let camera = Smooth::default().with_rotation(None);
/// assert_eq!((camera.translation(), camera.rotation()), (Some(Mode::Interpolate), None));
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[component(immutable)]
#[require(Transform, Link, Truth)]
pub struct Smooth {
    pub(super) modes: [Option<Mode>; 3],
}

impl Default for Smooth {
    fn default() -> Self {
        Self::new(Mode::default())
    }
}

impl Smooth {
    /// Draws all three parts in one mode.
    pub const fn new(mode: Mode) -> Self {
        Self { modes: [Some(mode); 3] }
    }

    /// Draws the translation in a mode of its own, or frees it with `None`.
    #[must_use]
    pub const fn with_translation(mut self, mode: Option<Mode>) -> Self {
        self.modes[0] = mode;
        self
    }

    /// Draws the rotation in a mode of its own, or frees it with `None`.
    #[must_use]
    pub const fn with_rotation(mut self, mode: Option<Mode>) -> Self {
        self.modes[1] = mode;
        self
    }

    /// Draws the scale in a mode of its own, or frees it with `None`.
    #[must_use]
    pub const fn with_scale(mut self, mode: Option<Mode>) -> Self {
        self.modes[2] = mode;
        self
    }

    /// How the translation is drawn, or `None` if it is free.
    pub const fn translation(self) -> Option<Mode> {
        self.modes[0]
    }

    /// How the rotation is drawn, or `None` if it is free.
    pub const fn rotation(self) -> Option<Mode> {
        self.modes[1]
    }

    /// How the scale is drawn, or `None` if it is free.
    pub const fn scale(self) -> Option<Mode> {
        self.modes[2]
    }
}
