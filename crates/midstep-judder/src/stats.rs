//! Summary figures of a list of times.

/// Summary figures of a list of times, in ms.
///
/// Percentiles interpolate linearly between the sorted values, at rank p x (count - 1).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// How many times there are.
    pub frames: usize,
    /// Their mean.
    pub mean_ms: f64,
    /// The 50th percentile.
    pub median_ms: f64,
    /// The 99th percentile.
    pub p99_ms: f64,
    /// The shortest.
    pub min_ms: f64,
    /// The longest.
    pub max_ms: f64,
}

impl Stats {
    /// `values` must be finite, and there must be at least one.
    pub(crate) fn of(mut values: Vec<f64>) -> Self {
        Self {
            frames: values.len(),
            mean_ms: values.iter().sum::<f64>() / values.len() as f64,
            min_ms: values.iter().copied().fold(f64::INFINITY, f64::min),
            max_ms: values.iter().copied().fold(f64::NEG_INFINITY, f64::max),
            median_ms: percentile(&mut values, 0.5),
            p99_ms: percentile(&mut values, 0.99),
        }
    }
}

/// Reorders `values`, which must not be empty.
pub(crate) fn percentile(values: &mut [f64], fraction: f64) -> f64 {
    let rank = fraction * (values.len() - 1) as f64;
    let (_, &mut below, rest) = values.select_nth_unstable_by(rank as usize, f64::total_cmp);
    let above = rest.iter().copied().reduce(f64::min).unwrap_or(below);
    below + rank.fract() * (above - below)
}
