//! Finds the easing in whatever was copied from a style sheet.

use midstep::Easing;

use super::motion;

/// CSS's own names. Any other word in a shorthand is a property or an animation, such as `bounce`.
const KEYWORDS: [&str; 7] =
    ["linear", "ease", "ease-in", "ease-out", "ease-in-out", "step-start", "step-end"];

/// Reads an easing alone, or the first in a declaration or a rule.
pub fn easing(text: &str) -> Result<Easing, String> {
    let parse = |text: &str| motion::parse(text).map_err(|error| error.to_string());
    let text = without_comments(text);
    if !text.contains(':') {
        // It may be a shorthand's value, as in `opacity 1s ease-in`.
        let whole = parse(text.trim().trim_end_matches(';'));
        return whole.or_else(|error| in_shorthand(&text).map_or(Err(error), parse));
    }
    let declarations = text.split([';', '{', '}']).filter_map(|part| part.split_once(':'));
    let mut default = None;
    for (property, value) in declarations {
        let property = property.trim().to_lowercase();
        if property.ends_with("transition") || property.ends_with("animation") {
            // A shorthand that names none has `ease`, unless a later declaration says otherwise.
            match in_shorthand(value) {
                Some(word) => return parse(word),
                None => default = Some("ease"),
            }
        } else if property.ends_with("timing-function") || property.contains("eas") {
            return parse(words(value).next().unwrap_or_default().trim_matches(['"', '\'']));
        } else if let Some(easing) = words(value).next().and_then(|word| parse(word).ok()) {
            return Ok(easing);
        }
    }
    parse(default.ok_or("this CSS has no easing in it")?)
}

fn in_shorthand(value: &str) -> Option<&str> {
    let is_easing = |word: &&str| match word.to_lowercase().split_once('(') {
        Some((function, _)) => function != "calc",
        None => KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)),
    };
    // A variable may be the easing, so it gives an error unless there is one beside it.
    words(value).filter(is_easing).min_by_key(|word| word.starts_with("var("))
}

/// The words of a value, each function with its arguments.
fn words(value: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let is_gap = move |letter: char| {
        depth = (depth + usize::from(letter == '(')).saturating_sub(usize::from(letter == ')'));
        depth == 0 && (letter.is_whitespace() || ",;!".contains(letter))
    };
    value.split(is_gap).filter(|word| !word.is_empty())
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split("/*");
    let first = parts.next();
    let after = parts.filter_map(|part| Some(part.split_once("*/")?.1));
    first.into_iter().chain(after).collect::<Vec<_>>().join(" ")
}
