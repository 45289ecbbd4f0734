//! An element's own values of the properties that can hide or move an outline.

use kurbo::{Affine, Vec2};
use roxmltree::Node;
use svgtypes::{Transform, TransformOrigin};

use super::sheet::Declared;
use super::transform;
use crate::Error;
use crate::error::quoted;
use crate::svg::viewport::{Axis, Viewport};
use crate::svg::warnings::Warnings;
use crate::svg::xml;

/// Properties that an attribute of the same name sets, where no CSS does.
const WITH_ATTRIBUTES: [&str; 8] = [
    "display",
    "visibility",
    "transform",
    "transform-origin",
    "transform-box",
    "opacity",
    "clip-path",
    "mask",
];

/// The parts of a transform, the outermost first.
const TRANSFORMS: [&str; 4] = ["translate", "rotate", "scale", "transform"];

/// Properties that are not applied, and the elements on which they matter: none means all.
const NOT_APPLIED: [(&str, &[&str]); 14] = [
    ("all", &[]),
    ("offset", &[]),
    ("offset-path", &[]),
    ("zoom", &[]),
    ("d", &["path"]),
    ("x", &["rect", "use"]),
    ("y", &["rect", "use"]),
    ("width", &["rect"]),
    ("height", &["rect"]),
    ("cx", &["circle", "ellipse"]),
    ("cy", &["circle", "ellipse"]),
    ("r", &["circle"]),
    ("rx", &["rect", "ellipse"]),
    ("ry", &["rect", "ellipse"]),
];

/// A property of interest.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Property(&'static str);

impl Property {
    pub(super) fn named(name: &str) -> Option<Self> {
        let all =
            WITH_ATTRIBUTES.into_iter().chain(TRANSFORMS).chain(NOT_APPLIED.map(|(name, _)| name));
        all.into_iter().find(|known| known.eq_ignore_ascii_case(name)).map(Self)
    }
}

pub(in crate::svg) struct Style<'a> {
    element: &'a str,
    from_css: Vec<Declared<'a>>,
    attributes: [Option<&'a str>; WITH_ATTRIBUTES.len()],
}

fn is_any(value: &str, words: &[&str]) -> bool {
    words.iter().any(|word| value.eq_ignore_ascii_case(word))
}

/// Whether a value leaves its property as it would be with none.
fn is_idle(value: &str) -> bool {
    is_any(value, &["", "none", "initial", "unset", "revert"])
}

impl<'a> Style<'a> {
    pub(super) fn new(node: Node<'a, '_>, from_css: Vec<Declared<'a>>) -> Self {
        let attributes = WITH_ATTRIBUTES.map(|name| node.attribute(name).map(str::trim));
        Self { element: xml::name(node), from_css, attributes }
    }

    fn css(&self, name: &str) -> Option<&'a str> {
        self.from_css.iter().find(|found| found.property.0 == name).map(|found| found.value)
    }

    fn value(&self, name: &str) -> Option<&'a str> {
        self.css(name)
            .or_else(|| self.attributes[WITH_ATTRIBUTES.iter().position(|&n| n == name)?])
    }

    pub(in crate::svg) fn is_displayed(&self) -> bool {
        !self.value("display").is_some_and(|value| is_any(value, &["none"]))
    }

    pub(in crate::svg) fn is_visible(&self, inherited: bool) -> bool {
        match self.value("visibility") {
            Some(value) if is_any(value, &["hidden", "collapse"]) => false,
            Some(value) if is_any(value, &["visible", "initial"]) => true,
            _ => inherited,
        }
    }

    /// Warns of each value, other than a transform, that a browser would act on and the reader does not.
    pub(in crate::svg) fn warn_of_the_rest(&self, warnings: &mut Warnings) {
        for (name, elements) in NOT_APPLIED {
            let matters = elements.is_empty() || elements.contains(&self.element);
            if let Some(value) = self.css(name).filter(|_| matters) {
                not_applied(name, value, warnings);
            }
        }
        for name in ["display", "visibility"] {
            // Such as `var(--shown)`.
            if let Some(value) = self.value(name).filter(|value| value.contains('(')) {
                not_applied(name, value, warnings);
            }
        }
        let is_zero =
            |value: &str| value.trim_end_matches('%').parse().is_ok_and(|x: f64| x <= 0.0);
        let hides = [
            ("an opacity of 0", self.value("opacity").is_some_and(is_zero)),
            ("a clip-path", self.value("clip-path").is_some_and(|value| !is_idle(value))),
            ("a mask", self.value("mask").is_some_and(|value| !is_idle(value))),
        ];
        for (what, _) in hides.into_iter().filter(|&(_, applies)| applies) {
            warnings.add(format!("{what} was not applied, so what it hides is part of the path"));
        }
    }

    /// `origin` is the default for `transform-origin`.
    pub(in crate::svg) fn transform(
        &self,
        viewport: Viewport,
        mut origin: Vec2,
        warnings: &mut Warnings,
    ) -> Result<Affine, Error> {
        let mut whole = Affine::IDENTITY;
        for name in TRANSFORMS {
            let Some(text) = self.value(name).filter(|text| !is_idle(text)) else { continue };
            if self.css(name).is_none() {
                let expected = "a list such as translate(1 2) rotate(45)";
                let Transform { a, b, c, d, e, f } =
                    text.parse().map_err(|_| xml::bad_value(name, text, expected))?;
                whole *= Affine::new([a, b, c, d, e, f]);
            } else if let Some(part) = transform::of_property(name, text, viewport) {
                whole *= part;
            } else {
                not_applied(name, text, warnings);
            }
        }
        if whole == Affine::IDENTITY {
            return Ok(whole);
        }
        let reference_box = self.value("transform-box").filter(|name| !is_idle(name));
        if let Some(name) = reference_box.filter(|name| !is_any(name, &["view-box"])) {
            not_applied("transform-box", name, warnings);
        } else if let Some(text) = self.value("transform-origin").filter(|text| !is_idle(text)) {
            match text.parse() {
                Ok(TransformOrigin { x_offset: x, y_offset: y, .. }) => {
                    origin = Vec2::new(viewport.resolve(x, Axis::X), viewport.resolve(y, Axis::Y));
                }
                Err(_) => not_applied("transform-origin", text, warnings),
            }
        }
        Ok(Affine::translate(origin) * whole * Affine::translate(-origin))
    }
}

fn not_applied(name: &str, value: &str, warnings: &mut Warnings) {
    warnings
        .add(format!("the CSS {name} {} was not applied, so a shape may be wrong", quoted(value)));
}
