//! Hands CSS to the parser a statement at a time.
//!
//! The parser gives up on a whole text at its first mistake, where a browser drops one declaration
//! or one rule. It also recurses on brackets, and its tree is far larger than the text.

use raffia::{Parse, Parser, Spanned, Syntax};

/// The longest and deepest selector or declaration that is parsed. Real ones are a few words.
const MAX_BYTES: usize = 4000;
const MAX_BRACKETS: usize = 8;

/// The parser takes the end of its text for one more value, so in an open `[` or `calc(` it would
/// never stop. It stops at a `}`, and the comment closes any that is open.
const END: &str = " /**/ }";

/// One selector or declaration, in a form that is safe to parse.
pub(super) struct Statement(String);

impl Statement {
    /// Nothing if it is too long or too deep.
    pub(super) fn new(text: &str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() <= MAX_BYTES)?;
        // In a bare `url()` these marks mean nothing, so the depth that is seen here may be wrong.
        let is_plain = !text.contains(['"', '\'', '\\', '*']);
        let is_shallow = marks(text).all(|(_, _, depth)| depth < MAX_BRACKETS)
            && (is_plain || text.matches(['(', '[']).count() <= MAX_BRACKETS);
        (is_shallow && !text.starts_with('\u{feff}')).then(|| Self(format!("{text}{END}")))
    }

    /// The statement as a `T`, if that is all that it holds.
    pub(super) fn parse<'a, T: Parse<'a, 'a> + Spanned>(&'a self) -> Option<T> {
        let mut parser = Parser::new(&self.0, Syntax::Css);
        let parsed: T = parser.parse().ok()?;
        let rest = self.0.get(parsed.span().end..self.0.len() - END.len())?;
        (parser.recoverable_errors().is_empty() && is_blank(rest)).then_some(parsed)
    }
}

pub(super) fn is_blank(text: &str) -> bool {
    start(text).is_empty()
}

/// The text from its first byte that is not a space or a comment.
pub(super) fn start(text: &str) -> &str {
    let first = marks(text).find(|(_, byte, _)| !byte.is_ascii_whitespace());
    first.and_then(|(at, ..)| text.get(at..)).unwrap_or("")
}

/// Each declaration or rule in a sheet or a block: what comes before its `{`, and its own block.
pub(super) fn statements(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let text = Some(std::mem::take(&mut rest)).filter(|text| !text.is_empty())?;
        let mut ends = marks(text).filter(|&(_, byte, depth)| depth == 0 && b";{}".contains(&byte));
        let Some((end, byte, _)) = ends.next() else { return Some((text, None)) };
        if byte != b'{' {
            rest = &text[end + 1..];
            return Some((&text[..end], None));
        }
        let close = ends.next().map_or(text.len(), |(at, ..)| at);
        rest = text.get(close + 1..).unwrap_or("");
        Some((&text[..end], Some(&text[end + 1..close])))
    })
}

/// The items of a list with commas.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let commas = marks(text).filter(|&(_, byte, depth)| depth == 0 && byte == b',');
    let ends = commas.map(|(at, ..)| at).chain([text.len()]);
    ends.scan(0, move |from, end| Some(&text[std::mem::replace(from, end + 1)..end]))
}

/// The bytes outside comments, each with its place and the number of brackets round it. A string or
/// an escape gives only its first byte.
fn marks(text: &str) -> impl Iterator<Item = (usize, u8, usize)> {
    let (bytes, mut next, mut open) = (text.as_bytes(), 0, 0_usize);
    std::iter::from_fn(move || {
        while bytes.get(next..)?.starts_with(b"/*") {
            next += text[next + 2..].find("*/")? + 4;
        }
        let (at, byte, around) = (next, *bytes.get(next)?, open);
        next += 1;
        match byte {
            b'\\' => next += 1,
            b'"' | b'\'' => {
                while let Some(&inner) = bytes.get(next).filter(|&&inner| inner != b'\n') {
                    next += 1 + usize::from(inner == b'\\');
                    if inner == byte {
                        break;
                    }
                }
            }
            b'(' | b'[' | b'{' => open += 1,
            b')' | b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        Some((at, byte, around.min(open)))
    })
}
