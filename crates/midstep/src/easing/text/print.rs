//! Printing an easing as text that parses to an equal one.

use core::fmt::{self, Display, Formatter};

use crate::easing::bezier::Bezier;
use crate::easing::named::NAMES;
use crate::easing::penner::Elastic;
use crate::easing::shape::Shape;
use crate::easing::steps::{POSITIONS, Steps};
use crate::{Easing, StepPosition};

/// A number in its shortest digits, with an exponent where it would be mostly zeros.
pub(in crate::easing) struct Decimal(pub(in crate::easing) f64);

impl Display for Decimal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plain = self.0 == 0.0 || (1e-6..1e15).contains(&self.0.abs());
        if plain { write!(f, "{}", self.0) } else { write!(f, "{:e}", self.0) }
    }
}

/// An easing's shape with another reversal and number of mirrorings.
struct Layer<'a>(&'a Shape, bool, u8);

impl Display for Layer<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(shape, reversed, mirrors) = *self;
        let same = |named: &Easing| {
            (&named.shape, named.reversed, named.mirrors) == (shape, reversed, mirrors)
        };
        if let Some(index) = Easing::NAMED.iter().position(same) {
            return f.write_str(NAMES[index]);
        }
        let direction = match (reversed, mirrors) {
            (false, 0) => Some("in"),
            (true, 0) => Some("out"),
            (false, 1) => Some("in-out"),
            _ => None,
        };
        match (shape, direction) {
            (Shape::Back(overshoot), Some(direction)) => {
                write!(f, "back-{direction}({})", Decimal(*overshoot))
            }
            (Shape::Elastic(elastic), Some(direction)) => {
                write!(f, "elastic-{direction}({}, {})", elastic.amplitude, elastic.period)
            }
            (Shape::GsapExpo, Some(direction)) => write!(f, "expo.{}", dotted(direction)),
            (Shape::GsapElastic(Elastic { amplitude, period, .. }), Some(direction)) => {
                write!(f, "elastic.{}({amplitude}, {period})", dotted(direction))
            }
            (Shape::Spring(spring), Some("in")) => {
                let [mass, stiffness, damping, velocity] = spring.arguments.map(Decimal);
                write!(f, "spring({mass} {stiffness} {damping} {velocity})")
            }
            (Shape::Bezier(table), Some("in")) => {
                let Bezier { x1, y1, x2, y2 } = table.curve;
                let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(Decimal);
                write!(f, "cubic-bezier({x1}, {y1}, {x2}, {y2})")
            }
            (Shape::Steps(steps), Some("in")) => write_steps(f, *steps),
            (Shape::Points(points), Some("in")) => {
                let mut before = "linear(";
                for point in &points.0 {
                    write!(f, "{before}{} {}%", Decimal(point.output), Decimal(point.percentage))?;
                    before = ", ";
                }
                f.write_str(")")
            }
            _ if mirrors > 0 => write!(f, "mirrored({})", Layer(shape, reversed, mirrors - 1)),
            // Every other shape has a name when it is plain, so this one is reversed.
            _ => write!(f, "reversed({})", Layer(shape, false, 0)),
        }
    }
}

/// A direction as GSAP writes it.
fn dotted(direction: &str) -> &str {
    if direction == "in-out" { "inOut" } else { direction }
}

fn write_steps(f: &mut Formatter<'_>, Steps { count, position, short }: Steps) -> fmt::Result {
    match POSITIONS.iter().find(|(_, listed)| *listed == position) {
        _ if short => write!(f, "steps({count}, start)"),
        Some((word, _)) if position != StepPosition::JumpEnd => write!(f, "steps({count}, {word})"),
        _ => write!(f, "steps({count})"),
    }
}

impl Display for Easing {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = Layer(&self.shape, self.reversed, self.mirrors);
        match f.width() {
            Some(_) => f.pad(&alloc::format!("{text}")),
            None => text.fmt(f),
        }
    }
}

impl fmt::Debug for Easing {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Easing({})", Layer(&self.shape, self.reversed, self.mirrors))
    }
}
