//! The walk over a document's elements, in the order in which they are painted.

use std::cell::Cell;
use std::collections::HashMap;

use kurbo::{Affine, Vec2};
use percent_encoding::percent_decode_str;
use roxmltree::{Document, Node};

use super::css::{self, Rules, Style};
use super::pen::Pen;
use super::viewport::Viewport;
use super::warnings::Warnings;
use super::{Drawing, shape, xml};
use crate::error::quoted;
use crate::{Error, ErrorKind};

const MAX_DEPTH: usize = 256;

/// `<use>` lets a small file describe an endless drawing. So the walk may cover the file's text
/// four times, and this many bytes besides.
const SPARE_WORK: usize = 64 << 20;

/// What a visit to an element counts for, besides its attributes.
const ELEMENT_WORK: usize = 64;

/// What an element takes from those round it.
#[derive(Clone, Copy)]
struct Context {
    transform: Affine,
    viewport: Viewport,
    visible: bool,
}

/// The elements that are drawn where they stand.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Shape,
    Group,
    NoOutline,
}

impl Kind {
    fn of(node: Node) -> Option<Self> {
        match xml::name(node) {
            "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon" => {
                Some(Self::Shape)
            }
            "svg" | "g" | "a" | "switch" | "use" => Some(Self::Group),
            "text" | "image" | "foreignObject" => Some(Self::NoOutline),
            _ => None,
        }
    }
}

struct Walk<'a, 'input> {
    ids: HashMap<&'a str, Node<'a, 'input>>,
    rules: Rules<'a>,
    /// The element that was asked for, which is drawn even if it is hidden.
    chosen: Option<Node<'a, 'input>>,
    /// The elements that the walk is inside.
    open: Vec<Node<'a, 'input>>,
    work: Cell<usize>,
    pen: Pen,
    shapes: usize,
    warnings: Warnings,
}

pub(super) fn drawing(document: &Document, id: Option<&str>) -> Result<Drawing, Error> {
    // In reverse, so that the first element with an id is the one that keeps it.
    let nodes = document.descendants().rev();
    let ids: HashMap<_, _> = nodes.filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let missing = |id| Error::invalid(format_args!("no element has the id {}", quoted(id)));
    let chosen = id.map(|id| ids.get(id).copied().ok_or_else(|| missing(id))).transpose()?;
    let (sheets, mut warnings) = (css::sheets(document), Warnings::default());
    if document
        .root()
        .children()
        .any(|node| node.pi().is_some_and(|pi| pi.target == "xml-stylesheet"))
    {
        warnings.add("the style sheet that <?xml-stylesheet?> names was not applied".into());
    }
    let rules = Rules::new(&sheets, &mut warnings)?;
    let (open, work) = (Vec::new(), Cell::new(0));
    let mut walk = Walk { ids, rules, chosen, open, work, pen: Pen::dry(), shapes: 0, warnings };
    // With `<use>`, the file's size says nothing of the drawing's. Count it before any is stored.
    if document.descendants().any(|node| xml::name(node) == "use") {
        walk.run(document)?;
        walk.pen.afford()?;
    }
    walk.pen = Pen::new();
    walk.run(document)?;
    let Walk { pen, shapes, warnings: Warnings(warnings), .. } = walk;
    let why = warnings.first().map(|warning| format!(" ({warning})")).unwrap_or_default();
    let path = pen.finish(&format!("there is no visible path or shape{why}"))?;
    Ok(Drawing { path, shapes, warnings })
}

impl<'a, 'input> Walk<'a, 'input> {
    fn run(&mut self, document: &'a Document<'input>) -> Result<(), Error> {
        self.work.set(SPARE_WORK + 4 * document.input_text().len());
        self.shapes = 0;
        let root = document.root_element();
        let viewport = Viewport::of_root(root);
        let mut context = Context { transform: Affine::IDENTITY, viewport, visible: true };
        let start = self.chosen.unwrap_or(root);
        let around: Vec<_> = start.ancestors().skip(1).filter(Node::is_element).collect();
        for node in around.into_iter().rev() {
            let style = self.rules.style(node, &self.work, &mut self.warnings);
            context =
                self.enter(node, &style, context, None).map_err(|error| xml::at(node, error))?;
        }
        self.visit(start, context, None)
    }

    fn visit(
        &mut self,
        node: Node<'a, 'input>,
        outer: Context,
        used_by: Option<Node>,
    ) -> Result<(), Error> {
        let located = |error| xml::at(node, error);
        let style = self.rules.style(node, &self.work, &mut self.warnings);
        self.spend(node).map_err(located)?;
        let (name, chosen) = (xml::name(node), self.chosen == Some(node));
        let kind = match Kind::of(node) {
            None if name == "symbol" && (chosen || used_by.is_some()) => Kind::Group,
            None => return Ok(()),
            // A symbol is drawn whatever its `display` says.
            Some(_) if !chosen && !style.is_displayed() => return Ok(()),
            Some(kind) => kind,
        };
        if let Some(condition) = unmet_condition(node).filter(|_| !chosen) {
            self.warnings.add(format!("<{name}> depends on {condition} and was left out"));
            return Ok(());
        }
        if kind == Kind::NoOutline {
            self.warnings
                .add(format!("<{name}> has no outline and was left out; convert it to a path"));
            return Ok(());
        }
        let mut context = self.enter(node, &style, outer, used_by).map_err(located)?;
        context.visible |= chosen;
        if kind == Kind::Shape {
            return self.draw(node, context).map_err(located);
        }
        self.open.push(node);
        if name == "use" {
            if let Some(target) = self.target(node).map_err(located)? {
                self.visit(target, context, Some(node))?;
            }
        } else if name == "switch" {
            let passes =
                |&child: &Node| Kind::of(child).is_some() && unmet_condition(child).is_none();
            if let Some(child) = node.children().find(passes) {
                self.visit(child, context, None)?;
            }
        } else {
            for child in node.children().filter(Node::is_element) {
                self.visit(child, context, None)?;
            }
        }
        self.open.pop();
        Ok(())
    }

    fn spend(&self, node: Node) -> Result<(), Error> {
        let text: usize = node.attributes().map(|attribute| 1 + attribute.value().len()).sum();
        self.work
            .set(self.work.get().saturating_sub(ELEMENT_WORK + text + node.children().count()));
        let too_large =
            |message: &dyn std::fmt::Display| Err(Error::new(ErrorKind::TooLarge, message));
        if self.open.len() >= MAX_DEPTH {
            too_large(&format_args!("elements are nested deeper than the limit of {MAX_DEPTH}"))
        } else if self.work.get() == 0 {
            too_large(&format_args!(
                "<use> and style rules expand the file past the limit of {} MB",
                SPARE_WORK >> 20
            ))
        } else {
            Ok(())
        }
    }

    /// The context inside an element.
    fn enter(
        &mut self,
        node: Node,
        style: &Style,
        outer: Context,
        used_by: Option<Node>,
    ) -> Result<Context, Error> {
        style.warn_of_the_rest(&mut self.warnings);
        let own = if node.parent_element().is_some() {
            style.transform(outer.viewport, Vec2::ZERO, &mut self.warnings)?
        } else {
            // The root's transform turns its box on the page, about the middle of that box.
            let (page, onto_page) = outer.viewport.on_page(node);
            match style.transform(page, page.centre(), &mut self.warnings)? {
                own if own == Affine::IDENTITY => own,
                own => onto_page.inverse() * own * onto_page,
            }
        };
        let (viewport, inner) = match xml::name(node) {
            "svg" | "symbol" if node.parent_element().is_some() => {
                let hidden = (outer.viewport, Affine::scale(0.0));
                outer.viewport.enter(node, used_by)?.unwrap_or(hidden)
            }
            "use" => {
                (outer.viewport, Affine::translate(outer.viewport.point(node, "x", "y")?.to_vec2()))
            }
            _ => (outer.viewport, Affine::IDENTITY),
        };
        Ok(Context {
            transform: outer.transform * own * inner,
            viewport,
            visible: style.is_visible(outer.visible),
        })
    }

    fn draw(&mut self, node: Node, context: Context) -> Result<(), Error> {
        // A transform that flattens the plane hides the element.
        if context.visible && context.transform.determinant() != 0.0 {
            let before = self.pen.pieces();
            self.pen.transform = context.transform;
            shape::draw(node, context.viewport, &mut self.pen)?;
            self.shapes += usize::from(self.pen.pieces() > before);
        }
        Ok(())
    }

    /// The element that a `<use>` draws.
    fn target(&mut self, node: Node) -> Result<Option<Node<'a, 'input>>, Error> {
        let link =
            node.attribute("href").or(node.attribute(("http://www.w3.org/1999/xlink", "href")));
        let link = link.unwrap_or("").trim();
        let target = link.strip_prefix('#').and_then(|id| {
            let decoded = || self.ids.get(&*percent_decode_str(id).decode_utf8_lossy());
            self.ids.get(id).or_else(decoded).copied()
        });
        match target {
            Some(target) if self.open.contains(&target) => {
                return Err(Error::invalid(format_args!(
                    "{} contains the <use> that draws it",
                    quoted(link)
                )));
            }
            None => self
                .warnings
                .add(format!("a <use> was left out: {} is not in this file", quoted(link))),
            Some(_) => {}
        }
        Ok(target)
    }
}

/// The attribute that rules the element out, in a viewer with no extensions and no language.
fn unmet_condition(node: Node) -> Option<&'static str> {
    ["requiredExtensions", "systemLanguage"].into_iter().find(|&name| node.has_attribute(name))
}
