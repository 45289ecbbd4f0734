//! Lengths with units, and the coordinates that an `<svg>` or a `<symbol>` sets up.

use kurbo::{Affine, Point, Vec2};
use roxmltree::Node;
use svgtypes::{Align, AspectRatio, Length, LengthUnit, NumberListParser, ViewBox};

use super::xml::{self, bad_value};
use crate::Error;

/// A browser's default.
const FONT_SIZE: f64 = 16.0;

/// What a percentage is of.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
    Both,
}

/// The size of the nearest viewport, in its own units.
#[derive(Clone, Copy)]
pub(super) struct Viewport(Vec2);

impl Viewport {
    /// The outermost viewport. Its `viewBox` only gives the size: the drawing keeps those units.
    pub(super) fn of_root(root: Node) -> Self {
        // What a browser gives an image that states no size.
        let page = Self(Vec2::new(300.0, 150.0));
        let side =
            |name, axis| page.size(root, name, axis).ok().flatten().unwrap_or(page.extent(axis));
        let stated = Vec2::new(side("width", Axis::X), side("height", Axis::Y));
        Self(root_view_box(root).map_or(stated, |view| Vec2::new(view.w, view.h)))
    }

    /// The box of the root on a page, and the transform into it from the drawing's units, of which
    /// `self` is the viewport. A side that depends on the page is taken from the `viewBox`.
    pub(super) fn on_page(self, root: Node) -> (Self, Affine) {
        let Some(view) = root_view_box(root) else { return (self, Affine::IDENTITY) };
        let side =
            |name, axis| self.size(root, name, axis).ok().flatten().filter(|&side| side > 0.0);
        let size = match (side("width", Axis::X), side("height", Axis::Y)) {
            (Some(width), Some(height)) => Vec2::new(width, height),
            (Some(width), None) => self.0 * (width / view.w),
            (None, Some(height)) => self.0 * (height / view.h),
            (None, None) => self.0,
        };
        (Self(size), fit(root, view, size))
    }

    pub(super) fn centre(self) -> Vec2 {
        self.0 / 2.0
    }

    /// The viewport inside `node` and the transform out of it, or nothing if it has no area, which
    /// hides what it holds. A `<use>` may override its size.
    pub(super) fn enter(
        self,
        node: Node,
        used_by: Option<Node>,
    ) -> Result<Option<(Self, Affine)>, Error> {
        let side = |name, axis| {
            let overridden = used_by.map_or(Ok(None), |user| self.size(user, name, axis))?;
            Ok(overridden.or(self.size(node, name, axis)?).unwrap_or(self.extent(axis)))
        };
        let size = Vec2::new(side("width", Axis::X)?, side("height", Axis::Y)?);
        let place = Affine::translate(self.point(node, "x", "y")?.to_vec2());
        let (inside, fitted) = match view_box(node)? {
            Some(view) => (Vec2::new(view.w, view.h), fit(node, view, size)),
            None => (size, Affine::IDENTITY),
        };
        let has_area = [size.x, size.y, inside.x, inside.y].iter().all(|&side| side > 0.0);
        let anchor = Affine::translate(-Self(inside).anchor(node, fitted));
        Ok(has_area.then_some((Self(inside), place * anchor * fitted)))
    }

    /// The point of a symbol's box that goes to its `x` and `y`: where `fitted` takes its `refX` and
    /// `refY`, and otherwise its corner. `self` is the viewport inside it.
    fn anchor(self, node: Node, fitted: Affine) -> Vec2 {
        let reference = |name, axis| match node.attribute(name).map(str::trim) {
            _ if xml::name(node) != "symbol" => None,
            Some("left" | "top") => Some(0.0),
            Some("center") => Some(self.extent(axis) / 2.0),
            Some("right" | "bottom") => Some(self.extent(axis)),
            // A value with a mistake counts as none, as in a browser.
            _ => self.length(node, name, axis).ok().flatten(),
        };
        let (x, y) = (reference("refX", Axis::X), reference("refY", Axis::Y));
        let placed = fitted * Point::new(x.unwrap_or(0.0), y.unwrap_or(0.0));
        Vec2::new(x.map_or(0.0, |_| placed.x), y.map_or(0.0, |_| placed.y))
    }

    /// The point in two attributes, each 0 if it is not given.
    pub(super) fn point(self, node: Node, x: &str, y: &str) -> Result<Point, Error> {
        let coordinate =
            |name, axis| self.length(node, name, axis).map(|value| value.unwrap_or(0.0));
        Ok(Point::new(coordinate(x, Axis::X)?, coordinate(y, Axis::Y)?))
    }

    /// A length that cannot be negative.
    pub(super) fn size(self, node: Node, name: &str, axis: Axis) -> Result<Option<f64>, Error> {
        match self.length(node, name, axis)? {
            Some(..0.0) => Err(bad_value(name, node.attribute(name).unwrap_or(""), "0 or more")),
            size => Ok(size),
        }
    }

    fn length(self, node: Node, name: &str, axis: Axis) -> Result<Option<f64>, Error> {
        match node.attribute(name).map(str::trim) {
            None | Some("" | "auto") => Ok(None),
            Some(text) => match text.parse() {
                Ok(length) => Ok(Some(self.resolve(length, axis))),
                Err(_) => Err(bad_value(name, text, "a length")),
            },
        }
    }

    pub(super) fn resolve(self, Length { number, unit }: Length, axis: Axis) -> f64 {
        match unit {
            LengthUnit::None | LengthUnit::Px => number,
            LengthUnit::In => number * 96.0,
            LengthUnit::Cm => number * 96.0 / 2.54,
            LengthUnit::Mm => number * 96.0 / 25.4,
            LengthUnit::Pt => number * 96.0 / 72.0,
            LengthUnit::Pc => number * 16.0,
            LengthUnit::Em => number * FONT_SIZE,
            LengthUnit::Ex => number * FONT_SIZE / 2.0,
            LengthUnit::Percent => number * self.extent(axis) / 100.0,
        }
    }

    fn extent(self, axis: Axis) -> f64 {
        match axis {
            Axis::X => self.0.x,
            Axis::Y => self.0.y,
            Axis::Both => (self.0.hypot2() / 2.0).sqrt(),
        }
    }
}

/// The transform that fits a `viewBox` into a size, as the element's `preserveAspectRatio` says.
fn fit(node: Node, view: ViewBox, size: Vec2) -> Affine {
    let ratio = node.attribute("preserveAspectRatio").and_then(|text| text.parse().ok());
    let AspectRatio { align, slice, .. } = ratio.unwrap_or_default();
    let (sx, sy) = (size.x / view.w, size.y / view.h);
    let uniform = if slice { sx.max(sy) } else { sx.min(sy) };
    let (sx, sy) = if align == Align::None { (sx, sy) } else { (uniform, uniform) };
    let (ax, ay) = match align {
        Align::None | Align::XMinYMin => (0.0, 0.0),
        Align::XMidYMin => (0.5, 0.0),
        Align::XMaxYMin => (1.0, 0.0),
        Align::XMinYMid => (0.0, 0.5),
        Align::XMidYMid => (0.5, 0.5),
        Align::XMaxYMid => (1.0, 0.5),
        Align::XMinYMax => (0.0, 1.0),
        Align::XMidYMax => (0.5, 1.0),
        Align::XMaxYMax => (1.0, 1.0),
    };
    let (tx, ty) =
        (ax * (size.x - view.w * sx) - view.x * sx, ay * (size.y - view.h * sy) - view.y * sy);
    Affine::new([sx, 0.0, 0.0, sy, tx, ty])
}

fn view_box(node: Node) -> Result<Option<ViewBox>, Error> {
    let parse = |text: &str| {
        let numbers: Result<Vec<_>, _> = NumberListParser::from(text).take(4).collect();
        match numbers.as_deref() {
            Ok(&[x, y, w, h]) if w >= 0.0 && h >= 0.0 => Ok(ViewBox::new(x, y, w, h)),
            _ => Err(bad_value("viewBox", text, "x, y, and a size that is not negative")),
        }
    };
    node.attribute("viewBox").map(parse).transpose()
}

/// The root's `viewBox`, if it is of any use.
fn root_view_box(root: Node) -> Option<ViewBox> {
    view_box(root).ok().flatten().filter(|view| view.w > 0.0 && view.h > 0.0)
}
