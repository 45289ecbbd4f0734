//! Puts a stream's rows on one time line, from the two things that give it: the timestamps and the
//! frame times.
//!
//! Timestamps come in seconds, ms or counter ticks of an unstated rate, under names that do not
//! always say which, and they are often rounded. So the frame times give them their unit. Where the
//! two agree, the finer is used. Where the timestamps run ahead, rows are missing.

use super::present::{Present, Timing};
use super::{MAX_FRAME_MS, Remarks};
use crate::Error;
use crate::table::{self, MAX_ROWS, grain, median};

/// The rows from which the unit and the rounding of the frame times are found.
const SAMPLE: usize = 2000;

/// Seconds, ms, and the 10 MHz that Windows gives its counter on nearly every machine.
const USUAL_UNITS_MS: [f64; 3] = [1e3, 1.0, 1e-4];

/// A gap up to this is taken for frames that were not displayed, and a longer one for a pause.
const LONGEST_DROP_MS: f64 = 100.0;
const MOST_DROPPED_ON_END: f64 = 100.0;

/// The time from one row to the next.
#[derive(Clone, Copy)]
struct Step {
    /// By the timestamps, and the size of their last digit. Both are in the stamps' own unit.
    stamped: f64,
    stamp_grain: f64,
    /// By the frame times, in ms.
    reported: f64,
    time_grain: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Agreement {
    Agrees,
    Ahead,
    Behind,
    Backwards,
    Unknown,
}

impl Step {
    /// `finest` is a grain below which the stamps need not be looked at further.
    fn to(rows: &[Present], at: usize, timing: Timing, time_grain: f64, finest: f64) -> Self {
        let (before, row) = (&rows[at - 1], &rows[at]);
        // One stamp may end in zeros by chance, and later ones are never finer.
        let stamps = rows[at..].iter().take(6).map(|row| row.stamp).filter(|x| x.is_finite());
        let mut grains = stamps.map(grain);
        let mut stamp_grain = grains.next().unwrap_or(0.0);
        while stamp_grain > finest
            && let Some(next) = grains.next()
        {
            stamp_grain = stamp_grain.min(next);
        }
        Self {
            stamped: row.stamp - before.stamp,
            stamp_grain,
            reported: if timing == Timing::Present { row } else { before }.frame_time_ms,
            time_grain,
        }
    }

    fn agreement(&self, unit_ms: f64) -> Agreement {
        let (stamped, rounding) =
            (self.stamped * unit_ms, self.stamp_grain * unit_ms + self.time_grain);
        match stamped - self.reported {
            off if off.abs() <= rounding + 0.002 + 0.002 * self.reported => Agreement::Agrees,
            _ if stamped < 0.0 => Agreement::Backwards,
            _ if !is_duration(stamped) => Agreement::Unknown,
            0.0.. => Agreement::Ahead,
            _ => Agreement::Behind,
        }
    }
}

pub(super) fn is_duration(ms: f64) -> bool {
    (0.0..=MAX_FRAME_MS).contains(&ms)
}

/// Makes each row's `stamp` its moment in ms, and its `cpu_busy_ms` as exact as the file allows.
pub(super) fn settle(
    rows: &mut Vec<Present>,
    timing: Timing,
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let sampled = rows.len().min(SAMPLE);
    let time_grain = rows[..sampled].iter().map(|row| grain(row.frame_time_ms)).fold(1.0, f64::min);
    let sample: Vec<_> =
        (1..sampled).map(|at| Step::to(rows, at, timing, time_grain, 0.0)).collect();
    let unit_ms = stamp_unit(&sample);
    if unit_ms.is_nan() && contradicts(&sample) {
        let warning = "the timestamps do not agree with the frame times, which were used in their \
                       place; is every frame in the file, in order?";
        remarks.warnings.push(warning.into());
    }
    use_start_stamps(rows, unit_ms);

    let finest = sample.iter().map(|step| step.stamp_grain).fold(f64::INFINITY, f64::min);
    let (mut now, mut backwards, mut gaps) = (0.0, 0, Vec::new());
    for at in 1..rows.len() {
        let step = Step::to(rows, at, timing, time_grain, finest);
        let (stamped, agreement) = (step.stamped * unit_ms, step.agreement(unit_ms));
        let is_finer = step.stamp_grain * unit_ms <= 1.01 * time_grain.max(1e-3) && stamped >= 0.0;
        backwards += usize::from(agreement == Agreement::Backwards);
        if agreement == Agreement::Ahead && !rows[at - 1].generated && !rows[at].generated {
            table::push(&mut gaps, (at, stamped - step.reported))?;
        }
        rows[at - 1].stamp = now;
        now += match agreement {
            Agreement::Agrees if is_finer => stamped,
            Agreement::Ahead | Agreement::Behind => stamped,
            _ => step.reported,
        };
    }
    rows.last_mut().into_iter().for_each(|last| last.stamp = now);
    if backwards > 0 {
        remarks.warnings.push(format!(
            "time runs backwards at {backwards} rows, which were taken in the file's order; \
             was it sorted, or joined from several captures?"
        ));
    }
    fill_gaps(rows, gaps, timing, remarks)
}

/// The ms in one unit of the timestamps, or NaN if they are of no use.
fn stamp_unit(steps: &[Step]) -> f64 {
    let count = |unit, wanted| steps.iter().filter(|step| step.agreement(unit) == wanted).count();
    let ratio = median(steps.iter().map(|step| step.reported / step.stamped)).unwrap_or(f64::NAN);
    let is_counter = ratio < 0.01 && steps.iter().all(|step| step.stamp_grain >= 1.0);
    let odd_rate =
        (is_counter && 2 * count(ratio, Agreement::Agrees) > steps.len()).then_some(ratio);
    // Missing rows put the stamps ahead, perhaps at every step. Nothing puts them behind.
    let is_possible = |&unit: &f64| {
        unit <= MOST_DROPPED_ON_END * ratio.max(0.0)
            && 10 * count(unit, Agreement::Behind) <= steps.len()
            || count(unit, Agreement::Agrees) * 2 > steps.len()
    };
    let units = odd_rate.into_iter().chain(USUAL_UNITS_MS.into_iter().rev()).filter(is_possible);
    units.max_by_key(|&unit| count(unit, Agreement::Agrees)).unwrap_or(f64::NAN)
}

/// Whether timestamps that are of no use step by step do not even add up to the frame times.
fn contradicts(steps: &[Step]) -> bool {
    let total = |part: fn(&Step) -> f64| steps.iter().map(part).sum::<f64>();
    let (stamped, reported) = (total(|step| step.stamped), total(|step| step.reported));
    stamped.abs() > 0.0
        && USUAL_UNITS_MS.iter().all(|unit| (stamped * unit - reported).abs() > 0.05 * reported)
}

/// Takes the time from the CPU's start to the Present call from their two stamps, if that is better
/// than the file's other word on it.
fn use_start_stamps(rows: &mut [Present], unit_ms: f64) {
    let last_stamps =
        rows.iter().rev().take(6).map(|row| row.start_stamp).filter(|x| x.is_finite());
    let is_fine = last_stamps.map(grain).any(|grain| grain * unit_ms <= 0.00101);
    // PresentMon's capture application counts each column from its own first value.
    let has_one_origin = rows.first().is_some_and(|row| row.stamp != row.start_stamp);
    for row in rows {
        let lead = (row.stamp - row.start_stamp) * unit_ms;
        let is_all_there_is = row.cpu_busy_ms.is_nan() && row.in_present_ms.is_nan();
        if is_duration(lead) && (is_fine && has_one_origin || is_all_there_is) {
            row.cpu_busy_ms = lead;
        }
    }
}

/// Puts back the frames that PresentMon's `--exclude_dropped` leaves out, since the game's clock
/// did see them. Each gap is the index of the row after it, and its length in ms.
fn fill_gaps(
    rows: &mut Vec<Present>,
    mut gaps: Vec<(usize, f64)>,
    timing: Timing,
    remarks: &mut Remarks,
) -> Result<(), Error> {
    let usual_ms = median(rows.iter().take(SAMPLE).map(|row| row.frame_time_ms)).unwrap_or(0.0);
    gaps.retain(|gap| gap.1 > (usual_ms / 100.0).max(0.05));
    let all_shown = rows.iter().all(|row| row.until_displayed_ms.is_finite());
    let frames_in = |ms: f64| match all_shown && ms <= LONGEST_DROP_MS {
        true => (ms / usual_ms).round().clamp(1.0, MOST_DROPPED_ON_END) as usize,
        false => 0,
    };
    let pauses = gaps.iter().filter(|gap| frames_in(gap.1) == 0);
    let (count, ms) = pauses.fold((0, 0.0), |(count, ms), gap| (count + 1, ms + gap.1));
    if count > 0 {
        remarks.warnings.push(format!(
            "the timestamps show {ms:.1} ms more than the frame times, at {count} rows; are rows missing?"
        ));
    }
    let missing: usize = gaps.iter().map(|gap| frames_in(gap.1)).sum();
    if missing == 0 {
        return Ok(());
    }
    let (mut end, total) = (rows.len(), rows.len() + missing);
    if total > MAX_ROWS {
        return Err(Error::too_many("the capture, with its missing rows,", MAX_ROWS, "frames"));
    }
    rows.try_reserve_exact(missing).map_err(|_| table::out_of_memory(total))?;
    rows.resize(total, Present::lasting(0.0));
    // From the last gap to the first, each stretch of rows moves up to make room.
    let mut shift = missing;
    for &(at, ms) in gaps.iter().rev() {
        rows.copy_within(at..end, at + shift);
        let (before, count) = (rows[at - 1], frames_in(ms));
        (end, shift) = (at, shift - count);
        let each = ms / count as f64;
        let first =
            before.stamp + if timing == Timing::Present { each } else { before.frame_time_ms };
        for (index, row) in rows[at + shift..][..count].iter_mut().enumerate() {
            let stamp = first + index as f64 * each;
            let (cpu_busy_ms, until_displayed_ms) = (f64::NAN, f64::NAN);
            *row =
                Present { frame_time_ms: each, stamp, cpu_busy_ms, until_displayed_ms, ..before };
        }
    }
    remarks.warnings.push(format!(
        "the timestamps show that rows are missing, as with PresentMon's --exclude_dropped; put \
         {missing} frames back, evenly spaced and never displayed"
    ));
    Ok(())
}
