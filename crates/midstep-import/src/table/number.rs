//! Numbers as programs and spreadsheets write them, in any locale.

use crate::text::decode;

/// A cell's value, which may be infinite or NaN, and the decimal mark that it was written with.
pub(super) fn parse(cell: &[u8]) -> Option<(f64, Option<u8>)> {
    if let Some(value) = std::str::from_utf8(cell).ok().and_then(|text| text.parse().ok()) {
        return Some((value, cell.contains(&b'.').then_some(b'.')));
    }
    let text = decode(cell).trim().replace('\u{2212}', "-");
    // A mark that is repeated groups thousands, and so does the earlier of two kinds.
    let mark = text.rfind(['.', ',']).filter(|&at| !text[..at].contains(&text[at..=at]));
    let (whole, fraction) = mark.map_or((&text[..], ""), |at| (&text[..at], &text[at + 1..]));
    let mut groups = whole.split(['.', ',', '\u{a0}', '\u{202f}']);
    let mut plain = groups.next()?.to_owned();
    let leads_groups = (1..=3).contains(&plain.trim_start_matches(['+', '-']).len());
    for group in groups {
        if !leads_groups || group.len() != 3 || !group.bytes().all(|b| b.is_ascii_digit()) {
            return None;
        }
        plain.push_str(group);
    }
    if mark.is_some() {
        // A mark with no digit after it is a separator: "16.667," is not 16667.
        fraction.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
        plain.push('.');
        plain.push_str(fraction);
    }
    Some((plain.parse().ok()?, mark.map(|at| text.as_bytes()[at])))
}

/// The value of a cell that is being looked at to find the table, not yet read.
pub(crate) fn value_of(cell: &str) -> Option<f64> {
    parse(cell.as_bytes()).map(|(value, _)| value)
}

/// How many digits follow the decimal mark of a plain number.
pub(super) fn decimals(cell: &[u8]) -> Option<usize> {
    let digits = cell.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    match cell[..cell.len() - digits] {
        [.., b'.' | b','] => Some(digits),
        [] | [b'-'] => Some(0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::value_of;

    #[test]
    fn every_locale_gives_the_same_number() {
        for text in ["-1234.5", "-1234,5", "-1,234.5", "-1.234,5", "−1\u{a0}234,5", "-1,2345E+3"]
        {
            assert_eq!(value_of(text), Some(-1234.5), "{text}");
        }
        assert_eq!(value_of("1.234.567"), Some(1_234_567.0));
    }

    #[test]
    fn two_numbers_are_not_taken_for_one() {
        for text in ["1,2.5", "1.5,2.5", "1,2,3", "1234,567.5", "1 234", "1.5.", "16.667,", ",", ""]
        {
            assert_eq!(value_of(text), None, "{text}");
        }
    }
}
