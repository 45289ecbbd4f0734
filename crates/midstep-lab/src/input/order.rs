//! Keeps typing in order with whatever moves the focus.
//!
//! egui settles the focus once for a whole frame. When a slow frame holds the last digit of a
//! number and the click that leaves its field, the digit would be lost. So the later events wait
//! for the next frame.

use egui::{Context, Event, Key, Plugin, RawInput};

#[derive(Default)]
pub struct InOrder {
    waiting: Vec<Event>,
}

#[derive(PartialEq)]
enum Kind {
    Typing,
    Pointer,
    /// A key that ends typing. Each has a frame to itself.
    Command,
}

/// Whether this is a key that leaves a field, or that acts on what has been typed.
pub(super) fn is_command(event: &Event) -> bool {
    match event {
        Event::Key { key: Key::Enter | Key::Escape | Key::Tab, pressed: true, .. } => true,
        Event::Key { key: Key::O | Key::S | Key::Y | Key::Z, pressed: true, modifiers, .. } => {
            modifiers.command
        }
        _ => false,
    }
}

fn kind(event: &Event) -> Option<Kind> {
    match event {
        _ if is_command(event) => Some(Kind::Command),
        Event::PointerButton { .. } => Some(Kind::Pointer),
        Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_) => {
            Some(Kind::Typing)
        }
        _ => None,
    }
}

impl Plugin for InOrder {
    fn debug_name(&self) -> &'static str {
        "InOrder"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let mut events = std::mem::take(&mut self.waiting);
        events.append(&mut input.events);
        let mut kinds = events.iter().enumerate().filter_map(|(at, e)| Some((at, kind(e)?)));
        let end = kinds.next().and_then(|(_, first)| {
            kinds.find(|(_, kind)| *kind != first || first == Kind::Command)
        });
        self.waiting = end.map_or_else(Vec::new, |(at, _)| events.split_off(at));
        input.events = events;
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
