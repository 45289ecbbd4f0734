//! CSS transforms in the plane.

use std::f64::consts::TAU;

use kurbo::Affine;
use raffia::ast::{ComponentValue, Declaration, FunctionName, InterpolableIdent};

use super::syntax::Statement;
use crate::svg::viewport::{Axis, Viewport};

/// The matrix of a `transform`, `translate`, `rotate` or `scale`, unless it has a mistake, leaves
/// the plane or needs a calculation.
pub(super) fn of_property(name: &str, text: &str, viewport: Viewport) -> Option<Affine> {
    let statement = Statement::new(&format!("{name}:{text}"))?;
    let Declaration { value: values, .. } = statement.parse()?;
    if name != "transform" {
        // `rotate: z 45deg` names the usual axis, and a third number is along it.
        let is_z = |value: &&ComponentValue| {
            word(value).is_some_and(|axis| axis.eq_ignore_ascii_case("z"))
        };
        let arguments = quantities(values.iter().filter(|value| !is_z(value)))?;
        let name = if arguments.len() == 3 { &format!("{name}3d") } else { name };
        return of_function(name, &arguments, viewport);
    }
    without_commas(&values).try_fold(Affine::IDENTITY, |whole, value| {
        let ComponentValue::Function(function) = value else { return None };
        let FunctionName::Ident(InterpolableIdent::Literal(name)) = &function.name else {
            return None;
        };
        let arguments = quantities(without_commas(&function.args))?;
        Some(whole * of_function(&name.name.to_ascii_lowercase(), &arguments, viewport)?)
    })
}

fn word<'a>(value: &'a ComponentValue) -> Option<&'a str> {
    let ComponentValue::InterpolableIdent(InterpolableIdent::Literal(word)) = value else {
        return None;
    };
    Some(&word.name)
}

fn without_commas<'a, 's>(
    values: &'a [ComponentValue<'s>],
) -> impl Iterator<Item = &'a ComponentValue<'s>> {
    values.iter().filter(|value| !matches!(value, ComponentValue::Delimiter(_)))
}

/// A number, and its unit in lower case.
type Quantity = (f64, String);

fn quantities<'a, 's: 'a>(
    values: impl Iterator<Item = &'a ComponentValue<'s>>,
) -> Option<Vec<Quantity>> {
    let quantity = |value: &ComponentValue| {
        let (number, unit) = match value {
            ComponentValue::Number(number) => (number.raw, ""),
            ComponentValue::Percentage(percentage) => (percentage.value.raw, "%"),
            ComponentValue::Dimension(dimension) => (dimension.value.raw, &*dimension.unit.name),
            _ => return None,
        };
        // The parser's own value is an `f32`.
        let number = number.parse().ok().filter(|number: &f64| number.is_finite())?;
        Some((number, unit.to_ascii_lowercase()))
    };
    values.map(quantity).collect()
}

/// Editors also write the attribute's forms here, with no units and with a centre to rotate about.
fn of_function(name: &str, arguments: &[Quantity], viewport: Viewport) -> Option<Affine> {
    let length = |(number, unit): &Quantity, axis| {
        Some(viewport.resolve(format!("{number:e}{unit}").parse().ok()?, axis))
    };
    let factor = |(number, unit): &Quantity| match unit.as_str() {
        "" => Some(*number),
        "%" => Some(number / 100.0),
        _ => None,
    };
    let angle = |(number, unit): &Quantity| match unit.as_str() {
        "" | "deg" => Some(number.to_radians()),
        "rad" => Some(*number),
        "grad" => Some(number / 400.0 * TAU),
        "turn" => Some(number * TAU),
        _ => None,
    };
    Some(match (name, arguments) {
        ("translate" | "translatex", [x]) => Affine::translate((length(x, Axis::X)?, 0.0)),
        ("translatey", [y]) => Affine::translate((0.0, length(y, Axis::Y)?)),
        ("translate", [x, y]) | ("translate3d", [x, y, _]) => {
            Affine::translate((length(x, Axis::X)?, length(y, Axis::Y)?))
        }
        ("translatez" | "scalez", [_]) => Affine::IDENTITY,
        ("scale", [both]) => Affine::scale(factor(both)?),
        ("scalex", [x]) => Affine::scale_non_uniform(factor(x)?, 1.0),
        ("scaley", [y]) => Affine::scale_non_uniform(1.0, factor(y)?),
        ("scale", [x, y]) | ("scale3d", [x, y, _]) => {
            Affine::scale_non_uniform(factor(x)?, factor(y)?)
        }
        ("rotate" | "rotatez", [turn]) => Affine::rotate(angle(turn)?),
        ("rotate", [turn, x, y]) => {
            Affine::rotate_about(angle(turn)?, (length(x, Axis::X)?, length(y, Axis::Y)?))
        }
        ("skew" | "skewx", [x]) => Affine::skew(angle(x)?.tan(), 0.0),
        ("skewy", [y]) => Affine::skew(0.0, angle(y)?.tan()),
        ("skew", [x, y]) => Affine::skew(angle(x)?.tan(), angle(y)?.tan()),
        ("matrix", [a, b, c, d, e, f]) => {
            let [a, b, c, d] = [factor(a)?, factor(b)?, factor(c)?, factor(d)?];
            Affine::new([a, b, c, d, length(e, Axis::X)?, length(f, Axis::Y)?])
        }
        _ => return None,
    })
}
