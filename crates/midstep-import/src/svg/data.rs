//! The commands of path data.

use kurbo::{Point, Vec2};
use svgtypes::{PathParser, PathSegment};

use super::pen::{Arc, Pen};
use crate::Error;
use crate::error::quoted;

pub(super) fn draw(data: &str, pen: &mut Pen) -> Result<(), Error> {
    // The last control point, which a smooth command mirrors only after a curve of its own degree.
    let (mut cubic, mut quadratic): (Option<Point>, Option<Point>) = (None, None);
    for (index, segment) in PathParser::from(data).enumerate() {
        let segment = segment.map_err(|error| describe(&error, data, index))?;
        let at = if index == 0 { Point::ZERO } else { pen.at() };
        let origin = if segment.is_abs() { Point::ZERO } else { at };
        let point = |x, y| origin + Vec2::new(x, y);
        let mirrored = |control: Option<Point>| control.map_or(at, |control| at + (at - control));
        let (last_cubic, last_quadratic) = (cubic.take(), quadratic.take());
        let drawn = match segment {
            PathSegment::MoveTo { x, y, .. } => pen.move_to(point(x, y)),
            PathSegment::LineTo { x, y, .. } => pen.line_to(point(x, y)),
            PathSegment::HorizontalLineTo { x, .. } => pen.line_to(Point::new(origin.x + x, at.y)),
            PathSegment::VerticalLineTo { y, .. } => pen.line_to(Point::new(at.x, origin.y + y)),
            PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => {
                pen.cubic_to(point(x1, y1), *cubic.insert(point(x2, y2)), point(x, y))
            }
            PathSegment::SmoothCurveTo { x2, y2, x, y, .. } => {
                pen.cubic_to(mirrored(last_cubic), *cubic.insert(point(x2, y2)), point(x, y))
            }
            PathSegment::Quadratic { x1, y1, x, y, .. } => {
                pen.quadratic_to(*quadratic.insert(point(x1, y1)), point(x, y))
            }
            PathSegment::SmoothQuadratic { x, y, .. } => {
                pen.quadratic_to(*quadratic.insert(mirrored(last_quadratic)), point(x, y))
            }
            PathSegment::EllipticalArc {
                rx, ry, x_axis_rotation, large_arc, sweep, x, y, ..
            } => {
                let radii = Vec2::new(rx, ry);
                pen.arc_to(
                    Arc { radii, degrees: x_axis_rotation, large: large_arc, positive: sweep },
                    point(x, y),
                )
            }
            PathSegment::ClosePath { .. } => pen.close(),
        };
        drawn.map_err(|error| error.within(&format!("command {}", index + 1)))?;
    }
    Ok(())
}

fn describe(error: &svgtypes::Error, data: &str, index: usize) -> Error {
    let (position, expected) = match *error {
        svgtypes::Error::InvalidNumber(position) => (position, "a finite number"),
        svgtypes::Error::UnexpectedData(position) if index == 0 => (position, "a move, M or m"),
        svgtypes::Error::UnexpectedData(position) => {
            (position, "a command, or 0 or 1 as an arc's flag")
        }
        _ => (data.chars().count() + 1, "a number"),
    };
    let rest: String = data.chars().skip(position.saturating_sub(1)).take(12).collect();
    let found = if rest.is_empty() { "the end".to_owned() } else { quoted(&rest) };
    Error::invalid(format_args!("at character {position}, expected {expected}, but found {found}"))
}
