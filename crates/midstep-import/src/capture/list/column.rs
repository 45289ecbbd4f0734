//! Which column of a list holds the times, and which others say the same again.

use super::super::{Names, Remarks};
use crate::error::quoted;
use crate::table::{Table, counts_up, median, name_key, steps};
use crate::{Error, TimeUnit};

/// What a column of frame times is called, before any unit, the surest first.
const SURE_NAMES: [&str; 7] = [
    "frametime",
    "frametimes",
    "frameduration",
    "msbetweenpresents",
    "msperframe",
    "frame",
    "deltatime",
];
/// Names that columns of other things have too.
const LOOSE_NAMES: [&str; 5] = ["framedelta", "dt", "delta", "", "duration"];

/// How sure it is from its name that a column holds frame times: 0 is surest.
fn rank(key: &str) -> Option<usize> {
    SURE_NAMES.iter().chain(&LOOSE_NAMES).position(|&stem| match key.strip_prefix(stem) {
        None => false,
        // With no unit these count frames, or say too little.
        Some("" | "s" | "sec" | "secs" | "seconds") if stem.is_empty() => false,
        Some("" | "s") if matches!(stem, "frame" | "duration") => false,
        Some("") => true,
        Some(unit) => {
            let words =
                ["ms", "us", "ns", "s", "sec", "secs", "msec", "usec", "millis", "micros", "nanos"];
            let unit = unit.strip_prefix("in").unwrap_or(unit);
            words.contains(&unit)
                || ["", "milli", "micro", "nano"].map(Some).contains(&unit.strip_suffix("seconds"))
        }
    })
}

/// The column that a header's names give for frame times, or for FRAPS's clock.
pub(in crate::capture) fn recognise(names: &Names) -> Option<usize> {
    best_named(names, 0..names.0.len()).map(|found| found.1).or_else(|| fraps_clock(names))
}

fn best_named(names: &Names, among: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    among.filter_map(|at| Some((rank(names.0.get(at)?)?, at))).min()
}

fn fraps_clock(names: &Names) -> Option<usize> {
    let is_alone = names.0.iter().filter(|name| !name.is_empty()).count() == 1;
    names.find(&["timems"]).filter(|_| is_alone || names.has(&["frame"]))
}

/// What a list's times are read from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    FrameTimes(usize),
    /// A running clock, whose steps are the frame times.
    Clock(usize),
    /// The same, under FRAPS's names.
    Fraps(usize),
}

pub(super) fn choose(table: &Table, names: &Names, remarks: &mut Remarks) -> Result<Source, Error> {
    let given = table.given_columns(&[1])?.map(|columns| columns[0]);
    // People give FRAPS's name to frame times too, and add columns of their own to its files.
    let fraps = fraps_clock(names).filter(|&at| given.is_none_or(|given| given == at));
    if let Some(at) = fraps {
        let values = table.sample(at);
        let starts_at_zero = values.first() == Some(&0.0) && steps(&values).any(|step| step > 0.0);
        let runs = is_clock(&values) || (rises(&values) && values[values.len() - 1] > 200.0);
        let has_rival = given.is_none() && recognise(names) != fraps;
        if (starts_at_zero || runs) && !(has_rival && outdoes(table, names, &values)) {
            return Ok(Source::Fraps(at));
        }
    }
    let column = match given {
        Some(column) => column,
        None => by_name(table, names, remarks).or(fraps).map_or_else(|| by_values(table), Ok)?,
    };
    let values = table.sample(column);
    let is_named = names
        .0
        .get(column)
        .is_some_and(|key| rank(key).is_some_and(|rank| rank < SURE_NAMES.len()));
    let is_long_climb = || {
        values.len() >= 20 && (values[0] > 1000.0 || values[values.len() - 1] > 10.0 * values[0])
    };
    if !is_named && is_clock(&values) && (values[0] == 0.0 || is_long_climb()) {
        return Ok(Source::Clock(column));
    }
    // Differences of a clock have nothing on the first row, or else they end in nonsense.
    let is_derived =
        !values.first().is_some_and(|&x| x > 0.0) || values.last().is_some_and(|&x| x < 0.0);
    let source = clock_beside(table, column)
        .filter(|&at| is_derived && given.is_none() && follows(&values, &table.sample(at)));
    Ok(source.map_or(Source::FrameTimes(column), Source::Clock))
}

/// Whether a column of frame times says more than FRAPS's clock beside it: it has a time for the
/// first row too, and the clock does not start from FRAPS's zero.
fn outdoes(table: &Table, names: &Names, clock: &[f64]) -> bool {
    let first = recognise(names).and_then(|at| table.sample(at).first().copied());
    clock[0] != 0.0 && first.is_some_and(|time| time > 0.0)
}

/// The column with the surest name. One with a loose name, such as `Delta`, must also look the part.
fn by_name(table: &Table, names: &Names, remarks: &mut Remarks) -> Option<usize> {
    let columns = without_numbering(table);
    let Some((rank, column)) = best_named(names, columns.iter().copied()) else {
        // One that lacks its numbers is still the one to report on.
        let others = (0..names.0.len())
            .filter(|at| !table.numeric().contains(at) || table.sample(*at)[0] > 1.0);
        return best_named(names, others)
            .filter(|found| {
                found.0 < SURE_NAMES.len()
                    || columns.len() < 2 && columns.iter().all(|&at| counts_up(&table.sample(at)))
            })
            .map(|found| found.1);
    };
    if rank < SURE_NAMES.len() {
        return Some(column);
    }
    if is_derived(table, column) {
        return None;
    }
    let size = |at| median(table.sample(at)).unwrap_or(0.0);
    let is_rival = |&at: &usize| {
        let is_what_it_differs_from = names.0[column] == "delta" && size(at) > 4.0 * size(column);
        at != column
            && (has_fitting_unit(table, at) || is_what_it_differs_from)
            && !is_clock(&table.sample(at))
            && !names_rate(&table.heading(at))
    };
    if let Some(rival) = columns.into_iter().find(is_rival) {
        let [taken, other] = [column, rival].map(|at| quoted(&table.title(at)));
        remarks
            .warnings
            .push(format!("took {taken} for the frame times, and not {other}; --column chooses"));
    }
    Some(column)
}

/// Whether a column holds the differences of one of the first others, which is not a clock.
fn is_derived(table: &Table, column: usize) -> bool {
    let values = table.sample(column);
    let mut sources =
        table.numeric().iter().take(16).filter(|&&at| at != column).map(|&at| table.sample(at));
    sources.any(|source| !rises(&source) && follows(&values, &source))
}

/// With no name that is known, the frame times are what is left once the columns that are plainly
/// something else are set aside.
fn by_values(table: &Table) -> Result<usize, Error> {
    let mut columns = without_numbering(table);
    let tests: [&dyn Fn(usize) -> bool; 4] = [
        &|at| !names_rate(&table.heading(at)),
        &|at| !is_clock(&table.sample(at)),
        &|at| !is_derived(table, at),
        &|at| has_fitting_unit(table, at),
    ];
    for test in tests {
        let passed: Vec<_> = columns.iter().copied().filter(|&at| test(at)).collect();
        columns = if passed.is_empty() { columns } else { passed };
    }
    // With no header, nothing says that several columns are about frames at all.
    match columns[..] {
        [column] if contradicts_rates(table, column) => Err(table.unknown("--column")),
        [column] if !table.names().is_empty() || without_numbering(table).len() == 1 => Ok(column),
        [column]
            if clock_beside(table, column)
                .is_some_and(|at| follows(&table.sample(column), &table.sample(at))) =>
        {
            Ok(column)
        }
        _ => Err(table.unknown("--column")),
    }
}

/// Whether frame rates stand beside a column, and it is not their inverse in any unit.
fn contradicts_rates(table: &Table, column: usize) -> bool {
    let fits =
        |second: f64| TimeUnit::ALL.iter().any(|unit| (second * unit.ms() - 1e3).abs() <= 250.0);
    !is_clock(&table.sample(column))
        && one_second(table, column).is_some_and(|second| !fits(second))
}

/// A frame's rate times its time, which is a second in the column's unit, if rates stand beside it.
pub(super) fn one_second(table: &Table, column: usize) -> Option<f64> {
    let rates = table.sample(rate_beside(table, column)?);
    median(rates.iter().zip(table.sample(column)).map(|(rate, time)| rate * time))
}

/// The columns of numbers, less one that numbers the rows, if there are others.
fn without_numbering(table: &Table) -> Vec<usize> {
    let mut columns = table.numeric().to_vec();
    let counters =
        columns.iter().map(|&at| table.sample(at)).enumerate().filter(|(_, x)| counts_up(x));
    let numbering = counters.min_by_key(|(_, values)| values[0] > 1.0).map(|found| found.0);
    if let Some(index) = numbering.filter(|_| columns.len() > 1) {
        columns.remove(index);
    }
    columns
}

/// Whether a column's name gives a unit of time in which its values could be frame times.
fn has_fitting_unit(table: &Table, column: usize) -> bool {
    let unit = TimeUnit::named_in(&table.heading(column));
    unit.zip(median(table.sample(column)))
        .is_some_and(|(unit, x)| super::unit::is_likely(x * unit.ms()))
}

/// Whether a name is of frame rates. With digits or many words it is a title: "Run at 60 fps".
pub(super) fn names_rate(name: &str) -> bool {
    let key = name_key(name);
    (key.contains("fps") || key.contains("framerate") || key.ends_with("hz"))
        && !name.contains(char::is_numeric)
        && (name.split(' ').count() <= 2 || name.ends_with([')', ']']))
}

/// Another column that holds frame rates.
pub(super) fn rate_beside(table: &Table, column: usize) -> Option<usize> {
    table.numeric().iter().copied().find(|&at| at != column && names_rate(&table.heading(at)))
}

/// Another column that is a running clock. Unless it is named as one, it does not count in ones.
pub(super) fn clock_beside(table: &Table, column: usize) -> Option<usize> {
    let is_one = |at: usize| {
        let values = table.sample(at);
        match names_time(&table.heading(at)) {
            true => {
                values.len() > 2
                    && rises(&values)
                    && (is_clock(&values) || !has_fitting_unit(table, at))
            }
            false => is_clock(&values) && !counts_up(&values),
        }
    };
    table
        .numeric()
        .iter()
        .copied()
        .find(|&at| at != column && !is_known(&table.heading(at)) && is_one(at))
}

pub(super) fn names_time(name: &str) -> bool {
    let key = name_key(name);
    key.starts_with("time") || key.starts_with("elapsed") || TimeUnit::named_in(name).is_some()
}

pub(super) fn rises(values: &[f64]) -> bool {
    steps(values).filter(|&step| step > 0.0).count() * 10 > steps(values).len() * 9
}

/// A few frame times may rise by chance, but not by much.
fn is_clock(values: &[f64]) -> bool {
    rises(values)
        && (values.len() >= 8 || values.len() > 2 && values[values.len() - 1] >= 1.5 * values[1])
}

/// Whether most values are the steps of another column, up or down, in some unit of time.
fn follows(values: &[f64], source: &[f64]) -> bool {
    let matches = |lag: usize, scale: f64| {
        let pairs =
            values.iter().skip(lag).zip(steps(source)).filter(|(x, step)| !(*x + step).is_nan());
        let same = pairs
            .clone()
            .filter(|(x, step)| (x.abs() - step.abs() * scale).abs() <= 0.01 * x.abs());
        same.count() * 3 > pairs.count().max(2) * 2
    };
    [1.0, 1e3, 1e-3, 1e-6].into_iter().any(|scale| matches(0, scale) || matches(1, scale))
}

/// Whether a name is one that frame times are known to go by.
pub(super) fn is_known(name: &str) -> bool {
    rank(&name_key(name)).is_some()
}
