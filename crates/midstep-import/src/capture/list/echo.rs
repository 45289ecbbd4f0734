//! Columns that give a list's frame times a second time: frame rates, and a running clock.

use crate::TimeUnit;
use crate::table::{grain, median, steps};

/// The rows from which a column's rounding is found.
const SAMPLE: usize = 1000;

fn column_grain(values: &[f64]) -> f64 {
    values.iter().take(SAMPLE).filter(|x| x.is_finite()).map(|&x| grain(x)).fold(1.0, f64::min)
}

/// How a column compares with the frame times.
pub(super) enum Echo {
    Agrees,
    /// It agrees and had more digits, so it has replaced them.
    Finer,
    /// It gives this typical frame time, in ms.
    Differs(f64),
}

/// Compares frame times in `unit` with frame rates.
pub(super) fn of_rates(times: &mut [f64], unit: TimeUnit, rates: &[f64]) -> Echo {
    let (second, rounding) = (1e3 / unit.ms(), column_grain(rates) / 2.0);
    let echo = |at: usize| Some((second / rates[at], second / rates[at] * rounding / rates[at]));
    if refine(times, echo) {
        return Echo::Finer;
    }
    // A rate is often the mean of some frames, so it need only be near.
    match (median(rates.iter().map(|rate| second / rate)), median(times.iter().copied())) {
        (Some(theirs), Some(ours)) if (theirs - ours).abs() > 0.25 * ours + column_grain(times) => {
            Echo::Differs(theirs * unit.ms())
        }
        _ => Echo::Agrees,
    }
}

/// Compares frame times in `unit` with a clock, whose own unit is any that fits unless it is known.
pub(super) fn of_clock(
    times: &mut [f64],
    unit: TimeUnit,
    clock: &[f64],
    known: Option<TimeUnit>,
) -> Echo {
    let (Some(step), Some(time)) = (median(steps(clock)), median(times.iter().skip(1).copied()))
    else {
        return Echo::Agrees;
    };
    // Medians overlook a pause in the log, and sums overlook a clock that has been rounded.
    let (run, total) = (steps(clock).sum::<f64>(), times[1..].iter().sum::<f64>());
    let slack = column_grain(times) / 2.0;
    let fits = |scale: &f64| {
        (step * scale - time).abs() <= 0.1 * time + slack
            || (run * scale - total).abs() <= 0.1 * total
    };
    let units = TimeUnit::ALL.into_iter().filter(|&its| known.is_none_or(|known| known == its));
    let Some(scale) = units.map(|its| its.ms() / unit.ms()).find(fits) else {
        return Echo::Differs(step * known.unwrap_or(unit).ms());
    };
    // A frame's time is the step that leads to its row, or the one that follows it.
    let rounding = column_grain(clock) * scale;
    let step = |to: usize| Some(((clock.get(to)? - clock[to.checked_sub(1)?]) * scale, rounding));
    if refine(times, step) || refine(times, |at| step(at + 1)) { Echo::Finer } else { Echo::Agrees }
}

/// Replaces the times with an echo of them, which gives each with its rounding, if that agrees and
/// holds digits that they lack. One that was worked out from them holds none.
fn refine(times: &mut [f64], echo: impl Fn(usize) -> Option<(f64, f64)>) -> bool {
    let coarse = column_grain(times) / 2.0;
    let (mut agree, mut add_digits) = (0, 0);
    for (at, time) in times.iter().enumerate() {
        if let Some((theirs, fine)) = echo(at) {
            // A time may have been cut off at its last digit, and not rounded.
            let off = (theirs - time).abs();
            agree += usize::from(off <= 2.0 * coarse + fine && 4.0 * fine <= coarse);
            add_digits += usize::from(off > 2.0 * fine + 1e-6 * time);
        }
    }
    let is_finer = agree + 1 >= times.len() - times.len() / 20 && 4 * add_digits > times.len();
    for (at, time) in times.iter_mut().enumerate().filter(|_| is_finer) {
        let near = echo(at).filter(|(theirs, fine)| {
            *theirs >= 0.0 && (theirs - *time).abs() <= 2.0 * coarse + fine
        });
        *time = near.map_or(*time, |near| near.0);
    }
    is_finer
}
