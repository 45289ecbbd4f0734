//! What one cell holds, as programs and spreadsheets write it in any locale.

use crate::text::decode;

/// What a cell holds, which is all that a table's shape is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Empty,
    Number,
    /// Something that stands where a number would be, such as `NA` or `#DIV/0!`.
    Missing,
    Word,
}

impl Kind {
    pub(super) fn of(cell: &[u8]) -> Self {
        match cell {
            [] => Self::Empty,
            _ if is_plain_number(cell) || parse(cell).is_some() => Self::Number,
            _ if is_absent(cell) || is_failed_formula(cell) => Self::Missing,
            _ => Self::Word,
        }
    }

    pub(super) fn is_numeric(self) -> bool {
        matches!(self, Self::Number | Self::Missing)
    }
}

/// Digits with at most one point among them, which is quicker to see than their value.
fn is_plain_number(cell: &[u8]) -> bool {
    let digits = cell.iter().filter(|byte| byte.is_ascii_digit()).count();
    digits == cell.len() || (digits > 0 && digits + 1 == cell.len() && cell.contains(&b'.'))
}

/// Whether a cell says that there is no value.
pub(crate) fn is_absent(cell: &[u8]) -> bool {
    ["", "-", "NA", "N/A", "null", "none"].iter().any(|x| cell.eq_ignore_ascii_case(x.as_bytes()))
}

/// In every language a spreadsheet's error is `#` and one word in capitals: `#NV`, `#ЗНАЧ!`.
pub(super) fn is_failed_formula(cell: &[u8]) -> bool {
    cell.strip_prefix(b"#").map(decode).is_some_and(|word| {
        word.contains(char::is_uppercase)
            && !word.contains(|c: char| c.is_lowercase() || c.is_whitespace())
    })
}

/// Whether a row that starts with this cell is written as a comment.
pub(super) fn opens_comment(cell: &[u8]) -> bool {
    let is_surely_error = || is_failed_formula(cell) && cell.iter().any(|b| b"!?/".contains(b));
    match cell {
        [b'#', ..] => !is_surely_error(),
        _ => matches!(cell, [b'/', b'/', ..] | [b'`', b'`', b'`', ..]),
    }
}

/// A cell without spaces, or the quotes that a space after the separator leaves in it.
pub(super) fn trim(cell: &[u8]) -> &[u8] {
    match cell.trim_ascii() {
        [b'"', inner @ .., b'"'] => inner.trim_ascii(),
        cell => cell,
    }
}

/// A column's name with case, spaces and punctuation taken out: `Time (ms)` is `timems`.
pub(crate) fn name_key(name: &str) -> String {
    let kept = name.chars().map(|c| if matches!(c, 'µ' | 'μ') { 'u' } else { c });
    kept.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What a number shows of the decimal mark in use, which is `.` or `,`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    None,
    /// This is the decimal mark, as in `16,5` and `1.234.567`.
    Sure(u8),
    /// It has this mark, which could as well set thousands apart, as in `1,250`.
    Either(u8),
}

pub(super) fn other_mark(mark: u8) -> u8 {
    if mark == b'.' { b',' } else { b'.' }
}

/// A cell's value, which may be infinite or NaN. A mark that could be either is taken as decimal.
pub(super) fn parse(cell: &[u8]) -> Option<(f64, Mark)> {
    if let Some(value) = str::from_utf8(cell).ok().and_then(|text| text.parse().ok()) {
        let point = cell.iter().position(|&byte| byte == b'.');
        return Some((value, point.map_or(Mark::None, |at| mark_at(cell, at))));
    }
    if !cell.iter().any(u8::is_ascii_digit) {
        return None;
    }
    let text = decode(cell).trim().replace('\u{2212}', "-");
    // A mark that is repeated groups thousands, and so does the earlier of two kinds.
    let last = text.rfind(['.', ',']);
    let decimal = last.filter(|&at| !text[..at].contains(&text[at..=at]));
    let (whole, fraction) = decimal.map_or((&text[..], ""), |at| (&text[..at], &text[at + 1..]));
    let mut groups = whole.split(['.', ',', ' ', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}']);
    let mut plain = groups.next()?.to_owned();
    let can_lead = leads_thousands(plain.as_bytes());
    for group in groups {
        (can_lead && is_three_digits(group.as_bytes())).then(|| plain.push_str(group))?;
    }
    if decimal.is_some() {
        // A mark with no digit after it is a separator: "16.667," is not 16667.
        fraction.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
        plain.extend([".", fraction]);
    }
    let mark = match (decimal, last) {
        (Some(at), _) => mark_at(text.as_bytes(), at),
        (None, Some(at)) => Mark::Sure(other_mark(text.as_bytes()[at])),
        (None, None) => Mark::None,
    };
    Some((plain.parse().ok()?, mark))
}

fn mark_at(number: &[u8], at: usize) -> Mark {
    match is_three_digits(&number[at + 1..]) && leads_thousands(&number[..at]) {
        true => Mark::Either(number[at]),
        false => Mark::Sure(number[at]),
    }
}

/// Whether this could be what stands before a number's first thousands mark.
pub(super) fn leads_thousands(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"-").or(text.strip_prefix(b"+")).unwrap_or(text);
    matches!(digits, [b'1'..=b'9', rest @ ..] if rest.len() < 3 && rest.iter().all(u8::is_ascii_digit))
}

pub(super) fn is_three_digits(text: &[u8]) -> bool {
    text.len() == 3 && text.iter().all(u8::is_ascii_digit)
}

/// The value of a cell that is being looked at, not yet read.
pub(crate) fn value_of(cell: &[u8]) -> Option<f64> {
    parse(cell).map(|(value, _)| value)
}

/// The size of a value's last digit that is not zero, which bounds how it was rounded: 0.01 for
/// 16.25, and 100 for 1200. It is 0 for a value with all the digits of an `f64`.
pub(crate) fn grain(value: f64) -> f64 {
    const TWO_TO_52: f64 = 1.0 / f64::EPSILON;
    const POWERS: [f64; 13] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12];
    // Adding 2^52 rounds away the fraction, without the library call that `round` is on x86-64.
    let is_whole = |x: f64| (x - ((x + TWO_TO_52) - TWO_TO_52)).abs() <= 2.0 * f64::EPSILON * x;
    let value = value.abs();
    match is_whole(value) {
        true => POWERS.into_iter().take_while(|power| is_whole(value / power)).last(),
        false => POWERS.into_iter().find(|power| is_whole(value * power)).map(f64::recip),
    }
    .unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::{grain, value_of};

    #[test]
    fn every_locale_gives_the_same_number() {
        let spellings = ["-1234.5", "-1234,5", "-1,234.5", "-1.234,5", "-1'234.5", "-1 234,5"];
        for text in spellings.into_iter().chain(["−1\u{a0}234,5", "-1,2345E+3"]) {
            assert_eq!(value_of(text.as_bytes()), Some(-1234.5), "{text}");
        }
        assert_eq!(value_of(b"1.234.567"), Some(1_234_567.0));
    }

    #[test]
    fn two_numbers_are_not_taken_for_one() {
        for text in ["1,2.5", "1.5,2.5", "1,2,3", "1234,567.5", "0 234", "1.5.", "16.667,", ",", ""]
        {
            assert_eq!(value_of(text.as_bytes()), None, "{text}");
        }
    }

    #[test]
    fn the_grain_is_the_last_digit() {
        for (value, last_digit) in
            [(16.25, 0.01), (1200.0, 100.0), (-0.07, 0.01), (4.00001e12, 1e7)]
        {
            assert_eq!(grain(value), last_digit, "{value}");
        }
    }
}
