//! One column of times: a plain list of frame times, or the running clock that FRAPS writes.

use super::{CaptureFormat, Frames, Names, Remarks, frame_time, median};
use crate::Error;
use crate::error::quoted;
use crate::table::{Line, Preamble, Table, Writer, name_key, value_of};

/// What a column of frame times is called, before any unit.
const NAMES: [&str; 9] = [
    "frametime",
    "frametimes",
    "frameduration",
    "deltatime",
    "framedelta",
    "delta",
    "dt",
    "frame",
    "",
];

/// Each unit's spellings, and the ms in it.
const UNITS: [(&[&str], f64); 4] = [
    (&["ms", "msec", "millis", "milliseconds"], 1.0),
    (&["us", "usec", "micros", "microseconds"], 1e-3),
    (&["ns", "nanos", "nanoseconds"], 1e-6),
    (&["s", "sec", "secs", "seconds"], 1e3),
];

/// Unlabelled values below this are seconds: as ms they would be over 10,000 frames a second.
const SHORTEST_LIKELY_MS: f64 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Column {
    index: usize,
    /// The ms in the unit that the header states.
    unit_ms: Option<f64>,
    /// FRAPS's `Time (ms)` is a running clock, but people give the name to frame times too.
    may_be_clock: bool,
}

impl Column {
    fn unlabelled(index: usize) -> Self {
        Self { index, unit_ms: None, may_be_clock: false }
    }

    pub(super) fn find(names: &Names) -> Option<Self> {
        let labelled = |index, unit| Self { unit_ms: Some(unit), ..Self::unlabelled(index) };
        let alone = names.0.iter().filter(|name| !name.is_empty()).count() == 1;
        let named = |stem: &str| {
            names.0.iter().enumerate().find_map(|(index, name)| {
                let unit = name.strip_prefix(stem)?;
                let unit = unit.strip_prefix("in").unwrap_or(unit);
                let scale = UNITS.iter().find(|(spellings, _)| spellings.contains(&unit));
                match (stem, unit) {
                    // These count frames, and an s after "frametime" is as likely a plural.
                    ("frame" | "", "" | "s") | ("frametime", "s") => None,
                    (_, "") => Some(Self::unlabelled(index)),
                    ("", _) if !alone && unit != "ms" => None,
                    _ => scale.map(|&(_, unit)| labelled(index, unit)),
                }
            })
        };
        let frame_time = NAMES.iter().find_map(|stem| named(stem));
        let in_ms = names.find(&["msbetweenpresents", "msperframe", "durationms"]);
        let clock = names.find(&["timems"]).filter(|_| alone || names.has(&["frame"]));
        (frame_time.or(in_ms.map(|index| labelled(index, 1.0))))
            .or(clock.map(|index| Self { may_be_clock: true, ..labelled(index, 1.0) }))
    }
}

/// The first row and the column of a list whose header is missing or means nothing here.
pub(super) fn without_header(
    preamble: &Preamble,
    remarks: &mut Remarks,
) -> Result<Option<(Line, Column)>, Error> {
    let Some(mut row) = preamble.first_row(1) else { return Ok(None) };
    // "1,16" is a decimal unless the rows count up: then it is a frame's number and its time.
    let numbered = |separator| {
        let rows = preamble.lines(separator).filter(|line| line.number >= row.number).take(20);
        let firsts: Option<Vec<f64>> = rows
            .map(|line| value_of(&line.cells[0]).filter(|_| line.numeric() == [0, 1]))
            .collect();
        firsts
            .is_some_and(|n| n.len() > 1 && n[0] <= 1.0 && n.windows(2).all(|p| p[1] == p[0] + 1.0))
    };
    let index = if let Some(separator) = [row.separator, b','].into_iter().find(|&s| numbered(s)) {
        row.separator = separator;
        1
    } else if let [index] = row.numeric()[..] {
        index
    } else {
        return Err(super::unknown_format(preamble.above(&row).or(Some(row))));
    };
    if let Some(above) = preamble.above(&row) {
        let name = above.cells.get(index).map_or("", String::as_str);
        if let Some(fault) = heading_fault(name) {
            let message = format_args!("{} {fault}; expected frame times in ms", quoted(name));
            return Err(Error::invalid(message).on_line(above.number));
        }
        let (line, text) = (above.number, above.shown());
        remarks
            .notes
            .push(format!("took line {line}, {text}, as a heading over frame times in ms"));
    }
    Ok(Some((row, Column::unlabelled(index))))
}

/// Why the text above a column of numbers cannot be taken for its heading.
fn heading_fault(text: &str) -> Option<&'static str> {
    let key = name_key(text);
    let starts_like_number = key.starts_with(char::is_numeric) && !text.contains(' ');
    match &key[..] {
        "frame" | "index" => Some("heads frame numbers"),
        _ if (key.contains("fps") || key.contains("framerate"))
            && !text.contains(char::is_numeric)
            && text.split(' ').count() <= 2 =>
        {
            Some("heads frame rates")
        }
        "na" | "null" | "none" => Some("is not a number"),
        _ if starts_like_number || text.starts_with('#') => Some("is not a number"),
        _ => None,
    }
}

pub(super) fn read(table: Table, column: Column, remarks: &mut Remarks) -> Result<Frames, Error> {
    let unit_ms = column.unit_ms.unwrap_or(1.0);
    let (mut times, mut first_line, mut step_back) = (Vec::new(), None, None);
    let writer = if column.may_be_clock { Writer::Program } else { Writer::Person };
    remarks.warnings.extend(table.read(column.index + 1, writer, |row| {
        let time = frame_time(row, column.index, unit_ms)? * unit_ms;
        if column.may_be_clock
            && step_back.is_none()
            && times.last().is_some_and(|&last| time < last)
        {
            let reason = "the running time goes back, which makes a frame time negative";
            step_back = Some(row.refuse(column.index, reason));
        }
        first_line.get_or_insert(row.line());
        times.push(time);
        Ok(())
    })?);
    let steps = times.windows(2).map(|pair| pair[1] - pair[0]);
    let rises = steps.clone().filter(|&step| step > 0.0).count();
    let keeps_rising = rises * 10 > steps.len() * 9;
    if column.may_be_clock && (keeps_rising || (times.first() == Some(&0.0) && rises > 0)) {
        return step_back.map_or_else(|| Ok(Frames::from_times(steps, CaptureFormat::Fraps)), Err);
    }
    let typical = median(times.iter().copied()).unwrap_or(0.0);
    if column.unit_ms.is_none() && typical > 0.0 && typical < SHORTEST_LIKELY_MS {
        return Err(Error::invalid(format_args!(
            "a typical frame time is {typical}, which looks like seconds; state the unit in a \
             header: frame_time_seconds or frame_time_ms"
        ))
        .on_line(first_line.unwrap_or(1)));
    }
    if keeps_rising && steps.len() >= 20 {
        let warning =
            "the values keep rising, like timestamps; if they are, head them \"Time (ms)\"";
        remarks.warnings.push(warning.into());
    } else if column.unit_ms.is_none() && typical > 1000.0 {
        let warning = "a typical frame is over a second; if the unit is not ms, state it in a \
                       header such as frame_time_us";
        remarks.warnings.push(warning.into());
    }
    Ok(Frames::from_times(times.into_iter(), CaptureFormat::List))
}
