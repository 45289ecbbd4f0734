//! Numbers as people type them.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Event, InputState, Rect, Slider};

use super::order::is_command;

/// A finite number, with a point or a comma before its decimals.
pub fn parse(text: &str) -> Option<f64> {
    let plain = text.trim().replace(',', ".").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A slider whose field ignores whatever [`parse`] does not take.
pub fn slider<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> Slider<'_> {
    Slider::new(value, range).custom_parser(parse)
}

/// Whether this frame's input ends the typing in a field at `rect`.
pub fn ends_typing(input: &InputState, rect: Rect) -> bool {
    let ends = |event: &Event| match event {
        Event::PointerButton { pos, pressed: true, .. } => !rect.contains(*pos),
        Event::AccessKitActionRequest(_) => true,
        _ => is_command(event),
    };
    input.events.iter().any(ends) || input.viewport().close_requested()
}
