//! Which of a header's columns are the coordinates.
//!
//! A name holds its axis as a word, and the coordinates are the columns whose names say the least
//! besides: `x` before `PosX`, and `PosX` before `x_speed`.

use crate::Error;
use crate::error::quoted;
use crate::table::{Table, counts_up};

/// Words that leave a column a coordinate for certain: units, and words for a position.
const QUALIFIERS: &str = "m mm cm km in ft yd px u uu meter meters metre metres feet inches pixels \
    units p pos position point points loc location coord coordinate world ref translation";

/// What a name says besides its axis. The lesser is the likelier coordinate.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rest {
    /// The words that are not known and not in brackets, such as `speed` or `Koordinate`.
    unknown: Vec<String>,
    /// How many words there are in brackets that are not known, and then how many known ones.
    asides: usize,
    qualifiers: usize,
}

impl Rest {
    /// `None` unless the name has the axis, once.
    fn of(name: &str, axis: char) -> Option<Self> {
        let is_qualifier = |word: &str| QUALIFIERS.split_whitespace().any(|known| known == word);
        let mut rest = Self { unknown: Vec::new(), asides: 0, qualifiers: 0 };
        let (mut axes, mut is_bracketed) = (0, false);
        for (word, in_brackets) in words(name) {
            // A known word may be run together with the axis, as in posx.
            match word.strip_suffix(axis).or_else(|| word.strip_prefix(axis)) {
                Some("") => (axes, is_bracketed) = (axes + 1, in_brackets),
                Some(beside) if is_qualifier(beside) && (axes == 0 || !is_qualifier(&word)) => {
                    (axes, rest.qualifiers) = (axes + 1, rest.qualifiers + 1);
                }
                _ if is_qualifier(&word) => rest.qualifiers += 1,
                _ if in_brackets => rest.asides += 1,
                _ => rest.unknown.push(word),
            }
        }
        // In "Easting (X)" and "Northing (Y)" it is the brackets that the names have in common.
        if is_bracketed && !rest.unknown.is_empty() {
            rest.unknown = vec!["()".into()];
        }
        (axes == 1).then_some(rest)
    }
}

/// A name's words in lower case, and whether each comes after an opening bracket and another word.
fn words(name: &str) -> Vec<(String, bool)> {
    let (mut words, mut last, mut in_brackets) = (Vec::<(String, bool)>::new(), ' ', false);
    for c in name.chars() {
        in_brackets |= "([（".contains(c) && !words.is_empty();
        // A capital starts a word, and so does a change from or to a script with no case.
        let has_case = |c: char| c.is_lowercase() || c.is_uppercase() || c.is_numeric();
        let goes_on = last.is_alphanumeric()
            && has_case(last) == has_case(c)
            && !(last.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some((word, _)) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push((c.to_lowercase().collect(), in_brackets)),
        }
        last = c;
    }
    for (word, _) in &mut words {
        // Cyrillic letters that look the same, and the wide letters of East Asian keyboards.
        match &word[..] {
            "х" | "ｘ" => *word = "x".into(),
            "у" | "ｙ" => *word = "y".into(),
            "ｚ" => *word = "z".into(),
            _ => {}
        }
    }
    words
}

/// The columns that name an axis, the likeliest first.
fn candidates(names: &[String], axis: char) -> Vec<(Rest, usize)> {
    let named = names.iter().enumerate().filter_map(|(at, name)| Some((Rest::of(name, axis)?, at)));
    let mut found: Vec<_> = named.collect();
    found.sort_by_key(|(rest, at)| (rest.unknown.len(), rest.asides, rest.qualifiers, *at));
    found
}

/// The columns of x and y, if the names have the two with the same other words.
pub(super) fn recognise(names: &[String]) -> Option<Vec<usize>> {
    let ys = candidates(names, 'y');
    candidates(names, 'x').into_iter().take(100).find_map(|(rest, x)| {
        let (_, y) = ys.iter().find(|(other, y)| other.unknown == rest.unknown && *y != x)?;
        Some(vec![x, *y])
    })
}

/// The columns of x, y and perhaps z.
pub(super) fn choose(table: &Table, warnings: &mut Vec<String>) -> Result<Vec<usize>, Error> {
    let names = table.names();
    let mut columns = recognise(names).ok_or_else(|| table.unknown("--columns"))?;
    let family = Rest::of(&names[columns[0]], 'x').map(|rest| rest.unknown).unwrap_or_default();
    let is_numeric = |at: &usize| table.numeric().contains(at);
    let zs = candidates(names, 'z');
    let z = zs.iter().find(|(rest, _)| rest.unknown == family || rest.unknown.is_empty());
    columns.extend(z.map(|z| z.1));

    for (axis, &column) in ['x', 'y', 'z'].into_iter().zip(&columns) {
        let rest = Rest::of(&names[column], axis);
        let is_twin = |(other, at): &(Rest, usize)| {
            *at != column && is_numeric(at) && Some(other) == rest.as_ref()
        };
        if let Some((_, twin)) = candidates(names, axis).into_iter().find(is_twin) {
            let (first, second) = (column + 1, twin + 1);
            let message =
                format_args!("columns {first} and {second} both name {axis}; --columns chooses");
            return Err(table.refuse(message));
        }
    }
    // A z with an x of the same words beside it is part of something else, such as a velocity.
    let xs = candidates(names, 'x');
    let is_alone =
        |(z, at): &&(Rest, usize)| is_numeric(at) && xs.iter().all(|(x, _)| x.unknown != z.unknown);
    if let Some((_, at)) = zs.iter().find(is_alone).filter(|_| z.is_none()) {
        let name = quoted(&names[*at]);
        warnings.push(format!("left out column {name}, which could be z; --columns chooses"));
    }
    let is_rival = |at: &usize| !columns.contains(at) && !counts_up(&table.sample(*at));
    if !family.is_empty() && table.numeric().iter().any(is_rival) {
        let name = quoted(&names[columns[0]]);
        warnings.push(format!("took {name} for x, but it may be no position; --columns chooses"));
    }
    Ok(columns)
}
