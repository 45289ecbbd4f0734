//! Keeping the plugin's own writes out of the simulation's change detection.

use bevy_ecs::change_detection::Tick;
use bevy_ecs::prelude::*;

/// Whether any of some change ticks is after `since`. It reads them all, which lets it use SIMD.
pub(super) fn any_newer(ticks: &[Tick], since: Tick, now: Tick) -> bool {
    ticks.iter().fold(false, |any, tick| any | tick.is_newer_than(since, now))
}

/// The change ticks of one component.
#[derive(Debug, Default)]
pub(super) struct Marks {
    /// As the plugin last left it.
    left_at: Tick,
    /// As it would be without the plugin.
    true_change: Tick,
}

impl Marks {
    /// Takes note of a write by anything but the plugin, and says whether there was one.
    #[inline]
    pub(super) fn notice(&mut self, last_changed: Tick) -> bool {
        let written = last_changed != self.left_at;
        if written {
            (self.true_change, self.left_at) = (last_changed, last_changed);
        }
        written
    }

    /// Writes a drawn value, as a change that can be hidden later.
    #[inline(always)]
    pub(super) fn write<C>(&mut self, component: &mut Mut<C>, drawn: C) {
        **component = drawn;
        self.left_at = component.last_changed();
    }

    /// Hides the plugin's writes, since physics plugins take a change as the user moving the body.
    /// It says whether anything else has written.
    #[inline]
    pub(super) fn hide<C>(&mut self, component: &mut Mut<C>) -> bool {
        let written = self.notice(component.last_changed());
        if self.left_at != self.true_change {
            component.set_last_changed(self.true_change);
            self.left_at = self.true_change;
        }
        written
    }
}
