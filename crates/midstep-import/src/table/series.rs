//! What the values of a column are like.

/// The upper median of the finite values.
pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().filter(|value| value.is_finite()).collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f64::total_cmp).1)
}

/// The difference from each value to the next.
pub(crate) fn steps(values: &[f64]) -> impl ExactSizeIterator<Item = f64> + Clone {
    values.windows(2).map(|pair| pair[1] - pair[0])
}

/// Whether the values number the rows. Two rows must start at 0 or 1 to show that.
pub(crate) fn counts_up(values: &[f64]) -> bool {
    let ones = steps(values).filter(|&step| step == 1.0).count();
    let known = steps(values).filter(|step| !step.is_nan()).count();
    ones > 0 && ones * 3 >= known * 2 && (ones > 1 || values[0] <= 1.0)
}
