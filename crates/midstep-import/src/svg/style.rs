//! The few CSS properties that decide whether and where an outline is drawn.

use std::cell::Cell;

use kurbo::{Affine, Vec2};
use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, Selector};
use svgtypes::{Transform, TransformOrigin};

use super::viewport::{Axis, Viewport};
use super::xml;
use crate::Error;
use crate::error::quoted;

const PROPERTIES: [&str; 5] =
    ["display", "visibility", "transform", "transform-origin", "transform-box"];

/// Longer selectors are passed over. Real ones are a few words.
const MAX_SELECTOR_BYTES: usize = 1000;
const MAX_SELECTORS: usize = 100_000;

/// For each of the properties, a value and whether it is `!important`.
type Values<'a> = [Option<(&'a str, bool)>; 5];

/// The rules of a document's style sheets that set one of the properties, the weakest first.
pub(super) struct Rules<'a>(Vec<(Selector<'a>, Values<'a>)>);

/// An element's own values.
pub(super) struct Style<'a> {
    display: Option<&'a str>,
    visibility: Option<&'a str>,
    transform: Option<&'a str>,
    origin: Option<&'a str>,
    reference_box: Option<&'a str>,
    transform_is_css: bool,
}

/// The text of all of a document's style sheets, without comments.
pub(super) fn sheets(document: &Document) -> String {
    let sheets = document.descendants().filter(|&node| xml::name(node) == "style");
    let applies = |sheet: &Node| {
        let says = |name, words: &[&str]| {
            let mut values = sheet.attribute(name).unwrap_or("").split(',').map(str::trim);
            values.any(|value| words.iter().any(|word| value.eq_ignore_ascii_case(word)))
        };
        says("type", &["", "text/css"]) && says("media", &["", "all", "screen"])
    };
    let texts = sheets.filter(applies).flat_map(|sheet| sheet.children()).filter(Node::is_text);
    texts.filter_map(|node| node.text()).flat_map(uncommented).collect()
}

/// The stretches of CSS between its comments.
fn uncommented(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some((before, comment)) = text.split_once("/*") else { return Some(text) };
        rest = comment.split_once("*/").map(|(_, after)| after);
        Some(before)
    })
}

impl<'a> Rules<'a> {
    /// Reads the rules at the top level. `simplecss` reads only their selectors: its sheet parser
    /// gives up on a rule at the first value it does not know, and editors write many.
    pub(super) fn parse(sheets: &'a str) -> Result<Self, Error> {
        let (mut rules, mut depth) = (Vec::new(), 0);
        for block in sheets.split('}') {
            let rule = block.split_once('{').filter(|(_, body)| depth == 0 && !body.contains('{'));
            depth = (depth + block.matches('{').count()).saturating_sub(1);
            let Some((selectors, body)) = rule else { continue };
            let values = declarations(body);
            if values == [None; 5] {
                continue;
            }
            // What stands before a semicolon is a statement such as @import.
            let selectors = selectors.rsplit(';').next().unwrap_or("").split(',').map(str::trim);
            let selectors = selectors.filter(|text| text.len() <= MAX_SELECTOR_BYTES);
            rules.extend(
                selectors.filter_map(Selector::parse).map(|s| (s, values)).take(MAX_SELECTORS + 1),
            );
            if rules.len() > MAX_SELECTORS {
                return Err(Error::too_many("the CSS", MAX_SELECTORS, "selectors"));
            }
        }
        rules.sort_by_cached_key(|(selector, _)| selector.specificity());
        Ok(Self(rules))
    }

    /// Each step of matching takes one from `work`. With none left, matching gives up.
    pub(super) fn style(&self, node: Node<'a, '_>, work: &Cell<usize>) -> Style<'a> {
        let element = Element { node, work };
        let rules = self.0.iter().take_while(|_| element.step());
        let matching = rules.filter(|(selector, _)| selector.matches(&element)).map(|rule| rule.1);
        let mut winners: Values = [None; 5];
        for values in matching.chain(node.attribute("style").map(declarations)) {
            winners.iter_mut().zip(values).for_each(|(winner, value)| cascade(winner, value));
        }
        let [display, visibility, transform, origin, reference_box] =
            std::array::from_fn(|index| {
                let value =
                    winners[index].map(|(value, _)| value).or(node.attribute(PROPERTIES[index]));
                work.set(work.get().saturating_sub(value.map_or(0, str::len)));
                value.map(str::trim)
            });
        Style {
            display,
            visibility,
            transform,
            origin,
            reference_box,
            transform_is_css: winners[2].is_some(),
        }
    }
}

fn declarations(text: &str) -> Values<'_> {
    let mut values = [None; 5];
    let declarations = uncommented(text).flat_map(|text| text.split(';'));
    for (name, value) in declarations.filter_map(|declaration| declaration.split_once(':')) {
        if let Some(index) =
            PROPERTIES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))
        {
            let value = value.split_once('!').map_or((value, false), |(value, _)| (value, true));
            cascade(&mut values[index], Some(value));
        }
    }
    values
}

/// A later value wins, unless only the earlier is important.
fn cascade<'a>(winner: &mut Option<(&'a str, bool)>, later: Option<(&'a str, bool)>) {
    if !matches!((*winner, later), (_, None) | (Some((_, true)), Some((_, false)))) {
        *winner = later;
    }
}

impl Style<'_> {
    pub(super) fn is_displayed(&self) -> bool {
        !self.display.is_some_and(|value| value.eq_ignore_ascii_case("none"))
    }

    pub(super) fn is_visible(&self, inherited: bool) -> bool {
        match self.visibility.map(str::to_ascii_lowercase).as_deref() {
            Some("hidden" | "collapse") => false,
            Some("visible" | "initial") => true,
            _ => inherited,
        }
    }

    /// `origin` is the default for `transform-origin`. What cannot be applied is put in `warn`.
    pub(super) fn transform(
        &self,
        viewport: Viewport,
        mut origin: Vec2,
        mut warn: impl FnMut(String),
    ) -> Result<Affine, Error> {
        let Some(text) = self.transform.filter(|&text| !text.eq_ignore_ascii_case("none")) else {
            return Ok(Affine::IDENTITY);
        };
        // CSS writes the units that the attribute leaves out, and has functions for one axis.
        let plain = if self.transform_is_css { &from_css(text) } else { text };
        let Transform { a, b, c, d, e, f } = match plain.parse() {
            Ok(transform) => transform,
            Err(_) if self.transform_is_css => {
                warn(format!("the CSS transform {} was not applied", quoted(text)));
                return Ok(Affine::IDENTITY);
            }
            Err(_) => {
                return Err(xml::bad_value(
                    "transform",
                    text,
                    "a list such as translate(1 2) rotate(45)",
                ));
            }
        };
        if let Some(name) = self.reference_box.filter(|&name| name != "view-box") {
            warn(format!(
                "transform-box {} was not applied, so a shape may be out of place",
                quoted(name)
            ));
        } else if let Some(Ok(TransformOrigin { x_offset, y_offset, .. })) =
            self.origin.map(str::parse)
        {
            origin =
                Vec2::new(viewport.resolve(x_offset, Axis::X), viewport.resolve(y_offset, Axis::Y));
        }
        Ok(Affine::translate(origin) * Affine::new([a, b, c, d, e, f]) * Affine::translate(-origin))
    }
}

fn from_css(text: &str) -> String {
    let functions = text.split_inclusive(')').map(|function| {
        let function = function.replace("px", "").replace("deg", "");
        match function.trim().trim_end_matches(')').split_once('(') {
            Some(("translateX", x)) => format!("translate({x})"),
            Some(("translateY", y)) => format!("translate(0 {y})"),
            Some(("scaleX", x)) => format!("scale({x} 1)"),
            Some(("scaleY", y)) => format!("scale(1 {y})"),
            _ => function,
        }
    });
    functions.collect()
}

struct Element<'a, 'input> {
    node: Node<'a, 'input>,
    work: &'a Cell<usize>,
}

impl<'a, 'input> Element<'a, 'input> {
    fn step(&self) -> bool {
        self.work.replace(self.work.get().saturating_sub(1)) > 0
    }

    fn go(&self, node: Option<Node<'a, 'input>>) -> Option<Self> {
        node.filter(|_| self.step()).map(|node| Self { node, work: self.work })
    }
}

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.go(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.go(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
