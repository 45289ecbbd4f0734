//! From text to a tree, and errors that name an element.

use roxmltree::{Document, Node, ParsingOptions};

use crate::error::quoted;
use crate::room::afford;
use crate::{Error, ErrorKind};

const MAX_NODES: u32 = 2_000_000;
const MAX_ATTRIBUTES: usize = 5_000_000;
const MAX_ATTRIBUTES_IN_A_TAG: usize = 1000;
const MAX_ENTITIES: usize = 1000;
const MAX_EXPANDED_BYTES: usize = 256 << 20;

/// About the most memory for a tag, with the text after it and its place in the tables of ids and of
/// siblings; and for an attribute.
const TAG_BYTES: u64 = 256;
const ATTRIBUTE_BYTES: u64 = 80;

pub(super) fn parse(text: &str) -> Result<Document<'_>, Error> {
    if !text.trim_start().starts_with('<') {
        let message = "expected an SVG document, which starts with <";
        return Err(Error::new(ErrorKind::UnknownFormat, message).on_line(1));
    }
    let (tree, expanded) = (check_tags(text)?, check_entities(text)?);
    // Text with a reference in it is copied, and so are style sheets.
    let copies =
        if text.contains(['&', '\r']) || text.contains("style>") { 3 * text.len() } else { 0 };
    afford(tree + copies as u64 + expanded, "the XML")?;
    // Illustrator and other editors write a DOCTYPE. Nothing outside the text is ever fetched.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => too_many_nodes(),
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
            Error::invalid("the XML is cut short").on_line(text.lines().count() as u64)
        }
        _ => Error::invalid(format_args!("bad XML: {:.200}", error.to_string()))
            .on_line(error.pos().row.into()),
    })?;
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err(at(root, Error::new(ErrorKind::UnknownFormat, "expected <svg>")));
    }
    Ok(document)
}

fn too_many_nodes() -> Error {
    Error::too_many("the XML", MAX_NODES as usize, "nodes")
}

/// Before it starts, the parser makes room for a node at each `<` and an attribute at each `=`. It
/// then compares each of an element's attributes with all the others. Returns the size of the tree.
fn check_tags(text: &str) -> Result<u64, Error> {
    let (tags, values) = (text.matches('<').count(), text.matches('=').count());
    if tags > MAX_NODES as usize {
        Err(too_many_nodes())
    } else if values > MAX_ATTRIBUTES {
        Err(Error::too_many("the XML", MAX_ATTRIBUTES, "attributes"))
    } else if text.split('<').any(|tag| attributes(tag) > MAX_ATTRIBUTES_IN_A_TAG) {
        Err(Error::too_many("an element", MAX_ATTRIBUTES_IN_A_TAG, "attributes"))
    } else {
        Ok(tags as u64 * TAG_BYTES + values as u64 * ATTRIBUTE_BYTES)
    }
}

/// The number of quoted values in the tag whose `<` came just before `rest`.
fn attributes(mut rest: &str) -> usize {
    if rest.starts_with(['!', '?']) {
        return 0;
    }
    let values = std::iter::from_fn(|| {
        let (quote, value) = rest[rest.find(['"', '\'', '>'])?..].split_at(1);
        (_, rest) = value.split_once(quote).filter(|_| quote != ">")?;
        Some(())
    });
    values.count()
}

/// The parser limits how deep entities go, but not how often a long one is used. Returns about
/// the most memory that they add.
fn check_entities(text: &str) -> Result<u64, Error> {
    let values = text.match_indices("<!ENTITY").take(MAX_ENTITIES + 1).filter_map(|(at, _)| {
        let rest = &text[at..][text[at..].find(['"', '\''])?..];
        rest[1..].split(&rest[..1]).next()
    });
    let (mut count, mut longest, mut nested, mut markup) = (0, 0, false, false);
    for value in values {
        count += 1;
        longest = value.len().max(longest);
        nested |= value.contains('&');
        markup |= value.contains('<');
    }
    // The parser allows 255 references within one.
    let each = longest.saturating_mul(if nested { 256 } else { 1 });
    let expanded = each.saturating_mul(text.matches('&').count());
    if count > MAX_ENTITIES || expanded > MAX_EXPANDED_BYTES {
        let limit = MAX_EXPANDED_BYTES >> 20;
        let message = format_args!(
            "the XML has over {MAX_ENTITIES} entities, or they could expand to over {limit} MB"
        );
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    // Text is built in a buffer that doubles, and then copied. Markup can have an attribute in five bytes.
    Ok(expanded as u64 * if markup { ATTRIBUTE_BYTES / 2 } else { 3 })
}

/// The element's name, or nothing if it belongs to an editor's own namespace.
pub(super) fn name<'a>(node: Node<'a, '_>) -> &'a str {
    match node.tag_name().namespace() {
        None | Some("http://www.w3.org/2000/svg") => node.tag_name().name(),
        Some(_) => "",
    }
}

/// An error with the element and its line. Finding the line takes a pass over the text.
pub(super) fn at(node: Node, error: Error) -> Error {
    let id = node.attribute("id").map(|id| format!(" id={}", quoted(id))).unwrap_or_default();
    let line = node.document().text_pos_at(node.range().start).row;
    error.within(&format!("<{:.80}{id}>", node.tag_name().name())).on_line(line.into())
}

/// An error about an attribute's value.
pub(super) fn bad_value(name: &str, value: &str, expected: &str) -> Error {
    Error::invalid(format_args!("{name} is {}: expected {expected}", quoted(value)))
}
