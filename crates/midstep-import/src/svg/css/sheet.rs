//! From a document's style sheets to the rules that set a property of interest.

use raffia::ast::{Declaration, Ident};
use raffia::{Parser, Spanned, Syntax};
use roxmltree::{Document, Node};

use super::selector::Selector;
use super::style::Property;
use super::syntax::{Statement, is_blank, items, start, statements};
use crate::Error;
use crate::error::quoted;
use crate::room::afford;
use crate::svg::warnings::Warnings;
use crate::svg::xml;

const MAX_SELECTORS: usize = 100_000;
const MAX_SELECTOR_MEGABYTES: usize = 4;
/// About the most memory that a rule takes for each byte of its selector.
const RULE_BYTES: usize = 128;
/// Blocks within more blocks than this are not looked into.
const MAX_NESTING: usize = 8;

/// A property's value as it is written.
#[derive(Clone, Copy)]
pub(super) struct Declared<'a> {
    pub(super) property: Property,
    pub(super) value: &'a str,
    pub(super) important: bool,
}

/// The text of one `<style>`, and the media that it is for.
pub(in crate::svg) struct Sheet<'a> {
    text: String,
    media: &'a str,
}

pub(in crate::svg) fn sheets<'a>(document: &'a Document) -> Vec<Sheet<'a>> {
    let is_css = |node: &Node| {
        let kind = node.attribute("type").unwrap_or("").trim();
        xml::name(*node) == "style" && (kind.is_empty() || kind.eq_ignore_ascii_case("text/css"))
    };
    let sheet = |node: Node<'a, '_>| Sheet {
        text: node.children().filter(Node::is_text).filter_map(|text| text.text()).collect(),
        media: node.attribute("media").unwrap_or(""),
    };
    document.descendants().filter(is_css).map(sheet).collect()
}

/// Selectors in the file's order, each with the index of its block of declarations.
#[derive(Default)]
pub(super) struct Parsed<'a> {
    pub(super) selectors: Vec<(Selector, usize)>,
    pub(super) blocks: Vec<Vec<Declared<'a>>>,
    selector_bytes: usize,
}

impl<'a> Parsed<'a> {
    pub(super) fn new(sheets: &'a [Sheet], warnings: &mut Warnings) -> Result<Self, Error> {
        let bytes: usize = sheets.iter().map(|sheet| sheet.text.len()).sum();
        afford((RULE_BYTES * bytes.min(MAX_SELECTOR_MEGABYTES << 20)) as u64, "the CSS")?;
        let mut parsed = Self::default();
        for sheet in sheets {
            parsed.add_for_media(sheet.media, &sheet.text, 0, warnings)?;
        }
        Ok(parsed)
    }

    /// A drawing is read as a screen of no particular size shows it.
    fn add_for_media(
        &mut self,
        media: &str,
        text: &'a str,
        nesting: usize,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        let is = |query: &str, names: &[&str]| {
            names.iter().any(|name| query.trim().eq_ignore_ascii_case(name))
        };
        let on_screen = |query| is(query, &["", "all", "screen", "only screen", "not print"]);
        if nesting < MAX_NESTING && items(media).any(on_screen) {
            return self.add(text, nesting, warnings);
        }
        if !items(media).all(|query| is(query, &["print", "speech"])) && matters(text, nesting) {
            warnings.add(format!("the CSS for the media {} was not applied", quoted(media.trim())));
        }
        Ok(())
    }

    fn add(&mut self, text: &'a str, nesting: usize, warnings: &mut Warnings) -> Result<(), Error> {
        for (prelude, block) in statements(text) {
            // Old sheets are wrapped in the marks of an HTML comment.
            let prelude = ["-->", "<!--", "-->"]
                .iter()
                .fold(prelude, |text, mark| start(text).trim_start_matches(mark));
            let prelude = start(prelude).trim_end();
            let after = |name: &str| {
                let (word, rest) = prelude.split_at_checked(name.len())?;
                word.eq_ignore_ascii_case(name).then_some(rest)
            };
            match (block, after("@media")) {
                (Some(block), Some(media)) => {
                    self.add_for_media(media, block, nesting + 1, warnings)?
                }
                (Some(block), None) if !prelude.starts_with('@') => {
                    self.add_rule(prelude, block, warnings)?;
                }
                (Some(block), None) if matters(block, nesting + 1) => left_out(prelude, warnings),
                (None, _) if after("@import").is_some() => left_out(prelude, warnings),
                _ => {}
            }
        }
        Ok(())
    }

    fn add_rule(
        &mut self,
        list: &str,
        block: &'a str,
        warnings: &mut Warnings,
    ) -> Result<(), Error> {
        let declared = declarations(block, warnings);
        if declared.is_empty() {
            return Ok(());
        }
        for text in items(list) {
            self.selector_bytes += text.len();
            if self.selectors.len() == MAX_SELECTORS {
                return Err(Error::too_many("the CSS", MAX_SELECTORS, "selectors"));
            } else if self.selector_bytes > MAX_SELECTOR_MEGABYTES << 20 {
                return Err(Error::too_many("the CSS", MAX_SELECTOR_MEGABYTES, "MB of selectors"));
            }
            match Selector::parse(text) {
                Some(selector) => self.selectors.push((selector, self.blocks.len())),
                None => left_out(text, warnings),
            }
        }
        if self.selectors.last().is_some_and(|&(_, block)| block == self.blocks.len()) {
            self.blocks.push(declared);
        }
        Ok(())
    }
}

fn left_out(prelude: &str, warnings: &mut Warnings) {
    warnings.add(format!("the CSS rule {} was not applied", quoted(start(prelude).trim_end())));
}

/// What a block or a `style` attribute sets: for each property of interest, the value that wins.
pub(super) fn declarations<'a>(block: &'a str, warnings: &mut Warnings) -> Vec<Declared<'a>> {
    let mut winners = Vec::new();
    for (text, nested) in statements(block) {
        if let Some(nested) = nested {
            if matters(nested, 1) {
                left_out(text, warnings);
            }
            continue;
        }
        let Some(property) = property_of(text) else { continue };
        let declared = Statement::new(text).and_then(|statement| {
            let Declaration { value, important, .. } = statement.parse()?;
            let value = text.get(value.first()?.span().start..value.last()?.span().end)?;
            Some(Declared { property, value, important: important.is_some() })
        });
        match declared {
            Some(declared) => cascade(&mut winners, declared),
            None => warnings.add(format!("the CSS {} was not applied", quoted(text.trim()))),
        }
    }
    winners
}

/// A later value wins, unless only the earlier is important.
pub(super) fn cascade<'a>(winners: &mut Vec<Declared<'a>>, later: Declared<'a>) {
    match winners.iter_mut().find(|winner| winner.property == later.property) {
        Some(winner) if winner.important && !later.important => {}
        Some(winner) => *winner = later,
        None => winners.push(later),
    }
}

fn property_of(declaration: &str) -> Option<Property> {
    let text = start(declaration);
    let name = &text[..text.floor_char_boundary(100)];
    Property::named(&Parser::new(name, Syntax::Css).parse::<Ident>().ok()?.name)
}

/// Whether a block sets a property of interest at any depth.
fn matters(block: &str, nesting: usize) -> bool {
    if nesting >= MAX_NESTING {
        return !is_blank(block);
    }
    statements(block).any(|(text, inner)| match inner {
        Some(inner) => matters(inner, nesting + 1),
        None => property_of(text).is_some(),
    })
}
