//! A key's numbers, and one that is being typed.

use std::cell::Cell;

use egui::{Context, DragValue, Id, Key, Rect, Ui};

use super::curve::{Curve, Edit, PlainKey};
use crate::files::printable;
use crate::input::number;

/// One number of one key.
#[derive(Clone, Copy)]
pub struct Field {
    pub key: usize,
    pub part: Part,
}

#[derive(Clone, Copy)]
pub enum Part {
    Time,
    /// Of this component.
    Value(usize),
    /// On the incoming side, 0, or on the outgoing one.
    Weight(usize),
}

/// Text that has been typed and is not yet applied. It belongs to its field, whatever is selected
/// by the time that it is.
pub struct Draft {
    pub field: Field,
    text: String,
    widget: Id,
    rect: Rect,
}

impl Field {
    fn number(self, key: &mut PlainKey) -> &mut f64 {
        match self.part {
            Part::Time => &mut key.time,
            Part::Value(component) => &mut key.value[component],
            Part::Weight(side) => &mut key.weights[side],
        }
    }

    fn set(self, key: &mut PlainKey, number: f64) {
        *self.number(key) = match self.part {
            Part::Weight(_) => number.clamp(0.0, 1.0),
            _ => number,
        };
    }

    /// Dragging the field changes `key` at once. Typing only fills `draft`.
    pub fn show(self, ui: &mut Ui, name: &str, key: &mut PlainKey, draft: &mut Option<Draft>) {
        let (label, typed) = (ui.weak(name), Cell::new(None));
        let mut number = *self.number(key);
        let widget = DragValue::new(&mut number).speed(0.005).max_decimals(6);
        let widget = widget.custom_parser(|text| {
            typed.set(Some(text.to_owned()));
            None
        });
        let response = ui.add(widget).labelled_by(label.id);
        if response.changed() && number.is_finite() {
            self.set(key, number);
            *draft = None;
        } else if let Some(text) = typed.take().filter(|_| ui.memory(|m| m.has_focus(response.id)))
        {
            *draft = Some(Draft { field: self, text, widget: response.id, rect: response.rect });
        }
    }
}

impl Draft {
    /// Takes `draft` if its typing ends in this frame. Escape throws it away.
    pub fn take_finished(draft: &mut Option<Self>, context: &Context) -> Option<Self> {
        let finished = draft.take_if(|draft| {
            context.input(|input| number::ends_typing(input, draft.rect))
                || !context.memory(|memory| memory.has_focus(draft.widget))
        })?;
        // Tab passes the focus on by itself.
        if !context.input(|input| input.key_pressed(Key::Tab)) {
            context.memory_mut(|memory| memory.surrender_focus(finished.widget));
        }
        (!context.input(|input| input.key_pressed(Key::Escape))).then_some(finished)
    }

    /// The edit that it asks for, if that changes anything.
    pub fn edit(&self, curve: &dyn Curve) -> Result<Option<Edit>, String> {
        let refusal = || format!("\"{}\" is not a number", printable(&self.text));
        let number = number::parse(&self.text).ok_or_else(refusal)?;
        Ok(curve.key(self.field.key).and_then(|old| {
            let mut key = old.clone();
            self.field.set(&mut key, number);
            (key != old).then_some(Edit::Replace(self.field.key, key))
        }))
    }
}
