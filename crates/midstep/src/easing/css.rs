//! Any easing as CSS, by straight lines where CSS has no such function.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Easing;
use super::text::Decimal;

/// Each input is then a percentage of four decimals, and there are fewer than a `linear()` may hold.
const INTERVALS: usize = 8000;

/// With outputs rounded to four decimals, this keeps the error under 0.001.
const TOLERANCE: f64 = 0.0009;

pub(super) fn text(easing: &Easing) -> String {
    if easing.shape.is_css() && !easing.reversed && easing.mirrors == 0 {
        return easing.to_string();
    }
    let values: Vec<f64> =
        (0..=INTERVALS).map(|index| easing.ease(index as f64 / INTERVALS as f64)).collect();
    let output = |index: usize| Decimal(libm::round(values[index] * 1e4) / 1e4 + 0.0);
    let (mut text, mut index) = (format!("linear({}", output(0)), longest_line(&values));
    while index < INTERVALS {
        text += &format!(", {} {}%", output(index), (100 * index) as f64 / INTERVALS as f64);
        index += longest_line(&values[index..]);
    }
    text + &format!(", {})", output(INTERVALS))
}

/// How many intervals a line from the first value can cover, ending on a value and passing within
/// the tolerance of those between. Each of those narrows the range of slopes that would do.
fn longest_line(values: &[f64]) -> usize {
    let (mut least, mut most) = (f64::NEG_INFINITY, f64::INFINITY);
    let fits = |&run: &usize| {
        let (rise, run) = (values[run] - values[0], run as f64);
        (least, most) = (least.max((rise - TOLERANCE) / run), most.min((rise + TOLERANCE) / run));
        (least..=most).contains(&(rise / run))
    };
    (1..values.len()).take_while(fits).last().unwrap_or(1)
}
