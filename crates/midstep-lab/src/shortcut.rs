//! Keys that work alone.

use egui::{Event, Key, Ui};

/// Whether `key` went down in this frame, and not as a part of Ctrl+S or the like. Shift is
/// allowed, since some keyboards need it for digits.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    // The event's own modifiers count: in a slow frame, Ctrl may be up again by the end.
    let is_press = |event: &Event| match event {
        Event::Key { key: down, pressed: true, modifiers, .. } => {
            *down == key && !(modifiers.command || modifiers.ctrl || modifiers.alt)
        }
        _ => false,
    };
    ui.input(|input| input.events.iter().any(is_press))
}
