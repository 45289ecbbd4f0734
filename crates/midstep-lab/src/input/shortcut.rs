//! Keys that work alone, or with Ctrl.

use egui::{Context, Event, Key, Modifiers, Ui};

/// A held key repeats, which would make the pause or the theme flicker.
pub fn drop_repeats(context: &Context) {
    let is_repeat =
        |event: &Event| matches!(event, Event::Key { key: Key::Space | Key::T, repeat: true, .. });
    context.input_mut(|input| input.events.retain(|event| !is_repeat(event)));
}

/// Whether a key may act on the document: not behind a question, nor in the middle of a drag.
pub fn is_free(context: &Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_none()) && context.dragged_id().is_none()
}

/// Whether Ctrl went down with `key`. It works from a field too, and takes the focus from it.
pub fn command(context: &Context, with: Modifiers, key: Key) -> bool {
    let pressed = is_free(context)
        && context.input_mut(|input| input.consume_key(Modifiers::COMMAND | with, key));
    if pressed {
        context.memory_mut(egui::Memory::stop_text_input);
    }
    pressed
}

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
