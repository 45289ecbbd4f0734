//! Turns one stream's rows into moments on one time line.
//!
//! Timestamps come in seconds, ms or counter ticks of an unstated rate, under names that do not
//! always say which, and a spreadsheet rounds the ticks to six digits. The frame times are always
//! in ms. So the frame times give the timestamps their unit, and stand in where they are useless.

use midstep_judder::CapturedFrame;

use super::{MAX_FRAME_MS, Remarks, median};

/// What a row's timestamp and display latency are measured from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timing {
    /// The Present call. The frame time looks back to the one before.
    Present,
    /// The CPU's start of the frame. The frame time looks forward to the next.
    CpuStart,
}

/// One row. What the row does not give is NaN, which halves the memory that `Option` would take.
#[derive(Clone, Copy)]
pub(super) struct Present {
    pub(super) frame_time_ms: f64,
    /// In the file's own unit.
    pub(super) stamp: f64,
    /// With [`Timing::Present`], the CPU's start, in the unit of `stamp`.
    pub(super) start_stamp: f64,
    /// With [`Timing::Present`], the time from the CPU's start to the Present call.
    pub(super) cpu_busy_ms: f64,
    pub(super) in_present_ms: f64,
    /// NaN if the frame was never displayed.
    pub(super) until_displayed_ms: f64,
    pub(super) sync_interval: Option<u8>,
    /// Whether the driver or an upscaler made the frame, and not the game.
    pub(super) generated: bool,
}

/// A sync interval from its cell: -1 stands for unknown.
pub(super) fn sync_interval(value: f64) -> Option<u8> {
    (0.0..=255.0).contains(&value).then_some(value as u8)
}

pub(super) fn frames(
    mut rows: Vec<Present>,
    timing: Timing,
    remarks: &mut Remarks,
) -> Vec<CapturedFrame> {
    let count = rows.len();
    if timing == Timing::Present {
        merge_shared_presents(&mut rows);
    }
    let reported = |before: &Present, row: &Present| match timing {
        Timing::Present => row.frame_time_ms,
        Timing::CpuStart => before.frame_time_ms,
    };
    let step = |pair: &[Present]| (pair[1].stamp - pair[0].stamp, reported(&pair[0], &pair[1]));
    let unit_ms = stamp_unit(|| rows.windows(2).map(step));
    let (mut previous, mut now, mut backward, mut generated_ms) = (None, 0.0, 0, 0.0);
    let frame = |row: Present| {
        let mut after_last_present = f64::NAN;
        if let Some(before) = previous.replace(row) {
            let stamped = (row.stamp - before.stamp) * unit_ms;
            backward += usize::from(stamped < 0.0);
            after_last_present = now + before.in_present_ms.max(0.0);
            now += if is_duration(stamped) { stamped } else { reported(&before, &row) };
        }
        if row.generated {
            generated_ms += row.frame_time_ms;
            return None;
        }
        let lead = [(row.stamp - row.start_stamp) * unit_ms, row.cpu_busy_ms];
        let start = match (timing, lead.into_iter().find(|&lead| is_duration(lead))) {
            (Timing::CpuStart, _) => now,
            (Timing::Present, Some(lead)) => now - lead,
            // PresentMon's own rule: a frame starts when the Present call before it returns.
            (Timing::Present, None) => after_last_present,
        };
        let mut frame = CapturedFrame::new(
            row.frame_time_ms + std::mem::take(&mut generated_ms),
            Some(start).filter(|ms| ms.is_finite()),
            Some(now + row.until_displayed_ms).filter(|ms| ms.is_finite()),
        );
        frame.sync_interval = row.sync_interval.map(u32::from);
        Some(frame)
    };
    // Collected like this, the frames take over the rows' memory.
    let mut frames: Vec<_> = rows.into_iter().filter_map(frame).collect();
    frames.shrink_to_fit();
    if backward > 0 {
        remarks.warnings.push(format!(
            "time runs backwards at {backward} rows, which were taken in the file's order; \
             was it sorted, or joined from several captures?"
        ));
    }
    if frames.len() < count {
        let count = count - frames.len();
        let note = format!("left out {count} generated frames, which the game's clock never sees");
        remarks.notes.push(note);
    }
    frames
}

/// A driver that shows one Present call as several frames gives each of their rows that call's
/// moment and its whole frame time. Only the game's own row is kept.
fn merge_shared_presents(rows: &mut Vec<Present>) {
    rows.dedup_by(|row, kept| {
        let call =
            |row: &Present| [row.frame_time_ms, row.stamp, row.in_present_ms].map(f64::to_bits);
        let can_tell = row.stamp.is_finite() || row.in_present_ms.is_finite();
        let shared = (row.generated || kept.generated) && can_tell && call(row) == call(kept);
        if shared && kept.generated {
            *kept = *row;
        }
        shared
    });
}

fn is_duration(ms: f64) -> bool {
    (0.0..=MAX_FRAME_MS).contains(&ms)
}

/// The ms in one unit of the timestamps, from pairs of their steps and the frame times, or NaN if
/// the two have nothing to do with each other.
fn stamp_unit<I: Iterator<Item = (f64, f64)>>(steps: impl Fn() -> I) -> f64 {
    // Rows may be missing, as with --exclude_dropped, so a tenth of the steps is agreement enough.
    let agrees = |unit: &f64| {
        let close = steps().filter(|(step, ms)| (step * unit - ms).abs() <= 0.002 + 0.002 * ms);
        close.count() * 10 >= steps().count()
    };
    // Seconds, ms, and the 10 MHz that Windows gives its counter on nearly every machine.
    let usual = [1e3, 1.0, 1e-4].into_iter().find(agrees);
    usual.or_else(|| median(steps().map(|(step, ms)| ms / step)).filter(agrees)).unwrap_or(f64::NAN)
}
