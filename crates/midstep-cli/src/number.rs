//! Numbers in arguments and in tables.

/// The largest size of a number in an argument. Past it an `f64` cannot count in ones.
const LARGEST: f64 = 1e15;

pub fn finite(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok().filter(|number: &f64| number.abs() <= LARGEST);
    number.ok_or("expected a number from -1e15 to 1e15")
}

pub fn positive(text: &str) -> Result<f64, &'static str> {
    finite(text).ok().filter(|&number| number > 0.0).ok_or("expected a number above 0, up to 1e15")
}

pub fn not_negative(text: &str) -> Result<f64, &'static str> {
    finite(text).ok().filter(|&number| number >= 0.0).ok_or("expected a number from 0 to 1e15")
}

/// A number with so many decimals, and no sign if they are all zero.
pub fn fixed(number: f64, decimals: usize) -> String {
    if number.abs() >= LARGEST {
        return format!("{number:.decimals$e}");
    }
    let text = format!("{number:.decimals$}");
    match text.strip_prefix('-') {
        Some(size) if size.bytes().all(|digit| matches!(digit, b'0' | b'.')) => size.to_owned(),
        _ => text,
    }
}

/// A number to nine significant digits at most, for a sentence or an axis.
pub fn short(number: f64) -> String {
    let rounded: f64 = format!("{number:.8e}").parse().unwrap_or(number);
    match rounded.abs() {
        0.0 => "0".to_owned(),
        1e-5..1e9 => rounded.to_string(),
        _ => format!("{rounded:e}"),
    }
}

/// A count with its thousands set apart, and its noun: `1 frame`, `1,171 frames`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", indicatif::HumanCount(count as u64), if count == 1 { one } else { many })
}
