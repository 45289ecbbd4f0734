//! The component that asks for an entity to be drawn smoothly.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use midstep::Mode;
use serde::{Deserialize, Serialize};

use super::link::{Link, Truth};

/// Draws the entity's `Transform` smoothly between fixed ticks. The default interpolates all of it.
///
/// Translation, rotation and scale each have a [`Mode`] or are *free*. The plugin never writes a
/// free part, so any system may. The other parts belong to the simulation, and
/// [`Writes`](super::Writes) says what a write to them does outside the fixed schedule.
///
/// A new entity starts from whatever its `Transform` holds when the next tick begins, ends or is
/// drawn. Insert the component again or edit it to change it; remove it to get the true pose back.
///
/// ```
/// use midstep::Mode;
/// use midstep_bevy::bevy_020::Smooth;
///
/// // The body carries this camera along in ticks, and the mouse turns it in every frame.
/// let camera = Smooth::default().with_rotation(None);
/// assert_eq!((camera.translation(), camera.rotation()), (Some(Mode::Interpolate), None));
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
#[reflect(Component, Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[reflect(no_auto_register)]
#[require(Transform, Link, Truth)]
#[serde(default, deny_unknown_fields)]
#[type_path = "midstep_bevy"]
pub struct Smooth {
    translation: Part,
    rotation: Part,
    scale: Part,
}

/// An `Option<Mode>` that scenes can hold and inspectors can list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
#[reflect(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[reflect(no_auto_register)]
#[type_path = "midstep_bevy"]
pub(super) enum Part {
    Free,
    None,
    Interpolate,
    Extrapolate,
    Converge,
    Hermite,
}

impl Part {
    pub(super) const fn new(mode: Option<Mode>) -> Self {
        match mode {
            None => Self::Free,
            Some(Mode::None) => Self::None,
            Some(Mode::Extrapolate) => Self::Extrapolate,
            Some(Mode::Converge) => Self::Converge,
            Some(Mode::Hermite) => Self::Hermite,
            // A test fails if the library gains a mode that is missing here.
            Some(_) => Self::Interpolate,
        }
    }

    pub(super) const fn mode(self) -> Option<Mode> {
        match self {
            Self::Free => None,
            Self::None => Some(Mode::None),
            Self::Interpolate => Some(Mode::Interpolate),
            Self::Extrapolate => Some(Mode::Extrapolate),
            Self::Converge => Some(Mode::Converge),
            Self::Hermite => Some(Mode::Hermite),
        }
    }
}

impl Default for Smooth {
    fn default() -> Self {
        Self::new(Mode::default())
    }
}

impl Smooth {
    /// Draws all three parts in one mode.
    pub const fn new(mode: Mode) -> Self {
        let part = Part::new(Some(mode));
        Self { translation: part, rotation: part, scale: part }
    }

    /// Draws the translation in a mode of its own, or frees it with `None`.
    #[must_use]
    pub const fn with_translation(mut self, mode: Option<Mode>) -> Self {
        self.translation = Part::new(mode);
        self
    }

    /// Draws the rotation in a mode of its own, or frees it with `None`.
    #[must_use]
    pub const fn with_rotation(mut self, mode: Option<Mode>) -> Self {
        self.rotation = Part::new(mode);
        self
    }

    /// Draws the scale in a mode of its own, or frees it with `None`.
    #[must_use]
    pub const fn with_scale(mut self, mode: Option<Mode>) -> Self {
        self.scale = Part::new(mode);
        self
    }

    /// How the translation is drawn, or `None` if it is free.
    pub const fn translation(self) -> Option<Mode> {
        self.translation.mode()
    }

    /// How the rotation is drawn, or `None` if it is free.
    pub const fn rotation(self) -> Option<Mode> {
        self.rotation.mode()
    }

    /// How the scale is drawn, or `None` if it is free.
    pub const fn scale(self) -> Option<Mode> {
        self.scale.mode()
    }

    pub(super) const fn modes(self) -> [Option<Mode>; 3] {
        [self.translation(), self.rotation(), self.scale()]
    }
}
