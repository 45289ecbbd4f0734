//! The numbers and menus for the selected key, and for what lies outside the keys.

use egui::{ComboBox, Grid, Ui};
use midstep::{Easing, Outside, Span, Tangent};

use super::Selection;
use super::curve::{Curve, Edit};
use super::field::{Draft, Field, Part};
use crate::look::mark;

const TANGENTS: [(Tangent<()>, &str); 4] = [
    (Tangent::Auto, "Auto"),
    (Tangent::Monotone, "Monotone"),
    (Tangent::Flat, "Flat"),
    (Tangent::Given(()), "Given"),
];
const OUTSIDES: [(Outside, &str); 5] = [
    (Outside::Clamp, "Clamp"),
    (Outside::Loop, "Loop"),
    (Outside::PingPong, "Ping-pong"),
    (Outside::LoopWithOffset, "Loop with offset"),
    (Outside::Linear, "Linear"),
];

fn menu<T: Clone + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: &[(T, &str)]) {
    let label = ui.weak(name);
    let text = choices.iter().find(|(choice, _)| choice == value).map_or("", |(_, text)| text);
    let menu = ComboBox::from_id_salt(name).width(100.0).selected_text(text).show_ui(ui, |ui| {
        for (choice, text) in choices {
            ui.selectable_value(value, choice.clone(), *text);
        }
    });
    menu.response.labelled_by(label.id);
}

pub fn key(
    ui: &mut Ui,
    curve: &dyn Curve,
    selection: Selection,
    draft: &mut Option<Draft>,
) -> Option<Edit> {
    let Some((index, old)) = selection.key.and_then(|index| Some((index, curve.key(index)?)))
    else {
        mark::hint(ui, "Click a key to set its span, tangents and weights.");
        return None;
    };
    let mut key = old.clone();
    ui.spacing_mut().interact_size.x = 76.0;
    let field = |part| Field { key: index, part };
    Grid::new("key").min_col_width(40.0).show(ui, |ui| {
        field(Part::Time).show(ui, "Time", &mut key, draft);
        field(Part::Value(selection.component)).show(ui, "Value", &mut key, draft);
        ui.end_row();
        for (side, name) in ["In", "Out"].into_iter().enumerate() {
            menu(ui, name, &mut key.tangents[side], &TANGENTS);
            field(Part::Weight(side)).show(ui, &format!("{name} weight"), &mut key, draft);
            ui.end_row();
        }
        let eased = match &key.span {
            Span::Eased(easing) => easing.clone(),
            _ => Easing::CUBIC_IN_OUT,
        };
        let spans = [
            (Span::Cubic, "Cubic"),
            (Span::Linear, "Linear"),
            (Span::Step, "Step"),
            (Span::Eased(eased), "Eased"),
        ];
        menu(ui, "Span", &mut key.span, &spans);
        ui.end_row();
        if let Span::Eased(easing) = &mut key.span {
            let own = Some(&*easing).filter(|easing| !Easing::NAMED.contains(easing));
            let names: Vec<_> = Easing::NAMED.iter().map(Easing::to_string).collect();
            let named = Easing::NAMED.iter().cloned().zip(names.iter().map(String::as_str));
            let choices: Vec<_> =
                own.map(|own| (own.clone(), "The file's")).into_iter().chain(named).collect();
            menu(ui, "Easing", easing, &choices);
        }
    });
    mark::hint(
        ui,
        match curve.has_handles() {
            true => "Hold Alt to move one handle of a smooth key alone.",
            false => "A rotation's tangent is an angular velocity, so it has no handle.",
        },
    );
    (key != old).then_some(Edit::Replace(index, key))
}

pub fn outside(ui: &mut Ui, curve: &dyn Curve) -> Option<Edit> {
    let mut sides = curve.outside();
    Grid::new("outside").show(ui, |ui| {
        for (side, name) in sides.iter_mut().zip(["Before", "After"]) {
            menu(ui, name, side, &OUTSIDES);
            ui.end_row();
        }
    });
    (sides != curve.outside()).then_some(Edit::Outside(sides))
}
