//! What the user presses and types, before a page sees it.

pub mod number;
mod order;
pub mod shortcut;

pub fn install(context: &egui::Context) {
    context.add_plugin(order::InOrder::default());
    // egui waits for a click, which would leave a field with the keys all through a drag.
    context.options_mut(|options| {
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
    });
}
