//! The basic shapes, each from the start and in the direction that SVG 2 gives it.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Point, Vec2};
use roxmltree::Node;
use svgtypes::NumberListParser;

use super::pen::Pen;
use super::viewport::{Axis, Viewport};
use super::{data, xml};
use crate::Error;

/// Draws the element if it is a path or a basic shape.
pub(super) fn draw(node: Node, viewport: Viewport, pen: &mut Pen) -> Result<(), Error> {
    let point = |x, y| viewport.point(node, x, y);
    match xml::name(node) {
        "path" => match node.attribute("d").unwrap_or("") {
            "none" => Ok(()),
            commands => data::draw(commands, pen).map_err(|error| error.within("d")),
        },
        "line" => pen.move_to(point("x1", "y1")?).and_then(|()| pen.line_to(point("x2", "y2")?)),
        name @ ("polyline" | "polygon") => polyline(node, name == "polygon", pen),
        "circle" => {
            let radius = viewport.size(node, "r", Axis::Both)?.unwrap_or(0.0);
            ellipse(point("cx", "cy")?, Vec2::new(radius, radius), pen)
        }
        "ellipse" => ellipse(point("cx", "cy")?, radii(node, viewport)?, pen),
        "rect" => {
            let size = |name, axis| viewport.size(node, name, axis).map(|size| size.unwrap_or(0.0));
            let size = Vec2::new(size("width", Axis::X)?, size("height", Axis::Y)?);
            rectangle(point("x", "y")?, size, radii(node, viewport)?, pen)
        }
        _ => Ok(()),
    }
}

/// A radius that is not given is the other one.
fn radii(node: Node, viewport: Viewport) -> Result<Vec2, Error> {
    let (rx, ry) = (viewport.size(node, "rx", Axis::X)?, viewport.size(node, "ry", Axis::Y)?);
    Ok(Vec2::new(rx.or(ry).unwrap_or(0.0), ry.or(rx).unwrap_or(0.0)))
}

fn polyline(node: Node, closed: bool, pen: &mut Pen) -> Result<(), Error> {
    let text = node.attribute("points").unwrap_or("").trim();
    let refuse = || xml::bad_value("points", text, "pairs of finite numbers");
    let (mut numbers, mut count) = (NumberListParser::from(text), 0_usize);
    while let Some(x) = numbers.next() {
        let (Ok(x), Some(Ok(y))) = (x, numbers.next()) else { return Err(refuse()) };
        if count == 0 { pen.move_to(Point::new(x, y)) } else { pen.line_to(Point::new(x, y)) }?;
        count += 1;
    }
    if closed && count > 1 { pen.close() } else { Ok(()) }
}

fn ellipse(centre: Point, radii: Vec2, pen: &mut Pen) -> Result<(), Error> {
    if radii.x == 0.0 || radii.y == 0.0 {
        return Ok(());
    }
    let start = centre + (radii.x, 0.0);
    pen.move_to(start)?;
    pen.arc_round(centre, centre + (0.0, radii.y), TAU, start)?;
    pen.close()
}

fn rectangle(corner: Point, size: Vec2, radii: Vec2, pen: &mut Pen) -> Result<(), Error> {
    if size.x == 0.0 || size.y == 0.0 {
        return Ok(());
    }
    let rounded = radii.x > 0.0 && radii.y > 0.0;
    let (rx, ry) =
        if rounded { (radii.x.min(size.x / 2.0), radii.y.min(size.y / 2.0)) } else { (0.0, 0.0) };
    let (left, top) = (rx, ry);
    let (right, bottom) = (size.x - rx, size.y - ry);
    let place = |offset: (f64, f64)| corner + offset;
    // For each corner, clockwise: where its side ends, its centre, and where the next side starts.
    let corners = [
        [(right, 0.0), (right, top), (size.x, top)],
        [(size.x, bottom), (right, bottom), (right, size.y)],
        [(left, size.y), (left, bottom), (0.0, bottom)],
        [(0.0, top), (left, top), (left, 0.0)],
    ];
    pen.move_to(place((left, 0.0)))?;
    for [from, centre, to] in corners.map(|points| points.map(place)) {
        pen.line_to(from)?;
        if rounded {
            pen.arc_round(centre, to, FRAC_PI_2, to)?;
        }
    }
    pen.close()
}
